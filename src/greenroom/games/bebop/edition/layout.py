"""The geometry of one board at one player count: numbered hexes, their neighbours, and the stages."""

from dataclasses import dataclass

from greenroom.games.bebop.edition.diagram import neighbours, of_kind, read_map
from greenroom.games.bebop.edition.hexes import NO_HEXES, Hexes, contains, groups, members, minus, set_of
from greenroom.games.bebop.edition.schema import BoardName, Edition


@dataclass(frozen=True, slots=True)
class Stage:
    number: int
    id: str
    """The name of its first space."""
    spaces: tuple[int, ...]
    beside: Hexes
    needs: Hexes
    """The normal hexes beside it: it performs when they are all booked."""

    def is_beside(self, spot: int) -> bool:
        return contains(self.beside, spot)


class Layout:
    def __init__(self, edition: Edition, name: BoardName, players: int) -> None:
        self.edition = edition
        self.name = name
        self.players = players
        self.set_up = edition.set_up.of(players)

        self.hexes = tuple(spot for spot in read_map(edition.boards.of(name).map) if spot.players <= players)
        self.names = tuple(spot.id for spot in self.hexes)
        self.beside = neighbours(self.hexes)
        self.normal = tuple(members(of_kind(self.hexes, "normal")))
        self.vip = tuple(members(of_kind(self.hexes, "vip")))
        self.normal_set, self.vip_set = set_of(self.normal), set_of(self.vip)

        stages = groups(of_kind(self.hexes, "stage"), self.beside)
        self.stages = tuple(self._stage(number, spaces) for number, spaces in enumerate(stages))

    def _stage(self, number: int, hexes: Hexes) -> Stage:
        spaces, beside = tuple(members(hexes)), NO_HEXES
        for space in spaces:
            beside |= minus(self.beside[space], hexes)
        return Stage(number, self.names[spaces[0]], spaces, beside, beside & self.normal_set)
