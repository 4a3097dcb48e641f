"""What a seat should keep, and whom it should field. The page's suggestions come from here too."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from greenroom.games.rockening.bots.casual.names import band_name
from greenroom.games.rockening.bots.casual.pitches import PitchWriter
from greenroom.games.rockening.bots.evaluator import Evaluator
from greenroom.games.rockening.edition.cards import Band, Card
from greenroom.games.rockening.edition.schema import HAND_LIMIT
from greenroom.games.rockening.rules.actions import Cast, NameBand, Pitch
from greenroom.games.rockening.rules.state import Pile
from greenroom.games.rockening.rules.terms import SuperBand
from greenroom.games.rockening.rules.view import RockView

PER_FIGHT = 0.3
"""What a fight is worth on the way to a Deadline at 100."""


def _size_and_fight_value(view: RockView) -> tuple[int, float]:
    """Until Deadline, a full hand and its fights count. After it, only the band does."""
    if view.stage == "open":
        return HAND_LIMIT, PER_FIGHT * 100 / view.deadline
    return view.options.band_size, 0.0


def hand_value(evaluator: Evaluator, view: RockView, cards: Sequence[Band]) -> float:
    return evaluator.best_few(cards, *_size_and_fight_value(view))[0]


def spares(evaluator: Evaluator, view: RockView) -> Pile:
    """The cards in hand that the band can do without, the least useful first."""
    size, per_fight = _size_and_fight_value(view)
    kept = {card.id for card in evaluator.best_few(view.hand, size, per_fight)[1]}

    def use(card: Card) -> float:
        return evaluator.traits(card).merit + per_fight * card.fights

    return tuple(sorted((card for card in view.hand if card.id not in kept), key=use))


def discards(evaluator: Evaluator, view: RockView) -> Pile:
    """The cards that must be discarded now. An extra card never hurts, so none goes before it has to."""
    if view.trade_only:
        return ()
    limit = view.options.band_size if view.phase == "trim" else HAND_LIMIT
    return spares(evaluator, view)[: len(view.hand) - limit] if len(view.hand) > limit else ()


def draft_band(evaluator: Evaluator, view: RockView, rng: Random) -> SuperBand:
    """What the seat has settled so far, then what is left of its last band, then the best of the rest."""
    assert view.seat is not None
    line_up = view.line_up
    last = next((band for band in view.bands if band.seat == view.seat), None)
    settled = {part.card.id: part for part in (*(last.parts if last else ()), *line_up.parts)}
    parts = evaluator.best_parts(view.hand, [settled[card.id] for card in view.hand if card.id in settled])
    name = line_up.name or (last.name if last else band_name(parts, rng))
    band = SuperBand(view.seat, name, last.pitch if last else "", parts)
    if last and set(last.parts) == set(parts):
        return band
    return replace(band, pitch=PitchWriter(evaluator, band, (), rng).to_edit())


def first_draft(evaluator: Evaluator, view: RockView) -> SuperBand:
    """What a person starts from. It is seeded by the hand, so it stays put while the others present."""
    return draft_band(evaluator, view, Random(" ".join(card.id for card in view.hand)))


def hand_in(view: RockView, band: SuperBand) -> tuple[Cast | NameBand | Pitch, ...]:
    """The one move that fields that band."""
    casts = [Cast(p.card.id, p.member, p.role) for p in band.parts if p not in view.line_up.parts]
    naming = [NameBand(band.name)] if band.name != view.line_up.name else []
    return (*casts, *naming, Pitch(band.pitch))
