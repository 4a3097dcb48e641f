"""What one seat knows."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from greenroom.games.bebop.edition.hexes import size
from greenroom.games.bebop.edition.pieces import COLOURS, DICE, FEATURES, TILES, Colour, Die, Feature, Tile
from greenroom.games.bebop.edition.schema import PLAYERS
from greenroom.games.bebop.rules.actions import AnyAction
from greenroom.games.bebop.rules.flow import actors, legal
from greenroom.games.bebop.rules.memory import Glimpse
from greenroom.games.bebop.rules.options import Options
from greenroom.games.bebop.rules.phases.finale import scores
from greenroom.games.bebop.rules.state import BebopState, Phase
from greenroom.kernel.parts import Data, View


@dataclass(frozen=True, slots=True)
class Placed(Data):
    """A seat on the board, open while it has no die."""

    owner: int
    tile: Tile
    die: Die | None


@dataclass(frozen=True, slots=True)
class Points(Data):
    families: int
    stages: int
    banners: int


@dataclass(frozen=True, slots=True)
class PlayerView(Data):
    dice: tuple[Die, ...] | None
    """None behind another's screen."""
    dice_count: int
    glimpsed: tuple[Glimpse, ...]
    """What the table knows of a hand behind a screen. Empty without memory aids."""
    supply: dict[Tile, int]
    tokens: dict[Feature, int]
    points: Points


@dataclass(frozen=True, slots=True, kw_only=True)
class BebopView(View):
    legal: tuple[AnyAction, ...]
    options: Options
    phase: Phase
    first: int
    active: int
    latest: str | None
    """The hex last claimed or booked."""
    players: tuple[PlayerView, ...]
    placed: dict[str, Placed]
    """By hex."""
    stages: dict[str, tuple[Feature, ...]]
    """The tokens on each, space by space; none once it has performed."""
    due: tuple[str, ...]
    """Stages that are set off and wait to be put in order."""
    markers: dict[Feature, int]
    """Places on the rating track, from 0."""
    banners: dict[Colour, tuple[str, ...]]
    """The family that has each; empty while it is beside the board."""
    queue: tuple[Die, ...]
    bag: int
    unseen: dict[Colour, int]
    """The dice in the bag, together with those behind a screen that were never glimpsed."""


def view_of(state: BebopState, seat: int | None) -> BebopView:
    # A server makes one for every socket after every move, so the parts that seldom change are cached.
    board = state.board
    players = tuple([_player(state, other, seat) for other in range(state.players)])
    return BebopView(
        seat=seat,
        actors=actors(state),
        legal=() if seat is None or state.ending else tuple(legal(state, seat)),
        turns=state.turns,
        scores=scores(state),
        winners=state.winners,
        ending=state.ending,
        options=_options(board.name, state.memory_aids),
        phase=state.phase,
        first=state.first,
        active=state.active,
        latest=None if state.latest is None else board.names[state.latest],
        players=players,
        placed=_seats(state),
        stages=board.named_stage_tokens(tuple(state.stage_tokens)).copy(),
        due=tuple([board.stages[number].id for number in state.due]),
        markers=_by_name(FEATURES, tuple(state.markers)).copy(),
        banners=board.named_banners(tuple(state.banners)).copy(),
        queue=_dice(state.queue),
        bag=len(state.bag),
        unseen=_unseen(state, players),
    )


def _player(state: BebopState, owner: int, seat: int | None) -> PlayerView:
    hand, screened = state.hands[owner], state.board.secret_dice and owner != seat
    return PlayerView(
        None if screened else _dice(hand),
        len(hand),
        state.memories[owner],
        _by_name(TILES, state.supplies[owner]).copy(),
        _by_name(FEATURES, state.tokens[owner]).copy(),
        _points(state.family_points[owner], state.stage_points[owner], state.banner_points[owner]),
    )


def _seats(state: BebopState) -> dict[str, Placed]:
    names, tiles, dice = state.board.names, state.tiles, state.dice
    return {
        names[spot]: theirs[tiles[spot]][dice[spot]]
        for theirs, fans, spots in zip(_PLACED, state.fans, state.open, strict=False)
        for spot in state.board.members(fans) + spots
    }


def _unseen(state: BebopState, players: tuple[PlayerView, ...]) -> dict[Colour, int]:
    """Counted from what is in sight, so that it cannot give a hand away."""
    unseen = dict.fromkeys(COLOURS, state.board.set_up.dice)
    for number, colour in enumerate(COLOURS):
        unseen[colour] -= size(state.colours[number])
    for die in _dice(state.queue):
        unseen[die.colour] -= 1
    for player in players:
        for known in player.glimpsed if player.dice is None else player.dice:
            unseen[known.colour] -= 1
    return unseen


_PLACED = [
    [[Placed(owner, tile, die) for die in (*DICE, None)] for tile in TILES] for owner in range(max(PLAYERS))
]
_cached = lru_cache(maxsize=2048)
_options = _cached(Options)
_points = _cached(Points)


@_cached
def _dice(numbers: tuple[int, ...]) -> tuple[Die, ...]:
    return tuple([DICE[die] for die in numbers])


@_cached
def _by_name(names: tuple[str, ...], counts: tuple[int, ...]) -> dict[Any, int]:
    return dict(zip(names, counts, strict=True))
