"""Bebop."""

from greenroom.games.bebop.game import Bebop

__all__ = ["Bebop"]
