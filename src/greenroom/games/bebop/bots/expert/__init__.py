"""The expert: an evaluation of the position, and a search to the end of its own turn.

Each module builds on the one before: families, majorities, board_value, hand_value, position, search, player.
"""

from greenroom.games.bebop.bots.expert.player import BebopExpert

__all__ = ["BebopExpert"]
