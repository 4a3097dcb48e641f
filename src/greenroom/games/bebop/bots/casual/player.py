"""The casual bot: it weighs each die on each hex as the board stands, and looks no further."""

from random import Random
from statistics import fmean

from greenroom.games.bebop.bots.casual.claiming import claim
from greenroom.games.bebop.bots.casual.evaluator import Judge
from greenroom.games.bebop.edition.pieces import COLOUR_OF, DICE, FACE_OF, FEATURES
from greenroom.games.bebop.rules.actions import KEEP_DICE, REROLLS, TAKE_FROM_BAG, TAKES, Perform
from greenroom.games.bebop.rules.imagine import visible_state
from greenroom.games.bebop.rules.lookahead import best_order, booking
from greenroom.games.bebop.rules.phases.seats import can_claim
from greenroom.games.bebop.rules.ruleset import Board
from greenroom.games.bebop.rules.view import BebopView
from greenroom.kernel.parts import Advice

WORTH_BOOKING = 4.0
"""A booking that brings this much does not wait for another claim."""


def advise(board: Board, view: BebopView, rng: Random) -> Advice:
    state = visible_state(board, view)
    judge = Judge(state)
    match state.phase:
        case "reroll":
            return _reroll(judge)
        case "second_claim":
            return claim(judge, rng)
        case "insta_book":
            spot = state.latest
            assert spot is not None
            return _book(judge, max(state.hands[judge.seat], key=lambda die: judge.worth(die, spot)), spot)
        case "order":
            order = best_order(state)
            return Advice((Perform(order.stage),), f"In this order I score {order.gains[judge.seat]}.")
        case "take":
            return _take(judge, view.bag)
    pairs = judge.pairs()
    if pairs and (judge.worth(*pairs[0]) >= WORTH_BOOKING or not can_claim(state, judge.seat)):
        return _book(judge, *pairs[0])
    return claim(judge, rng)


def _book(judge: Judge, die: int, spot: int) -> Advice:
    state = judge.state
    result, deeds = booking(state, judge.seat, die, spot), []
    if result.points:
        deeds.append(f"scores {result.points} in a family")
    if result.banner:
        deeds.append(f"takes the {result.die.colour} banner")
    if result.performances:
        stages = "a stage" if len(result.performances) == 1 else f"{len(result.performances)} stages"
        deeds.append(f"sets off {stages}, where I score {result.gains[judge.seat] - result.points}")
    if not deeds:
        deeds.append("helps me at a stage" if judge.worth(die, spot) > 0 else "is the best that I have")
    return Advice((state.board.books[die][spot],), f"The {result.die} on {result.hex} {' and '.join(deeds)}.")


def _reroll(judge: Judge) -> Advice:
    state = judge.state
    faces = [FEATURES.index(face) for face in state.board.edition.faces]

    def gain(die: int, spot: int) -> float:
        worths = judge.by_face(COLOUR_OF[die], spot)
        return fmean([worths[face] for face in faces]) - worths[FACE_OF[die]]

    die, spot = max(judge.pairs(), key=lambda pair: gain(*pair))
    if gain(die, spot) <= 1e-9:
        return Advice((KEEP_DICE,), "My dice suit my seats.")
    return Advice((REROLLS[die],), f"Another face would do more on {state.board.names[spot]}.")


def _take(judge: Judge, bag: int) -> Advice:
    state = judge.state
    beside = state.board.beside

    def use(die: int) -> float:
        """Its best on a seat of mine or, counting for less, on an empty hex beside its colour."""
        alike = state.colours[COLOUR_OF[die]]
        held = [judge.worth(die, spot) for spot in state.open[judge.seat]]
        free = [0.8 * judge.worth(die, spot) for spot in state.empty_normal if beside[spot] & alike]
        return max(held + free, default=0.0)

    best = max(state.queue, key=use)
    if bag:
        uses = {(die.colour, die.face): use(number) for number, die in enumerate(DICE)}
        if fmean([uses[colour, face] for colour in state.bag for face in state.board.edition.faces]) > use(
            best
        ):
            return Advice((TAKE_FROM_BAG,), "The bag is likely to hold better than the queue.")
    return Advice((TAKES[best],), f"The {DICE[best]} is the die that I can use best.")
