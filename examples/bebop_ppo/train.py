"""Trains an agent for two-player Bebop with MaskablePPO, prints its learning curve, and writes agent.zip.

python train.py [MINUTES]
"""

import sys
import time
from pathlib import Path
from statistics import fmean
from typing import Any

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from greenroom.adapters.gymnasium import env

STEPS_PER_LINE = 65_536


def table() -> gymnasium.Env[Any, Any]:
    # A new agent seldom wins, so it is paid for points. PPO likes rewards of about 1.
    game = env("bebop", players=2, opponents="random", reward="score")
    return gymnasium.wrappers.TransformReward(game, lambda points: float(points) / 20)


def train(minutes: float) -> None:
    torch.distributions.Distribution.set_default_validate_args(False)  # its checks take a third of the time
    model = MaskablePPO(
        "MlpPolicy",
        make_vec_env(table, n_envs=64, seed=1, monitor_kwargs={"info_keywords": ("won",)}),
        n_steps=64,
        batch_size=512,
        n_epochs=2,
        learning_rate=1e-3,
        gamma=0.98,
        gae_lambda=0.9,
        policy_kwargs={"net_arch": [128], "activation_fn": torch.nn.ReLU},
        stats_window_size=500,
        seed=1,
    )
    start = time.monotonic()
    print("minutes      steps   wins against random")
    while time.monotonic() - start < 60 * minutes:
        model.learn(STEPS_PER_LINE, reset_num_timesteps=False)
        won = fmean(game["won"] for game in model.ep_info_buffer)
        print(f"{(time.monotonic() - start) / 60:7.1f} {model.num_timesteps:10,} {won:6.1%}", flush=True)
    model.save(Path(__file__).with_name("agent.zip"))


if __name__ == "__main__":
    train(float(sys.argv[1]) if len(sys.argv) > 1 else 10)
