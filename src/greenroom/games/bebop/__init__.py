"""Bebop."""

from greenroom.games.bebop.rules import Bebop

__all__ = ["Bebop"]
