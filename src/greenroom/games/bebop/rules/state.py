"""All that is true of a match: flat lists of numbers, bit sets and tuples, so that a copy is cheap."""

from dataclasses import dataclass
from typing import Literal, Self, TypeAlias

from greenroom.games.bebop.edition.hexes import Hexes
from greenroom.games.bebop.edition.pieces import COLOURS, FEATURES, NO_DIE, Colour
from greenroom.games.bebop.rules.board import Board
from greenroom.games.bebop.rules.memory import Memory
from greenroom.kernel.parts import State

Phase: TypeAlias = Literal["turn", "reroll", "insta_book", "second_claim", "order", "take", "over"]


@dataclass(slots=True, kw_only=True)
class BebopState(State):
    board: Board
    phase: Phase
    first: int
    active: int
    latest: int | None
    """The hex last claimed or booked."""
    due: tuple[int, ...]
    """Stages that are set off and wait to be put in order."""
    bag: list[Colour]
    queue: tuple[int, ...]

    # By seat. Dice and hexes are kept in rising order.
    hands: list[tuple[int, ...]]
    memories: list[Memory]
    supplies: list[tuple[int, ...]]
    """How many of each tile."""
    open: list[tuple[int, ...]]
    fans: list[Hexes]
    """The seats that it has booked."""
    tokens: list[tuple[int, ...]]
    """How many of each feature."""
    family_points: list[int]
    stage_points: list[int]
    banner_points: list[int]

    # Where a tile may go.
    empty_normal: tuple[int, ...]
    empty_vip: tuple[int, ...]
    empty_backstage: tuple[int, ...]

    tiles: bytearray
    """By hex."""
    dice: bytearray
    """By hex, or `NO_DIE`. The sets below say the same, and answer the rules' questions faster."""
    booked: Hexes
    colours: list[Hexes]
    faces: list[Hexes]
    banners: list[Hexes]
    """By colour, the family that has it."""
    bills: list[tuple[int, ...]]
    """By stage, the features on its spaces; none once it has performed."""
    markers: list[int]
    """By feature, its place on the rating track."""

    def copy(self) -> Self:
        # Field by field, which is several times as fast as the constructor or a loop.
        new = object.__new__(type(self))
        new.players = self.players
        new.turns = self.turns
        new.ballots = self.ballots
        new.winners = self.winners
        new.ending = self.ending
        new.board = self.board
        new.phase = self.phase
        new.first = self.first
        new.active = self.active
        new.latest = self.latest
        new.due = self.due
        new.bag = self.bag.copy()
        new.queue = self.queue
        new.hands = self.hands.copy()
        new.memories = self.memories.copy()
        new.supplies = self.supplies.copy()
        new.open = self.open.copy()
        new.fans = self.fans.copy()
        new.tokens = self.tokens.copy()
        new.family_points = self.family_points.copy()
        new.stage_points = self.stage_points.copy()
        new.banner_points = self.banner_points.copy()
        new.empty_normal = self.empty_normal
        new.empty_vip = self.empty_vip
        new.empty_backstage = self.empty_backstage
        new.tiles = self.tiles.copy()
        new.dice = self.dice.copy()
        new.booked = self.booked
        new.colours = self.colours.copy()
        new.faces = self.faces.copy()
        new.banners = self.banners.copy()
        new.bills = self.bills.copy()
        new.markers = self.markers.copy()
        return new


def bare(board: Board) -> BebopState:
    """The board and the players' seats, before any die or token has left the box."""
    players = board.players
    return BebopState(
        players=players,
        board=board,
        phase="turn",
        first=0,
        active=0,
        latest=None,
        due=(),
        bag=[],
        queue=(),
        hands=[()] * players,
        memories=[()] * players,
        supplies=[board.supply] * players,
        open=[()] * players,
        fans=[0] * players,
        tokens=[(0,) * len(FEATURES)] * players,
        family_points=[0] * players,
        stage_points=[0] * players,
        banner_points=[0] * players,
        empty_normal=board.normal,
        empty_vip=board.vip,
        empty_backstage=(),
        tiles=bytearray(board.no_tiles),
        dice=bytearray([NO_DIE]) * len(board.hexes),
        booked=0,
        colours=[0] * len(COLOURS),
        faces=[0] * len(FEATURES),
        banners=[0] * len(COLOURS),
        bills=[()] * len(board.stages),
        markers=[board.set_up.marker_space - 1] * len(FEATURES),
    )
