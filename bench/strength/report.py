"""A row's figures, and the targets that it misses."""

from collections.abc import Sequence
from statistics import fmean

from bench.strength import sequential
from bench.strength.deals import Outcome
from bench.strength.rows import ISMCTS, Kind, Row

MEAN_SECONDS = 0.25
WORST_SECONDS = 2.0


def scores(deals: Sequence[Sequence[Outcome]]) -> list[float]:
    return [fmean(game.won for game in games) for games in deals]


def is_decided(row: Row, deals: Sequence[Sequence[Outcome]]) -> bool:
    return row.target is not None and sequential.is_decided(scores(deals), row.target)


def report(row: Row, deals: Sequence[Sequence[Outcome]]) -> tuple[str, list[str]]:
    outcomes = [game for games in deals for game in games]
    share, (low, high) = fmean(scores(deals)), sequential.interval(scores(deals))
    times = [seconds for game in outcomes for seconds in game.times] or [0.0]
    mean, worst = fmean(times), max(times)
    stalled = sum(game.ending is None for game in outcomes)
    stalemates = sum(game.ending == "stalemate" for game in outcomes)
    checks, verdict = {f"no stalled game ({stalled} did)": not stalled}, ""
    if row.target:
        target = f"at least {row.least:.1%}" if row.least else f"at most {row.most:.1%}"
        checks[f"wins {target}"] = (row.least or 0) <= share <= (row.most or 1)
        verdict = f"; {target}, {'decided' if is_decided(row, deals) else 'undecided'}"
    if Kind.read(row.one).budget <= 1:
        checks[f"a mean decision of at most {MEAN_SECONDS} s"] = mean <= MEAN_SECONDS
        checks[f"no decision over {WORST_SECONDS} s"] = worst <= WORST_SECONDS
    line = (
        f"{row.name}: {row.one} wins {share:.1%} ({low:.1%} to {high:.1%}{verdict}) of {len(outcomes)} "
        f"against {row.others}. A decision takes {mean:.3f} s, at worst {worst:.2f} s. "
        f"Longest game {max(game.moves for game in outcomes)} moves, {stalemates} stalemates."
    )
    if row.others == ISMCTS:
        ratio = sum(game.peer_seconds for game in outcomes) / sum(times)
        line += f" {ISMCTS} thought for {ratio:.2f} times as long."
        checks[f"as much time for {ISMCTS}"] = ratio >= 0.95
    return line, [name for name, met in checks.items() if not met]
