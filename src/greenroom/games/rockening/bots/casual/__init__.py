"""The casual bot."""

from greenroom.games.rockening.bots.casual.player import advise, best_band, close_turn

__all__ = ["advise", "best_band", "close_turn"]
