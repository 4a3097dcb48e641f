"""The legend: a small network that was learned by self-play, and a search of the next few decisions.

Each module builds on the one before: network, survey, features, evaluation, choices, search, player.
scripts/bebop_legend trains the network, and mirrors `survey` and `features` in C.
"""

from greenroom.games.bebop.bots.legend.player import BebopLegend

__all__ = ["BebopLegend"]
