"""Where to claim a seat, and with which tile."""

from dataclasses import dataclass
from random import Random

from greenroom.games.bebop.bots.casual.evaluator import Judge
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

WHIM = 0.3
"""The most that luck adds to a hex's worth, so that no two games open alike."""
WORTH_RUSHING = 5.0
"""What a booking must bring at the start for the Insta-Book to be spent on it."""

_LEAST_MISSED = (BASIC, DOUBLE_CLAIM, INSTA_BOOK, VIP, BACKSTAGE_PASS, BOOT)
_POWERS = {
    VIP: "Only my VIP seat can have that hex.",
    BACKSTAGE_PASS: "That stage has performed, so my Backstage Pass can use it.",
    BOOT: "The Boot takes it from a rival.",
    INSTA_BOOK: "With the Insta-Book I book it at once.",
    DOUBLE_CLAIM: "The Double Claim gets me another seat too.",
}


@dataclass(frozen=True, slots=True)
class _Idea:
    worth: float
    tile: int
    spot: int
    uses_power: bool


def claim(judge: Judge, rng: Random) -> Advice:
    state, spare = judge.state, list(judge.state.hands[judge.seat])
    for die, _ in judge.pairs():
        spare.remove(die)
    idea = max(_ideas(judge, spare, rng), key=lambda idea: idea.worth)
    dice = state.hands[judge.seat] if idea.tile == INSTA_BOOK else spare
    reason = _why_there(judge, max(dice, key=lambda die: judge.worth(die, idea.spot)), idea.spot)
    action = state.board.claims[idea.tile][idea.spot]
    return Advice((action,), f"{reason} {_POWERS[idea.tile]}" if idea.uses_power else reason)


def _ideas(judge: Judge, spare: list[int], rng: Random) -> list[_Idea]:
    state, seat = judge.state, judge.seat
    supply, room = state.supplies[seat], state.board.open_seats - len(state.open[seat])
    worth, spot = max((judge.best(spare, spot) + WHIM * rng.random(), spot) for spot in state.empty_normal)
    plain = next(tile for tile in _LEAST_MISSED if supply[tile])
    ideas = [_Idea(worth, plain, spot, False)]
    if supply[DOUBLE_CLAIM] and room > 1 and sum(supply) > 1:
        ideas.append(_Idea(worth + WHIM, DOUBLE_CLAIM, spot, True))
    if supply[INSTA_BOOK] and worth >= WORTH_RUSHING * (1.5 - 1.5 * judge.progress):
        ideas.append(_Idea(worth + WHIM, INSTA_BOOK, spot, True))
    # A power is worth saving at first, and worth nothing unused.
    haste = 3 * judge.progress - 0.5
    for tile, spots in powers(state, seat):
        ideas += [_Idea(judge.best(spare, spot) + haste, tile, spot, True) for spot in spots]
    return ideas


def _why_there(judge: Judge, die: int, spot: int) -> str:
    state = judge.state
    name = state.board.names[spot]
    if state.family_at(spot, COLOUR_OF[die]):
        # Naming the colour would show a die that is behind a screen.
        return f"On {name} one of my dice can join a family."
    near = [stage.id for stage in state.stages_to_perform() if stage.is_beside(spot)]
    if near:
        return f"From {name} I can fight for the stage at {' and the one at '.join(near)}."
    return f"{name} is the best of what is left."
