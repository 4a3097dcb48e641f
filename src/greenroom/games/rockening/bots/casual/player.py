"""The beginner, casual and skilled bots. They rate the hand that they have, and look no further ahead."""

from dataclasses import replace
from random import Random
from statistics import fmean

from greenroom.games.rockening.bots.audience import reasons
from greenroom.games.rockening.bots.audience.tastes import NO_TASTE
from greenroom.games.rockening.bots.audience.voting import acts_of
from greenroom.games.rockening.bots.casual import plans, trading
from greenroom.games.rockening.bots.casual.habits import CASUAL, Habits
from greenroom.games.rockening.bots.casual.pitches import PitchWriter
from greenroom.games.rockening.bots.evaluator import Evaluator, evaluator_for
from greenroom.games.rockening.bots.idle import idle_advice
from greenroom.games.rockening.edition.cards import Band
from greenroom.games.rockening.edition.schema import HAND_LIMIT
from greenroom.games.rockening.rules.actions import CallDeadline, Discard, EndTurn, Offer
from greenroom.games.rockening.rules.phases.turn import why_no_deadline
from greenroom.games.rockening.rules.ruleset import Ruleset
from greenroom.games.rockening.rules.state import Pile
from greenroom.games.rockening.rules.terms import SuperBand
from greenroom.games.rockening.rules.view import RockView
from greenroom.kernel.parts import Advice
from greenroom.kernel.text.english import listed

_SAMPLES = 12
"""How many rival bands it samples before it calls Deadline."""
_HASTE, _MOST_HASTE = 8.0, 5.0
"""A lead over random cards is a rough guide, so a style must move it further to show."""


def advise(ruleset: Ruleset, view: RockView, rng: Random, habits: Habits = CASUAL) -> Advice:
    if idle := idle_advice(view):
        return idle
    evaluator = evaluator_for(ruleset, view.options)
    if view.auction is not None:
        if view.seat == view.auction.seller:
            return trading.sell(evaluator, view, view.auction, rng, habits)
        return trading.bid(evaluator, view, view.auction, habits)
    match view.phase:
        case "trim":
            return Advice(_discarding(plans.discards(evaluator, view, habits)), "The band needs these least.")
        case "line_up":
            band = best_band(evaluator, view, rng, habits)
            return Advice(
                plans.hand_in(view, band), reasons.describe(evaluator, evaluator.understand(band.parts))
            )
        case "vote":
            vote = reasons.vote(evaluator, view, NO_TASTE, rng)
            return Advice((vote,), vote.text)
    if trading.may_offer(view) and (spare := trading.card_to_offer(evaluator, view, habits)):
        return Advice((Offer(spare.id),), f"I can spare {spare.band}, and somebody may want them.")
    return close_turn(evaluator, view, rng, habits)


def _discarding(cards: Pile) -> tuple[Discard, ...]:
    return tuple(Discard(card.id) for card in cards)


def close_turn(evaluator: Evaluator, view: RockView, rng: Random, habits: Habits = CASUAL) -> Advice:
    going = plans.discards(evaluator, view, habits)
    hand = tuple(card for card in view.hand if card not in going)
    may_call = not why_no_deadline(hand, view.stage, view.deadline)
    if may_call and _lead(evaluator, view, hand, rng) >= _lead_to_call(view, habits):
        return Advice((*_discarding(going), CallDeadline()), "I have the fights, and I think I am ahead.")
    reason = f"I need {listed(card.band for card in going)} least." if going else "I can use them all."
    return Advice((*_discarding(going), EndTurn()), reason)


def _lead_to_call(view: RockView, habits: Habits) -> float:
    """A smaller band can lead by less."""
    return (
        (habits.lead_to_call - min(_MOST_HASTE, _HASTE * habits.style.haste))
        * view.options.band_size
        / HAND_LIMIT
    )


def _lead(evaluator: Evaluator, view: RockView, hand: Pile, rng: Random) -> float:
    """Its band's points over a typical rival's: the cards seen in that hand, and a guess at the rest."""
    size, bands = view.options.band_size, evaluator.ruleset.edition.bands
    rivals = [player for seat, player in enumerate(view.players) if seat != view.seat]
    guesses = []
    for number in range(_SAMPLES):
        rival = rivals[number % len(rivals)]
        cards: list[Band] = [*rival.held]
        cards += rng.choices(bands, k=rival.hand_size - len(cards) + bool(rival.deck_size))
        guesses.append(evaluator.best_few(cards, size)[0])
    return evaluator.best_few(hand, size)[0] - fmean(guesses)


def best_band(evaluator: Evaluator, view: RockView, rng: Random, habits: Habits = CASUAL) -> SuperBand:
    """With a pitch that answers the earlier ones. It is as good at every level."""
    band = replace(plans.draft_band(evaluator, view, rng), parts=plans.casting(evaluator, view, habits))
    earlier = acts_of(evaluator, tuple(shown for shown in view.bands if shown.seat in view.presented))
    return replace(band, pitch=PitchWriter(evaluator, band, earlier, rng).in_full())
