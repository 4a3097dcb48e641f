"""The expert's look ahead: each promising action is played to the end of the turn, and the result weighed."""

from collections.abc import Iterator
from operator import itemgetter, mul

from greenroom.games.bebop.actions import (
    AnyAction,
    Book,
    Claim,
    KeepDice,
    Perform,
    Reroll,
    TakeFromBag,
    TakeFromQueue,
)
from greenroom.games.bebop.bots.position import Position
from greenroom.games.bebop.legal import legal
from greenroom.games.bebop.pieces import (
    BACKSTAGE_PASS,
    BASIC,
    BOOT,
    COLOURS,
    DIE_NUMBER,
    DOUBLE_CLAIM,
    INSTA_BOOK,
    TILE_NUMBER,
    VIP,
)
from greenroom.games.bebop.preview import orders
from greenroom.games.bebop.seats import bootable, can_claim
from greenroom.games.bebop.state import Phase
from greenroom.games.bebop.tuples import distinct, in_stock, including, without
from greenroom.kernel.expert import effort

HEXES = 6
BOOKINGS = 4


class Search:
    def __init__(self, position: Position, budget: float) -> None:
        self._position, self._budget = position, budget
        self._seat = position.state.active

    def best(self) -> tuple[float, AnyAction]:
        """The lead that the best action leaves, and that action."""
        phase = self._position.state.phase
        return max([(self.worth(action), action) for action in self._ideas(phase)], key=itemgetter(0))

    def worth(self, action: AnyAction) -> float:
        """Of any legal action. Only those of one position can be compared."""
        position, seat = self._position, self._seat
        state = position.state
        hand = state.hands[seat]
        match action:
            case Claim(tile, name):
                return self._after_claim(position, TILE_NUMBER[tile], state.board.numbers[name])
            case Book(colour, face, name):
                return position.after_booking(DIE_NUMBER[colour, face], state.board.numbers[name]).lead(seat)
            case KeepDice():
                return self._holding(hand)
            case Reroll(colour, face):
                die = DIE_NUMBER[colour, face]
                return self._rolled(without(hand, die), die // 3)
            case TakeFromQueue(colour, face):
                return self._holding(including(hand, DIE_NUMBER[colour, face]))
            case TakeFromBag():
                odds = [state.bag.count(colour) / len(state.bag) for colour in COLOURS]
                return sum(odd * self._rolled(hand, colour) for colour, odd in enumerate(odds) if odd)
            case Perform(stage):
                order = next(order for order in orders(state) if order.stage == stage)
                return float(sum(map(mul, order.gains, position.stakes.regard[seat])))

    def _holding(self, hand: tuple[int, ...]) -> float:
        position, seat = self._position, self._seat
        state = position.state
        if state.phase == "reroll" and state.latest is not None and state.tiles[state.latest] == INSTA_BOOK:
            return max(position.prospects.gain(seat, die, state.latest, False) for die in hand)
        return position.plan(seat, hand, seat)

    def _rolled(self, hand: tuple[int, ...], colour: int) -> float:
        odds = self._position.prospects.face_odds
        return sum(odd * self._holding(including(hand, 3 * colour + face)) for face, odd in enumerate(odds))

    def _after_claim(self, position: Position, tile: int, spot: int) -> float:
        after, seat = position.after_claim(tile, spot), self._seat
        if tile == INSTA_BOOK:
            die = max(after.state.hands[seat], key=lambda die: after.prospects.gain(seat, die, spot))
            return after.after_booking(die, spot).lead(seat)
        if tile == DOUBLE_CLAIM and position is self._position and can_claim(after.state, seat):
            return max(after.after_claim(_plain(after), there).lead(seat) for there in self._hexes(after, 2))
        return after.lead(seat)

    def _ideas(self, phase: Phase) -> Iterator[AnyAction]:
        position, seat = self._position, self._seat
        state, gain = position.state, position.prospects.gain
        if phase not in ("turn", "second_claim"):
            yield from legal(state, seat)
            return
        if phase == "turn":
            pairs = [(die, spot) for die in distinct(state.hands[seat]) for spot in state.open[seat]]
            pairs.sort(
                key=lambda pair: (
                    position.prospects.fallback(seat, pair[1]) * 0.5 - gain(seat, pair[0], pair[1], False)
                )
            )
            yield from (state.board.books[die][spot] for die, spot in pairs[: effort(BOOKINGS, self._budget)])
        if can_claim(state, seat):
            claims, supply = state.board.claims, state.supplies[seat]
            hexes, plain = self._hexes(position, effort(HEXES, self._budget)), _plain(position)
            yield from (claims[plain][spot] for spot in hexes)
            best = max(hexes, key=lambda spot: position.after_claim(plain, spot).lead(seat))
            yield from (claims[tile][best] for tile in in_stock(supply) if tile != plain)
            powers = {
                VIP: state.empty_vip,
                BACKSTAGE_PASS: state.empty_backstage,
                BOOT: bootable(state, seat),
            }
            yield from (
                claims[tile][spot] for tile, spots in powers.items() if supply[tile] for spot in spots
            )

    def _hexes(self, position: Position, count: int) -> list[int]:
        """The empty hexes that are best for my dice, or for a rival's."""
        state, prospects = position.state, position.prospects
        appeal = dict.fromkeys(state.empty_normal, 0.0)
        for seat, regard in enumerate(position.stakes.regard[self._seat]):
            best = dict.fromkeys(appeal, 0.0)
            for die in distinct(state.hands[seat]):
                for gain, spot in prospects.ranking(seat, die):
                    if gain > best.get(spot, gain):
                        best[spot] = gain
            for spot, gain in best.items():
                appeal[spot] += gain * (1 if seat == self._seat else -0.4 * regard)
        return sorted(appeal, key=appeal.__getitem__, reverse=True)[:count]


def _plain(position: Position) -> int:
    """The tile that will be missed least."""
    supply = position.state.supplies[position.state.active]
    return next(tile for tile in (BASIC, VIP, BACKSTAGE_PASS, BOOT, DOUBLE_CLAIM, INSTA_BOOK) if supply[tile])
