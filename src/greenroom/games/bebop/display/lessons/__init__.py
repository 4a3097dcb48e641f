"""Bebop's lessons."""

from greenroom.games.bebop.display.lessons import basics, special_seats
from greenroom.games.bebop.display.lessons.script import Chapter
from greenroom.games.bebop.edition.schema import Edition


def chapters(standard: Edition) -> list[Chapter]:
    writers = (
        basics.families,
        basics.stages,
        basics.banners,
        special_seats.extra_moves,
        special_seats.boot,
        special_seats.extra_hexes,
        basics.photo_finish,
    )
    return [write(standard) for write in writers]
