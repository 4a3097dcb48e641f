"""Bebop's scoring, written slowly and plainly from the rules. It shares no code with the game."""

import math
from collections import Counter
from functools import cache
from string import ascii_uppercase

COLOURS = ("green", "aqua", "purple", "red", "yellow")
FEATURES = ("percussion", "brass", "keys")
TRACK = (10, 9, 8, 7, 6, 6, 5, 5, 4, 4)
SEATS = {"basic": 11, "vip": 1, "backstage_pass": 1, "insta_book": 1, "double_claim": 1, "boot": 1}


def cells(drawing):
    """Each hex's name, with what is written there."""
    rows = zip(ascii_uppercase, drawing.strip().splitlines(), strict=False)
    return {f"{letter}{place}": cell for letter, row in rows for place, cell in enumerate(row.split(), 1)}


def centre(name):
    row = ascii_uppercase.index(name[0])
    return int(name[1:]) + row % 2 / 2, row * math.sqrt(3) / 2


@cache
def touch(one, other):
    return math.isclose(math.dist(centre(one), centre(other)), 1)


def linked(start, hexes):
    group = {start}
    while more := {new for new in hexes if new not in group and any(touch(new, old) for old in group)}:
        group |= more
    return frozenset(group)


class Ground:
    """The hexes of a map that are in play."""

    def __init__(self, text, players):
        marks = {name: mark for name, mark in cells(text).items() if mark != "." and int(mark[-1]) <= players}
        self.normal, self.vip, self.spaces = (
            {name for name, mark in marks.items() if mark[:-1] == kind} for kind in ("", "V", "S")
        )
        stages = {linked(space, self.spaces) for space in self.spaces}
        self.stages = {min(stage, key=lambda name: (name[0], int(name[1:]))): stage for stage in stages}

    def beside(self, stage, hexes):
        return {name for name in hexes if any(touch(name, space) for space in self.stages[stage])}


class Referee:
    """Follows a match from a view onwards, and keeps its own score."""

    def __init__(self, ground, view, rules):
        self.rules = rules
        self.ground, self.seats = ground, range(len(view.players))
        self.fans = {name: (p.owner, p.die.colour, p.die.face) for name, p in view.placed.items() if p.die}
        self.banners = {colour: family[0] for colour, family in view.banners.items() if family}
        self.stage_tokens = {stage: bill for stage, bill in view.stages.items() if bill}
        self.markers = dict(view.markers)
        self.tokens = [Counter(player.tokens) for player in view.players]
        self.scores = list(view.scores)

    def group(self, name):
        colour = self.fans[name][1]
        return linked(name, [other for other, fan in self.fans.items() if fan[1] == colour])

    def book(self, seat, name, colour, face):
        self.fans[name] = seat, colour, face
        family = self.group(name)
        if len(family) >= 2:
            self.scores[seat] += sum(self.fans[member][2] == face for member in family)
            rivals = [self.group(other) for other, fan in self.fans.items() if fan[1] == colour]
            if all(len(family) >= len(rival) for rival in rivals):
                self.banners[colour] = name

    def waits_for(self, stage):
        return self.ground.beside(stage, self.ground.normal) - self.fans.keys()

    def full_stages(self):
        return {stage for stage in self.stage_tokens if not self.waits_for(stage)}

    def listeners(self, stage):
        return {member for name in self.ground.beside(stage, self.fans) for member in self.group(name)}

    def leaders(self, dice, feature):
        counts = Counter(self.fans[name][0] for name in dice if self.fans[name][2] == feature)
        return [seat for seat in counts if counts[seat] == max(counts.values())]

    def perform(self, stage, active):
        for feature in self.stage_tokens.pop(stage):
            leaders = self.leaders(self.listeners(stage), feature)
            for seat in leaders:
                self.scores[seat] += TRACK[self.markers[feature]] // len(leaders)
            if len(leaders) == 1:
                self.tokens[leaders[0]][feature] += 1
            elif active in leaders:
                self.tokens[active][feature] += 1
            if (leaders or self.rules == 1) and self.markers[feature] < len(TRACK) - 1:
                self.markers[feature] += 1

    def final_scores(self):
        scores = list(self.scores)
        for name in self.banners.values():
            for feature in FEATURES:
                for seat in self.leaders(self.group(name), feature):
                    scores[seat] += self.tokens[seat][feature]
        return tuple(scores)

    def winners(self):
        scores = self.final_scores()
        best = [seat for seat in self.seats if scores[seat] == max(scores)]
        most = max(self.tokens[seat].total() for seat in best)
        return tuple(seat for seat in best if self.tokens[seat].total() == most)
