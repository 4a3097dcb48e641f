"""A page at a table of bots, whose player asks for hints and reviews."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field

from bench.load.pages import PageTable, Refused
from bench.load.runs import MOVE_EVERY

HINT_EVERY = 10
"""Of a player's moves."""


@dataclass
class Coached:
    hints: list[float] = field(default_factory=list)
    """The seconds that each took, as are the reviews'."""
    reviews: list[float] = field(default_factory=list)
    entries: int = 0
    """All that were added to the tables' logs, by people and by bots."""

    async def play(self, table: PageTable, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await asyncio.sleep(MOVE_EVERY * table.rng.random())
                while True:
                    before = table.states[0]["seq"]
                    try:
                        await self._play_game(table)
                    finally:
                        self.entries += table.states[0]["seq"] - before
                    await self._review(table)
                    await table.play_again()

    async def _play_game(self, table: PageTable) -> None:
        while table.states[0]["status"] == "playing":
            if 0 not in table.states[0]["actors"]:
                table.changed.clear()
                await table.changed.wait()
                continue
            await asyncio.sleep(MOVE_EVERY)
            if table.rng.randrange(HINT_EVERY) == 0 and table.states[0]["status"] == "playing":
                began = time.perf_counter()
                await table.call(0, "GET", f"tables/{table.name}/hint")
                self.hints.append(time.perf_counter() - began)
            try:
                await table.move()
            except Refused as refusal:
                if refusal.code not in ("stale", "illegal_move", "over"):  # a bot can get in first
                    raise

    async def _review(self, table: PageTable) -> None:
        began, start = time.perf_counter(), 0
        while start is not None:
            start = (await table.call(0, "GET", f"tables/{table.name}/review?start={start}"))["next"]
        self.reviews.append(time.perf_counter() - began)
