"""Trains an agent for two-player Bebop with MaskablePPO, prints its learning curve, and writes agent.zip.

python train.py [STEPS]
"""

import sys
import time
from pathlib import Path
from statistics import fmean

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env
from two_player_bebop import POINTS_PER_REWARD, environment

STEPS_PER_LINE = 32_768


def train(steps: int) -> None:
    model = MaskablePPO(
        "MlpPolicy",
        make_vec_env(environment, n_envs=64, seed=1, monitor_kwargs={"info_keywords": ("won",)}),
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
    print("minutes      steps    wins    lead")
    while model.num_timesteps < steps:
        model.learn(STEPS_PER_LINE, reset_num_timesteps=False)
        minutes, games = (time.monotonic() - start) / 60, model.ep_info_buffer
        won = fmean(game["won"] for game in games)
        lead = POINTS_PER_REWARD * fmean(game["r"] for game in games)
        print(f"{minutes:7.1f} {model.num_timesteps:10,} {won:7.1%} {lead:7.1f}", flush=True)
    model.save(Path(__file__).with_name("agent.zip"))


if __name__ == "__main__":
    train(int(sys.argv[1]) if len(sys.argv) > 1 else 2**21)
