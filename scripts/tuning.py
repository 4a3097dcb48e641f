"""Tune an expert's weights by self-play, or check its chances: python scripts/tuning.py tune GAME

Tuning is SPSA. Each round nudges all the weights at random, plays the nudge against its opposite on the
same deal from the same seats, and moves towards whichever led by more. It prints weights to paste back.
"""

import argparse
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from math import log, sqrt
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import Any, TypeAlias

import greenroom
from greenroom.kernel.game import check_players, rules_of
from greenroom.kernel.hooks.expert import Expert

SEEDS = 1_000_000
"""Tuning keeps below this, and bench/strength above."""

Weights: TypeAlias = Mapping[str, float]


@dataclass(frozen=True)
class Table:
    game: greenroom.Game
    players: Sequence[int]
    """Deals take these in turn."""
    budget: float
    level: str
    against: str
    win: float
    """What a win counts for, in points of lead."""

    def expert(self, weights: Weights) -> Expert[Any]:
        rules = rules_of(self.game)
        expert = rules.searchers()[self.level](rules)
        if weights:
            expert.weights = replace(expert.weights, **weights)
        return expert

    def seats(self, deal: int) -> tuple[int, int]:
        """How many play that deal, and the seat to watch."""
        turn, place = divmod(deal, len(self.players))
        return self.players[place], turn % self.players[place]

    def positions(self, deal: int, ours: Weights, theirs: Weights) -> Iterator[greenroom.Match]:
        """One match before each move, and at its end."""
        players, watched = self.seats(deal)
        match, rng = self.game.start(players, deal % SEEDS), Random(deal)
        expert, rival = self.expert(ours), self.expert(theirs)
        other = None if self.against == self.level else rules_of(self.game).strategy(self.against, 1, None)
        while not match.over:
            yield match
            seat = match.actors()[0]
            view = match.view(seat)
            if seat != watched and other:
                advice = other(view, rng)
            else:
                advice = (expert if seat == watched else rival).advise(view, rng, self.budget)
            match.play(seat, *advice.move)
        yield match

    def outcome(self, deal: int, ours: Weights, theirs: Weights) -> tuple[float, float]:
        """The watched seat's share of the win, and its lead over the others' mean score."""
        *_, match = self.positions(deal, ours, theirs)
        seat, scores = self.seats(deal)[1], list(match.scores)
        return _won(match, seat), scores.pop(seat) - fmean(scores)

    def fitness(self, deal: int, ours: Weights, theirs: Weights) -> float:
        won, lead = self.outcome(deal, ours, theirs)
        return lead + self.win * won


def tune(table: Table, deals: range, start: Weights, only: Sequence[str], rate: float) -> Iterator[Weights]:
    """The weights after each round of two games."""
    defaults = table.expert(start).weights
    limits = {one.name: one.metadata for one in fields(defaults) if one.metadata}
    weights = {name: getattr(defaults, name) for name in only or limits}
    rng, squares = Random(deals.start), 0.0

    def moved(signs: Mapping[str, int], steps: float) -> dict[str, float]:
        new = {name: weights[name] + steps * signs[name] * limits[name]["step"] for name in weights}
        kept = {name: min(max(new[name], limits[name]["least"]), limits[name]["most"]) for name in new}
        return {**start, **kept}

    for done, deal in enumerate(deals, 1):
        signs = {name: rng.choice((-1, 1)) for name in weights}
        up, down = moved(signs, 1), moved(signs, -1)
        gap = table.fitness(deal, up, down) - table.fitness(deal, down, up)
        # Gaps are scaled by their own spread, so one rate suits every game's points.
        squares += gap * gap
        if squares:
            cooled = rate * (1 - 0.8 * done / len(deals))
            new = moved(signs, cooled * gap / sqrt(squares / done))
            weights = {name: new[name] for name in weights}
        yield {**start, **weights}


def measure(table: Table, deals: range, weights: Weights) -> str:
    """Those weights against another level, or against the same with the weights in the source."""
    began = process_time()
    wins, leads = zip(*(table.outcome(deal, weights, {}) for deal in deals), strict=True)
    win, lead = (1.96 * stdev(sample) / sqrt(len(deals)) for sample in (wins, leads))
    return (
        f"wins {fmean(wins):.1%} ± {win:.1%}, leads by {fmean(leads):.1f} ± {lead:.1f}, "
        f"{(process_time() - began) / len(deals):.2f} CPU s a game"
    )


def calibrate(table: Table, deals: range, weights: Weights) -> Iterator[str]:
    """How often a seat won, by the chance that it was given at every fifth turn."""
    expert, rng = table.expert(weights), Random(0)
    forecasts: list[tuple[float, float]] = []
    for deal in deals:
        given = {}
        for match in table.positions(deal, weights, weights):
            if not match.over and match.turns % 5 == 0 and match.turns not in given:
                given[match.turns] = expert.chances(match.view(match.actors()[0]), rng)
        forecasts += [(one, _won(match, seat)) for row in given.values() for seat, one in enumerate(row)]
    yield "  given     won   forecasts"
    for fifth in range(5):
        if rows := [row for row in forecasts if min(4, int(5 * row[0])) == fifth]:
            chances, wins = zip(*rows, strict=True)
            yield f"{fmean(chances):>7.0%}{fmean(wins):>8.0%}{len(rows):>12}"
    loss = sum(-won * log(max(chance, 1e-9)) for chance, won in forecasts) / sum(won for _, won in forecasts)
    yield f"log loss {loss:.3f}"


def _won(match: greenroom.Match, seat: int) -> float:
    return 1 / len(match.winners) if seat in match.winners else 0.0


def _setting(text: str) -> tuple[str, float]:
    name, _, value = text.partition("=")
    return name, float(value)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=("tune", "measure", "calibrate"))
    parser.add_argument("game", choices=greenroom.GAMES)
    parser.add_argument("--players", type=int, nargs="+", default=[4], help="deals take these in turn")
    parser.add_argument("--deals", type=int, default=100, help="tuning plays each twice")
    parser.add_argument("--seed", type=int, default=0, help="of the first deal")
    parser.add_argument("--budget", type=float, default=1.0)
    parser.add_argument("--level", choices=("expert", "legend"), default="expert", help="whose weights")
    parser.add_argument("--against", metavar="LEVEL", help="that of the other seats, if it is another")
    parser.add_argument("--set", type=_setting, nargs="+", default=[], metavar="WEIGHT=VALUE")
    parser.add_argument("--only", nargs="+", default=[], metavar="WEIGHT", help="tune these alone")
    parser.add_argument("--rate", type=float, default=0.1, help="steps that a usual round moves a weight")
    parser.add_argument("--win", type=float, default=0.0, help="what a win counts for, in points of lead")
    return parser


def main() -> None:
    parser = _parser()
    args = parser.parse_args()
    against = args.against or args.level
    table = Table(greenroom.load(args.game), args.players, args.budget, args.level, against, args.win)
    deals, weights = range(args.seed, args.seed + args.deals), dict(args.set)
    if args.deals < 2 or deals.start < 0 or deals.stop > SEEDS or not args.budget > 0:
        parser.error(f"it takes a budget above 0, and 2 deals or more with seeds from 0 to {SEEDS - 1}")
    try:
        for level in (args.level, against):
            greenroom.bot(table.game, level)
        for players in args.players:
            check_players(rules_of(table.game), players)
    except greenroom.GreenroomError as mistake:
        parser.error(str(mistake))
    names = [one.name for one in fields(table.expert({}).weights) if one.metadata]
    if unknown := [name for name in (*weights, *args.only) if name not in names]:
        parser.error(f"there is no weight {unknown[0]!r}; there are {', '.join(names)}")

    if args.job == "measure":
        print(measure(table, deals, weights))
    elif args.job == "calibrate":
        print(*calibrate(table, deals, weights), sep="\n")
    else:
        for done, tuned in enumerate(tune(table, deals, weights, args.only, args.rate), 1):
            if done % 25 == 0 or done == len(deals):
                print(f"{done}:", *(f"{name}={value:.3g}" for name, value in tuned.items()), flush=True)


if __name__ == "__main__":
    main()
