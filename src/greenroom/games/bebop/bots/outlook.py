"""What the dice on the board are worth, and what one more would add."""

from dataclasses import dataclass
from functools import cache
from math import tanh

from greenroom.games.bebop.board import Stage
from greenroom.games.bebop.bots.stakes import BITS, WHOLE, Leads, Stakes, Tally, tallies
from greenroom.games.bebop.hexes import Hexes, groups, members, set_of
from greenroom.games.bebop.state import BebopState

_LONE = -1
"""In place of the colour of a die that would have no family."""


@dataclass(slots=True)
class _Family:
    """A lone die too."""

    dice: Hexes
    around: Hexes
    faces: list[Tally]


@dataclass(slots=True)
class _Audience:
    stage: Stage
    bill: tuple[int, ...]
    waiting: int
    faces: list[Tally]


_NOBODY = _Family(0, 0, [0, 0, 0])


class Outlook:
    """It holds while no die is booked, so all the claims of a turn share one."""

    def __init__(self, state: BebopState, stakes: Stakes, earlier: "Outlook | None" = None) -> None:
        self._state, self._stakes = state, stakes
        board = state.board
        self._free = set_of(board.normal + board.vip) & ~state.booked
        self._near = round(WHOLE * stakes.weights.near)
        self._families: list[list[_Family]] = [
            earlier._families[colour]
            if earlier and earlier._state.colours[colour] == dice
            else self._find_families(dice)
            for colour, dice in enumerate(state.colours)
        ]
        self._beside = [0] * len(state.colours)
        for colour, families in enumerate(self._families):
            for family in families:
                self._beside[colour] |= family.around

        self._settled: list[Leads] = earlier._settled[:] if earlier else []
        """The tokens of the stages that were set off along the way."""
        self._audiences: list[_Audience] = []
        for stage in [audience.stage for audience in earlier._audiences] if earlier else board.stages:
            if state.bills[stage.number]:
                audience = self._gather(stage)
                if audience.waiting:
                    self._audiences.append(audience)
                else:
                    self._settled += [stakes.at_stage(f, audience.faces[f], 0) for f in audience.bill]

        parts = [*self._settled, stakes.leads(self._points())]
        parts += [stakes.at_stage(f, one.faces[f], one.waiting) for one in self._audiences for f in one.bill]
        self._banners = [self._banner(*(*families, _NOBODY, _NOBODY)[:2]) for families in self._families]
        self.leads: Leads = list(map(sum, zip(*parts, *self._banners, strict=True)))
        self._placings = cache(self._placing)
        self._gains = cache(self._gains_of)

    def gains(self, seat: int, colour: int, spot: int, judge: int) -> list[float]:
        """By face, how the judge's lead changes if that seat books a die of that colour there."""
        return self._gains(seat, colour if self._beside[colour] >> spot & 1 else _LONE, spot, judge)

    def _points(self) -> list[float]:
        state, family = self._state, self._stakes.weights.family
        return [family * a + b for a, b in zip(state.family_points, state.stage_points, strict=True)]

    def _find_families(self, dice: Hexes) -> list[_Family]:
        """The one with the banner comes first, and then the largest."""
        state, found = self._state, []
        for group in groups(dice, state.board.beside):
            around = 0
            for spot in members(group):
                around |= state.board.beside[spot]
            found.append(_Family(group, around, tallies(state, group)))
        return sorted(found, key=lambda family: (family.dice not in state.banners, -family.dice.bit_count()))

    def _hearing(self, family: _Family, stage: Stage, free: Hexes) -> int:
        """How many eighths of a listener each of its dice is."""
        if family.dice & stage.beside:
            return WHOLE
        bridged = family.around & stage.beside & free and family.dice & family.dice - 1
        return self._near if bridged and stage.needs & free else 0

    def _gather(self, stage: Stage) -> _Audience:
        faces = [0, 0, 0]
        for families in self._families:
            for family in families:
                if (family.around | family.dice) & stage.beside:
                    hearing = self._hearing(family, stage, self._free)
                    faces = [tally + hearing * more for tally, more in zip(faces, family.faces, strict=True)]
        return _Audience(
            stage, self._state.bills[stage.number], (stage.needs & self._free).bit_count(), faces
        )

    def _keeps_banner(self, holder: _Family, rival: _Family) -> float:
        lead = holder.dice.bit_count() - rival.dice.bit_count() + 0.5
        return (1 + tanh(lead / self._stakes.size_doubt / 2)) / 2

    def _banner(self, holder: _Family, rival: _Family) -> Leads:
        keeps, under = self._keeps_banner(holder, rival), self._stakes.under_banner
        ours, theirs = ([under(f, tally) for f, tally in enumerate(one.faces)] for one in (holder, rival))
        return [
            keeps * (a + b + c) + (1 - keeps) * (d + e + f)
            for a, b, c, d, e, f in zip(*ours, *theirs, strict=True)
        ]

    def _placing(
        self, colour: int, spot: int
    ) -> tuple[_Family, _Family, list[tuple[int, Tally, int, int, Leads]]]:
        """The family that a die would be in, but for its face; the best other; and the tokens affected."""
        here, at_stage = 1 << spot, self._stakes.at_stage
        merged, parts, rival = _Family(here, self._state.board.beside[spot], [0, 0, 0]), [], _NOBODY
        for family in self._families[colour] if colour != _LONE else ():
            if family.around & here:
                parts.append(family)
                merged.dice |= family.dice
                merged.around |= family.around
                merged.faces = [a + b for a, b in zip(merged.faces, family.faces, strict=True)]
            elif rival is _NOBODY:
                rival = family
        tokens, reach = [], merged.dice | merged.around if parts else here
        for audience in self._audiences:
            stage = audience.stage
            if reach & stage.beside:
                hearing = self._hearing(merged, stage, self._free & ~here)
                waiting = audience.waiting - (stage.needs >> spot & 1)
                changes = [(hearing - self._hearing(part, stage, self._free), part.faces) for part in parts]
                for feature in audience.bill:
                    after = before = audience.faces[feature]
                    for change, faces in changes:
                        after += change * faces[feature]
                    if not waiting:
                        # Families that were merely near have missed it.
                        after = self._listening(stage, merged, colour, feature)
                    tokens.append(
                        (feature, after, hearing, waiting, at_stage(feature, before, audience.waiting))
                    )
        return merged, rival, tokens

    def _listening(self, stage: Stage, merged: _Family, colour: int, feature: int) -> Tally:
        tally = merged.faces[feature]
        for families in self._families:
            for family in families:
                if family.dice & stage.beside and not family.dice & merged.dice:
                    tally += family.faces[feature]
        return WHOLE * tally

    def _gains_of(self, seat: int, colour: int, spot: int, judge: int) -> list[float]:
        stakes, shift = self._stakes, BITS * seat
        merged, rival, tokens = self._placings(colour, spot)
        common, gains, at_stage = 0.0, [0.0, 0.0, 0.0], stakes.at_stage
        for feature, tally, hearing, waiting, before in tokens:
            without = at_stage(feature, tally, waiting)[judge]
            common += without - before[judge]
            gains[feature] += at_stage(feature, tally + (hearing << shift), waiting)[judge] - without
        if colour != _LONE:
            point, under = stakes.weights.family * stakes.regard[judge][seat], stakes.under_banner
            if merged.dice.bit_count() >= rival.dice.bit_count():
                keeps = self._keeps_banner(merged, rival)
            else:
                keeps = 1 - self._keeps_banner(rival, merged)
            common -= self._banners[colour][judge]
            for feature, tally in enumerate(merged.faces):
                without = under(feature, tally)[judge]
                common += keeps * without + (1 - keeps) * under(feature, rival.faces[feature])[judge]
                gains[feature] += keeps * (under(feature, tally + (1 << shift))[judge] - without)
                gains[feature] += point * ((merged.dice & self._state.faces[feature]).bit_count() + 1)
        return [common + gains[0], common + gains[1], common + gains[2]]
