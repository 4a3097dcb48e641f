"""What a die on a hex is worth to the active player, in points."""

from collections.abc import Iterable, Sequence
from math import exp

from greenroom.games.bebop.bots.styles import Style
from greenroom.games.bebop.edition.hexes import ONLY, Hexes, minus, size
from greenroom.games.bebop.edition.layout import Stage
from greenroom.games.bebop.edition.pieces import COLOUR_OF, FACE_OF
from greenroom.games.bebop.rules.phases.stages import listeners
from greenroom.games.bebop.rules.state import BebopState

TOKEN_VALUE = 1.5
"""What a token tends to bring from the banner families."""
FILL_CHANCE = 0.85
"""How likely a hex that a stage waits for is to be booked in the end."""
SPREAD_PER_HEX = 0.35
"""How unsure a lead is, in dice, for each hex that its stage waits for."""


class Evaluator:
    """Rates bookings in one position. It caches its answers, so the state must not change."""

    def __init__(self, state: BebopState, style: Style) -> None:
        self.state = state
        self.style = style
        self.seat = state.active
        seats = sum(state.board.supply) * state.players
        self.progress = size(state.booked) / seats
        """From 0 at the start to 1 at the end."""
        self._stages = [
            (stage, listeners(state, stage), state.waits_for(stage)) for stage in state.stages_to_perform()
        ]
        self._values: dict[tuple[int, int], Sequence[float]] = {}
        self._stage_values: dict[tuple[int, Hexes, int], Sequence[float]] = {}

    def value(self, die: int, spot: int) -> float:
        return self.by_face(COLOUR_OF[die], spot)[FACE_OF[die]]

    def liking(self, die: int, spot: int) -> float:
        """The value of booking one of my open seats, as my style has it."""
        return self.value(die, spot) + self.style.booking(self.state, die, spot)

    def best(self, dice: Iterable[int], spot: int) -> float:
        return max([self.value(die, spot) for die in dice], default=0.0)

    def by_face(self, colour: int, spot: int) -> Sequence[float]:
        # Lone dice of all colours are worth the same.
        key = (colour if self.state.is_beside_colour(spot, colour) else -1, spot)
        if key not in self._values:
            self._values[key] = self._evaluate(colour, spot, self.state.family_at(spot, colour))
        return self._values[key]

    def pairs(self) -> list[tuple[int, int]]:
        """A die for each of my open seats, the best match first."""
        dice, spots, pairs = list(self.state.hands[self.seat]), list(self.state.open[self.seat]), []
        while dice and spots:
            die, spot = max(((die, spot) for die in dice for spot in spots), key=lambda p: self.liking(*p))
            dice.remove(die)
            spots.remove(spot)
            pairs.append((die, spot))
        return pairs

    def _evaluate(self, colour: int, spot: int, family: Hexes) -> Sequence[float]:
        state, here = self.state, ONLY[spot]
        values = [0.0, 0.0, 0.0]
        if family:
            for face, banner in enumerate(self._banner_gain(colour, family)):
                values[face] = state.showing(family, face) + 1 + banner
        reach = family | here
        for stage, listening, missing in self._stages:
            if stage.beside & reach:
                before = self._stage_value(stage, listening, size(missing))[-1]
                after = self._stage_value(stage, listening | minus(family, here), size(minus(missing, here)))
                for face in range(3):
                    values[face] += after[face] - before
        return values

    def _stage_value(self, stage: Stage, listening: Hexes, waiting: int) -> Sequence[float]:
        """What I expect from the stage with one more listener of each face, and last with none."""
        key = (stage.number, listening, waiting)
        if key not in self._stage_values:
            state, values = self.state, [0.0] * 4
            for feature in state.stage_tokens[stage.number]:
                rating = state.board.edition.rating_track[state.markers[feature]]
                prize = (rating + TOKEN_VALUE) * FILL_CHANCE**waiting
                lead, counts = self._lead(listening, feature)
                without = _share(lead, SPREAD_PER_HEX * waiting) if waiting or counts else 0.0
                for face in range(4):
                    values[face] += prize * (
                        _share(lead + 1, SPREAD_PER_HEX * waiting) if face == feature else without
                    )
            self._stage_values[key] = values
        return self._stage_values[key]

    def _banner_gain(self, colour: int, family: Hexes) -> Sequence[float]:
        """By face, how much more I expect from this colour's banner."""
        state, gains = self.state, [0.0, 0.0, 0.0]
        holder, spread = state.banners[colour], 2 * (1 - self.progress)
        if size(family) >= size(holder):
            for feature, tokens in enumerate(state.tokens[self.seat]):
                prize = tokens + 1 - self.progress
                before = _share(self._lead(holder, feature)[0], spread)
                lead = self._lead(family, feature)[0]
                for face in range(3):
                    gains[face] += prize * (_share(lead + (face == feature), spread) - before)
        return gains

    def _lead(self, dice: Hexes, feature: int) -> tuple[int, int]:
        """How far I am ahead of the best of the others, and how many I have."""
        counts = list(self.state.showing_by_seat(dice, feature))
        mine = counts.pop(self.seat)
        return mine - max(counts), mine


def _share(lead: int, spread: float) -> float:
    """The share of a prize that the lead should bring. With no spread it is all, half or nothing."""
    return 1 / (1 + exp(-max(-30.0, min(30.0, lead / (spread + 0.01)))))
