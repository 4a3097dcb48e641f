"""The registry: the one place that knows the games by name."""

import os
from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias, overload

from greenroom.games.band_manager import BandManager
from greenroom.games.band_manager.game import BandGame
from greenroom.games.bebop import Bebop
from greenroom.games.bebop.game import BebopGame
from greenroom.games.rockening import Rockening
from greenroom.games.rockening.game import RockGame
from greenroom.kernel.editions.files import read_edition, standard_rules
from greenroom.kernel.errors import BadEdition, GreenroomError, unknown
from greenroom.kernel.game import Game
from greenroom.kernel.match import Match
from greenroom.kernel.records.replay import read_record, replay_record
from greenroom.kernel.rules import AnyRules, rules_version

_KINDS: tuple[type[AnyRules], ...] = (BandManager, Bebop, Rockening)

RULES = {kind.name: kind for kind in _KINDS}
GAMES = tuple(RULES)

_File: TypeAlias = str | os.PathLike[str] | None


@overload
def load(name: Literal["band-manager"], edition: _File = None, *, rules: int | None = None) -> BandGame: ...
@overload
def load(name: Literal["bebop"], edition: _File = None, *, rules: int | None = None) -> BebopGame: ...
@overload
def load(name: Literal["rockening"], edition: _File = None, *, rules: int | None = None) -> RockGame: ...
@overload
def load(name: str, edition: _File = None, *, rules: int | None = None) -> Game: ...
def load(name: str, edition: _File = None, *, rules: int | None = None) -> Game:
    """A game from `GAMES`, with its standard components or those of an edition file.

    `rules` asks for an earlier rules version than the latest.
    """
    if name not in GAMES:
        raise GreenroomError(unknown("game", name, GAMES))
    version = rules_version(RULES[name], rules)
    if edition is None:
        return _standard(name, version)
    if not isinstance(edition, str | os.PathLike):
        raise BadEdition(f"An edition is the path of a TOML file, not a {type(edition).__name__}.")
    return Game(read_edition({name: RULES[name]}, Path(edition), version))


@cache
def _standard(name: str, version: int) -> Game:
    return Game(standard_rules(RULES[name], version))


def replay(record: object, seed: int | None = None) -> Match:
    """The match of a record, finished or not. The seed is for what is drawn from here on."""
    return replay_record(read_record(record), RULES, seed)[1]
