"""The legend's forecast. Its rivals build for the vote and bide their time, and it knows when to stop."""

from collections.abc import Sequence
from functools import cached_property
from itertools import zip_longest
from math import hypot
from statistics import fmean
from typing import NamedTuple

from greenroom.games.rockening.bots.expert.forecast import Contest, Estimate, Forecast, Future, Position
from greenroom.games.rockening.bots.expert.hands import Hand, Holding, RatedCard, holding, keep, strength
from greenroom.games.rockening.bots.expert.rivals import Manner
from greenroom.games.rockening.bots.legend.crowd import liking, rate_for_a_crowd
from greenroom.games.rockening.edition.schema import HAND_LIMIT
from greenroom.games.rockening.rules.terms import Part
from greenroom.kernel.hooks.expert import softmax

_WHOLE_DECK = 19
"""The cards of a starter deck that come into play."""
_AT_THE_END = 11
"""About how many cards a patient player has seen when a game ends."""
_THREAT = 4.0
"""A rival who is this many points ahead of another is e times the threat."""


class _Stage(NamedTuple):
    """A round, as a play-out needs it."""

    calling: Contest
    """The vote if the seat calls Deadline just before it."""
    ends: float
    called: Contest
    """The vote if a rival calls Deadline in it."""
    drift: float
    """The points that a rival's band gains from one more turn."""


class CrowdForecast(Forecast):
    rivals_play = Manner(rate_for_a_crowd, per_fight=0.05, calls_at_once=False)
    horizon = 12

    def points(self, parts: Sequence[Part]) -> float:
        return super().points(parts) + sum(liking(part.card) for part in parts)

    @cached_property
    def rivals_seen(self) -> int:
        """The cards that a rival has had in hand so far, on average."""
        return round(fmean(self.seen(seat, 0) for seat in self.rivals))

    def lift(self, card: RatedCard) -> float:
        """The points that a card adds to the band that a rival will end with, on average."""
        seen = max(self.rivals_seen + 2, _AT_THE_END) if self.is_open else self.rivals_seen
        return self.rival_model.lift(card, seen=seen)

    # The rivals

    def _known_lift(self, seat: int) -> float:
        player = self.view.players[seat]
        lifts = sorted(map(self.lift, self.rate_cards(player.held + player.maybe_held)))
        return float(self.weights.seen * sum(lifts[-self.view.options.band_size :]))

    def _estimate(self, seat: int, turns: int) -> Estimate:
        if seat == self.view.caller:
            return self._as_caller(seat, turns)
        progress, weights = self.rival_model.after(self.seen(seat, turns)), self.weights
        mean = progress.mean + self._known[seat] - weights.behind
        return Estimate(seat, mean, hypot(weights.audience, progress.spread))

    def _as_caller(self, seat: int, turns: int) -> Estimate:
        """Whoever calls Deadline likes their band, and the earlier they call, the more that tells."""
        seen, weights = self.seen(seat, turns), self.weights
        now, late = self.rival_model.after(seen), self.rival_model.after(max(seen, _WHOLE_DECK))
        mean = now.mean + weights.caller * (late.mean - now.mean) + self._known[seat] / 2
        return Estimate(seat, mean, hypot(weights.audience, late.spread))

    def _next_gain(self, seat: int, turns: int) -> float:
        now, then = (self.rival_model.after(self.seen(seat, more)).mean for more in (turns, turns + 1))
        return then - now

    @cached_property
    def _stages(self) -> list[_Stage]:
        stages, sway = [], self.weights.audience
        for number, (ends, rivals) in enumerate(self.rounds):
            turns, calling = self._turns(number), Contest(rivals, sway)
            gains = [self._next_gain(seat, turns[seat]) for seat in self.rivals]
            # Nobody can say who would call, so each rival is the caller in turn. Half of the others have
            # already moved in that round, and get a turn more.
            caller = self.rivals[number % len(self.rivals)]
            after_a_call = [
                self._as_caller(caller, turns[caller])
                if guess.seat == caller
                else guess._replace(mean=guess.mean + gain / 2)
                for guess, gain in zip(rivals, gains, strict=True)
            ]
            called = Contest(after_a_call, sway) if self.is_open else calling
            stages.append(_Stage(calling, ends, called, fmean(gains)))
        return stages

    @cached_property
    def _threats(self) -> dict[int | None, float]:
        """Each rival's share of the danger, by which their gain is the seat's loss."""
        means = [guess.mean for guess in self.rounds[0].rivals]
        return dict(zip(self.rivals, softmax(means, _THREAT), strict=True))

    # Play-outs

    def chances(self, position: Position, futures: list[Future]) -> list[float]:
        left = max(0, len(self.deck) - position.blind_out)
        ceiling = strength(position.hand + self.deck, self.view.options.band_size)
        handicap = position.partner_gains * self._threats.get(position.partner, 0.0)
        start = self._holding(position.hand)
        return [
            self._until_the_vote(
                self._holding(position.hand + blind[: position.blind_in]) if position.blind_in else start,
                position.calls,
                draws[:left],
                (left, ceiling, -handicap),
            )
            for draws, blind in futures
        ]

    def _holding(self, cards: Hand) -> Holding:
        view, kept = self.view, keep(cards, HAND_LIMIT, self.per_fight)
        return holding(kept, view.options.band_size, self.per_fight, view.deadline)

    def _until_the_vote(
        self, hand: Holding, calls: bool | None, draws: Hand, outlook: tuple[int, float, float]
    ) -> float:
        """It calls Deadline once the next draw would do less for its band than a turn does for a rival's."""
        (left, ceiling, traded), weights = outlook, self.weights
        a_round, upgrades, discount = weights.own_trades * self.is_open, weights.upgrades, weights.discount
        if_it_calls = hand.points if hand.fights >= self.view.deadline and self.is_open else None
        won, going_on = 0.0, 1.0
        for (calling, ends, called, drift), card in zip_longest(self._stages, draws):
            if if_it_calls is not None and calls is not False:
                to_come = upgrades * max(0.0, ceiling - hand.points) / left if left > 0 else 0.0
                if calls or hand.points + to_come - if_it_calls <= drift:
                    return won + going_on * calling[if_it_calls + traded]
            after, points, if_it_calls = hand[card] if card else (None, hand.points, if_it_calls)
            traded += a_round
            if ends:
                won += going_on * ends * called[points + traded]
            going_on *= (1 - ends) * discount
            hand, calls, left = hand if after is None else after, None, left - 1
        return won
