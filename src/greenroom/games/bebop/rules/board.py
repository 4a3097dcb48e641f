"""One board at one player count: numbered hexes, neighbour tables, and the actions on them, built once."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from greenroom.games.bebop.edition.diagram import neighbours, of_kind, read_map
from greenroom.games.bebop.edition.hexes import Hexes, groups, members
from greenroom.games.bebop.edition.pieces import DICE, EMPTY_NORMAL, EMPTY_OTHER, TILES
from greenroom.games.bebop.edition.schema import BoardName, Edition
from greenroom.games.bebop.rules.actions import Book, Claim, Perform


@dataclass(frozen=True, slots=True)
class Stage:
    number: int
    id: str
    """The name of its first space."""
    spaces: tuple[int, ...]
    beside: Hexes
    needs: Hexes
    """The normal hexes beside it: it performs when they are all booked."""
    perform: Perform


class Board:
    def __init__(self, edition: Edition, name: BoardName, players: int) -> None:
        self.edition = edition
        self.name = name
        self.players = players
        self.set_up = edition.set_up.of(players)
        self.supply = edition.seats.counts()
        self.open_seats = edition.open_seats
        self.secret_dice = players == 2

        self.hexes = tuple(spot for spot in read_map(edition.boards.of(name).map) if spot.players <= players)
        self.names = tuple(spot.id for spot in self.hexes)
        self.numbers = {name: number for number, name in enumerate(self.names)}
        self.beside = neighbours(self.hexes)
        self.normal = tuple(members(of_kind(self.hexes, "normal")))
        self.no_tiles = bytes(EMPTY_NORMAL if spot.kind == "normal" else EMPTY_OTHER for spot in self.hexes)
        self.vip = tuple(members(of_kind(self.hexes, "vip")))

        stages = groups(of_kind(self.hexes, "stage"), self.beside)
        self.stages = tuple(self._stage(number, spaces) for number, spaces in enumerate(stages))
        self.stage_numbers = {stage.id: stage.number for stage in self.stages}
        self.holds_up = tuple(
            tuple(stage for stage in self.stages if stage.needs >> spot & 1)
            for spot in range(len(self.hexes))
        )
        """By hex, the stages that wait for it."""

        self.claims = tuple(zip(*map(_claims, self.names), strict=True))
        """By tile, then hex."""
        self.books = tuple(zip(*map(_books, self.names), strict=True))
        """By die, then hex."""

    def named(self, hexes: Hexes) -> tuple[str, ...]:
        names, found = self.names, []
        while hexes:
            number = hexes.bit_length() - 1
            found.append(names[number])
            hexes ^= 1 << number
        found.reverse()
        return tuple(found)

    def _stage(self, number: int, hexes: Hexes) -> Stage:
        spaces, beside = tuple(members(hexes)), 0
        for space in spaces:
            beside |= self.beside[space] & ~hexes
        name = self.names[spaces[0]]
        return Stage(number, name, spaces, beside, beside & of_kind(self.hexes, "normal"), Perform(name))

    def __reduce__(self) -> tuple[Any, ...]:
        # Another process builds the tables once, and is not sent them with every match.
        return lay_out, (self.edition, self.name, self.players)

    def __repr__(self) -> str:
        return f"<Board {self.name} for {self.players}>"


@lru_cache(maxsize=96)
def lay_out(edition: Edition, name: BoardName, players: int) -> Board:
    return Board(edition, name, players)


@cache
def _claims(name: str) -> tuple[Claim, ...]:
    return tuple(Claim(tile, name) for tile in TILES)


@cache
def _books(name: str) -> tuple[Book, ...]:
    return tuple(Book(die.colour, die.face, name) for die in DICE)
