"""The casual bot's entry point. It rates each die on each hex as the board stands, and looks no further."""

from random import Random
from statistics import fmean

from greenroom.games.bebop.bots.casual.claiming import claim
from greenroom.games.bebop.bots.casual.evaluator import Evaluator
from greenroom.games.bebop.bots.styles import NEUTRAL, Style
from greenroom.games.bebop.edition.pieces import COLOUR_OF, COLOURS, DICE, FACE_OF, FEATURES
from greenroom.games.bebop.rules.actions import KEEP_DICE, REROLLS, TAKE_FROM_BAG, TAKES, Perform
from greenroom.games.bebop.rules.imagine import glimpsed_state
from greenroom.games.bebop.rules.lookahead import best_order, booking
from greenroom.games.bebop.rules.phases.seats import can_claim
from greenroom.games.bebop.rules.ruleset import Board
from greenroom.games.bebop.rules.view import BebopView
from greenroom.kernel.parts import Advice

MIN_BOOKING_VALUE = 4.0
"""A booking that brings this much does not wait for another claim."""


def advise(board: Board, view: BebopView, rng: Random, style: Style = NEUTRAL) -> Advice:
    state = glimpsed_state(board, view)
    evaluator = Evaluator(state, style)
    match state.phase:
        case "reroll":
            return _reroll(evaluator)
        case "second_claim":
            return claim(evaluator, rng)
        case "insta_book":
            spot = state.latest
            assert spot is not None
            return _book(
                evaluator, max(state.hands[evaluator.seat], key=lambda die: evaluator.value(die, spot)), spot
            )
        case "order":
            order = best_order(state)
            return Advice((Perform(order.stage),), f"In this order I score {order.gains[evaluator.seat]}.")
        case "take":
            return _take(evaluator, view.bag)
    pairs = evaluator.pairs()
    if pairs and (evaluator.liking(*pairs[0]) >= MIN_BOOKING_VALUE or not can_claim(state, evaluator.seat)):
        return _book(evaluator, *pairs[0])
    return claim(evaluator, rng)


def _book(evaluator: Evaluator, die: int, spot: int) -> Advice:
    state = evaluator.state
    result, effects = booking(state, evaluator.seat, die, spot), []
    if result.points:
        effects.append(f"scores {result.points} in a family")
    if result.banner:
        effects.append(f"takes the {result.die.colour} banner")
    if result.performances:
        stages = "a stage" if len(result.performances) == 1 else f"{len(result.performances)} stages"
        effects.append(f"sets off {stages}, where I score {result.gains[evaluator.seat] - result.points}")
    if not effects:
        effects.append("helps me at a stage" if evaluator.value(die, spot) > 0 else "is the best that I have")
    return Advice(
        (state.board.books[die][spot],), f"The {result.die} on {result.hex} {' and '.join(effects)}."
    )


def _reroll(evaluator: Evaluator) -> Advice:
    state = evaluator.state
    faces = [FEATURES.index(face) for face in state.board.edition.faces]

    def gain(die: int, spot: int) -> float:
        values = evaluator.by_face(COLOUR_OF[die], spot)
        return fmean([values[face] for face in faces]) - values[FACE_OF[die]]

    die, spot = max(evaluator.pairs(), key=lambda pair: gain(*pair))
    if gain(die, spot) <= 1e-9:
        return Advice((KEEP_DICE,), "My dice suit my seats.")
    return Advice((REROLLS[die],), f"Another face would do more on {state.board.names[spot]}.")


def _take(evaluator: Evaluator, bag: int) -> Advice:
    state = evaluator.state
    beside_colour = [
        [spot for spot in state.empty_normal if state.is_beside_colour(spot, colour)]
        for colour in range(len(COLOURS))
    ]

    def best_value(die: int) -> float:
        """The die's best value on one of my open seats or, discounted, on an empty hex beside its colour."""
        held = [evaluator.value(die, spot) for spot in state.open[evaluator.seat]]
        free = [0.8 * evaluator.value(die, spot) for spot in beside_colour[COLOUR_OF[die]]]
        return max(held + free, default=0.0)

    best = max(state.queue, key=best_value)
    if bag:
        best_values = {(die.colour, die.face): best_value(number) for number, die in enumerate(DICE)}
        from_bag = [best_values[colour, face] for colour in state.bag for face in state.board.edition.faces]
        if fmean(from_bag) > best_value(best):
            return Advice((TAKE_FROM_BAG,), "The bag is likely to hold better than the queue.")
    return Advice((TAKES[best],), f"The {DICE[best]} is the die that I can use best.")
