"""The `hexes` piece of Bebop's observations, which is most of one and changes by a hex or so at a move."""

from greenroom.games.bebop.edition.hexes import NO_HEXES, ONLY, Hexes, members
from greenroom.games.bebop.edition.pieces import COLOURS, DICE, FEATURES, TILES
from greenroom.games.bebop.rules.ruleset import Board
from greenroom.games.bebop.rules.state import BebopState
from greenroom.kernel.hooks.encoder import FLAGS, packed
from greenroom.kernel.hooks.features import one_hot

_OFF, _ON = FLAGS
_TILES = [packed(one_hot(tile, TILES)) for tile in TILES]
_DICE = [
    packed(one_hot(die and die.colour, COLOURS) + one_hot(die and die.face, FEATURES))
    for die in (*DICE, None)
]


class HexRows:
    """Keeps each observer's rows for the last board that it saw, and rewrites those that differ."""

    def __init__(self, board: Board) -> None:
        seats = range(board.players)
        self._owners = [
            [packed(one_hot((owner - seat) % len(seats), seats)) for seat in seats] for owner in seats
        ]
        """By owner, then observer."""
        self._width = len(self._owners[0][0] + _TILES[0] + _DICE[0] + _OFF + _OFF)
        self._rows = [bytearray(self._width * len(board.hexes)) for _ in seats]
        self._made_from: object = None
        self._owned, self._bannered = [NO_HEXES for _ in seats], NO_HEXES
        self._pieces = 0
        """A byte for each hex, with its tile and its die."""

    def seen_by(self, state: BebopState, seat: int) -> bytearray:
        if (state.tiles, state.dice, state.open, state.fans, state.banners) != self._made_from:
            self._update(state)
        rows = self._rows[seat][:]
        if state.latest is not None:
            end = (state.latest + 1) * self._width
            rows[end - len(_ON) : end] = _ON
        return rows

    def _update(self, state: BebopState) -> None:
        tiles, dice, owned, spots = (
            state.tiles[:],
            state.dice[:],
            state.fans[:],
            [*map(list.copy, state.open)],
        )
        self._made_from = tiles, dice, spots, state.fans[:], state.banners[:]
        bannered = sum(state.banners)  # no hex is in two families
        changed = bannered ^ self._bannered
        for owner, before in enumerate(self._owned):
            for spot in spots[owner]:
                owned[owner] |= ONLY[spot]
            changed |= owned[owner] ^ before
        pieces = int.from_bytes(tiles, "little") << 4 | int.from_bytes(dice, "little")
        changed |= _nonzero_bytes(pieces ^ self._pieces)
        self._owned, self._bannered, self._pieces = owned, bannered, pieces
        for spot in members(changed):
            self._write(spot, tiles[spot], dice[spot])

    def _write(self, spot: int, tile: int, die: int) -> None:
        here, row = ONLY[spot], slice(spot * self._width, (spot + 1) * self._width)
        for owner, owned in enumerate(self._owned):
            if owned & here:
                rest = _TILES[tile] + _DICE[die] + (_ON if self._bannered & here else _OFF) + _OFF
                for seat, whose in enumerate(self._owners[owner]):
                    self._rows[seat][row] = whose + rest
                return
        for rows in self._rows:
            rows[row] = bytes(self._width)


def _nonzero_bytes(number: int) -> Hexes:
    spots = NO_HEXES
    while number:
        spot = (number.bit_length() - 1) // 8
        spots |= ONLY[spot]
        number &= (1 << 8 * spot) - 1
    return spots
