"""What a majority at a stage, or in a banner family, is likely to be worth to each seat."""

from collections.abc import Sequence
from functools import cache
from math import exp, sqrt, tanh
from operator import mul
from typing import TypeAlias

from greenroom.games.bebop.bots.expert.families import Family, Tally, by_seat, family_of
from greenroom.games.bebop.bots.expert.weights import Weights
from greenroom.games.bebop.edition.hexes import minus, size
from greenroom.games.bebop.edition.pieces import FEATURES
from greenroom.games.bebop.rules.phases.finale import scores
from greenroom.games.bebop.rules.phases.stages import listeners
from greenroom.games.bebop.rules.state import BebopState
from greenroom.kernel.hooks.expert import softmax

Leads: TypeAlias = list[float]
"""By seat, its points less those of its rivals."""

FULL_LISTENER = 8
"""Listeners are counted in eighths, as a family that is only near a stage counts in part."""

_MIN_SPREAD = 0.05
_MISS_CHANCE = 1 / 3
"""How likely a booking beside a stage is not to bring a feature that no listener shows yet."""


class Majorities:
    """Fixed for one decision, so that all its moves are rated alike and answers can be cached."""

    def __init__(self, state: BebopState, weights: Weights) -> None:
        board, features = state.board, range(len(FEATURES))
        self.weights = weights
        self._state = state
        self.importance = _importance(scores(state), weights.focus)
        """By seat, what a point of each seat's is worth to it."""
        self.bookings = sum(map(sum, state.supplies)) + sum(map(len, state.open))
        """How many bookings are still to come."""

        free = size(minus(board.normal_set, state.booked))
        spare = max(0, free - self.bookings + 1)
        self._fill_chance = max(0.0, 1 - weights.gaps * spare / max(1, free))
        """How likely a hex that a stage waits for is to be booked in the end."""
        waits = [size(state.waits_for(stage)) for stage in state.stages_to_perform()]
        self._usual_wait = max(1, sum(waits)) / max(1, len(waits))
        self._tokens_left = [sum(feature in tokens for tokens in state.stage_tokens) for feature in features]
        self._drops_left = drops_left(state)

        self._game_left = max(0, self.bookings - 1) / (sum(board.supply) * state.players)
        """How much of the game is left after one more booking, from 1 to 0."""
        self._size_spread = _MIN_SPREAD + weights.size_spread * sqrt(self._game_left)
        self._banner_spread = _MIN_SPREAD + weights.banner_spread * sqrt(self._game_left)
        holders = [family_of(state, dice) for dice in state.banners]
        self._token_values = [self._token_value(feature, holders) for feature in features]
        self._final_tokens = [
            [held[feature] + weights.tokens_to_come * left / state.players for held in state.tokens]
            for feature, left in enumerate(self._tokens_left)
        ]

        self.at_stage = cache(self._at_stage)
        self.under_banner = cache(self._under_banner)
        self._prizes = cache(self._prizes_for)

    def leads(self, points: Sequence[float]) -> Leads:
        return [sum(map(mul, importance, points)) for importance in self.importance]

    def keeps_banner(self, holder: Family, challenger: Family) -> float:
        """The chance that the one family, and not the other, ends with it."""
        lead = size(holder.dice) - size(challenger.dice) + 0.5
        return (1 + tanh(lead / self._size_spread / 2)) / 2

    def _at_stage(self, feature: int, tally: Tally, waiting: int) -> Leads:
        """The expected leads from one token of a stage that waits for that many hexes."""
        counts = by_seat(tally, self._state.players)
        most = max(FULL_LISTENER // 2, *counts)
        if waiting:
            spread = FULL_LISTENER * self.weights.stage_spread * waiting**self.weights.spread_growth
            odds = [exp((count - most) / spread) for count in counts]
            nobody = exp((FULL_LISTENER // 2 - most) / spread) / waiting
        else:
            odds, nobody = [float(count == most) for count in counts], not tally
        total, prizes = sum(odds) + nobody, self._prizes(feature, waiting)
        return self.leads([odd * prize / total for odd, prize in zip(odds, prizes, strict=True)])

    def _prizes_for(self, feature: int, waiting: int) -> list[float]:
        """By seat, what winning brings. The longer the wait, the further the marker will have dropped."""
        track = self._state.board.edition.rating_track
        drops = max(0, self._drops_left[feature] - 1) * min(1.0, waiting / (2 * self._usual_wait))
        place, between = divmod(self._state.markers[feature] + drops, 1)
        above, below = (track[min(int(place) + step, len(track) - 1)] for step in (0, 1))
        rating = above + between * (below - above)
        performs = self._fill_chance**waiting if waiting <= self.bookings else 0.0
        return [performs * (rating + token) for token in self._token_values[feature]]

    def _token_value(self, feature: int, holders: list[Family]) -> list[float]:
        """By seat: a token pays a point for each banner family in which its owner leads."""
        odds = [self._lead_odds(family.faces[feature]) for family in holders]
        return [self.weights.token * sum(theirs) for theirs in zip(*odds, strict=True)]

    def _under_banner(self, feature: int, family: Tally) -> Leads:
        """The expected leads from one feature of a family that ends with the banner."""
        return self.leads(list(map(mul, self._lead_odds(family), self._final_tokens[feature])))

    def _lead_odds(self, family: Tally) -> list[float]:
        """Each seat's chance of the majority. A tie pays in full, so each seat gets half a die extra."""
        counts = by_seat(family, self._state.players)
        most, spread = max(1, *counts), self._banner_spread
        odds = [exp((count - most) / spread) for count in counts]
        nobody = (1 - self._game_left) ** 2 * exp((1 - most) / spread)
        total, start = sum(odds) + nobody, exp(0.5 / spread)
        return [odd * start / (total + odd * (start - 1)) for odd in odds]


def drops_left(state: BebopState) -> list[float]:
    """By feature, how often its marker can be expected to drop if every stage performs."""
    drops = [0.0] * len(FEATURES)
    for stage in state.stages_to_perform():
        listening, waiting = listeners(state, stage), size(state.waits_for(stage))
        for feature in state.stage_tokens[stage.number]:
            may_stay = state.ruleset.unscored_marker_stays and not state.showing(listening, feature)
            drops[feature] += 1 - _MISS_CHANCE**waiting if may_stay else 1
    return drops


def _importance(points: tuple[int, ...], focus: float) -> list[list[float]]:
    """A seat's own point counts 1. Its rivals' points count -1 together, with most weight on the leader."""
    importance = []
    for seat in range(len(points)):
        rivals = [focus * score for other, score in enumerate(points) if other != seat]
        row = [-share for share in softmax(rivals, 1)]
        row.insert(seat, 1.0)
        importance.append(row)
    return importance
