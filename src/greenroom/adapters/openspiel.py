"""Importing this registers every game with OpenSpiel, as `greenroom_bebop` and so on."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from hashlib import blake2b
from random import Random
from typing import Any, ClassVar
from urllib.parse import quote, unquote

from greenroom.adapters._extra import research_extra
from greenroom.bots.arena import shares
from greenroom.games import RULES, load
from greenroom.kernel.codec import fingerprint
from greenroom.kernel.errors import GreenroomError
from greenroom.kernel.match import Match
from greenroom.kernel.options import table_options
from greenroom.kernel.parts import Action, Event, View
from greenroom.kernel.rules import AnyRules

with research_extra(__name__):
    import numpy as np
    import pyspiel

    from greenroom.adapters._numbered_game import NumberedGame

__all__: list[str] = []

_ESCAPED = "escaped:"
_READS_BACK = re.compile(rf"(?!{_ESCAPED}|(?i:true|false)\Z)[^-+.\d(),=][^(),=]*")
"""A text that OpenSpiel does not take for a number, a switch or more parameters."""


def _escaped(value: object) -> object:
    """OpenSpiel's game strings have no quoting of their own."""
    if isinstance(value, str) and not _READS_BACK.fullmatch(value):
        return _ESCAPED + quote(value, safe="")
    return value


def _unescaped(value: Any) -> Any:
    is_escaped = isinstance(value, str) and value.startswith(_ESCAPED)
    return unquote(value.removeprefix(_ESCAPED)) if is_escaped else value


class _Numbered(NumberedGame):
    """It is pickled as its arguments, or every pickled state would hold all its tables."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._arguments = arguments

    def __reduce__(self) -> tuple[Any, ...]:
        return _Numbered, self._arguments


class _Game(pyspiel.Game):  # type: ignore[misc]
    rules: ClassVar[type[AnyRules]]

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        kind = _game_type(self.rules)
        chosen = kind.parameter_specification | {name: _unescaped(it) for name, it in (params or {}).items()}
        options = dict(chosen)
        players, seed, edition = options.pop("players"), options.pop("rng_seed"), options.pop("edition")
        version = options.pop("rules")
        self.numbered = _Numbered(load(self.rules.name, edition or None, rules=version), players, options)
        self.seeds = Random(None if seed < 0 else seed)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.numbered.names),
            max_chance_outcomes=0,
            num_players=players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0,
            max_game_length=min(self.numbered.features.max_actions(), 2**31 - 1),
        )
        # OpenSpiel cannot read an empty value back from a game's string.
        super().__init__(kind, info, {name: value for name, value in chosen.items() if value != ""})

    def new_initial_state(self) -> "_State":
        return _State(self)

    def _state_of(self, match: Match) -> "_State":
        """A state that goes on from a match of this game, players and options."""
        state = _State(self)
        state._lazy.position = _Position.of(self.numbered, match.copy())
        return state

    def make_py_observer(self, iig_obs_type: Any = None, params: object = None) -> "_Observer":
        # Asked for the default observer, OpenSpiel's C++ passes the parameters first.
        if isinstance(iig_obs_type, dict):
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise GreenroomError("The only observation is all that one player knows, with no parameters.")
        return _Observer(self.numbered, kind.perfect_recall)

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's default pickling asks for a generator's state, which a Python game cannot give.
        return _load, (self.to_string(),)

    def to_string(self) -> str:
        params = {name: _escaped(value) for name, value in self.get_parameters().items()}
        return str(pyspiel.game_parameters_to_string({"name": self.get_type().short_name, **params}))

    __str__ = to_string

    # OpenSpiel's defaults for these two would deal a new match at every call.

    def observation_tensor_shape(self) -> list[int]:
        return [self.numbered.size]

    def observation_tensor_size(self) -> int:
        return self.numbered.size


def _load(name: str, *params: Mapping[str, Any]) -> Any:
    """The first release's pickles give the parameters apart."""
    return pyspiel.load_game(name, *params)


def _load_state(game: _Game, serialized: str) -> Any:
    return game.deserialize_state(serialized)


class _Position:
    """A match, and a digest of all that each seat has seen and done in it."""

    def __init__(self, numbered: NumberedGame, match: Match, digests: list[bytes]) -> None:
        self.numbered = numbered
        self.match = match
        self.digests = digests
        self._views: dict[int | None, View] = {}

    @classmethod
    def of(cls, numbered: NumberedGame, match: Match) -> "_Position":
        return cls(numbered, match, [_digest(b"", s, match.events(s)) for s in range(match.players)])

    def __reduce__(self) -> tuple[Any, ...]:
        return _Position, (self.numbered, self.match, self.digests)

    @property
    def view(self) -> View:
        """That of the seat to play."""
        return self.view_of(self.match.actors()[0])

    @cached_property
    def legal(self) -> dict[int, Action]:
        return {} if self.match.over else self.numbered.legal(self.view)

    def view_of(self, seat: int | None) -> View:
        if seat not in self._views:
            self._views[seat] = self.match.view(seat)
        return self._views[seat]

    def after(self, number: int) -> "_Position":
        action = self.numbered.action(self.legal, number)
        match, mover = self.match.copy(), self.match.actors()[0]
        events = match.play(mover, action)
        digests = [
            _digest(digest, seat, events, action if seat == mover else None)
            for seat, digest in enumerate(self.digests)
        ]
        return _Position(self.numbered, match, digests)


def _digest(digest: bytes, seat: int, events: Iterable[Event], own: Action | None = None) -> bytes:
    """Add a move to a seat's digest, unless it saw nothing: it must not count another's private steps."""
    seen = [seen for event in events if (seen := event.seen_by(seat)) is not None]
    return blake2b(digest + repr((own, seen)).encode(), digest_size=16).digest() if seen or own else digest


class _LazyPosition:
    """A state's position, dealt when it is first needed: OpenSpiel makes a new state for every clone."""

    def __init__(self, game: _Game) -> None:
        self._numbered, self._seeds = game.numbered, game.seeds

    @cached_property
    def position(self) -> _Position:
        return _Position.of(self._numbered, self._numbered.start(self._seeds.getrandbits(64)))

    def __getstate__(self) -> dict[str, _Position]:
        return {"position": self.position}

    def __deepcopy__(self, memo: object) -> "_LazyPosition":
        # A position never changes, so clones share it.
        clone = object.__new__(_LazyPosition)
        clone.position = self.position
        return clone


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self._lazy = _LazyPosition(game)

    @property
    def match(self) -> Match:
        """A copy of the match behind the state, secrets included."""
        return self._lazy.position.match.copy()

    def numbered(self) -> dict[int, Action]:
        """The current player's legal actions, by number."""
        return dict(self._lazy.position.legal)

    def current_player(self) -> int:
        actors = self._lazy.position.match.actors()
        return actors[0] if actors else int(pyspiel.PlayerId.TERMINAL)

    def is_terminal(self) -> bool:
        return self._lazy.position.match.over

    def returns(self) -> list[float]:
        return list(shares(self._lazy.position.match))

    def observation_tensor(self, player: int | None = None) -> list[float]:
        position = self._lazy.position
        view = position.view_of(self.current_player() if player is None else player)
        numbers: list[float] = position.numbered.observation(view).tolist()
        return numbers

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """A state that the player cannot tell from this one. The other seats' digests start empty."""
        position = self._lazy.position
        match = position.numbered.game.imagine(position.view_of(player), int(sampler() * 2**53))
        digests = [digest if seat == player else b"" for seat, digest in enumerate(position.digests)]
        state = _State(self.get_game())
        state._lazy.position = _Position(position.numbered, match, digests)
        return state

    def _legal_actions(self, player: int) -> list[int]:
        position = self._lazy.position
        return position.numbered.offered(position.view, position.legal)

    def _apply_action(self, action: int) -> None:
        self._lazy.position = self._lazy.position.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return self._lazy.position.numbered.names[action]

    # OpenSpiel's defaults for these ask for a generator's state, which a Python game cannot give.

    def __copy__(self) -> Any:
        return self.clone()

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_state, (self.get_game(), self.serialize())

    def __str__(self) -> str:
        """What a spectator sees, as JSON."""
        return fingerprint(self._lazy.position.view_of(None)).decode()


class _Observer:
    def __init__(self, numbered: NumberedGame, perfect_recall: bool) -> None:
        self._perfect_recall = perfect_recall
        self.tensor = None
        self.dict = {}
        if not perfect_recall:
            self.tensor = tensor = np.zeros(numbered.size, np.float32)
            self.dict = {name: tensor[place] for name, place in numbered.pieces.items()}

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            position = state._lazy.position
            self.tensor[:] = position.numbered.observation(position.view_of(player))

    def string_from(self, state: _State, player: int) -> str:
        position = state._lazy.position
        view = fingerprint(position.view_of(player)).decode()
        return f"{position.digests[player].hex()} {view}" if self._perfect_recall else view


def _game_type(rules: type[AnyRules]) -> Any:
    options = {option.name: option.default for option in table_options(rules.shapes.options)}
    return pyspiel.GameType(
        short_name=f"greenroom_{rules.name.replace('-', '_')}",
        long_name=rules.title,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.SAMPLED_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.CONSTANT_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=rules.players[-1],
        min_num_players=rules.players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={
            "players": rules.players[0],
            "rng_seed": -1,
            "edition": "",
            "rules": rules.latest,
            **options,
        },
    )


def _register() -> None:
    for rules in RULES.values():
        if rules.features:
            # OpenSpiel frees the factory after Python has shut down. A function would crash there; a class
            # does not.
            pyspiel.register_game(_game_type(rules), type(rules.__name__, (_Game,), {"rules": rules}))


_register()
