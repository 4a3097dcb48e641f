"""What the dice on the board are worth, and what one more would add."""

from dataclasses import dataclass
from functools import cache, reduce
from operator import or_
from typing import TypeAlias

from greenroom.games.bebop.bots.expert.families import NOBODY, ONE_DIE, Family, Tally, families_of
from greenroom.games.bebop.bots.expert.majorities import WHOLE, Leads, Stakes
from greenroom.games.bebop.edition.hexes import NO_HEXES, ONLY, Hexes, contains, minus, size
from greenroom.games.bebop.edition.layout import Stage
from greenroom.games.bebop.edition.pieces import COLOUR_OF
from greenroom.games.bebop.rules.phases.finale import scores
from greenroom.games.bebop.rules.state import BebopState

_LONE = -1
"""In place of the colour of a die that would have no family, as all of those are worth the same."""

_Token: TypeAlias = tuple[int, Tally, int, int, Leads]
"""One that a booking bears on: its feature; the listeners, but for the new die; how many eighths that
die adds; the hexes that its stage then waits for; and what the token was worth before."""


@dataclass(slots=True)
class _Audience:
    stage: Stage
    bill: tuple[int, ...]
    waiting: int
    listeners: list[Tally]
    """By feature, in eighths."""


class Outlook:
    """It holds until a die is booked, so all the claims of a turn share one."""

    def __init__(self, state: BebopState, stakes: Stakes, earlier: "Outlook | None" = None) -> None:
        """`earlier` is that from before the last booking, whose stages are still to be scored."""
        self._state: BebopState = state
        self._stakes = stakes
        self._free = minus(state.board.normal_set | state.board.vip_set, state.booked)
        self._near = round(WHOLE * stakes.weights.near)
        self._families: list[list[Family]] = [
            earlier._families[colour]
            if earlier and earlier._state.colours[colour] == dice
            else families_of(state, colour)
            for colour, dice in enumerate(state.colours)
        ]
        self._reaches = [
            reduce(or_, [one.reach for one in families], NO_HEXES) for families in self._families
        ]
        self._banners = [self._banner(*(*families, NOBODY, NOBODY)[:2]) for families in self._families]

        audiences = [self._gather(stage) for stage in state.stages_to_perform()]
        self._audiences = [audience for audience in audiences if audience.waiting]
        tokens = [stakes.at_stage(f, one.listeners[f], one.waiting) for one in audiences for f in one.bill]
        parts = zip(stakes.leads(scores(state)), *tokens, *self._banners, strict=True)
        self.leads: Leads = list(map(sum, parts))

        self._placings = cache(self._placing)
        self._gains = cache(self._gains_of)

    def gains(self, seat: int, colour: int, spot: int, judge: int) -> list[float]:
        """By face, how the judge's lead changes if that seat books a die of that colour there."""
        return self._gains(seat, colour if self._reaches[colour] & ONLY[spot] else _LONE, spot, judge)

    def stirred_by(self, spot: int) -> Hexes:
        """The hexes whose gains the die on that one has changed most."""
        families = self._families[COLOUR_OF[self._state.dice[spot]]]
        around = next(family.reach for family in families if contains(family.dice, spot))
        return reduce(or_, [stage.needs for stage in self._state.board.stages_needing[spot]], around)

    def _hearing(self, family: Family, stage: Stage, free: Hexes) -> int:
        """How many eighths of a listener each of its dice is."""
        if family.dice & stage.beside:
            return WHOLE
        may_link = family.reach & stage.beside & free and stage.needs & free
        return self._near if may_link and size(family.dice) > 1 else 0

    def _listeners(self, stage: Stage, free: Hexes, but_for: Hexes = NO_HEXES) -> list[Tally]:
        listeners = [0, 0, 0]
        for families in self._families:
            for family in families:
                if family.reach & stage.beside and not family.dice & but_for:
                    hearing = self._hearing(family, stage, free)
                    for feature, tally in enumerate(family.faces):
                        listeners[feature] += hearing * tally
        return listeners

    def _gather(self, stage: Stage) -> _Audience:
        waiting = size(stage.needs & self._free)
        return _Audience(
            stage, self._state.stage_tokens[stage.number], waiting, self._listeners(stage, self._free)
        )

    def _banner(self, holder: Family, challenger: Family) -> Leads:
        keeps, leads = self._stakes.keeps_banner(holder, challenger), [0.0] * self._state.players
        for chance, family in ((keeps, holder), (1 - keeps, challenger)):
            for feature, tally in enumerate(family.faces):
                for seat, lead in enumerate(self._stakes.under_banner(feature, tally)):
                    leads[seat] += chance * lead
        return leads

    def _placing(self, colour: int, spot: int) -> tuple[Family, Family, list[_Token]]:
        """The family that a die would be in, but for its face; the best other; and the tokens affected."""
        here = ONLY[spot]
        merged, other, parts = Family(here, here | self._state.board.beside[spot], [0, 0, 0]), NOBODY, []
        for family in self._families[colour] if colour != _LONE else ():
            if family.reach & here:
                merged = merged.joined(family)
                parts.append(family)
            elif other is NOBODY:
                other = family
        tokens: list[_Token] = []
        reach = merged.reach if parts else here
        for audience in self._audiences:
            if reach & audience.stage.beside:
                tokens += self._tokens(audience, here, merged, parts)
        return merged, other, tokens

    def _tokens(self, audience: _Audience, here: Hexes, merged: Family, parts: list[Family]) -> list[_Token]:
        stage, before, free = audience.stage, audience.listeners, minus(self._free, here)
        hearing, waiting = self._hearing(merged, stage, free), size(stage.needs & free)
        if waiting:
            others = before
            for part in parts:
                heard, (a, b, c) = self._hearing(part, stage, self._free), part.faces
                others = [others[0] - heard * a, others[1] - heard * b, others[2] - heard * c]
        else:
            # Families that were merely near have missed it.
            others = self._listeners(stage, free, merged.dice)
        worth = self._stakes.at_stage
        return [
            (
                f,
                others[f] + hearing * merged.faces[f],
                hearing,
                waiting,
                worth(f, before[f], audience.waiting),
            )
            for f in audience.bill
        ]

    def _gains_of(self, seat: int, colour: int, spot: int, judge: int) -> list[float]:
        stakes, die = self._stakes, ONE_DIE[seat]
        merged, other, tokens = self._placings(colour, spot)
        any_face, gains = 0.0, [0.0, 0.0, 0.0]
        for feature, listeners, hearing, waiting, before in tokens:
            without = stakes.at_stage(feature, listeners, waiting)[judge]
            any_face += without - before[judge]
            gains[feature] += stakes.at_stage(feature, listeners + hearing * die, waiting)[judge] - without
        if colour != _LONE:
            takes_banner = size(merged.dice) >= size(other.dice)
            keeps = (
                stakes.keeps_banner(merged, other) if takes_banner else 1 - stakes.keeps_banner(other, merged)
            )
            any_face -= self._banners[colour][judge]
            for feature, tally in enumerate(merged.faces):
                without = stakes.under_banner(feature, tally)[judge]
                any_face += (
                    keeps * without + (1 - keeps) * stakes.under_banner(feature, other.faces[feature])[judge]
                )
                gains[feature] += keeps * (stakes.under_banner(feature, tally + die)[judge] - without)
                points = self._state.showing(merged.dice, feature) + 1
                gains[feature] += stakes.regard[judge][seat] * points
        return [any_face + gains[0], any_face + gains[1], any_face + gains[2]]
