"""What one seat knows."""

from dataclasses import dataclass
from functools import cache

from greenroom.games.bebop.actions import AnyAction
from greenroom.games.bebop.finale import scores
from greenroom.games.bebop.hexes import members
from greenroom.games.bebop.legal import legal
from greenroom.games.bebop.memory import Glimpse
from greenroom.games.bebop.pieces import COLOURS, DICE, FEATURES, TILES, Colour, Die, Feature, Tile
from greenroom.games.bebop.state import BebopState, Options, Phase
from greenroom.games.bebop.turn import actors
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
    """What the table knows of a hand behind a screen."""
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
    board = state.board
    players = tuple(_player(state, other, seat) for other in range(state.players))
    return BebopView(
        seat=seat,
        actors=actors(state),
        legal=() if seat is None or state.ending else tuple(legal(state, seat)),
        turns=state.turns,
        scores=scores(state),
        winners=state.winners,
        ending=state.ending,
        options=Options(board.name),
        phase=state.phase,
        first=state.first,
        active=state.active,
        latest=None if state.latest is None else board.names[state.latest],
        players=players,
        placed=_seats(state),
        stages={stage.id: _bill(state.bills[stage.number]) for stage in board.stages},
        due=tuple(board.stages[number].id for number in state.due),
        markers=dict(zip(FEATURES, state.markers, strict=True)),
        banners=dict(zip(COLOURS, map(board.named, state.banners), strict=True)),
        queue=tuple([DICE[die] for die in state.queue]),
        bag=len(state.bag),
        unseen=_unseen(state, players),
    )


def _player(state: BebopState, owner: int, seat: int | None) -> PlayerView:
    hand, screened = state.hands[owner], state.board.secret_dice and owner != seat
    return PlayerView(
        None if screened else tuple([DICE[die] for die in hand]),
        len(hand),
        state.memories[owner],
        dict(zip(TILES, state.supplies[owner], strict=True)),
        dict(zip(FEATURES, state.tokens[owner], strict=True)),
        Points(state.family_points[owner], state.stage_points[owner], state.banner_points[owner]),
    )


def _seats(state: BebopState) -> dict[str, Placed]:
    dice = {
        spot: 3 * colour + face
        for colour, alike in enumerate(state.colours)
        for face, showing in enumerate(state.faces)
        for spot in members(alike & showing)
    }
    return {
        state.board.names[spot]: _placed(owner, state.tiles[spot], dice.get(spot))
        for owner, fans in enumerate(state.fans)
        for spot in (*members(fans), *state.open[owner])
    }


def _unseen(state: BebopState, players: tuple[PlayerView, ...]) -> dict[Colour, int]:
    """Counted from what is in sight, so that it cannot give a hand away."""
    each = state.board.set_up.dice
    unseen = {colour: each - dice.bit_count() for colour, dice in zip(COLOURS, state.colours, strict=True)}
    for die in state.queue:
        unseen[DICE[die].colour] -= 1
    for player in players:
        for known in player.glimpsed if player.dice is None else player.dice:
            unseen[known.colour] -= 1
    return unseen


@cache
def _placed(owner: int, tile: int, die: int | None) -> Placed:
    return Placed(owner, TILES[tile], None if die is None else DICE[die])


@cache
def _bill(features: tuple[int, ...]) -> tuple[Feature, ...]:
    return tuple(FEATURES[feature] for feature in features)
