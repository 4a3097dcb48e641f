"""How long a band is on stage once it is presented, so that all screens show it together."""

from greenroom.games.rockening.rules.terms import SuperBand
from greenroom.games.rockening.rules.view import RockView

_TO_LOOK, _LONGEST, _ALOUD = 3.5, 12.0, 15.0
_LETTERS_A_SECOND = 35


def seconds_on_stage(band: SuperBand) -> float:
    """Enough to skim its poster, or to hear a pitch that is made aloud."""
    return min(_LONGEST, round(_TO_LOOK + len(band.pitch) / _LETTERS_A_SECOND, 1)) if band.pitch else _ALOUD


def show_time(view: RockView) -> float:
    if view.phase != "line_up" or not view.presented:
        return 0.0
    return seconds_on_stage(next(band for band in view.bands if band.seat == view.presented[-1]))
