"""Where to claim a seat, and with which tile."""

from dataclasses import dataclass
from random import Random

from greenroom.games.bebop.bots.casual.evaluator import Evaluator
from greenroom.games.bebop.edition.pieces import (
    BACKSTAGE_PASS,
    BASIC,
    BOOT,
    COLOUR_OF,
    DOUBLE_CLAIM,
    INSTA_BOOK,
    VIP,
)
from greenroom.games.bebop.rules.phases.seats import powers
from greenroom.kernel.parts import Advice

NOISE = 0.3
"""The most random noise that is added to a hex's value, so that games open differently."""
MIN_INSTA_BOOK_VALUE = 5.0
"""What a booking must bring at the start for the Insta-Book to be spent on it."""

_CHEAPEST_FIRST = (BASIC, DOUBLE_CLAIM, INSTA_BOOK, VIP, BACKSTAGE_PASS, BOOT)
_POWERS = {
    VIP: "Only my VIP seat can have that hex.",
    BACKSTAGE_PASS: "That stage has performed, so my Backstage Pass can use it.",
    BOOT: "The Boot takes it from a rival.",
    INSTA_BOOK: "With the Insta-Book I book it at once.",
    DOUBLE_CLAIM: "The Double Claim gets me another seat too.",
}


@dataclass(frozen=True, slots=True)
class _Candidate:
    value: float
    tile: int
    spot: int
    uses_power: bool


def claim(evaluator: Evaluator, rng: Random) -> Advice:
    state, spare = evaluator.state, list(evaluator.state.hands[evaluator.seat])
    for die, _ in evaluator.pairs():
        spare.remove(die)
    candidate = max(
        _candidates(evaluator, spare, rng),
        key=lambda one: one.value + evaluator.style.claim(state, one.tile, one.spot),
    )
    dice = state.hands[evaluator.seat] if candidate.tile == INSTA_BOOK else spare
    reason = _why_there(
        evaluator, max(dice, key=lambda die: evaluator.value(die, candidate.spot)), candidate.spot
    )
    action = state.board.claims[candidate.tile][candidate.spot]
    return Advice((action,), f"{reason} {_POWERS[candidate.tile]}" if candidate.uses_power else reason)


def _candidates(evaluator: Evaluator, spare: list[int], rng: Random) -> list[_Candidate]:
    state, seat = evaluator.state, evaluator.seat
    supply, room = state.supplies[seat], state.board.open_seats - len(state.open[seat])
    value, spot = max(
        ((evaluator.best(spare, spot) + NOISE * rng.random(), spot) for spot in state.empty_normal),
        key=lambda rated: rated[0] + evaluator.style.claim(state, BASIC, rated[1]),
    )
    plain = next(tile for tile in _CHEAPEST_FIRST if supply[tile])
    candidates = [_Candidate(value, plain, spot, False)]
    if supply[DOUBLE_CLAIM] and room > 1 and sum(supply) > 1:
        candidates.append(_Candidate(value + NOISE, DOUBLE_CLAIM, spot, True))
    if supply[INSTA_BOOK] and value >= MIN_INSTA_BOOK_VALUE * (1.5 - 1.5 * evaluator.progress):
        candidates.append(_Candidate(value + NOISE, INSTA_BOOK, spot, True))
    # Early on a power is worth saving. It is worth nothing at the end, so the bonus for using it grows.
    bonus = 3 * evaluator.progress - 0.5
    for tile, spots in powers(state, seat):
        candidates += [_Candidate(evaluator.best(spare, spot) + bonus, tile, spot, True) for spot in spots]
    return candidates


def _why_there(evaluator: Evaluator, die: int, spot: int) -> str:
    state = evaluator.state
    name = state.board.names[spot]
    if state.family_at(spot, COLOUR_OF[die]):
        # Naming the colour would show a die that is behind a screen.
        return f"On {name} one of my dice can join a family."
    near = [stage.id for stage in state.stages_to_perform() if stage.is_beside(spot)]
    if near:
        return f"From {name} I can fight for the stage at {' and the one at '.join(near)}."
    return f"{name} is the best of what is left."
