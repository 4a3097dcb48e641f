"""The look ahead: each promising action is played to the end of the turn, and the result weighed."""

from collections.abc import Iterable
from functools import cache
from operator import mul

from greenroom.games.bebop.bots.expert import endgame
from greenroom.games.bebop.bots.expert.position import Position
from greenroom.games.bebop.edition.pieces import (
    COLOUR_OF,
    COLOURS,
    DICE_OF_COLOUR,
    DIE_NUMBER,
    DOUBLE_CLAIM,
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
from greenroom.games.bebop.rules.tuples import distinct, in_stock, including, without
from greenroom.kernel.expert import effort

HEXES = 6
"""How many empty hexes the usual budget tries, and how many uses of each power."""
BOOKINGS = 4
SECOND_HEXES = 2
"""After a Double Claim."""
DENIAL = 0.4
"""In picking hexes to try, how much a rival's use for one counts beside my own."""


class Search:
    """For the active player."""

    def __init__(self, position: Position, budget: float) -> None:
        self._position, self._budget = position, budget
        self._seat = position.state.active
        self._exact = endgame.foreseeable(position.state, budget)
        self.worth = cache(self._worth)

    def best(self) -> AnyAction:
        state = self._position.state
        if self._exact or state.phase not in ("turn", "second_claim"):
            return max(legal(state, self._seat), key=self.worth)
        bookings = self._bookings() if state.phase == "turn" else []
        return max([*bookings, *(self._claims() if can_claim(state, self._seat) else ())], key=self.worth)

    def _worth(self, action: AnyAction) -> float:
        """Of any legal action, in points. Only those of one position can be compared."""
        position, seat = self._position, self._seat
        state = position.state
        if self._exact:
            return endgame.margin(endgame.result(endgame.after(state, action)), seat)
        hand = state.hands[seat]
        match action:
            case Claim(tile, name):
                return self._after_claim(TILE_NUMBER[tile], state.board.numbers[name])
            case Book(colour, face, name):
                return position.after_booking(DIE_NUMBER[colour, face], state.board.numbers[name]).lead(seat)
            case KeepDice():
                return self._holding(hand)
            case Reroll(colour, face):
                die = DIE_NUMBER[colour, face]
                return self._rolling(without(hand, die), COLOUR_OF[die])
            case TakeFromQueue(colour, face):
                return self._holding(including(hand, DIE_NUMBER[colour, face]))
            case TakeFromBag():
                odds = [state.bag.count(colour) / len(state.bag) for colour in COLOURS]
                return sum(odd * self._rolling(hand, colour) for colour, odd in enumerate(odds) if odd)
            case Perform(stage):
                order = next(order for order in orders(state) if order.stage == stage)
                return float(sum(map(mul, order.gains, position.stakes.regard[seat])))

    def _holding(self, hand: tuple[int, ...]) -> float:
        position, seat = self._position, self._seat
        if (spot := position.insta_book) is not None:
            return max(position.prospects.gain(seat, die, spot, seat) for die in hand)
        return position.plan(seat, hand, seat)

    def _rolling(self, hand: tuple[int, ...], colour: int) -> float:
        """That hand with one more die of the colour, over all its faces."""
        odds = self._position.prospects.face_odds
        hands = [including(hand, die) for die in DICE_OF_COLOUR[colour]]
        return sum(odd * self._holding(rolled) for odd, rolled in zip(odds, hands, strict=True))

    def _after_claim(self, tile: int, spot: int) -> float:
        after, seat = self._position.after_claim(tile, spot), self._seat
        if tile == INSTA_BOOK:
            die = max(after.state.hands[seat], key=lambda die: after.prospects.gain(seat, die, spot, seat))
            return after.after_booking(die, spot).lead(seat)
        if tile == DOUBLE_CLAIM and can_claim(after.state, seat):
            hexes = self._promising(after, after.state.empty_normal, SECOND_HEXES)
            return max(after.after_claim(_least_missed(after), there).lead(seat) for there in hexes)
        return after.lead(seat)

    def _bookings(self) -> list[Book]:
        state, prospects, seat = self._position.state, self._position.prospects, self._seat

        def promise(die: int, spot: int) -> float:
            # A poor hex is worth filling with less than a good one.
            return prospects.gain(seat, die, spot, seat) - prospects.fallback(seat, spot) / 2

        pairs = [(die, spot) for die in distinct(state.hands[seat]) for spot in state.open[seat]]
        pairs.sort(key=lambda pair: -promise(*pair))
        return [state.board.books[die][spot] for die, spot in pairs[: effort(BOOKINGS, self._budget)]]

    def _claims(self) -> list[Claim]:
        """A plain tile on several hexes, every other tile on the best of those, and the powers."""
        position, seat = self._position, self._seat
        state, plain = position.state, _least_missed(position)
        claims, hexes = state.board.claims, self._promising(position, state.empty_normal, HEXES)
        best = max(hexes, key=lambda spot: self.worth(claims[plain][spot]))
        ideas = [claims[tile][best] for tile in (plain, *in_stock(state.supplies[seat]))]
        for tile, spots in powers(state, seat):
            ideas += [claims[tile][spot] for spot in self._promising(position, spots, HEXES)]
        return ideas

    def _promising(self, position: Position, spots: Iterable[int], usual: int) -> list[int]:
        """As many of those hexes as the budget pays for: the best for my dice, or for a rival's."""
        hands, hope = position.state.hands, position.prospects.hope
        stakes = [1.0 if regard > 0 else -DENIAL * regard for regard in position.stakes.regard[self._seat]]

        def promise(spot: int) -> float:
            best = [max([0.0, *[hope(seat, die, spot) for die in hand]]) for seat, hand in enumerate(hands)]
            return float(sum(map(mul, stakes, best)))

        return sorted(spots, key=promise, reverse=True)[: effort(usual, self._budget)]


def _least_missed(position: Position) -> int:
    """The tile to place where no power is wanted. Two would use theirs all the same, so they come last."""
    state, worths = position.state, position.stakes.weights.powers
    tiles = in_stock(state.supplies[state.active])
    return min(tiles, key=lambda tile: (tile in (INSTA_BOOK, DOUBLE_CLAIM), worths[tile]))
