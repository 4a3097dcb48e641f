"""The whole state of a match, in short lists of numbers, sets of hexes and tuples, which copy cheaply."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Literal, Self, TypeAlias

from greenroom.games.bebop.edition.hexes import NO_HEXES, ONLY, Hexes, connected, contains, minus, size
from greenroom.games.bebop.edition.layout import Stage
from greenroom.games.bebop.edition.pieces import COLOUR_OF, COLOURS, FACE_OF, FEATURES, NO_DIE, Colour
from greenroom.games.bebop.rules.memory import Memory
from greenroom.games.bebop.rules.ruleset import Board, Ruleset
from greenroom.games.bebop.rules.tuples import in_stock
from greenroom.kernel.parts import Data, State

Phase: TypeAlias = Literal["turn", "reroll", "insta_book", "second_claim", "order", "take", "over"]


@dataclass(frozen=True, slots=True)
class Booting(Data):
    """`seat` lost an open seat to the Boot of `by`."""

    seat: int
    by: int


@dataclass(slots=True, kw_only=True)
class BebopState(State):
    board: Board
    memory_aids: bool
    phase: Phase
    first: int
    active: int
    latest: int | None
    """The hex last claimed or booked."""
    due: tuple[int, ...]
    """Stages that are set off and wait to be put in order."""
    boots: tuple[Booting, ...]
    bag: list[Colour]
    queue: list[int]

    # By seat. Dice and hexes are kept in rising order.
    hands: list[list[int]]
    memories: list[Memory]
    """Empty without memory aids."""
    supplies: list[list[int]]
    """How many of each tile."""
    in_stock: list[tuple[int, ...]]
    """The tiles of which it has any."""
    open: list[list[int]]
    fans: list[Hexes]
    """The seats that it has booked."""
    tokens: list[tuple[int, ...]]
    """How many of each feature."""
    family_points: list[int]
    stage_points: list[int]
    banner_points: list[int]

    # Where a tile may go.
    empty_normal: "array[int]"
    """An array, as a long list or tuple is several times as slow to copy."""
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
    stage_tokens: list[tuple[int, ...]]
    """By stage, the features on its spaces; none once it has performed."""
    markers: list[int]
    """By feature, its place on the rating track."""

    @property
    def ruleset(self) -> Ruleset:
        return self.board.ruleset

    def is_booked(self, spot: int) -> bool:
        return contains(self.booked, spot)

    def set_supply(self, seat: int, counts: Sequence[int]) -> None:
        self.supplies[seat] = [*counts]
        self.in_stock[seat] = in_stock(counts)

    def put_die(self, seat: int, die: int, spot: int) -> None:
        """Record that the die sits on that player's tile. Nothing is scored."""
        here = ONLY[spot]
        self.dice[spot] = die
        self.booked |= here
        self.fans[seat] |= here
        self.colours[COLOUR_OF[die]] |= here
        self.faces[FACE_OF[die]] |= here

    def is_beside_colour(self, spot: int, colour: int) -> bool:
        return self.board.beside[spot] & self.colours[colour] != NO_HEXES

    def family_at(self, spot: int, colour: int) -> Hexes:
        """The family that a die of that colour has there, or would have. A lone die has none."""
        beside, alike = self.board.beside, self.colours[colour]
        return connected(ONLY[spot], alike, beside) if beside[spot] & alike else NO_HEXES

    def showing(self, dice: Hexes, feature: int) -> int:
        """How many of those dice show the feature."""
        return size(dice & self.faces[feature])

    def showing_by_seat(self, dice: Hexes, feature: int) -> tuple[int, ...]:
        """The same, counted for each owner of a tile."""
        showing, counts = dice & self.faces[feature], []
        for fans in self.fans:
            counts.append(size(showing & fans))
        return tuple(counts)

    def stages_to_perform(self) -> list[Stage]:
        return list(compress(self.board.stages, self.stage_tokens))

    def waits_for(self, stage: Stage) -> Hexes:
        """The hexes that must still be booked before the stage performs."""
        return minus(stage.needs, self.booked)

    def is_surrounded(self, stage: Stage) -> bool:
        """Whether every normal hex beside the stage is booked."""
        return stage.needs & self.booked == stage.needs

    def copy(self) -> Self:
        # Field by field, which is several times as fast as the constructor or a loop.
        new = object.__new__(type(self))
        new.players = self.players
        new.turns = self.turns
        new.ballots = self.ballots
        new.winners = self.winners
        new.ending = self.ending
        new.board = self.board
        new.memory_aids = self.memory_aids
        new.phase = self.phase
        new.first = self.first
        new.active = self.active
        new.latest = self.latest
        new.due = self.due
        new.boots = self.boots
        new.bag = self.bag.copy()
        new.queue = self.queue.copy()
        new.hands = [*map(list.copy, self.hands)]
        new.memories = self.memories.copy()
        new.supplies = [*map(list.copy, self.supplies)]
        new.in_stock = self.in_stock.copy()
        new.open = [*map(list.copy, self.open)]
        new.fans = self.fans.copy()
        new.tokens = self.tokens.copy()
        new.family_points = self.family_points.copy()
        new.stage_points = self.stage_points.copy()
        new.banner_points = self.banner_points.copy()
        new.empty_normal = self.empty_normal[:]
        new.empty_vip = self.empty_vip
        new.empty_backstage = self.empty_backstage
        new.tiles = self.tiles.copy()
        new.dice = self.dice.copy()
        new.booked = self.booked
        new.colours = self.colours.copy()
        new.faces = self.faces.copy()
        new.banners = self.banners.copy()
        new.stage_tokens = self.stage_tokens.copy()
        new.markers = self.markers.copy()
        return new


def empty_state(board: Board, *, memory_aids: bool) -> BebopState:
    """A state with the board and the players' tiles, but no dice or tokens yet."""
    players, seats = board.players, range(board.players)
    return BebopState(
        players=players,
        board=board,
        memory_aids=memory_aids,
        phase="turn",
        first=0,
        active=0,
        latest=None,
        due=(),
        boots=(),
        bag=[],
        queue=[],
        hands=[[] for _ in seats],
        memories=[()] * players,
        supplies=[[*board.supply] for _ in seats],
        in_stock=[in_stock(board.supply)] * players,
        open=[[] for _ in seats],
        fans=[NO_HEXES] * players,
        tokens=[(0,) * len(FEATURES)] * players,
        family_points=[0] * players,
        stage_points=[0] * players,
        banner_points=[0] * players,
        empty_normal=board.empty_normal[:],
        empty_vip=board.vip,
        empty_backstage=(),
        tiles=bytearray(board.no_tiles),
        dice=bytearray([NO_DIE]) * len(board.hexes),
        booked=NO_HEXES,
        colours=[NO_HEXES] * len(COLOURS),
        faces=[NO_HEXES] * len(FEATURES),
        banners=[NO_HEXES] * len(COLOURS),
        stage_tokens=[()] * len(board.stages),
        markers=[board.set_up.marker_space - 1] * len(FEATURES),
    )
