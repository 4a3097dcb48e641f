"""The server of d586c36, from this clone's history, on the libraries that are installed here."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from bench.load.servers import Server, free_port, serving
from bench.load.stock import Stocked, token_of
from greenroom.kernel.codec import to_json
from greenroom.kernel.history import Record

RELEASE = "d586c36"
_LIMITS = ("requests", "moves", "sockets")
_LATER = ("memory_aids", "theme_genres")
"""Options that it does not have, and that make no move illegal."""
_ADD_TABLES = """
import json, sys
from bench.load.stock import add_tables, read_record
print(json.dumps(add_tables(sys.argv[1], [(read_record(it), made) for it, made in json.load(sys.stdin)])))
"""


class Release:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / RELEASE
        if not self._folder.exists():
            subprocess.run(
                ["git", "clone", "--quiet", "--no-checkout", Path(__file__).parents[2], self._folder],
                check=True,
            )
            subprocess.run(["git", "checkout", "--quiet", RELEASE], cwd=self._folder, check=True)
        self._path = os.pathsep.join([str(self._folder / "src"), str(self._folder)])

    def add_tables(self, database: Path, games: Sequence[tuple[Record, int]]) -> list[Stocked]:
        """With its own code, as it opens no newer database."""
        records = to_json(games)
        for record, _ in records:
            record["options"] = {name: it for name, it in record["options"].items() if name not in _LATER}
        ids = subprocess.check_output(
            [sys.executable, "-c", _ADD_TABLES, database],
            input=json.dumps(records).encode(),
            cwd=self._folder,
            env={**os.environ, "PYTHONPATH": self._path},
        )
        return [
            Stocked(record.game, table, None, [token_of(seat) for seat in range(record.players)], [])
            for table, (record, _) in zip(json.loads(ids), games, strict=True)
        ]

    @contextmanager
    def server(self, database: Path) -> Iterator[Server]:
        port, limits = free_port(), [f"--limit={limit}=999999999" for limit in _LIMITS]
        command = [sys.executable, "-m", "greenroom", "--no-browser", f"--port={port}", f"--db={database}"]
        with serving([*command, *limits], port, PYTHONPATH=self._path) as server:
            yield server
