"""How many days a game takes when each player visits once a day: python bench/days.py [GAME...]

Four people play at a real table core with the daily clock. Each comes at an hour of their own, and does all
that they can, as a casual bot would. The same deals and hours are played without standing orders and with.
"""

import argparse
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, cycle, permutations
from pathlib import Path
from statistics import fmean, median
from typing import Any, TypeAlias

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import greenroom
from bench.targets import Measure, print_measures
from greenroom.games import RULES
from greenroom.games.band_manager import orders as band
from greenroom.games.band_manager.rules.events import Admitted
from greenroom.games.band_manager.rules.view import BandView
from greenroom.games.rockening import orders as rock
from greenroom.games.rockening.bots.casual.plans import hand_value
from greenroom.games.rockening.bots.evaluator import evaluator_for
from greenroom.games.rockening.edition.schema import HAND_LIMIT
from greenroom.games.rockening.rules.events import Traded
from greenroom.games.rockening.rules.state import without
from greenroom.games.rockening.rules.view import RockView
from greenroom.kernel.game import rules_of
from greenroom.kernel.hooks.orders import Order
from greenroom.server.tables.core import commands as c
from greenroom.server.tables.core.decide import Decision, decide
from greenroom.server.tables.core.editions.catalog import Catalog
from greenroom.server.tables.core.lobby import new_setup
from greenroom.server.tables.core.setup import Person
from greenroom.server.tables.core.state import Table, apply

PLAYERS = 4
CATALOG = Catalog(RULES, {})
DEALS = {"band-manager": Admitted, "rockening": Traded}
"""Counted to show that people with orders still deal with each other."""

Habit: TypeAlias = Callable[[Any], Iterable[Order]]
"""The orders that somebody leaves behind at the end of a visit."""


def band_habit(view: BandView) -> Iterator[Order]:
    """Any career card but the best may be asked for. Nobody sits out, which would be playing less."""
    yield from (band.PickForMe(), band.AgreeForMe(), band.KeepToHandLimit())
    cards = rules_of(CATALOG.game("band-manager")).ruleset.cards  # type: ignore[attr-defined]
    career = sorted(
        (card for card in view.hand if cards[card].kind != "fan"), key=lambda card: cards[card].value
    )
    if spare := tuple(career[:-1]):
        yield band.GiveIfAsked(spare)
    tour = view.tour if view.phase == "assemble" else None
    if tour and tour.manager == view.seat and tour.guests and not tour.unanswered and not tour.asked:
        yield band.SetOutWhenAgreed(tour.revision)


def rock_habit(view: RockView) -> Iterator[Order]:
    """With a full hand, the card that the band needs least is put up for the next turn."""
    yield rock.PassOnUnneeded()
    if (
        len(view.hand) == HAND_LIMIT
        and view.phase in ("turn", "auction", "discard")
        and view.seat != view.active
    ):
        evaluator = evaluator_for(rules_of(CATALOG.game("rockening")).ruleset, view.options)  # type: ignore[attr-defined]
        best = max(view.hand, key=lambda card: hand_value(evaluator, view, without(view.hand, card)))
        yield rock.OfferOnMyTurn(best.id)
    if view.phase == "line_up" and view.legal:
        yield rock.PresentAsDrafted()


HABITS: dict[str, Habit] = {"band-manager": band_habit, "rockening": rock_habit}


class DailyGame:
    def __init__(self, name: str, seed: int, habit: Habit) -> None:
        self.seeds, self.habit = count(seed * 10**6), habit
        self.table = Table(
            CATALOG, new_setup(CATALOG, name, ["human"] * PLAYERS, {}, "instant", invite="", salt="")
        )
        for seat in map(str, range(PLAYERS)):
            self.do(c.Join(Person(seat, seat, seat)))
        self.do(c.ChangeSettings("0", clock="daily"))
        self.do(c.Start("0", seed=seed))
        self.bot = greenroom.bot(self.table.game, "casual", seed=seed)

    def do(self, command: c.Command) -> bool:
        decision = decide(self.table, command, 0.0)
        if isinstance(decision, Decision):
            self.table = apply(self.table, decision.entry, decision.match)
        return isinstance(decision, Decision)

    def follow_orders(self) -> bool:
        moved = False
        while any(self.do(c.FollowOrders(seat, seed=next(self.seeds))) for seat in range(PLAYERS)):
            moved = True
        return moved

    def move(self, seat: int) -> bool:
        """Nobody hurries a player who has yet to answer."""
        view = self.table.started_match().view(seat)
        if not view.legal or rules_of(self.table.game).bot_waits_for(view):
            return False
        move, seq = self.bot.choose(view), self.table.seq
        return bool(move) and self.do(
            c.PlayMove(str(seat), str(seq), seq, greenroom.to_json(move), next(self.seeds))
        )

    def visit(self, seat: int) -> None:
        busy = True
        while busy:
            while self.move(seat):
                self.follow_orders()
            if self.table.status == "playing":
                for order in self.habit(self.table.started_match().view(seat)):
                    self.do(c.GiveOrder(str(seat), greenroom.to_json(order)))
            busy = self.follow_orders()

    def play(self, visitors: Sequence[int]) -> int:
        """Returns the day on which it ends."""
        day = 0
        while self.table.status == "playing":
            day += 1
            for seat in visitors:
                self.visit(seat)
        return day


def days(name: str, games: int, seed: int, habit: Habit, label: str) -> float:
    """The median. Who comes after whom matters more than the deal, so each order of visits has its share."""
    lengths, turns, deals = [], [], []
    for number, visitors in zip(range(seed * games, (seed + 1) * games), cycle(permutations(range(PLAYERS)))):
        game = DailyGame(name, number, habit)
        lengths.append(game.play(visitors))
        turns.append(game.table.started_match().view(None).turns)
        deals.append(sum(isinstance(event, DEALS[name]) for _, event in game.table.events_since(0, None)))
    print(f"  {label}: {median(lengths):g} days, {fmean(turns):.1f} turns, {fmean(deals):.1f} deals")
    return median(lengths)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", help="those with standing orders by default")
    parser.add_argument("--games", type=int, default=120, help="games for each row")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.games < 1 or not set(args.names) <= HABITS.keys():
        parser.error(f"give --games of at least 1, and any of {', '.join(HABITS)}")
    met = True
    for name in args.names or HABITS:
        print(f"{name}, {args.games} games a row, seed {args.seed}")
        by_hand = days(name, args.games, args.seed, lambda _: [], "by hand")
        ordered = days(name, args.games, args.seed, HABITS[name], "with standing orders")
        met &= print_measures([Measure("days with orders, as a share", ordered / by_hand, 0, 0.5, ".0%")])
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
