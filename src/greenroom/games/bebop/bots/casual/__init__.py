"""The casual bot."""

from greenroom.games.bebop.bots.casual.player import advise

__all__ = ["advise"]
