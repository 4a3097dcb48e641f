"""Band Manager: Backstage Clash."""

from greenroom.games.band_manager.rules import BandManager

__all__ = ["BandManager"]
