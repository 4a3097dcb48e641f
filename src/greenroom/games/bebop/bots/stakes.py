"""What a majority at a stage, or in a banner family, is likely to be worth to each seat."""

from functools import cache
from math import exp
from operator import mul
from typing import TypeAlias

from greenroom.games.bebop.bots.weights import Weights
from greenroom.games.bebop.finale import scores
from greenroom.games.bebop.hexes import Hexes, set_of
from greenroom.games.bebop.pieces import FEATURES
from greenroom.games.bebop.state import BebopState
from greenroom.kernel.expert import softmax

Tally: TypeAlias = int
"""Dice of one face, in eighths, with `BITS` bits for each seat: so tallies add up, and make cheap keys."""
BITS = 10
WHOLE = 8

Leads: TypeAlias = list[float]
"""By seat, its points less those of its rivals."""


def tallies(state: BebopState, dice: Hexes) -> list[Tally]:
    """By feature, with each die as one eighth."""
    counted = [0, 0, 0]
    for seat, fans in enumerate(state.fans):
        if theirs := dice & fans:
            for feature, showing in enumerate(state.faces):
                counted[feature] += (theirs & showing).bit_count() << BITS * seat
    return counted


class Stakes:
    """Fixed for one decision, so that all its moves are weighed alike and answers can be kept."""

    def __init__(self, state: BebopState, weights: Weights) -> None:
        board, seats = state.board, range(state.players)
        self.weights = weights
        self._state = state
        self._shifts = [BITS * seat for seat in seats]
        self.regard = _regard(scores(state), weights.focus)
        """By seat, what a point of each seat's is worth to it."""

        self._bookings = sum(map(sum, state.supplies)) + sum(map(len, state.open))
        self.ahead = max(0, self._bookings - 1) / (sum(board.supply) * state.players)
        """How much of the game is to come after one more booking, from 1 to 0."""
        free = (set_of(board.normal) & ~state.booked).bit_count()
        self._fills = max(0.0, 1 - weights.gaps * max(0, free - self._bookings + 1) / max(1, free))

        live = [stage for stage in board.stages if state.bills[stage.number]]
        waits = [(stage.needs & ~state.booked).bit_count() for stage in live]
        self._usual_wait = max(1, sum(waits)) / max(1, len(waits))
        self._left = [sum(feature in bill for bill in state.bills) for feature in range(len(FEATURES))]

        self.size_doubt = 0.05 + weights.size_doubt * self.ahead**0.5
        self._banner_doubt = 0.05 + weights.banner_doubt * self.ahead**0.5
        holders = [tallies(state, family) for family in state.banners]
        self._token_worths = [
            [
                weights.token * sum(odds)
                for odds in zip(*[self._lead_odds(holder[feature]) for holder in holders], strict=True)
            ]
            for feature in range(len(FEATURES))
        ]
        self._tokens = [
            [held[feature] + weights.tokens_to_come * left / state.players for held in state.tokens]
            for feature, left in enumerate(self._left)
        ]
        self.at_stage = cache(self._at_stage)
        self.under_banner = cache(self._under_banner)
        self._prizes = cache(self._prizes_of)

    def leads(self, points: list[float]) -> Leads:
        return [sum(map(mul, regard, points)) for regard in self.regard]

    def _at_stage(self, feature: int, listeners: Tally, waiting: int) -> Leads:
        """For one token of a stage that waits for that many hexes."""
        counts = [listeners >> shift & (1 << BITS) - 1 for shift in self._shifts]
        most = max(counts)
        if waiting:
            doubt = WHOLE * self.weights.stage_doubt * waiting**self.weights.doubt_growth
            odds = [exp((count - most) / doubt) for count in counts]
            nobody = exp(min(30.0, (WHOLE / 2 - most) / doubt)) / waiting
        else:
            odds, nobody = [float(count == most > 0) for count in counts], not most
        total = sum(odds) + nobody
        return self.leads(
            [odd * prize / total for odd, prize in zip(odds, self._prizes(feature, waiting), strict=True)]
        )

    def _prizes_of(self, feature: int, waiting: int) -> list[float]:
        """By seat, what winning brings. The longer the wait, the further the marker will have dropped."""
        track = self._state.board.edition.rating_track
        later = (self._left[feature] - 1) * min(1.0, waiting / (2 * self._usual_wait))
        place, between = divmod(self._state.markers[feature] + later, 1)
        above, below = (track[min(int(place) + step, len(track) - 1)] for step in (0, 1))
        performs = self._fills**waiting if waiting < self._bookings + 1 else 0.0
        return [
            performs * (above + between * (below - above) + token) for token in self._token_worths[feature]
        ]

    def _under_banner(self, feature: int, family: Tally) -> Leads:
        """For one feature of a family that ends with the banner."""
        return self.leads(list(map(mul, self._lead_odds(family), self._tokens[feature])))

    def _lead_odds(self, family: Tally) -> list[float]:
        """Each seat's chance of the majority, which a tie gives in full."""
        counts = [family >> shift & (1 << BITS) - 1 for shift in self._shifts]
        most, doubt = max(1, *counts), self._banner_doubt
        odds = [exp((count - most) / doubt) for count in counts]
        total, tie = (
            sum(odds) + (1 - self.ahead) ** 2 * exp((1 - most) / doubt) * (not family),
            exp(0.5 / doubt),
        )
        return [odd * tie / (total + odd * (tie - 1)) for odd in odds]


def _regard(points: tuple[int, ...], focus: float) -> list[list[float]]:
    """A point of my own is worth 1, and my rivals' share -1, with most on whoever is ahead."""
    regard = []
    for seat in range(len(points)):
        row = [-share for share in softmax([focus * p for other, p in enumerate(points) if other != seat], 1)]
        row.insert(seat, 1.0)
        regard.append(row)
    return regard
