"""The words that Bebop's chapters are written in, and their small board. A die is as in `green brass`."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import TypeAlias

from greenroom.games.bebop.edition.pieces import DICE, TILES, Tile
from greenroom.games.bebop.edition.schema import Edition, Plan, Plans, Seats, SetUps
from greenroom.games.bebop.rules import actions as act
from greenroom.games.bebop.rules.view import BebopView
from greenroom.kernel.hooks import lessons
from greenroom.kernel.parts import Move

Say: TypeAlias = lessons.Say[BebopView]
Ask: TypeAlias = lessons.Ask[BebopView]
Play: TypeAlias = lessons.Play[BebopView]
Scene: TypeAlias = lessons.Scene[BebopView]
Chapter: TypeAlias = lessons.Chapter[BebopView]

YOU, FUZZ = range(2)

# An edition has to seat three and four players too, which is all that the last two rows are for.
_BANDSTAND = """
 .  S2  S2  V2   .
   2   2   2   2
S2   2   2   2  S2
   2   2   2   2
 .  S2  S2   2   .
   3   3   3   3   3   3
 4   4   4   4   4   4
"""
_QUEUE = ("aqua keys", "purple brass", "yellow percussion", "red percussion")
_TOKENS = ("brass", "keys", "percussion", "keys", "brass", "percussion")
"""For the stages at A2, E2, C1 and C5."""
_DICE = {str(die): die for die in DICE}


def _edition(standard: Edition, seats: dict[Tile, int]) -> Edition:
    two, three, four = (replace(standard.set_up.of(n), tokens=2, marker_space=3) for n in (2, 3, 4))
    return replace(
        standard,
        name="Lesson",
        seats=Seats(**{tile: seats.get(tile, 0) for tile in TILES}),
        set_up=SetUps(two_players=two, three_players=three, four_players=four),
        boards=Plans(roomy=Plan(title="Bandstand", map=_BANDSTAND)),
    )


def claim(spot: str, tile: Tile = "basic") -> Move:
    return act.Claim(tile, spot), act.KEEP_DICE


def book(die: str, spot: str) -> act.Book:
    return act.Book(_DICE[die].colour, _DICE[die].face, spot)


def take(die: str) -> act.TakeFromQueue:
    return act.TakeFromQueue(_DICE[die].colour, _DICE[die].face)


def _past(seat: int, seats: Sequence[str], hand: Sequence[str]) -> tuple[list[str], list[list[Play]]]:
    """The three dice to deal, and the turns that leave this seat with those seats and that hand."""
    places = [place.partition(" ")[::2] for place in seats]
    dice = [*(die for _, die in places if die), *hand]
    later, turns = dice[3:], []
    for spot, die in places:
        turns.append([Play(seat, claim(spot))])
        if die:
            drawn = [Play(seat, act.TAKE_FROM_BAG, later.pop(0).split())] if later else []
            turns.append([Play(seat, book(die, spot)), *drawn])
    return dice[:3], turns


def chapter(
    standard: Edition,
    name: str,
    title: str,
    about: str,
    *,
    basic: bool = False,
    supply: dict[Tile, int],
    first: int = YOU,
    seats: tuple[Sequence[str], Sequence[str]] = ((), ()),
    hands: tuple[Sequence[str], Sequence[str]],
    steps: Sequence[lessons.Step[BebopView]],
) -> Chapter:
    """It begins once the players have placed those `seats` in turn, such as `B2 green brass` or `B3`."""
    (mine, my_turns), (theirs, their_turns) = (_past(seat, seats[seat], hands[seat]) for seat in (YOU, FUZZ))
    in_order = (my_turns, their_turns) if first == YOU else (their_turns, my_turns)
    past = [move for turns in zip_longest(*in_order) for turn in turns for move in turn or ()]
    return Chapter(
        name=name,
        title=title,
        about=about,
        basic=basic,
        rivals=("Fuzz",),
        edition=_edition(standard, supply),
        draws=[*" ".join([*_QUEUE, *_TOKENS, *mine, *theirs]).split(), first],
        steps=[*past, *steps],
    )


def dice_on(scene: Scene, spots: str) -> list[str]:
    return [str(scene.view.placed[spot].die) for spot in spots.split()]


def open_seats(scene: Scene, seat: int) -> list[str]:
    return sorted(
        spot for spot, placed in scene.view.placed.items() if placed.owner == seat and not placed.die
    )


def hand(scene: Scene) -> list[str]:
    return sorted(map(str, scene.view.players[YOU].dice or ()))
