"""The expert: it simulates each choice against a forecast of its rivals, and takes the likeliest win."""

from greenroom.games.rockening.bots.expert.player import RockExpert

__all__ = ["RockExpert"]
