"""The real command, with chance and the Rockening's decks read from a file that the test writes."""

import json
from pathlib import Path

from greenroom.cli import main


def script():
    return json.loads(Path("script.json").read_text())


if __name__ == "__main__":
    from greenroom.kernel.chance import SystemChance
    from greenroom.server import presence
    from greenroom.server.extensions.rockening import bringing

    drawn_freely = SystemChance._index

    def index(chance, pool):
        outcomes = script()["chance"]
        return drawn_freely(chance, pool) if outcomes is None else pool.index(outcomes[len(chance.outcomes)])

    SystemChance._index = index
    bringing.bring_decks = lambda connection, at: script()["decks"]
    presence.now = lambda: 0.0
    main()
