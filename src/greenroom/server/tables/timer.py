"""Tells tables that time has passed. What follows from it is in `core/timing.py`."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from greenroom.kernel.errors import GreenroomError
from greenroom.server.tables.core import timing
from greenroom.server.tables.core.commands import ReplaceAbsentHost
from greenroom.server.tables.runtime import TableRuntime


class UptimeClock:
    """The seconds for which the server has been running, without those for which it was suspended."""

    def __init__(self, system_time: Callable[[], float] = time.monotonic) -> None:
        self._system_time = system_time
        self._uptime = timing.Uptime(system_time())

    def now(self) -> float:
        self._uptime = self._uptime.at(self._system_time())
        return self._uptime.seconds

    async def keep_time(self) -> None:
        """Without this, a quiet spell would look like a suspension."""
        while True:
            self.now()
            await asyncio.sleep(timing.TICK)


class TableTimer:
    def __init__(self, runtime: TableRuntime) -> None:
        self._runtime = runtime
        self._task: asyncio.Task[None] | None = None
        self._published: object = None

    def wake(self) -> None:
        """Somebody has come or gone."""
        self._tick()
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._run())

    async def stop(self) -> None:
        if self._task is not None:
            self._task.cancel()
            with suppress(asyncio.CancelledError):
                await self._task

    async def _run(self) -> None:
        runtime = self._runtime
        while timing.is_in_use(runtime.table, runtime.now()):
            await asyncio.sleep(timing.next_tick_in(runtime.table))
            self._tick()
            if runtime.leading and timing.host_replacement(runtime.table, runtime.now()):
                # The cause is logged where it arises, and the next tick tries again.
                with suppress(GreenroomError):
                    await runtime.execute(ReplaceAbsentHost())

    def _tick(self) -> None:
        runtime, now = self._runtime, self._runtime.now()
        runtime.table = timing.tick(runtime.table, now)
        if (statuses := timing.seat_statuses(runtime.table, now)) != self._published:
            self._published = statuses
            runtime.publish()
