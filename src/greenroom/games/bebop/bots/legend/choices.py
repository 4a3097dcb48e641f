"""The active player's choices, each with the network's forecast of where it leads."""

from bisect import insort
from collections.abc import Iterable, Sequence
from math import exp, log, sqrt
from typing import NamedTuple

from greenroom.games.bebop.bots.expert.endgame import after
from greenroom.games.bebop.bots.legend.evaluation import Evaluation, Forecast
from greenroom.games.bebop.bots.legend.weights import Weights
from greenroom.games.bebop.edition.hexes import size
from greenroom.games.bebop.edition.pieces import (
    BACKSTAGE_PASS,
    BASIC,
    BOOT,
    COLOUR_OF,
    DICE_OF_COLOUR,
    DIE_NUMBER,
    DOUBLE_CLAIM,
    FEATURES,
    INSTA_BOOK,
    VIP,
)
from greenroom.games.bebop.rules.actions import (
    KEEP_DICE,
    AnyAction,
    Book,
    Perform,
    Reroll,
    TakeFromBag,
    TakeFromQueue,
)
from greenroom.games.bebop.rules.flow import legal
from greenroom.games.bebop.rules.lookahead import best_order, family_points
from greenroom.games.bebop.rules.phases import seats, turn
from greenroom.games.bebop.rules.state import BebopState
from greenroom.games.bebop.rules.tuples import distinct

_CHEAPEST_FIRST = (BASIC, VIP, BACKSTAGE_PASS, BOOT, DOUBLE_CLAIM, INSTA_BOOK)
_MOST_BOOKINGS = 9
"""The standard edition never has more."""
_MOST_USES = 12
"""Of one power."""
_INSTA_HEXES = 2


class Choice(NamedTuple):
    merit: float
    action: AnyAction
    forecast: Forecast


class Chooser:
    def __init__(self, evaluation: Evaluation, root: BebopState, weights: Weights) -> None:
        self._evaluation, self.weights = evaluation, weights
        bookings = sum(map(sum, root.supplies)) + sum(map(len, root.open))
        self.spread = weights.least_spread + weights.spread_growth * sqrt(bookings / root.players)
        """The lead that makes a seat e times as likely to win as another."""
        faces = root.board.edition.faces
        self._face_odds = [faces.count(feature) / len(faces) for feature in FEATURES]

    def merit(self, forecast: Forecast, seat: int) -> float:
        """The seat's lead over a soft maximum of the others. Its chance of winning rises with this alone."""
        others = forecast[:seat] + forecast[seat + 1 :]
        best = max(others)
        crowding = log(sum([exp((other - best) / self.spread) for other in others]))
        # Rounded, so that the last digit of a machine's `exp` cannot break a tie.
        return round(forecast[seat] - best - self.spread * crowding, 6)

    def forecast(self, state: BebopState) -> Forecast:
        """After any stages that are due have performed, and an Insta-Book is booked."""
        while state.phase == "order":
            state = after(state, Perform(best_order(state).stage))
        if state.phase == "insta_book" and state.hands[state.active]:
            return self.choices(state, ())[0].forecast
        return self._evaluation.forecast(state)

    def choices(self, state: BebopState, hexes: Sequence[int]) -> list[Choice]:
        """The best first. Of the empty normal hexes, it tries only those."""
        seat, found = state.active, []
        if state.phase in ("turn", "second_claim") and seats.can_claim(state, seat):
            found = self._claims(state, hexes)
        if state.phase == "turn":
            found += [self.rated(state, action) for action in _bookings(state)]
        elif state.phase != "second_claim":
            found = [self.rated(state, action) for action in legal(state, seat)]
        return _best_first(found)

    def rated(self, state: BebopState, action: AnyAction) -> Choice:
        forecast = self._outcome(state, action)
        return Choice(self.merit(forecast, state.active), action, forecast)

    def _outcome(self, state: BebopState, action: AnyAction) -> Forecast:
        """Before any draw, as the network knows what an unseen die is worth. A roll is averaged."""
        seat = state.active
        match action:
            case Reroll(colour, face):
                die, mean = DIE_NUMBER[colour][face], [0.0] * state.players
                for odds, new in zip(self._face_odds, DICE_OF_COLOUR[COLOUR_OF[die]], strict=True):
                    rolled = after(state, KEEP_DICE)
                    rolled.hands[seat].remove(die)
                    insort(rolled.hands[seat], new)
                    mean = [
                        so_far + odds * one for so_far, one in zip(mean, self.forecast(rolled), strict=True)
                    ]
                return mean
            case TakeFromQueue() | TakeFromBag():
                taken = state.copy()
                if isinstance(action, TakeFromQueue):
                    taken.queue.remove(die := DIE_NUMBER[action.colour][action.face])
                    insort(taken.hands[seat], die)
                turn.end_turn(taken, [])
                return self.forecast(taken)
        played = after(state, action)
        if played.phase == "reroll" and played.tiles[played.latest or 0] == INSTA_BOOK:
            played = after(played, KEEP_DICE)
        return self.forecast(played)

    def _claims(self, state: BebopState, hexes: Sequence[int]) -> list[Choice]:
        """The plainest tile on each hex, the other tiles on the best of those, and the powers."""
        board, seat = state.board, state.active
        plain, *others = [tile for tile in _CHEAPEST_FIRST if state.supplies[seat][tile]]
        plains = [self.rated(state, board.claims[plain][spot]) for spot in hexes]
        best = [spot for _, spot in sorted(zip(plains, hexes, strict=True), key=lambda pair: -pair[0].merit)]
        claims = [
            (tile, spot) for tile in others for spot in best[: _INSTA_HEXES if tile == INSTA_BOOK else 1]
        ]
        for tile, reach in seats.powers(state, seat):
            claims += [(tile, spot) for spot in liveliest(state, reach, _MOST_USES)]
        return plains + [self._special(state, tile, spot, best) for tile, spot in claims]

    def _special(self, state: BebopState, tile: int, spot: int, best: Sequence[int]) -> Choice:
        """A Double Claim is rated with a basic seat on the next best hex."""
        action = state.board.claims[tile][spot]
        if tile == DOUBLE_CLAIM and best[1:] and state.supplies[state.active][BASIC]:
            played = after(after(state, action), KEEP_DICE)
            if played.phase == "second_claim":
                return self.rated(played, state.board.claims[BASIC][best[1]])._replace(action=action)
        return self.rated(state, action)


def liveliest(state: BebopState, spots: Iterable[int], count: int) -> list[int]:
    """That many of those hexes, by a rough guess: the family points of any die in sight, and the stages."""
    spots = list(spots)
    if len(spots) > count:
        dice = distinct(sorted(die for hand in state.hands for die in hand))

        def promise(spot: int) -> float:
            stages = [stage for stage in state.board.stages_needing[spot] if state.stage_tokens[stage.number]]
            tokens = sum([len(stage.spaces) / size(state.waits_for(stage)) for stage in stages])
            return 3 * tokens + max([family_points(state, die, spot) for die in dice], default=0)

        spots.sort(key=promise, reverse=True)
    return spots[:count]


def _bookings(state: BebopState) -> list[Book]:
    pairs = [(die, spot) for die in distinct(state.hands[state.active]) for spot in state.open[state.active]]
    if len(pairs) > _MOST_BOOKINGS:
        pairs.sort(key=lambda pair: -family_points(state, *pair))
    return [state.board.books[die][spot] for die, spot in pairs[:_MOST_BOOKINGS]]


def _best_first(choices: list[Choice]) -> list[Choice]:
    return sorted(choices, key=lambda choice: -choice.merit)
