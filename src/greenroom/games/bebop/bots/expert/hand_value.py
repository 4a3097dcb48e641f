"""What the dice that are not yet on the board could gain there."""

from functools import cache
from operator import mul

from greenroom.games.bebop.bots.expert.board_value import BoardValue
from greenroom.games.bebop.bots.expert.majorities import Majorities
from greenroom.games.bebop.edition.hexes import members, set_of
from greenroom.games.bebop.edition.pieces import COLOUR_OF, COLOURS, FACE_OF, FEATURES
from greenroom.games.bebop.rules.state import BebopState

_HEXES_RECHECKED = 4
"""How many of a die's best hexes are weighed again after a booking elsewhere."""


class HandValue:
    """Valid until a die is booked, like its `BoardValue`."""

    def __init__(self, state: BebopState, majorities: Majorities, earlier: "HandValue | None" = None) -> None:
        self.board_value: BoardValue = BoardValue(state, majorities, earlier.board_value if earlier else None)
        self._state, self._weights, self._earlier = state, majorities.weights, earlier
        faces = state.board.edition.faces
        self.face_odds = [faces.count(feature) / len(faces) for feature in FEATURES]
        self._empty = set_of(state.empty_normal)
        self.ranking = cache(self._ranking)
        self.fallback = cache(self._fallback)

    def gain(self, seat: int, die: int, spot: int, viewer: int) -> float:
        """What the viewer's lead gains if that seat books the die with its present face."""
        return self.board_value.gains(seat, COLOUR_OF[die], spot, viewer)[FACE_OF[die]]

    def gain_with_reroll(self, seat: int, die: int, spot: int) -> float:
        """What that seat's own lead gains, if it has time to reroll the die."""
        gains = self.board_value.gains(seat, COLOUR_OF[die], spot, seat)
        gain, rolled = gains[FACE_OF[die]], sum(map(mul, gains, self.face_odds))
        return gain + self._weights.reroll * (rolled - gain) if rolled > gain else gain

    def _ranking(self, seat: int, die: int) -> list[tuple[float, int]]:
        """The empty hexes with the die's gain on each, the best first."""
        hexes = self._empty
        if self._earlier and self._state.latest is not None:
            best = [spot for _, spot in self._earlier.ranking(seat, die)[:_HEXES_RECHECKED]]
            hexes &= set_of(best) | self.board_value.affected_by(self._state.latest)
        return sorted(
            [(self.gain_with_reroll(seat, die, spot), spot) for spot in members(hexes)], reverse=True
        )

    def _fallback(self, seat: int, spot: int) -> float:
        """What an open seat should gain with a die that is yet to be taken."""
        gains = [self.board_value.gains(seat, colour, spot, seat) for colour in range(len(COLOURS))]
        usual = sum([sum(map(mul, faces, self.face_odds)) for faces in gains]) / len(gains)
        best = max([gains[COLOUR_OF[die]][FACE_OF[die]] for die in self._state.queue], default=usual)
        return usual + self._weights.queue * (best - usual)
