"""Any game as a Gymnasium environment: one learner against built-in bots."""

import json
import os
from collections.abc import Sequence
from functools import partial
from typing import Any, Literal, get_args

from greenroom.adapters._extra import research_extra
from greenroom.bots.arena import make_move, named_bot, player_for, shares
from greenroom.games import load
from greenroom.kernel.chance import mix
from greenroom.kernel.codec import to_json
from greenroom.kernel.errors import GreenroomError, IllegalMove, unknown
from greenroom.kernel.match import Match

with research_extra(__name__):
    import gymnasium
    import numpy as np
    from gymnasium import spaces
    from gymnasium.envs.registration import EnvSpec
    from numpy.typing import NDArray

    from greenroom.adapters._numbered_game import NumberedGame

__all__ = ["env"]

_Reward = Literal["win", "score"]
_Observation = NDArray[np.float32]
_RENDER_MODES = ["ansi"]


def env(
    name: str,
    players: int | None = None,
    opponents: str | Sequence[str] = "casual",
    reward: _Reward = "win",
    *,
    edition: str | os.PathLike[str] | None = None,
    rules: int | None = None,
    render_mode: str | None = None,
    **options: object,
) -> "_Env":
    """A game from `greenroom.GAMES`, by default for the fewest players, with its options as keywords."""
    if reward not in get_args(_Reward):
        raise GreenroomError(unknown("reward", reward, get_args(_Reward)))
    if render_mode is not None and render_mode not in _RENDER_MODES:
        raise GreenroomError(unknown("render mode", render_mode, _RENDER_MODES))
    numbered = NumberedGame(load(name, edition, rules=rules), players, options)
    rivals = [opponents] * (numbered.players - 1) if isinstance(opponents, str) else list(opponents)
    if len(rivals) != numbered.players - 1:
        wanted = f"one for each of the {numbered.players - 1}"
        raise GreenroomError(f"Give one level for all opponents, or {wanted}, not {len(rivals)}.")
    for rival in rivals:
        named_bot(numbered.game, rival, 0)
    made = _Env(numbered, rivals, reward, render_mode)
    # With a spec, Gymnasium can make the same environment again.
    given = {"edition": edition, "rules": rules, "render_mode": render_mode, **options}
    made.spec = EnvSpec(f"greenroom/{name}-v0", partial(env, name, players, opponents, reward), kwargs=given)
    return made


class _Env(gymnasium.Env[_Observation, Any]):
    metadata = {"render_modes": _RENDER_MODES, "render_fps": 1}  # noqa: RUF012 (Gymnasium declares it)
    match: Match
    seat: int

    def __init__(
        self, numbered: NumberedGame, rivals: list[str], reward: _Reward, render_mode: str | None
    ) -> None:
        self._numbered, self._rivals, self._reward = numbered, rivals, reward
        self._deals: int | None = None
        self.game, self.action_names, self.pieces = numbered.game, numbered.names, numbered.pieces
        self.render_mode = render_mode
        self.action_space = spaces.Discrete(len(numbered.names))
        self.observation_space = spaces.Box(0, 1, (numbered.size,), np.float32)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, dict[str, Any]]:
        """A seed deals what `game.start` does with it. Each later reset moves the learner one seat on."""
        super().reset(seed=seed)
        deal = int(self.np_random.integers(2**63)) if seed is None else seed
        self._deals = deal if seed is not None or self._deals is None else self._deals + 1
        players = self._numbered.players
        self.match, self.seat = self._numbered.start(deal), self._deals % players
        self._bots = {
            (self.seat + step) % players: player_for(self.game, rival, mix(deal, b"opponent %d" % step))
            for step, rival in enumerate(self._rivals, 1)
        }
        self._paid = 0.0
        return self._until_its_turn()

    def step(self, action: Any) -> tuple[_Observation, float, bool, bool, dict[str, Any]]:
        """A number that is not legal is replaced by a random one from the mask, and `info` says so."""
        if self._deals is None or self.match.over:
            raise GreenroomError("No game is in play. Call reset() first.")
        number = self._numbered.place(action)
        try:
            chosen, illegal = self._numbered.numbered_action(self.match, self.seat, number), False
        except IllegalMove:
            # Gymnasium wants every action of the space to be playable, and samples them with no mask.
            other = self.np_random.choice(np.flatnonzero(self._mask))
            chosen, illegal = self._numbered.numbered_action(self.match, self.seat, other), True
        self.match.play(self.seat, chosen)
        seen, info = self._until_its_turn()
        earned = self._earned()
        reward, self._paid = earned - self._paid, earned
        return seen, reward, self.match.over, False, info | {"illegal": illegal}

    def action_masks(self) -> NDArray[np.bool_]:
        """Which numbers the learner picks from."""
        if self._deals is None:
            raise GreenroomError("No game is in play. Call reset() first.")
        return self._mask.astype(np.bool_)

    def render(self) -> Any:
        """The learner's view, as JSON."""
        return json.dumps(to_json(self.match.view(self.seat))) if self.render_mode else None

    def _until_its_turn(self) -> tuple[_Observation, dict[str, Any]]:
        match, numbered = self.match, self._numbered
        while not match.over and (seat := match.actors()[0]) != self.seat:
            make_move(match, seat, self._bots[seat])
        self._mask = numbered.mask(match, self.seat)
        info = {"action_mask": self._mask.copy(), "seat": self.seat, "won": shares(match)[self.seat]}
        return numbered.observe(match, self.seat), info

    def _earned(self) -> float:
        """The sum of an episode's rewards so far."""
        if self._reward == "win":
            return shares(self.match)[self.seat]
        scores = list(self.match.scores)
        return float(scores.pop(self.seat) - max(scores))
