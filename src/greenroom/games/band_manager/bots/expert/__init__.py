"""The expert, which also gives the coach its hints and reviews."""

from greenroom.games.band_manager.bots.expert.player import BandExpert

__all__ = ["BandExpert"]
