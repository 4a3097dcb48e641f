"""What follows from the dice on the board: each colour's families, and each stage's audience."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from operator import add, or_
from typing import NamedTuple, TypeAlias

from greenroom.games.bebop.edition.hexes import NO_HEXES, ONLY, Hexes, groups, members, minus, set_of, size
from greenroom.games.bebop.edition.layout import Stage
from greenroom.games.bebop.edition.pieces import COLOURS, FEATURES
from greenroom.games.bebop.rules.state import BebopState

Counts: TypeAlias = tuple[int, ...]
"""By seat."""

FACES = range(len(FEATURES))
LEVEL, NOBODY = 3, 7
"""A standing is `LEVEL` plus a lead of -3 to 3 dice, or `NOBODY` if no seat has any."""
_MOST_POINTS = 8


@lru_cache(maxsize=4096)
def leads(counts: Counts) -> Counts:
    """Each seat's lead over the best of the others."""
    return tuple([count - max(counts[:seat] + counts[seat + 1 :]) for seat, count in enumerate(counts)])


@lru_cache(maxsize=4096)
def _standings(counts: Counts) -> Counts:
    return tuple([LEVEL + max(-3, min(3, lead)) if any(counts) else NOBODY for lead in leads(counts)])


class Family(NamedTuple):
    """A lone die counts as one too."""

    colour: int
    dice: Hexes
    reach: Hexes
    """The hexes beside it that may yet be booked."""
    counts: tuple[Counts, ...]
    """By feature."""


class Crowd:
    """The dice of one colour."""

    def __init__(self, state: BebopState, colour: int, families: list[Family]) -> None:
        self.colour, self.families = colour, families
        self.unbooked = state.board.set_up.dice - size(state.colours[colour])
        self.zone = reduce(or_, [family.reach for family in families], NO_HEXES)
        """The hexes on which a die of this colour would score."""
        nobody = Family(colour, NO_HEXES, NO_HEXES, ((0,) * state.players,) * len(FEATURES))
        self.holder = next((one for one in families if one.dice == state.banners[colour]), nobody)
        others = [family for family in families if family is not self.holder]
        self.challenger = max(others, key=lambda one: (size(one.dice), bool(one.reach)), default=nobody)
        self.holds = [*map(_standings, self.holder.counts)]
        self.challenges = [*map(_standings, self.challenger.counts)]

        joined: dict[Hexes, Hexes] = {}
        for spot in members(self.zone):
            dice = reduce(or_, [family.dice for family in families if family.reach & ONLY[spot]])
            joined[dice] = joined.get(dice, NO_HEXES) | ONLY[spot]
        self._paying = [
            sorted([(size(dice & showing) + 1, hexes) for dice, hexes in joined.items()], reverse=True)
            for showing in state.faces
        ]

    def best_points(self, feature: int, hexes: Hexes) -> int:
        """The most that a die with that face would score on one of those hexes."""
        for points, paying in self._paying[feature] if hexes else ():
            if paying & hexes:
                return min(points, _MOST_POINTS)
        return 0


class Link(NamedTuple):
    """Where a die of that colour would bring a family to a stage, and how far a seat's lead would grow."""

    hexes: Hexes
    colour: int
    swing: int


class Audience:
    """A stage that has yet to perform."""

    def __init__(self, state: BebopState, stage: Stage, access: list[Hexes], near: Sequence[Family]) -> None:
        self.stage, self.features = stage, state.stage_tokens[stage.number]
        self.waiting = size(state.waits_for(stage))
        self.access = access
        """By colour, the hexes on which a die would listen."""
        self.zone = reduce(or_, access)
        self.standings: dict[int, Counts] = {}
        self.links: dict[int, list[list[Link]]] = {}
        """By feature and then by seat."""
        listening = reduce(or_, [family.dice for family in near if family.dice & stage.beside], NO_HEXES)
        for feature in self.features:
            counts = state.showing_by_seat(listening, feature)
            self.standings[feature] = _standings(counts)
            links: list[list[Link]] = [[] for _ in counts]
            self.links[feature] = links
            for colour, dice, reach, theirs in near:
                if not dice & listening and any(theirs[feature]):
                    linked = leads(tuple(map(add, counts, theirs[feature])))
                    for seat, lead in enumerate(leads(counts)):
                        if linked[seat] > lead:
                            links[seat].append(
                                Link(reach & access[colour], colour, min(3, linked[seat] - lead))
                            )


@dataclass(slots=True)
class Survey:
    crowds: list[Crowd]
    audiences: list[Audience]
    tokens_left: tuple[int, ...]
    """By feature."""
    banners_led: list[tuple[int, ...]]
    """By seat and feature, in how many banner families it would score its tokens now."""
    tokens_led: list[tuple[int, ...]]
    """By seat and feature, at how many stages it is ahead."""
    sooner: list[tuple[int, ...]]
    """For each audience's tokens, how many of the same feature are at stages that wait for fewer hexes."""


class Surveyor:
    """Surveys the boards of one search. What a booking leaves alone stays the same object."""

    def __init__(self) -> None:
        self._shapes: dict[Hexes, list[tuple[Hexes, Hexes]]] = {}
        self._crowds: dict[object, Crowd] = {}
        self._audiences: dict[object, Audience] = {}

    def survey(self, state: BebopState) -> Survey:
        board, seats = state.board, range(state.players)
        backstage = [
            spot for stage in board.stages if not state.stage_tokens[stage.number] for spot in stage.spaces
        ]
        free = minus(board.normal_set | board.vip_set | set_of(backstage), state.booked)
        crowds = [self._crowd(state, colour, free) for colour in range(len(COLOURS))]
        families = [family for crowd in crowds for family in crowd.families]
        audiences = [self._audience(state, stage, families, free) for stage in state.stages_to_perform()]
        waits = [sorted([one.waiting for one in audiences if f in one.features]) for f in FACES]
        holds = [[*zip(*[crowd.holds[f] for crowd in crowds], strict=True)] for f in FACES]
        stands = [[one.standings[f] for one in audiences if f in one.features] for f in FACES]
        return Survey(
            crowds,
            audiences,
            tuple(map(len, waits)),
            [
                tuple([sum([LEVEL <= one < NOBODY for one in holds[f][seat]]) for f in FACES])
                for seat in seats
            ],
            [
                tuple([sum([LEVEL < one[seat] < NOBODY for one in stands[f]]) for f in FACES])
                for seat in seats
            ],
            [tuple([waits[f].index(one.waiting) for f in one.features]) for one in audiences],
        )

    def _crowd(self, state: BebopState, colour: int, free: Hexes) -> Crowd:
        alike, beside = state.colours[colour], state.board.beside
        if alike not in self._shapes:
            self._shapes[alike] = [
                (dice, reduce(or_, [beside[spot] for spot in members(dice)]))
                for dice in groups(alike, beside)
            ]
        shapes = [(dice, around & free) for dice, around in self._shapes[alike]]
        key = (colour, state.banners[colour], *shapes, *[alike & one for one in (*state.faces, *state.fans)])
        if key not in self._crowds:
            families = [
                Family(colour, dice, reach, tuple([state.showing_by_seat(dice, f) for f in FACES]))
                for dice, reach in shapes
            ]
            self._crowds[key] = Crowd(state, colour, families)
        return self._crowds[key]

    def _audience(self, state: BebopState, stage: Stage, families: list[Family], free: Hexes) -> Audience:
        beside = stage.beside
        access = [beside & free] * len(COLOURS)
        for colour, dice, reach, _ in families:
            if dice & beside:
                access[colour] |= reach
        near = [one for one in families if one.dice & beside or one.reach & access[one.colour]]
        key = (stage.number, beside & free, *near)
        if key not in self._audiences:
            self._audiences[key] = Audience(state, stage, access, near)
        return self._audiences[key]
