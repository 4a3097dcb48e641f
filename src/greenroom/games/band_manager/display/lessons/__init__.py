"""Band Manager's lessons."""

from greenroom.games.band_manager.display.lessons import basics, haggling, whole_game

CHAPTERS = (
    basics.SOLO_TOUR,
    basics.JOINING,
    basics.LEADING,
    haggling.REQUESTS,
    haggling.KICKS,
    whole_game.BANKING,
    whole_game.WINNING,
    whole_game.WHO_STARTS,
    whole_game.OPTIONS,
)
