"""Measure the lab's speed-up on two cores, and its memory: python bench/lab.py [speed] [memory]"""

import argparse
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from greenroom.bots.pool import cores
from greenroom.games import RULES
from greenroom.kernel.editions.files import standard_text

LEAST_SPEED_UP = 1.7
MOST_GROWTH = 1.05
FEW, MANY = 10_000, 100_000


class Usage(NamedTuple):
    seconds: float
    lab_megabytes: float
    worker_megabytes: float


def lab(folder: Path, flags: str) -> Usage:
    """The whole command as a user runs it, from its start to the written report."""
    command = [sys.executable, "-m", "greenroom", "lab", "bebop", "--seed", "1", "--out", "report.html"]
    began, own, worker = time.perf_counter(), 0, 0
    with (folder / "log").open("w+") as log:
        process = psutil.Popen([*command, *flags.split()], cwd=folder, stdout=subprocess.DEVNULL, stderr=log)
        while process.poll() is None:
            with suppress(psutil.Error):
                own = max(own, process.memory_info().rss)
                # A child that has yet to become a worker is a copy of the lab.
                workers = [child for child in process.children() if "spawn_main" in "".join(child.cmdline())]
                worker = max([worker, *(child.memory_info().rss for child in workers)])
                process.wait(0.2)
    if process.returncode:
        sys.exit((folder / "log").read_text())
    return Usage(time.perf_counter() - began, own / 1e6, worker / 1e6)


def speed(folder: Path, games: int) -> Iterator[tuple[str, bool]]:
    if cores() < 2:
        sys.exit("The speed-up needs two cores.")
    seconds, rows = [], set()
    for workers in (1, 2):
        seconds.append(lab(folder, f"--games {games} --workers {workers}").seconds)
        rows.add((folder / "report.csv").read_bytes())
    ratio = seconds[0] / seconds[1]
    times = f"{seconds[0]:.1f} s with one worker and {seconds[1]:.1f} s with two"
    yield (
        f"{games:,} games: {times}, {ratio:.2f} times as fast (at least {LEAST_SPEED_UP})",
        ratio >= LEAST_SPEED_UP,
    )
    yield "The same rows from both", len(rows) == 1


def memory(folder: Path) -> Iterator[tuple[str, bool]]:
    """With one seat each, so that games are cheap. Their rows have every topic all the same."""
    seats = r"^(basic|vip|backstage_pass|insta_book|double_claim) = \d+"
    (folder / "short.toml").write_text(re.sub(seats, r"\1 = 0", standard_text(RULES["bebop"]), flags=re.M))
    flags = "--edition short.toml --bots random --workers 2 --games"
    few, many = (lab(folder, f"{flags} {games}") for games in (FEW, MANY))
    for name, before, after in zip(("lab", "largest worker"), few[1:], many[1:], strict=True):
        peaks = f"{before:.1f} MB at {FEW:,} games and {after:.1f} MB at {MANY:,}"
        yield (
            f"The {name}: {peaks}, {after / before:.2f} times (at most {MOST_GROWTH})",
            after <= MOST_GROWTH * before,
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help="speed or memory; both by default")
    parser.add_argument("--games", type=int, default=800, help="for the speed-up, on an idle machine")
    args = parser.parse_args()
    misses = 0
    with tempfile.TemporaryDirectory() as folder:
        parts = {"speed": speed(Path(folder), args.games), "memory": memory(Path(folder))}
        if not parts.keys() >= set(args.parts):
            parser.error("a part is speed or memory")
        for part in args.parts or parts:
            for line, met in parts[part]:
                misses += not met
                print(f"{line}  {'ok' if met else 'MISS'}", flush=True)
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
