"""The legend: the expert's search, with a truer picture of the audience, its rivals and the market."""

from greenroom.games.rockening.bots.legend.player import RockLegend

__all__ = ["RockLegend"]
