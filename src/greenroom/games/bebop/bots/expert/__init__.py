"""The expert: a careful evaluation, and a search to the end of its own turn.

Each module builds on the one before: families, stakes, outlook, prospects, position, search, player.
"""

from greenroom.games.bebop.bots.expert.player import BebopExpert

__all__ = ["BebopExpert"]
