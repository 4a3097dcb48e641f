"""The Rockening's lessons."""

from greenroom.games.rockening.display.lessons import basics, more
from greenroom.games.rockening.display.lessons.script import Chapter
from greenroom.games.rockening.edition.schema import Edition


def chapters(standard: Edition) -> list[Chapter]:
    writers = (basics.trading, basics.deadline, basics.show, more.blind_bids, more.themes, more.ties)
    return [write(standard) for write in writers]
