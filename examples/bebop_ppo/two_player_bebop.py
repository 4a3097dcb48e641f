"""Greenroom's half of the example, which any learning library can use: where to train, and how to play."""

from collections.abc import Callable
from typing import Any, SupportsInt

import gymnasium

import greenroom
from greenroom.adapters import arrays
from greenroom.adapters.gymnasium import env
from greenroom.bebop import Action, View

GAME = greenroom.load("bebop")
POINTS_PER_REWARD = 20  # PPO likes rewards of about 1


def environment() -> gymnasium.Env[Any, Any]:
    # A new agent seldom wins, so it is paid for points.
    table = env("bebop", players=2, opponents="random", reward="score")
    return gymnasium.wrappers.TransformReward(table, lambda points: float(points) / POINTS_PER_REWARD)


def move(view: View, policy: Callable[[Any, Any], SupportsInt]) -> Action:
    """`policy` picks an action's number from an observation and a mask, as it did in the environment."""
    if not isinstance(view, View) or len(view.players) != 2:
        raise ValueError("This agent plays only two-player Bebop.")
    number = policy(arrays.observation(GAME, view), arrays.mask(GAME, view))
    return arrays.action(GAME, view, int(number))
