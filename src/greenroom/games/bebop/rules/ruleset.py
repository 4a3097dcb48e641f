"""The edition and rules version of a match, and the tables that are built once for each of its boards."""

from array import array
from functools import cache, lru_cache
from typing import Any

from greenroom.games.bebop.edition.hexes import Hexes, contains, members, names_of, set_of
from greenroom.games.bebop.edition.layout import Layout
from greenroom.games.bebop.edition.pieces import (
    COLOURS,
    DICE,
    EMPTY_NORMAL,
    EMPTY_OTHER,
    FEATURES,
    TILES,
    Colour,
    Feature,
)
from greenroom.games.bebop.edition.schema import BoardName, Edition
from greenroom.games.bebop.rules.actions import Book, Claim, Perform
from greenroom.kernel.memo import Memo
from greenroom.kernel.rules import BaseRuleset, cached_per_ruleset
from greenroom.kernel.seats import clockwise


class Ruleset(BaseRuleset[Edition]):
    @property
    def unscored_marker_stays(self) -> bool:
        """Whether a feature that no listener shows keeps its rating."""
        return self.version >= 2

    @cached_per_ruleset(maxsize=8)
    def board(self, name: BoardName, players: int) -> "Board":
        return Board(self, name, players)


class Board(Layout):
    """A layout with the lookup tables and ready-made actions that make play fast."""

    def __init__(self, ruleset: Ruleset, name: BoardName, players: int) -> None:
        super().__init__(ruleset.edition, name, players)
        self.ruleset = ruleset
        self.supply = self.edition.seats.counts()
        self.open_seats = self.edition.open_seats
        self.secret_dice = players == 2

        self.numbers = {name: number for number, name in enumerate(self.names)}
        self.no_tiles = bytes(EMPTY_NORMAL if spot.kind == "normal" else EMPTY_OTHER for spot in self.hexes)
        self.empty_normal = array("H", self.normal)
        self.stage_numbers = {stage.id: stage.number for stage in self.stages}
        self.stages_needing = tuple(
            tuple(stage for stage in self.stages if contains(stage.needs, spot))
            for spot in range(len(self.hexes))
        )
        """By hex, the stages that cannot perform until it is booked."""

        self.next_seats = tuple(clockwise(seat + 1, players) for seat in range(players))
        """By seat, the others in turn order and then itself."""
        self.stages_of_size = {
            spaces: [stage.number for stage in self.stages if len(stage.spaces) == spaces]
            for spaces in (1, 2, 3)
        }

        self.claims = tuple(zip(*map(_claims, self.names), strict=True))
        """By tile, then hex."""
        self.books = tuple(zip(*map(_books, self.names), strict=True))
        """By die, then hex."""
        self.performs = tuple(Perform(stage.id) for stage in self.stages)

        # These parts of a view seldom change from one move to the next.
        self.memo = Memo()
        cached = lru_cache(maxsize=2048)
        self.members = cached(_members)
        self.hexes_named = cached(self._hexes_named)
        self.named_stage_tokens = cached(self._named_stage_tokens)
        self.named_banners = cached(self._named_banners)

    def _hexes_named(self, names: tuple[str, ...]) -> Hexes:
        return set_of(map(self.numbers.__getitem__, names))

    def _named_stage_tokens(self, tokens: tuple[tuple[int, ...], ...]) -> dict[str, tuple[Feature, ...]]:
        return {stage.id: tuple([FEATURES[token] for token in tokens[stage.number]]) for stage in self.stages}

    def _named_banners(self, families: tuple[Hexes, ...]) -> dict[Colour, tuple[str, ...]]:
        return {c: names_of(family, self.names) for c, family in zip(COLOURS, families, strict=True)}

    def __reduce__(self) -> tuple[Any, ...]:
        # The tables are left out of a pickle, and the ruleset builds them again.
        return Ruleset.board, (self.ruleset, self.name, self.players)

    def __repr__(self) -> str:
        return f"<Board {self.name} for {self.players}>"


def _members(hexes: Hexes) -> tuple[int, ...]:
    return tuple(members(hexes))


@cache
def _claims(name: str) -> tuple[Claim, ...]:
    return tuple(Claim(tile, name) for tile in TILES)


@cache
def _books(name: str) -> tuple[Book, ...]:
    return tuple(Book(die.colour, die.face, name) for die in DICE)
