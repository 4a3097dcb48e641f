"""The expert bot, whose judgement the coach borrows."""

from greenroom.games.band_manager.bots.expert.player import BandExpert

__all__ = ["BandExpert"]
