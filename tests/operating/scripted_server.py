"""The real command, with chance and the Rockening's decks read from a file that the test writes."""

import json
from pathlib import Path

from greenroom.cli import main


def script():
    return json.loads(Path("script.json").read_text())


if __name__ == "__main__":
    from greenroom.kernel.chance import SystemChance
    from greenroom.server.extensions.rockening.table import decks
    from greenroom.server.tables.timer import UptimeClock

    drawn_freely = SystemChance._index

    def index(chance, pool):
        outcomes = script()["chance"]
        return drawn_freely(chance, pool) if outcomes is None else pool.index(outcomes[len(chance.outcomes)])

    SystemChance._index = index
    decks.bring_decks = lambda connection, context: script()["decks"]
    UptimeClock.now = lambda clock: 0.0
    main()
