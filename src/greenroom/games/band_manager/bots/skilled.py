"""The skilled bot: it judges a deal as the expert does, but tries only one, and picks as a casual bot."""

from random import Random

from greenroom.games.band_manager.bots import casual
from greenroom.games.band_manager.bots.expert import BandExpert
from greenroom.games.band_manager.rules.view import BandView
from greenroom.kernel.parts import Advice

BUDGET = 0.25


def advise(expert: BandExpert, view: BandView, rng: Random) -> Advice:
    if view.phase not in ("turn", "assemble"):
        return casual.advise(expert.ruleset, expert.style, view, rng)
    return expert.advise(view, rng, BUDGET)
