"""Positions drawn as text. Each drawing becomes the board of an edition of its own.

    .  an empty normal hex     ()  an empty VIP hex     [k]  a stage space with a keys token
    -  no hex                                           []   a space of a stage that has performed
    A  an open seat of A's     A:boot  a special one    (A)  [A]  on a VIP hex, on a stage
    Agk  A's seat with a green keys die                 Agk*  in the family that wins a tie for the banner

Hexes are named as on any board: B3 is the second row's third. Every second row lies half a hex to the right.
"""

import tempfile
import tomllib
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

import greenroom
from greenroom.games.bebop.edition.pieces import Die
from greenroom.games.bebop.rules.view import Placed
from tests.games.bebop.obvious import COLOURS, FEATURES, SEATS, TRACK, Ground, cells, linked

GAME = greenroom.load("bebop")
STANDARD = GAME._rules.standard_edition.read_text(encoding="utf-8")
MAPS = {name: board["map"] for name, board in tomllib.loads(STANDARD)["boards"].items()}
A, B, C, D = range(4)
NAMES = "ABCD"
COLOUR = {colour[0]: colour for colour in COLOURS}
FEATURE = {feature[0]: feature for feature in FEATURES}
DICE = 40


def refused(why):
    return pytest.raises(greenroom.IllegalMove, match=why)


def preview(game, view):
    return game._rules.preview(view)


def die(text):
    return Die(COLOUR[text[0]], FEATURE[text[1]])


def short(dice):
    return " ".join(sorted(one.colour[0] + one.face[0] for one in dice))


def of_type(events, kind):
    return [event for event in events if event.type == kind]


def load(text, rules=None):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "edition.toml")).write_text(text, encoding="utf-8")
        return greenroom.load("bebop", edition=path, rules=rules)


def edition(board, seats=SEATS, dice=DICE):
    """The standard figures with this map, the tokens that it needs, and markers that start on 8."""
    set_up = f"{{ dice = {dice}, queue = 4, tokens = {board.count('S') // 3}, marker_space = 3 }}"
    lines = [
        'format = 1\ngame = "bebop"\nname = "Small"\nstarting_dice = 3\nopen_seats = 3',
        f"faces = {list(FEATURES)}\nrating_track = {list(TRACK)}",
        *(f"seats.{tile} = {seats.get(tile, 0)}" for tile in SEATS),
        *(f"set_up.{count}_players = {set_up}" for count in ("two", "three", "four")),
        *(f'[boards.{name}]\ntitle = "Small"\nmap = """\n{board}\n"""' for name in MAPS),
    ]
    return "\n".join(lines)


@cache
def with_annex(rows, rules):
    """A game on those rows. Far below lie the stages that it lacks, and lone hexes for spent seats."""
    lacking = 3 - "".join(rows).count("S") % 3
    annex = ["2 S2 2 . . " * lacking, ". 2 . . . " * lacking, *[".", "2 . " * 13] * 5]
    board = "\n".join([*rows, ".", *annex])
    spare = [name for name, mark in cells(board).items() if mark == "2"][-65:]
    return load(edition(board), rules), board, spare


def mark_of(cell):
    return {"-": ".", "[": "S2", "(": "V2"}.get(cell[0], "2")


def seat_in(cell):
    text, _, tile = cell.strip("[]()*").partition(":")
    if not text[:1].isupper():
        return None
    tile = tile or {"[": "backstage_pass", "(": "vip"}.get(cell[0], "basic")
    return Placed(NAMES.index(text[0]), tile, die(text[1:]) if text[1:] else None)


def banners(placed, drawn):
    held = {}
    for colour in COLOURS:
        alike = [
            name for name in drawn if name in placed and getattr(placed[name].die, "colour", 0) == colour
        ]
        families = [family for name in alike if len(family := linked(name, alike)) > 1]
        best = max(families, key=lambda f: (len(f), any("*" in drawn[name] for name in f)), default=())
        held[colour] = tuple(sorted(best))
    return held


class Table:
    """The start of a turn. `supply`, `tokens` and `points` go by seat; `markers` are places on the track."""

    def __init__(
        self,
        drawing,
        players=3,
        turn=A,
        hand="gk gb gp",
        supply=None,
        tokens=None,
        points=None,
        markers=None,
        rules=2,
    ):
        rows = tuple(" ".join(map(mark_of, row.split())) for row in drawing.strip().splitlines())
        self.game, board, spare = with_annex(rows, rules)
        self.drawn, self.ground = cells(drawing), Ground(board, players)
        start, spare = self.game.start(players, seed=1).view(turn), iter(spare)
        placed = {name: seat for name, cell in self.drawn.items() if (seat := seat_in(cell))}
        held, seats = banners(placed, self.drawn), []
        for seat, player in enumerate(start.players):
            used = Counter(tile.tile for tile in placed.values() if tile.owner == seat)
            left = Counter(supply[seat].split()) if seat in (supply or {}) else Counter(SEATS) - used
            for _ in range(sum(SEATS.values()) - used.total() - left.total()):
                placed[next(spare)] = Placed(seat, "basic", Die(COLOURS[seat], "keys"))
            dice = tuple(map(die, (hand if seat == turn else "yk yb yp").split()))
            won = (tokens or {}).get(seat, "")
            seats.append(
                replace(
                    player,
                    dice=dice,
                    dice_count=len(dice),
                    supply={tile: left[tile] for tile in SEATS},
                    tokens={feature: won.count(feature[0]) for feature in FEATURES},
                    points=replace(player.points, families=(points or {}).get(seat, 0)),
                )
            )
        queue = tuple(map(die, ("ak", "pb", "rp", "rk")))
        out = [*queue, *(one for seat in seats for one in seat.dice), *(p.die for p in placed.values())]
        unseen = {colour: DICE - sum(one.colour == colour for one in out if one) for colour in COLOURS}
        view = replace(
            start,
            active=turn,
            players=tuple(seats),
            placed=placed,
            stages={stage: self._bill(stage) for stage in start.stages},
            markers=start.markers | (markers or {}),
            banners=held,
            queue=queue,
            bag=sum(unseen.values()),
            unseen=unseen,
        )
        self.match = self.game.imagine(view, seed=1)

    def _bill(self, stage):
        letters = [self.drawn.get(space, "[k]")[1] for space in sorted(self.ground.stages[stage])]
        return tuple(FEATURE[letter] for letter in letters if letter in FEATURE)

    @property
    def view(self):
        return self.match.view(self.match.view(None).active)

    @property
    def scores(self):
        return self.match.scores

    @property
    def waiting(self):
        return self.view.active, self.view.phase

    @property
    def tokens(self):
        return tuple("".join(f[0] * p.tokens[f] for f in FEATURES) for p in self.view.players)

    @property
    def ratings(self):
        """What percussion, brass and keys pay."""
        return tuple(TRACK[self.view.markers[feature]] for feature in FEATURES)

    def banner(self, colour):
        return " ".join(self.view.banners[colour])

    def hand(self, seat):
        return short(self.match.view(seat).players[seat].dice)

    def preview(self, seat=A):
        return preview(self.game, self.match.view(seat))

    def can(self):
        return {action.type for action in self.view.legal}

    def where(self, tile):
        """The drawn hexes on which that tile may go now."""
        claims = [action for action in self.view.legal if action.type == "claim" and action.tile == tile]
        return " ".join(sorted(claim.hex for claim in claims if claim.hex in self.drawn))

    def do(self, kind, dice=None, **fields):
        """The active player's action."""
        if dice:
            fields |= {"colour": COLOUR[dice[0]], "face": FEATURE[dice[1]]}
        return self.match.play(self.view.active, self.game.action({"type": kind, **fields}))

    def claim(self, tile, name):
        """Place the tile, and do without the reroll."""
        return self.do("claim", tile=tile, hex=name) + self.do("keep_dice")

    def book(self, dice, name):
        return self.do("book", dice, hex=name)
