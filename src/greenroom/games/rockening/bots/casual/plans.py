"""What a seat should keep, and whom it should field. The page's suggestions come from here too."""

from collections.abc import Sequence
from dataclasses import replace
from heapq import nlargest
from random import Random

from greenroom.games.rockening.bots.casual.habits import CASUAL, Habits
from greenroom.games.rockening.bots.casual.names import band_name
from greenroom.games.rockening.bots.casual.pitches import PitchWriter
from greenroom.games.rockening.bots.evaluator import EXTRA, B, Evaluator
from greenroom.games.rockening.edition.cards import Band, Card
from greenroom.games.rockening.edition.schema import HAND_LIMIT
from greenroom.games.rockening.rules.actions import Cast, NameBand, Pitch
from greenroom.games.rockening.rules.phases.line_up import usual_role
from greenroom.games.rockening.rules.state import Pile
from greenroom.games.rockening.rules.terms import Part, SuperBand
from greenroom.games.rockening.rules.view import RockView


def _size_and_fight_value(view: RockView, habits: Habits) -> tuple[int, float]:
    """Until Deadline, a full hand and its fights count. After it, only the band does."""
    if view.stage == "open":
        return HAND_LIMIT, (habits.per_fight + habits.style.chasing) * 100 / view.deadline
    return view.options.band_size, 0.0


def _best_few(
    evaluator: Evaluator, view: RockView, cards: Sequence[B], habits: Habits
) -> tuple[float, Sequence[B]]:
    size, per_fight = _size_and_fight_value(view, habits)
    if habits.plans_a_band:
        return evaluator.best_few(cards, size, per_fight)
    biggest = nlargest(size, cards, key=lambda card: card.fights)
    return sum(EXTRA + habits.per_fight * card.fights for card in biggest), biggest


def hand_value(evaluator: Evaluator, view: RockView, cards: Sequence[Band], habits: Habits = CASUAL) -> float:
    return _best_few(evaluator, view, cards, habits)[0]


def spares(evaluator: Evaluator, view: RockView, habits: Habits) -> Pile:
    """The cards in hand that the band can do without, the least useful first."""
    per_fight = _size_and_fight_value(view, habits)[1]
    kept = {card.id for card in _best_few(evaluator, view, view.hand, habits)[1]}

    def use(card: Card) -> float:
        return evaluator.traits(card).merit + per_fight * card.fights

    return tuple(sorted((card for card in view.hand if card.id not in kept), key=use))


def discards(evaluator: Evaluator, view: RockView, habits: Habits = CASUAL) -> Pile:
    """The cards that must be discarded now. An extra card never hurts, so none goes before it has to."""
    if view.trade_only:
        return ()
    limit = view.options.band_size if view.phase == "trim" else HAND_LIMIT
    return spares(evaluator, view, habits)[: len(view.hand) - limit] if len(view.hand) > limit else ()


def casting(evaluator: Evaluator, view: RockView, habits: Habits) -> tuple[Part, ...]:
    """The parts that are settled, and one from each other card."""
    parts = view.line_up.parts
    if habits.plans_a_band:
        return evaluator.best_parts(view.hand, parts)
    for card in view.hand:
        if all(part.card.id != card.id for part in parts):
            parts += (_first_free(card, parts),)
    return parts


def _first_free(card: Card, parts: Sequence[Part]) -> Part:
    """The first of a card's two leading members whose usual role nobody has yet, or else its leader."""
    taken = {part.role for part in parts}
    leading = [Part(card, place, usual_role(card, place)) for place in range(min(2, len(card.members)))]
    return next((part for part in leading if part.role not in taken), leading[0])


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
