"""The legend, which also gives the coach its hints and reviews."""

from greenroom.games.band_manager.bots.legend.player import BandLegend

__all__ = ["BandLegend"]
