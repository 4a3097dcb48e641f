"""The real command, which kills itself during a room's start at the moment that a test's file names."""

import os
import signal
from pathlib import Path

from greenroom.cli import main

AFTER_A_TABLE = "die after the first table"
BEFORE_THE_ANSWER = "die before the answer"


def die_if_told(moment):
    if (order := Path(moment)).exists():
        order.unlink()
        os.kill(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    from greenroom.server.rooms.registry import RoomRegistry
    from greenroom.server.tables.registry import TableRegistry

    def dying_after_a_table(*arguments, add_started=TableRegistry.add_started):
        table = add_started(*arguments)
        die_if_told(AFTER_A_TABLE)
        return table

    async def dying_after_the_commit(*arguments, start=RoomRegistry.start):
        tables = await start(*arguments)
        die_if_told(BEFORE_THE_ANSWER)
        return tables

    TableRegistry.add_started = dying_after_a_table
    RoomRegistry.start = dying_after_the_commit
    main()
