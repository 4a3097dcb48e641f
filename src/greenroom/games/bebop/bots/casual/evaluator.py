"""What a die on a hex is worth to the active player, in points."""

from collections.abc import Iterable, Sequence
from math import exp

from greenroom.games.bebop.edition.hexes import ONLY, Hexes, minus, size
from greenroom.games.bebop.edition.layout import Stage
from greenroom.games.bebop.edition.pieces import COLOUR_OF, FACE_OF
from greenroom.games.bebop.rules.phases.stages import listeners
from greenroom.games.bebop.rules.state import BebopState

TOKEN = 1.5
"""What a token tends to bring from the banner families."""
FILLS = 0.85
"""How likely a hex that a stage waits for is to be booked in the end."""
DOUBT = 0.35
"""How unsure a lead is, in dice, for each hex that its stage waits for."""


class Judge:
    """For one position, which must not change: its answers are kept."""

    def __init__(self, state: BebopState) -> None:
        self.state = state
        self.seat = state.active
        seats = sum(state.board.supply) * state.players
        self.progress = size(state.booked) / seats
        """From 0 at the start to 1 at the end."""
        self._stages = [(stage, listeners(state, stage)) for stage in state.stages_to_perform()]
        self._worths: dict[tuple[int, int], Sequence[float]] = {}
        self._stakes: dict[tuple[int, Hexes, int], Sequence[float]] = {}

    def worth(self, die: int, spot: int) -> float:
        return self.by_face(COLOUR_OF[die], spot)[FACE_OF[die]]

    def best(self, dice: Iterable[int], spot: int) -> float:
        return max([self.worth(die, spot) for die in dice], default=0.0)

    def by_face(self, colour: int, spot: int) -> Sequence[float]:
        family = self.state.family_at(spot, colour)
        # Lone dice of all colours are worth the same.
        key = (colour if family else -1, spot)
        if key not in self._worths:
            self._worths[key] = self._weigh(colour, spot, family)
        return self._worths[key]

    def pairs(self) -> list[tuple[int, int]]:
        """A die for each of my open seats, the best match first."""
        dice, spots, pairs = list(self.state.hands[self.seat]), list(self.state.open[self.seat]), []
        while dice and spots:
            die, spot = max(((die, spot) for die in dice for spot in spots), key=lambda p: self.worth(*p))
            dice.remove(die)
            spots.remove(spot)
            pairs.append((die, spot))
        return pairs

    def _weigh(self, colour: int, spot: int, family: Hexes) -> Sequence[float]:
        state, here = self.state, ONLY[spot]
        worths = [0.0, 0.0, 0.0]
        if family:
            for face, banner in enumerate(self._banner_gain(colour, family)):
                worths[face] = state.showing(family, face) + 1 + banner
        reach = family | here
        for stage, listening in self._stages:
            if stage.beside & reach:
                missing = state.waits_for(stage)
                before = self._stake(stage, listening, size(missing))[-1]
                after = self._stake(stage, listening | minus(family, here), size(minus(missing, here)))
                for face in range(3):
                    worths[face] += after[face] - before
        return worths

    def _stake(self, stage: Stage, listening: Hexes, waiting: int) -> Sequence[float]:
        """What I expect from the stage with one more listener of each face, and last with none."""
        key = (stage.number, listening, waiting)
        if key not in self._stakes:
            state, stakes = self.state, [0.0] * 4
            for feature in state.stage_tokens[stage.number]:
                rating = state.board.edition.rating_track[state.markers[feature]]
                prize = (rating + TOKEN) * FILLS**waiting
                lead, counts = self._lead(listening, feature)
                without = _share(lead, DOUBT * waiting) if waiting or counts else 0.0
                for face in range(4):
                    stakes[face] += prize * (
                        _share(lead + 1, DOUBT * waiting) if face == feature else without
                    )
            self._stakes[key] = stakes
        return self._stakes[key]

    def _banner_gain(self, colour: int, family: Hexes) -> Sequence[float]:
        """By face, how much more I expect from this colour's banner."""
        state, gains = self.state, [0.0, 0.0, 0.0]
        holder, doubt = state.banners[colour], 2 * (1 - self.progress)
        if size(family) >= size(holder):
            for feature, tokens in enumerate(state.tokens[self.seat]):
                prize = tokens + 1 - self.progress
                before = _share(self._lead(holder, feature)[0], doubt)
                lead = self._lead(family, feature)[0]
                for face in range(3):
                    gains[face] += prize * (_share(lead + (face == feature), doubt) - before)
        return gains

    def _lead(self, dice: Hexes, feature: int) -> tuple[int, int]:
        """How far I am ahead of the best of the others, and how many I have."""
        counts = list(self.state.showing_by_seat(dice, feature))
        mine = counts.pop(self.seat)
        return mine - max(counts), mine


def _share(lead: int, doubt: float) -> float:
    """How much of a prize that lead should bring. With no doubt left it is all, half or nothing."""
    return 1 / (1 + exp(-max(-30.0, min(30.0, lead / (doubt + 0.01)))))
