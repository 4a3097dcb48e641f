"""Measure the rules' speed beside catanatron and OpenSpiel: python bench/engine.py [GAME...]"""

import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import greenroom

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from bench.arguments import NO_PEERS, timing_arguments
from bench.engines import Catanatron, Engine, Greenroom, OpenSpiel
from bench.targets import Measure, targets_of
from bench.timing import Run, run


def main() -> int:
    parser, args = timing_arguments(__doc__)
    try:
        ours = [Greenroom(greenroom.load(name)) for name in args.names or greenroom.GAMES]
        catanatron, cpp_hex = Catanatron(), OpenSpiel("hex")
        engines: list[Engine] = [*ours, catanatron, cpp_hex, OpenSpiel("gin_rummy")]
    except greenroom.GreenroomError as mistake:
        parser.error(str(mistake))
    except ModuleNotFoundError as missing:
        parser.error(f"{missing}. {NO_PEERS}")

    runs: dict[Engine, list[Run]] = {engine: [] for engine in engines}
    for seed in range(1, args.rounds + 1):
        for engine in engines:
            runs[engine].append(run(engine, args.seconds, seed))

    print(f"Medians of {args.rounds} interleaved runs, in CPU time")
    print(f"  {'':<32}{'steps/s':>10}{'games/s':>10}{'copy, µs':>10}")
    for engine, its in runs.items():
        steps, games, copy = map(median, zip(*its, strict=True))
        print(f"  {engine.name:<32}{steps:>10,.0f}{games:>10,.1f}{copy * 1e6:>10.1f}")
    misses = 0
    for engine in ours:
        print(engine.name)
        for row in _ratios(engine.game.name, runs[engine], runs[catanatron], runs[cpp_hex]):
            misses += not row.met
            verdict = f"{row.target:<16}{'ok' if row.met else 'MISS'}"
            has_target = row.least > 0 or row.most < float("inf")
            print(f"  {row.name:<40}{row.figure:>8{row.form}}  {verdict if has_target else 'no target'}")
    return 1 if misses else 0


def _ratios(name: str, ours: list[Run], catanatron: list[Run], cpp_hex: list[Run]) -> Iterator[Measure]:
    """Each run is compared with the peer's of the same round. A game may leave any target out."""
    targets = targets_of(name)
    for title, peer, target in (
        ("catanatron's", catanatron, "LEAST_STEPS"),
        ("OpenSpiel hex's", cpp_hex, "LEAST_STEPS_OF_HEX"),
    ):
        steps = median(
            one.steps_a_second / other.steps_a_second for one, other in zip(ours, peer, strict=True)
        )
        yield Measure(f"steps a second, times {title}", steps, getattr(targets, target, 0), form=".2f")
    copy = median(one.copy_seconds / other.copy_seconds for one, other in zip(ours, catanatron, strict=True))
    most = getattr(targets, "MOST_COPY", float("inf"))
    yield Measure("cost of a copy, times catanatron's", copy, 0, most, ".2f")


if __name__ == "__main__":
    sys.exit(main())
