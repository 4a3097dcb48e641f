"""The progress file: a line for the job, then one for each finished game, in order."""

import json
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

from greenroom.kernel.codec import adapter
from greenroom.kernel.errors import GreenroomError
from greenroom.lab.atomic import atomic_write
from greenroom.lab.job import Job
from greenroom.lab.simulation.rows import Row

FORMAT = 1

_RELEASES = ("ed0a592a4dea84f0",)
"""Source fingerprints of the releases whose runs can resume.

Their games and readings equal ours, unless the game's `bots_version` has risen since. A test checks that
on a saved run of each game from each of them.
"""

_DIFFERENCES = {
    "game": "another game",
    "rules": "another rules version",
    "players": "another number of players",
    "bots": "other bots",
    "own_bots": "another version of your bot",
    "budget": "another budget",
    "seed": "another seed",
    "sweep": "another sweep",
    "editions": "another edition or comparison",
    "options": "other options",
    "code": "another version of Greenroom",
}


class _Header(NamedTuple):
    job: Job
    earlier_games: int = 0

    def line(self) -> bytes:
        header = {"format": FORMAT, "job": asdict(self.job), "earlier_games": self.earlier_games}
        return json.dumps(header).encode() + b"\n"


def saved_job(path: Path) -> Job | None:
    """That of the unfinished run, whose seed and rules serve a command that gives none."""
    try:
        with path.open("rb") as file:
            header = _read_header(path, file)
    except FileNotFoundError:
        return None
    return header.job if header else None


class Progress:
    def __init__(self, path: Path, job: Job) -> None:
        """Resumes the file, or creates it."""
        self.path = path
        self.games = 0
        """How many are finished."""
        self.earlier_games = 0
        """How many of the first were played by the bots of an earlier release, which ours do not repeat."""
        with path.open("a+b") as file:
            file.seek(0)
            if (saved := _read_header(path, file)) is None:
                file.truncate(0)
                file.write(_Header(job).line())
                return
            _check_same(path, saved.job, job)
            self._truncate_partial_lines(file, len(job.editions))
        other_bots = saved.job.bots_version != job.bots_version
        self.earlier_games = self.games if other_bots else min(saved.earlier_games, self.games)
        if other_bots or self.earlier_games != saved.earlier_games:
            self._replace_header(_Header(job, self.earlier_games))

    def add(self, lines: bytes) -> None:
        with self.path.open("ab") as file:
            file.write(lines)
        self.games += lines.count(b"\n")

    def rows(self, games: int) -> Iterator[list[Row]]:
        """The rows of the first games, with one row for each variant. They are read from disk lazily."""
        with self.path.open("rb") as file:
            yield from map(json.loads, islice(file, 1, games + 1))

    def _replace_header(self, header: _Header) -> None:
        with atomic_write(self.path) as new, self.path.open(encoding="utf-8", newline="") as old:
            old.readline()
            new.write(header.line().decode())
            shutil.copyfileobj(old, new)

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


def _read_header(path: Path, file: BinaryIO) -> _Header | None:
    """None if the run was stopped before its first line was whole."""
    line, opening = file.readline(), b'{"format": %d, "job"' % FORMAT
    if not line.endswith(b"\n") and opening.startswith(line[: len(opening)]):
        return None
    try:
        header = json.loads(line)
        if header["format"] > FORMAT:
            raise GreenroomError(f"{path} has format {header['format']}, which needs a newer Greenroom.")
        return _Header(adapter(Job).validate_python(header["job"]), int(header.get("earlier_games", 0)))
    except (ValueError, TypeError, KeyError):
        raise GreenroomError(
            f"{path} is in the way, and is not the progress of a run. Move it, or choose another --out."
        ) from None


def _check_same(path: Path, saved: Job, job: Job) -> None:
    # Only the command names bots, as a name can have a module imported.
    if saved.code in _RELEASES and saved.bots == job.bots:
        # Made again, it has our fingerprint, and the defaults of any options and components added since.
        with suppress(GreenroomError, KeyError):
            saved = Job.of(saved.variants())
    for field, difference in _DIFFERENCES.items():
        if (value := getattr(saved, field)) != getattr(job, field):
            was = (
                f" ({json.dumps(value)})" if field not in ("editions", "options", "code", "own_bots") else ""
            )
            raise GreenroomError(
                f"{path} holds an unfinished run with {difference}{was}. "
                "Finish that run, choose another --out, or delete the file to start afresh."
            )
