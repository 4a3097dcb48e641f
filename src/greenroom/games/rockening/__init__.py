"""Song Fight! The Rockening."""

from greenroom.games.rockening.rules import Rockening

__all__ = ["Rockening"]
