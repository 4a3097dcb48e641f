"""The casual bot."""

from greenroom.games.band_manager.bots.casual.player import advise

__all__ = ["advise"]
