"""The progress file: a line for the job, then one for each finished game, in order. It only grows."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

from greenroom.kernel.errors import GreenroomError
from greenroom.lab.job import Job
from greenroom.lab.simulation.rows import Row

FORMAT = 1

_SAME_RESULTS = ("ed0a592a4dea84f0",)
"""Source fingerprints of releases whose games and readings equal ours, so that their runs can resume.

A test resumes a saved run of each game from each of them.
"""

_DIFFERENCES = {
    "game": "another game",
    "players": "another number of players",
    "bots": "other bots",
    "budget": "another budget",
    "seed": "another seed",
    "editions": "another edition or comparison",
    "options": "other options",
    "code": "another version of Greenroom",
}


def saved_seed(path: Path) -> int | None:
    """The seed of the unfinished run, for a command that gives none."""
    try:
        with path.open("rb") as file:
            saved = _saved_job(path, file)
    except FileNotFoundError:
        return None
    seed = saved and saved.get("seed")
    return seed if isinstance(seed, int) else None


class Progress:
    def __init__(self, path: Path, job: Job) -> None:
        """Resumes the file, or creates it."""
        self.path = path
        self.games = 0
        """How many are finished."""
        with path.open("a+b") as file:
            file.seek(0)
            if (saved := _saved_job(path, file)) is None:
                file.truncate(0)
                file.write(json.dumps({"format": FORMAT, "job": asdict(job)}).encode() + b"\n")
            else:
                _check_same(path, saved, job)
                self._truncate_partial_lines(file, len(job.editions))

    def add(self, lines: bytes) -> None:
        with self.path.open("ab") as file:
            file.write(lines)
        self.games += lines.count(b"\n")

    def rows(self, games: int) -> Iterator[list[Row]]:
        """The rows of the first games, with one row for each variant. They are read from disk lazily."""
        with self.path.open("rb") as file:
            yield from map(json.loads, islice(file, 1, games + 1))

    def _truncate_partial_lines(self, file: BinaryIO, variants: int) -> None:
        """A crash or a full disk may have cut the file short. Those games are played again."""
        end = file.tell()
        for line in file:
            if not _is_game(line, self.games, variants):
                break
            self.games += 1
            end += len(line)
        file.truncate(end)


def _is_game(line: bytes, number: int, variants: int) -> bool:
    try:
        rows = json.loads(line)
        whole = line.endswith(b"\n") and all(row.keys() == Row.__required_keys__ for row in rows)
        return whole and [row["game"] for row in rows] == [number] * variants
    except (ValueError, TypeError, AttributeError):
        return False


def _saved_job(path: Path, file: BinaryIO) -> dict[str, Any] | None:
    """None if the run was stopped before its first line was whole."""
    line, opening = file.readline(), b'{"format": %d, "job"' % FORMAT
    if not line.endswith(b"\n") and opening.startswith(line[: len(opening)]):
        return None
    try:
        header = json.loads(line)
        if header["format"] > FORMAT:
            raise GreenroomError(f"{path} has format {header['format']}, which needs a newer Greenroom.")
        return dict(header["job"])
    except (ValueError, TypeError, KeyError):
        raise GreenroomError(
            f"{path} is in the way, and is not the progress of a run. Move it, or choose another --out."
        ) from None


def _check_same(path: Path, saved: dict[str, Any], job: Job) -> None:
    for field, difference in _DIFFERENCES.items():
        if saved.get(field) != getattr(job, field) and not (
            field == "code" and saved.get(field) in _SAME_RESULTS
        ):
            was = f" ({json.dumps(saved.get(field))})" if field not in ("editions", "options", "code") else ""
            raise GreenroomError(
                f"{path} holds an unfinished run with {difference}{was}. "
                "Finish that run, choose another --out, or delete the file to start afresh."
            )
