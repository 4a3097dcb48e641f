"""The search: each promising action is played to the end of the turn, and the result is evaluated."""

from collections.abc import Iterable, Sequence
from functools import cache
from operator import mul

from greenroom.games.bebop.bots.expert import endgame
from greenroom.games.bebop.bots.expert.position import Position
from greenroom.games.bebop.bots.styles import NEUTRAL, Style
from greenroom.games.bebop.edition.pieces import (
    BASIC,
    COLOUR_OF,
    COLOURS,
    DICE_OF_COLOUR,
    DIE_NUMBER,
    DOUBLE_CLAIM,
    EMPTY_NORMAL,
    INSTA_BOOK,
    TILE_NUMBER,
)
from greenroom.games.bebop.rules.actions import (
    AnyAction,
    Book,
    Claim,
    KeepDice,
    Perform,
    Reroll,
    TakeFromBag,
    TakeFromQueue,
)
from greenroom.games.bebop.rules.flow import legal
from greenroom.games.bebop.rules.lookahead import orders
from greenroom.games.bebop.rules.phases.seats import can_claim, powers
from greenroom.games.bebop.rules.state import BebopState
from greenroom.games.bebop.rules.tuples import distinct, including, without
from greenroom.kernel.hooks.expert import effort

HEXES = 6
"""How many empty hexes the usual budget tries, and how many uses of each power."""
BOOKINGS = 4
SECOND_HEXES = 2
"""How many hexes it tries for the second seat of a Double Claim."""
BLOCKING_WEIGHT = 0.4
"""In picking hexes to try, how much a rival's use for one counts beside my own."""


class Search:
    """Finds the active player's best action."""

    def __init__(self, position: Position, budget: float, style: Style = NEUTRAL) -> None:
        self._position, self._budget, self._style = position, budget, style
        self._seat = position.state.active
        self._exact = endgame.is_solvable(position.state, budget)
        self.value = cache(self._value)

    def best(self) -> AnyAction:
        state = self._position.state
        if self._exact or state.phase not in ("turn", "second_claim"):
            return max(legal(state, self._seat), key=self.value)
        bookings = self._bookings() if state.phase == "turn" else []
        return max([*bookings, *(self._claims() if can_claim(state, self._seat) else ())], key=self._liking)

    def next_step(self, state: BebopState) -> AnyAction:
        return Search(Position.of(state, self._position.majorities.weights), 1.0).best()

    def _liking(self, action: AnyAction) -> float:
        return self.value(action) + self._style.bonus(self._position.state, action)

    def _value(self, action: AnyAction) -> float:
        """The value of a legal action, in points. Only values from the same position can be compared."""
        position, seat = self._position, self._seat
        state = position.state
        if self._exact:
            return endgame.margin(endgame.result(endgame.after(state, action)), seat)
        hand = state.hands[seat]
        match action:
            case Claim(tile, name):
                spot = state.board.numbers[name]
                is_unused = tile in ("vip", "backstage_pass") and state.tiles[spot] == EMPTY_NORMAL
                cost = position.majorities.weights.power_unused * is_unused
                return self._after_claim(TILE_NUMBER[tile], spot) - cost
            case Book(colour, face, name):
                return position.after_booking(DIE_NUMBER[colour][face], state.board.numbers[name]).lead(seat)
            case KeepDice():
                return self._hand_value(hand)
            case Reroll(colour, face):
                die = DIE_NUMBER[colour][face]
                return self._mean_over_faces(without(hand, die), COLOUR_OF[die])
            case TakeFromQueue(colour, face):
                return self._hand_value(including(hand, DIE_NUMBER[colour][face]))
            case TakeFromBag():
                odds = [state.bag.count(colour) / len(state.bag) for colour in COLOURS]
                return sum(
                    odd * self._mean_over_faces(hand, colour) for colour, odd in enumerate(odds) if odd
                )
            case Perform(stage):
                order = next(order for order in orders(state) if order.stage == stage)
                return float(sum(map(mul, order.gains, position.majorities.importance[seat])))

    def _hand_value(self, hand: Sequence[int]) -> float:
        position, seat = self._position, self._seat
        if (spot := position.insta_book) is not None:
            return max(position.hand_value.gain(seat, die, spot, seat) for die in hand)
        return position.plan(seat, hand, seat)

    def _mean_over_faces(self, hand: Sequence[int], colour: int) -> float:
        """The mean value of that hand with one more die of the colour, over the die's faces."""
        odds = self._position.hand_value.face_odds
        hands = [including(hand, die) for die in DICE_OF_COLOUR[colour]]
        return sum(odd * self._hand_value(rolled) for odd, rolled in zip(odds, hands, strict=True))

    def _after_claim(self, tile: int, spot: int) -> float:
        after, seat = self._position.after_claim(tile, spot), self._seat
        if tile == INSTA_BOOK:
            die = max(after.state.hands[seat], key=lambda die: after.hand_value.gain(seat, die, spot, seat))
            return after.after_booking(die, spot).lead(seat)
        if tile == DOUBLE_CLAIM and can_claim(after.state, seat):
            hexes = self._promising(after, after.state.empty_normal, SECOND_HEXES)
            return max(after.after_claim(_cheapest_tile(after), there).lead(seat) for there in hexes)
        return after.lead(seat)

    def _bookings(self) -> list[Book]:
        state, hand_value, seat = self._position.state, self._position.hand_value, self._seat

        def estimate(die: int, spot: int) -> float:
            # A poor hex would gain little from another die, so a small gain is enough to fill it.
            return hand_value.gain(seat, die, spot, seat) - hand_value.fallback(seat, spot) / 2

        pairs = [(die, spot) for die in distinct(state.hands[seat]) for spot in state.open[seat]]
        pairs.sort(key=lambda pair: -estimate(*pair))
        return [state.board.books[die][spot] for die, spot in pairs[: effort(BOOKINGS, self._budget)]]

    def _claims(self) -> list[Claim]:
        """A plain tile on several hexes, every other tile on the best of those, and the powers."""
        position, seat = self._position, self._seat
        state, plain = position.state, _cheapest_tile(position)
        claims, hexes = state.board.claims, self._promising(position, state.empty_normal, HEXES)
        best = max(hexes, key=lambda spot: self._liking(claims[plain][spot]))
        candidates = [claims[tile][best] for tile in (plain, *state.in_stock[seat])]
        for tile, spots in powers(state, seat):
            candidates += [claims[tile][spot] for spot in self._promising(position, spots, HEXES)]
        return candidates

    def _promising(self, position: Position, spots: Iterable[int], usual: int) -> list[int]:
        """As many of those hexes as the budget allows: the best for my dice, or for a rival's."""
        hands, gain_with_reroll = position.state.hands, position.hand_value.gain_with_reroll
        shares = [
            1.0 if importance > 0 else -BLOCKING_WEIGHT * importance
            for importance in position.majorities.importance[self._seat]
        ]

        def estimate(spot: int) -> float:
            best = [
                max([0.0, *[gain_with_reroll(seat, die, spot) for die in hand]])
                for seat, hand in enumerate(hands)
            ]
            return float(sum(map(mul, shares, best))) + self._style.claim(position.state, BASIC, spot)

        return sorted(spots, key=estimate, reverse=True)[: effort(usual, self._budget)]


def _cheapest_tile(position: Position) -> int:
    """The tile to place when no power is wanted. Insta-Book and Double Claim must act, so come last."""
    state, values = position.state, position.majorities.weights.powers
    tiles = state.in_stock[state.active]
    return min(tiles, key=lambda tile: (tile in (INSTA_BOOK, DOUBLE_CLAIM), values[tile]))
