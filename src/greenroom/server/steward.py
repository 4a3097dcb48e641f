"""Looks after a table as time passes: who is there, whose time is up, and whether it needs a new host."""

import asyncio
from contextlib import suppress

from greenroom.kernel.errors import GreenroomError
from greenroom.server import company
from greenroom.server.setup import Setup
from greenroom.server.table import Table

TICK = 0.5
CALM_TICK = 3.0
"""With everybody on a socket and no clock, all that time can bring is idleness, after minutes."""
HOST_AWAY = 90.0
"""Longer than it takes a host to send the invite from another app."""


def heir(table: Table, setup: Setup) -> str | None:
    """Who should be host in place of one who has gone: by preference somebody who is there."""
    holders = [seat.holder for seat in setup.seats if seat.holder]
    return min(holders, key=table.presence.away_for, default=None)


class Steward:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._task: asyncio.Task[None] | None = None
        self._told: object = None

    def wake(self) -> None:
        """Somebody has come or gone."""
        self._tell_changes()
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._run())

    async def stop(self) -> None:
        if self._task is not None:
            self._task.cancel()
            with suppress(asyncio.CancelledError):
                await self._task

    async def _run(self) -> None:
        table = self._table
        while table.anybody_present() or table.presence.watched:
            await asyncio.sleep(CALM_TICK if self._is_calm() else TICK)
            self._tell_changes()
            if table.leading and self._pass_host(table.log.setup) is not table.log.setup:
                # The cause is logged where it arises, and the next tick tries again.
                with suppress(GreenroomError):
                    await table.arrange(self._pass_host)

    def _is_calm(self) -> bool:
        setup, presence = self._table.log.setup, self._table.presence
        return setup.clock == "off" and all(presence.has_socket(s.holder) for s in setup.seats if s.holder)

    def _tell_changes(self) -> None:
        table, setup = self._table, self._table.log.setup
        table.clocks.run(not setup.paused and table.anybody_present())
        facts = [
            (
                seat.holder,
                table.presence.is_connected(seat.holder),
                table.is_absent(n),
                table.is_out_of_time(n),
            )
            for n, seat in enumerate(setup.seats)
            if seat.holder
        ]
        if facts != self._told:
            self._told = facts
            table.announce()

    def _pass_host(self, setup: Setup) -> Setup:
        presence = self._table.presence
        if setup.host is None or setup.next or presence.away_for(setup.host) < HOST_AWAY:
            return setup
        new = heir(self._table, setup)
        return company.make_host(setup, new) if new and presence.is_connected(new) else setup
