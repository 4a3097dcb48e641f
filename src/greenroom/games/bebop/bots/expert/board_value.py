"""What the dice on the board are worth, and what one more would add."""

from dataclasses import dataclass
from functools import cache, reduce
from operator import or_
from typing import TypeAlias

from greenroom.games.bebop.bots.expert.families import NO_FAMILY, ONE_DIE, Family, Tally, families_of
from greenroom.games.bebop.bots.expert.majorities import FULL_LISTENER, Leads, Majorities
from greenroom.games.bebop.edition.hexes import NO_HEXES, ONLY, Hexes, contains, minus, size
from greenroom.games.bebop.edition.layout import Stage
from greenroom.games.bebop.edition.pieces import COLOUR_OF
from greenroom.games.bebop.rules.phases.finale import scores
from greenroom.games.bebop.rules.state import BebopState

_LONE = -1
"""Stands for the colour of a die that would have no family, since all such dice are worth the same."""

_Token: TypeAlias = tuple[int, Tally, int, int, Leads]
"""A token that a booking affects: its feature; the listeners without the new die; the eighths that the
new die adds; how many hexes the stage then waits for; and what the token was worth before.
"""


@dataclass(slots=True)
class _Audience:
    stage: Stage
    waiting: int
    listeners: list[Tally]
    """By feature, in eighths."""
    values: list[tuple[int, Leads]]
    """Each token's feature, and what the token is worth as things stand."""


class BoardValue:
    """Valid until a die is booked, so all the claims of a turn share one."""

    def __init__(
        self, state: BebopState, majorities: Majorities, earlier: "BoardValue | None" = None
    ) -> None:
        """`earlier` is the value before the last booking. The stages that it set off are not scored yet."""
        self._state: BebopState = state
        self._majorities = majorities
        self._free = minus(state.board.normal_set | state.board.vip_set, state.booked)
        self._near = round(FULL_LISTENER * majorities.weights.near)
        self._families: list[list[Family]] = [
            earlier._families[colour]
            if earlier and earlier._state.colours[colour] == dice
            else families_of(state, colour)
            for colour, dice in enumerate(state.colours)
        ]
        self._reaches = [
            reduce(or_, [one.reach for one in families], NO_HEXES) for families in self._families
        ]
        self._banners = [self._banner(*(*families, NO_FAMILY, NO_FAMILY)[:2]) for families in self._families]

        audiences = [self._audience(stage) for stage in state.stages_to_perform()]
        self._audiences = [audience for audience in audiences if audience.waiting]
        tokens = [value for audience in audiences for _, value in audience.values]
        parts = zip(majorities.leads(scores(state)), *tokens, *self._banners, strict=True)
        self.leads: Leads = list(map(sum, parts))

        self._placings = cache(self._placing)
        self._gains = cache(self._gains_of)

    def gains(self, seat: int, colour: int, spot: int, viewer: int) -> list[float]:
        """By face, how the viewer's lead changes if that seat books a die of that colour there."""
        return self._gains(seat, colour if self._reaches[colour] & ONLY[spot] else _LONE, spot, viewer)

    def affected_by(self, spot: int) -> Hexes:
        """The hexes whose gains the die on that one has changed most."""
        families = self._families[COLOUR_OF[self._state.dice[spot]]]
        around = next(family.reach for family in families if contains(family.dice, spot))
        return reduce(or_, [stage.needs for stage in self._state.board.stages_needing[spot]], around)

    def _listener_weight(self, family: Family, stage: Stage, free: Hexes) -> int:
        """How many eighths of a listener each of its dice is."""
        if family.dice & stage.beside:
            return FULL_LISTENER
        may_link = family.reach & stage.beside & free and stage.needs & free
        return self._near if may_link and size(family.dice) > 1 else 0

    def _listeners(self, stage: Stage, free: Hexes, excluding: Hexes = NO_HEXES) -> list[Tally]:
        listeners = [0, 0, 0]
        for families in self._families:
            for family in families:
                if family.reach & stage.beside and not family.dice & excluding:
                    weight = self._listener_weight(family, stage, free)
                    for feature, tally in enumerate(family.faces):
                        listeners[feature] += weight * tally
        return listeners

    def _audience(self, stage: Stage) -> _Audience:
        waiting, listeners = size(stage.needs & self._free), self._listeners(stage, self._free)
        features, at_stage = self._state.stage_tokens[stage.number], self._majorities.at_stage
        return _Audience(
            stage, waiting, listeners, [(f, at_stage(f, listeners[f], waiting)) for f in features]
        )

    def _banner(self, holder: Family, challenger: Family) -> Leads:
        keeps, leads = self._majorities.keeps_banner(holder, challenger), [0.0] * self._state.players
        for chance, family in ((keeps, holder), (1 - keeps, challenger)):
            for feature, tally in enumerate(family.faces):
                for seat, lead in enumerate(self._majorities.under_banner(feature, tally)):
                    leads[seat] += chance * lead
        return leads

    def _placing(self, colour: int, spot: int) -> tuple[Family, Family, list[_Token]]:
        """The family that a die would join, less its face; the largest other; and the tokens affected."""
        here = ONLY[spot]
        merged, other, parts = Family(here, here | self._state.board.beside[spot], [0, 0, 0]), NO_FAMILY, []
        for family in self._families[colour] if colour != _LONE else ():
            if family.reach & here:
                merged = merged.joined(family)
                parts.append(family)
            elif other is NO_FAMILY:
                other = family
        tokens: list[_Token] = []
        reach, free = merged.reach if parts else here, minus(self._free, here)
        for audience in self._audiences:
            if reach & audience.stage.beside:
                tokens += self._tokens(audience, free, merged, parts)
        return merged, other, tokens

    def _tokens(self, audience: _Audience, free: Hexes, merged: Family, parts: list[Family]) -> list[_Token]:
        """The stage's tokens once the die is booked, with `free` the hexes that are then unbooked."""
        stage = audience.stage
        weight, waiting = self._listener_weight(merged, stage, free), size(stage.needs & free)
        if waiting:
            others = audience.listeners
            for part in parts:
                counted, (a, b, c) = self._listener_weight(part, stage, self._free), part.faces
                others = [others[0] - counted * a, others[1] - counted * b, others[2] - counted * c]
        else:
            # The stage performs now, so families that were only near it do not count.
            others = self._listeners(stage, free, merged.dice)
        tokens = []
        for feature, value in audience.values:
            tokens.append((feature, others[feature] + weight * merged.faces[feature], weight, waiting, value))
        return tokens

    def _gains_of(self, seat: int, colour: int, spot: int, viewer: int) -> list[float]:
        majorities, die = self._majorities, ONE_DIE[seat]
        merged, other, tokens = self._placings(colour, spot)
        at_stage, under_banner = majorities.at_stage, majorities.under_banner
        any_face, gains = 0.0, [0.0, 0.0, 0.0]
        for feature, listeners, weight, waiting, before in tokens:
            without = at_stage(feature, listeners, waiting)[viewer]
            any_face += without - before[viewer]
            gains[feature] += at_stage(feature, listeners + weight * die, waiting)[viewer] - without
        if colour != _LONE:
            takes_banner = size(merged.dice) >= size(other.dice)
            keeps = (
                majorities.keeps_banner(merged, other)
                if takes_banner
                else 1 - majorities.keeps_banner(other, merged)
            )
            any_face -= self._banners[colour][viewer]
            for feature, tally in enumerate(merged.faces):
                without = under_banner(feature, tally)[viewer]
                any_face += (
                    keeps * without + (1 - keeps) * under_banner(feature, other.faces[feature])[viewer]
                )
                gains[feature] += keeps * (under_banner(feature, tally + die)[viewer] - without)
                points = self._state.showing(merged.dice, feature) + 1
                gains[feature] += majorities.importance[viewer][seat] * points
        return [any_face + gains[0], any_face + gains[1], any_face + gains[2]]
