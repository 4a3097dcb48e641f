"""Any game as a PettingZoo AEC environment."""

import json
import os
from operator import attrgetter
from random import Random
from typing import Any

from greenroom.adapters._extra import research_extra
from greenroom.bots.arena import shares
from greenroom.games import load
from greenroom.kernel.chance import mix
from greenroom.kernel.codec import to_json
from greenroom.kernel.errors import GreenroomError, unknown
from greenroom.kernel.match import Match
from greenroom.kernel.parts import Action

with research_extra(__name__):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from greenroom.adapters._numbered_game import NumberedGame

__all__ = ["env"]

_RENDER_MODES = ("ansi", "human")


def env(
    name: str,
    players: int | None = None,
    *,
    edition: str | os.PathLike[str] | None = None,
    rules: int | None = None,
    render_mode: str | None = None,
    **options: object,
) -> AECEnv:
    """A game from `greenroom.GAMES`, by default for the fewest players, with its options as keywords."""
    if render_mode is not None and render_mode not in _RENDER_MODES:
        raise GreenroomError(unknown("render mode", render_mode, _RENDER_MODES))
    return _OrderEnforcing(
        _Env(NumberedGame(load(name, edition, rules=rules), players, options), render_mode)
    )


class _OrderEnforcing(OrderEnforcingWrapper):  # type: ignore[misc]
    """PettingZoo's wrapper finds these through two `__getattr__` calls, which take as long as our step.

    Before a reset they are missing, so it still gets to say so.
    """

    agents = property(attrgetter("env.agents"))
    agent_selection = property(attrgetter("env.agent_selection"))

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def __str__(self) -> str:
        return str(self.env)


class _Env(AECEnv):  # type: ignore[misc]
    match: Match

    def __init__(self, numbered: NumberedGame, render_mode: str | None) -> None:
        super().__init__()
        self._numbered = numbered
        self._seeds = Random()
        self.game = numbered.game
        self.action_names = numbered.names
        self.pieces = numbered.pieces
        self.render_mode = render_mode
        self.metadata = {
            "name": f"greenroom_{self.game.name.replace('-', '_')}_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(numbered.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        actions = len(numbered.names)
        # A space holds a generator, so each agent has its own.
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (numbered.size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """A seed deals what `game.start` does with it, and settles the resets that follow."""
        if seed is not None:
            self._seeds = Random(mix(seed))
        self.match = self._numbered.start(self._seeds.getrandbits(64) if seed is None else seed)
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select()

    def observe(self, agent: str) -> dict[str, Any]:
        if agent not in self.possible_agents:
            raise GreenroomError(unknown("agent", agent, self.possible_agents))
        numbered, match, seat = self._numbered, self.match, self._seats[agent]
        selected = agent == self.agent_selection
        return {
            "observation": numbered.observe(match, seat),
            "action_mask": numbered.mask(match, seat) if selected else np.zeros(len(numbered.names), np.int8),
        }

    def step(self, action: Any) -> None:
        if self.match.over:
            self._was_dead_step(action)
            return
        seat = self._seats[self.agent_selection]
        self.match.play(seat, self._numbered.numbered_action(self.match, seat, action))
        self._select()
        if self.match.over:
            self.rewards = dict(zip(self.agents, shares(self.match), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def numbered(self) -> dict[int, Action]:
        """The selected agent's legal actions, by number."""
        return self._numbered.legal(self.match.view(self._seats[self.agent_selection]))

    def render(self) -> str | None:
        """What a spectator sees, as JSON."""
        text = json.dumps(to_json(self.match.view(None)))
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _select(self) -> None:
        seat = 0 if self.match.over else self.match.actors()[0]
        self.agent_selection = self.possible_agents[seat]
