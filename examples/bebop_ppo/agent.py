"""The trained model as a bot: --bots agent:choose"""

from pathlib import Path

import torch
from sb3_contrib import MaskablePPO

import greenroom
from greenroom.adapters import arrays
from greenroom.bebop import Action, View

torch.set_num_threads(1)  # simulate has a process for each core
GAME = greenroom.load("bebop")
MODEL = MaskablePPO.load(Path(__file__).with_name("agent.zip"), device="cpu")


def choose(view: View) -> Action:
    seen, allowed = arrays.observation(GAME, view), arrays.mask(GAME, view)
    number, _ = MODEL.predict(seen, action_masks=allowed, deterministic=True)
    return arrays.action(GAME, view, int(number))
