"""The trained model as a bot: --bots agent:choose"""

from pathlib import Path

import torch
from sb3_contrib import MaskablePPO
from two_player_bebop import move

from greenroom.bebop import Action, View

torch.set_num_threads(1)  # simulate has a process for each core
MODEL = MaskablePPO.load(Path(__file__).with_name("agent.zip"), device="cpu")


def choose(view: View) -> Action:
    return move(view, lambda seen, mask: MODEL.predict(seen, action_masks=mask, deterministic=True)[0])
