"""Song Fight! The Rockening."""

from greenroom.games.rockening.game import Rockening

__all__ = ["Rockening"]
