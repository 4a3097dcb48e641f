"""Band Manager: Backstage Clash."""

from greenroom.games.band_manager.game import BandManager

__all__ = ["BandManager"]
