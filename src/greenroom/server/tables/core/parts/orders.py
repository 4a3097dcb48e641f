"""Each person's standing orders, which last for as long as their game says."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from greenroom.kernel.codec import from_json
from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.game import Game, rules_of
from greenroom.kernel.hooks.orders import Order, StandingOrders
from greenroom.kernel.match import Match, last_move, state_of
from greenroom.kernel.parts import Move
from greenroom.server.tables.core.parts.views import ViewCache
from greenroom.server.tables.core.setup import Setup


class _Stated(NamedTuple):
    seq: int
    seat: int
    match: Match


@dataclass(frozen=True, slots=True)
class Orders:
    by_person: Mapping[str, Mapping[str, Order]] = field(default_factory=dict)
    """By token hash, so that none passes to the next holder of a seat, and then by `type`."""
    stated: tuple[_Stated, ...] = ()
    """The match after each move of this turn in which a person stated their terms."""

    def of(self, person: str | None) -> tuple[Order, ...]:
        return tuple(self.by_person.get(person or "", {}).values())

    def changed(self, person: str, kind: str, order: Order | None) -> "Orders":
        theirs = {name: it for name, it in {**self.by_person.get(person, {}), kind: order}.items() if it}
        return replace(
            self, by_person={who: it for who, it in {**self.by_person, person: theirs}.items() if it}
        )

    def after_move(
        self, game: Game, setup: Setup, seq: int, match: Match, views: ViewCache, by_hand: bool
    ) -> "Orders":
        mover, _, _, events = last_move(match)
        if not events or (rules := _rules(game)) is None:
            return self
        orders = self
        if self.stated and state_of(self.stated[0].match).turns != state_of(match).turns:
            orders = replace(orders, stated=())
        if setup.seats[mover].token_hash and rules.states_terms(events):
            orders = replace(orders, stated=(*orders.stated, _Stated(seq, mover, match)))
        for person, theirs in self.by_person.items():
            seat = setup.seat_of(person)
            view = None if seat is None or match.over else views.of(match, seat)
            for kind, order in theirs.items():
                left = view and rules.after(order, view, events, by_hand and seat == mover)
                if left != order:
                    orders = orders.changed(person, kind, left)
        return orders

    def without_move(self, seq: int) -> "Orders":
        return replace(self, stated=tuple(it for it in self.stated if it.seq != seq))

    def move(self, game: Game, setup: Setup, match: Match, seat: int, drafted: Move = ()) -> Move:
        """Empty unless the seat is waited for, is played by its person, and has an order that answers."""
        holder, rules = setup.seats[seat], _rules(game)
        orders = self.of(holder.token_hash)
        if not orders or rules is None or holder.played_by_bot or seat not in match.actors():
            return ()
        earlier = [it.match.view(seat) for it in self.stated if it.seat == seat]
        return rules.move(orders, match.view(seat), earlier, drafted)


def _rules(game: Game) -> StandingOrders[Any] | None:
    rules = rules_of(game)
    return rules.orders(rules) if rules.orders else None


def read_order(game: Game, data: object) -> Order:
    if (shape := rules_of(game).shapes.order) is None:
        raise IllegalMove(f"{game.title} has no standing orders.")
    order: Order = from_json(shape, data, IllegalMove, "That is not a standing order of this game")
    return order


def checked_order(game: Game, match: Match, seat: int, data: object) -> Order:
    order, rules = read_order(game, data), _rules(game)
    assert rules is not None
    rules.check(order, match.view(seat))
    return order
