"""A forecast of when the vote will come, and of how good each band will be by then."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from math import exp, hypot, inf, prod
from random import Random
from typing import Any, NamedTuple

from greenroom.games.rockening.bots.casual.habits import PER_FIGHT
from greenroom.games.rockening.bots.evaluator import evaluator_for
from greenroom.games.rockening.bots.expert.hands import Hand, Holding, holding, keep
from greenroom.games.rockening.bots.expert.rivals import AS_CASUAL, rival_model
from greenroom.games.rockening.bots.styles import NEUTRAL, Style
from greenroom.games.rockening.edition.cards import Band
from greenroom.games.rockening.edition.schema import HAND_LIMIT
from greenroom.games.rockening.rules.ruleset import Ruleset
from greenroom.games.rockening.rules.state import turn_order
from greenroom.games.rockening.rules.terms import Part
from greenroom.games.rockening.rules.view import RockView

_UNLIKELY = 0.04
"""A round that the game is less likely than this to outlast is taken to be the last."""
_MOST_BLIND = 6
"""Further blind cards in a bid are not counted."""
_LASTING_SHARE = 0.6
"""The share of a swap's gain or loss that later draws leave standing."""
_LOGISTIC = 1.702
"""Scales the logistic curve to lie closest to the normal one."""
_DISCOUNT = 0.995
"""A win one round later counts for this much, so that a table of experts does not stall."""


class Estimate(NamedTuple):
    """The points of a seat's band at the vote."""

    seat: int
    mean: float
    spread: float

    def is_under(self, points: float) -> float:
        return 1 / (1 + exp(min(50.0, _LOGISTIC * (self.mean - points) / self.spread)))


class Contest(dict[float, float]):
    """The chance that a band of some points beats all of those rivals, worked out once for each figure.

    The audience may take to the band or against it by `sway`, as to any other.
    """

    def __init__(self, rivals: list[Estimate], sway: float) -> None:
        self._rivals = [(mean, _LOGISTIC / sd, exp(_LOGISTIC / sd * sway)) for _, mean, sd in rivals]

    def __missing__(self, points: float) -> float:
        disliked = liked = 1.0
        for mean, slope, swayed in self._rivals:
            odds = exp(power) if (power := slope * (mean - points)) < 50 else 1e20
            disliked *= 1 + odds * swayed
            liked *= 1 + odds / swayed
        self[points] = chance = (1 / disliked + 1 / liked) / 2
        return chance


class Round(NamedTuple):
    """The rivals' turns before one of the seat's own."""

    ends: float
    """The chance that one of them calls Deadline, if nobody has yet."""
    rivals: list[Estimate]
    """Their bands, if this is the last turn that each has."""


class Future(NamedTuple):
    """One sample of the cards to come. All choices are rated on the same ones, so that luck cancels out."""

    draws: Hand
    blind_cards: Hand
    """The blind cards that a rival's deck would give."""


@dataclass(frozen=True, slots=True)
class Position:
    """Where a choice leaves the seat."""

    hand: Hand
    calls: bool | None = False
    """Whether it calls Deadline in this turn. None leaves that open."""
    blind_in: int = 0
    blind_out: int = 0
    partner: int | None = None
    partner_gains: float = 0.0


class Forecast:
    rivals_play = AS_CASUAL
    horizon = 10
    """The most rounds that are played out."""

    def __init__(self, ruleset: Ruleset, view: RockView, weights: Any, style: Style = NEUTRAL) -> None:
        self.view, self.weights, self.style = view, weights, style
        self.evaluator = evaluator_for(ruleset, view.options)
        self.rival_model = rival_model(ruleset, view, self.rivals_play)
        self.hand, self.deck = self.rate_cards(view.hand), self.rate_cards(view.deck)
        self.is_open = view.stage == "open"
        self.per_fight = weights.per_fight * 100 / view.deadline if self.is_open else 0.0
        self.rival_per_fight = PER_FIGHT * 100 / view.deadline if self.is_open else 0.0
        self.lasting_share = _LASTING_SHARE if self.is_open else 1.0
        seats = range(len(view.players)) if self.is_open else view.contenders
        self.rivals = [seat for seat in seats if seat != view.seat]
        self._known = {seat: self._known_lift(seat) for seat in self.rivals}
        self.rounds = self._rounds() if self.is_open else [Round(1.0, self._final_estimates())]

    def rate_cards(self, cards: Iterable[Band]) -> Hand:
        rate, evaluator = self.rivals_play.rate, self.evaluator
        return tuple([rate(evaluator.ruleset, card, evaluator.options) for card in cards])

    def points(self, parts: Sequence[Part]) -> float:
        """Those of a band that has been cast."""
        return self.evaluator.appeal(parts)

    def futures(self, count: int, rng: Random) -> list[Future]:
        """Each card of the deck comes first equally often, which removes the noise from a last turn."""
        view, deck = self.view, list(self.deck)
        draws = min(len(deck), len(self.rounds) if self.is_open or view.seat in view.to_play else 0)
        bids = view.auction.bids if view.auction else ()
        most = min(_MOST_BLIND, max((bid.blind for bid in bids), default=0))
        blind = [self.rival_model.unseen(count, rng) for _ in range(most)]
        futures = []
        for number in range(count):
            first = number % max(1, len(deck))
            if not first:
                rng.shuffle(deck)
            blind_cards = tuple([cards[number] for cards in blind])
            futures.append(Future(tuple((deck[first:] + deck[:first])[:draws]), blind_cards))
        return futures

    def chances(self, position: Position, futures: list[Future]) -> list[float]:
        """The seat's chance of winning in each of the futures."""
        rounds = [(ends, self._contest(rivals, position)) for ends, rivals in self.rounds]
        left = max(0, len(self.deck) - position.blind_out)
        hand = keep(position.hand, HAND_LIMIT, self.per_fight)
        start = self._holding(hand)
        return [
            self._play_out(
                self._holding(hand + blind_cards[: position.blind_in]) if position.blind_in else start,
                position.calls,
                draws[:left],
                rounds,
            )
            for draws, blind_cards in futures
        ]

    def beats_all(self, points: float) -> float:
        """The chance that a finished band wins."""
        return Contest(self.rounds[0].rivals, self.weights.audience)[points]

    def _holding(self, cards: Hand) -> Holding:
        return holding(keep(cards, HAND_LIMIT, self.per_fight), self.view.options.band_size, self.per_fight)

    def _contest(self, rivals: list[Estimate], position: Position) -> Contest:
        if gain := self.weights.given * position.partner_gains:
            rivals = [
                Estimate(seat, mean + gain * (seat == position.partner), sd) for seat, mean, sd in rivals
            ]
        return Contest(rivals, self.weights.audience)

    def _play_out(
        self, hand: Holding, calls: bool | None, draws: Hand, rounds: list[tuple[float, Contest]]
    ) -> float:
        weights, even = self.weights, 1 / len(self.view.players)
        enough = even + weights.call_threshold * (1 - even)
        deadline = self.view.deadline if self.is_open else inf
        a_round = weights.own_trades * self.is_open
        # Some rival is ahead by having called, but nobody can say which.
        behind = weights.caller * self.is_open / len(self.rivals)
        won, going_on, traded = 0.0, 1.0, 0.0
        for (ends, wins), card in zip_longest(rounds, draws):
            if calls is not False and hand.fights >= deadline:
                chance = wins[hand.points + traded]
                if calls or chance >= enough:
                    return won + going_on * chance
            after, points, _ = hand[card] if card else (None, hand.points, None)
            traded += a_round
            if ends:
                won += going_on * ends * wins[points + traded - behind]
            going_on *= (1 - ends) * _DISCOUNT
            hand, calls = hand if after is None else after, None
        return won

    def _known_lift(self, seat: int) -> float:
        player = self.view.players[seat]
        lifts = sorted(map(self.rival_model.lift, self.rate_cards(player.held + player.maybe_held)))
        return float(self.weights.seen * sum(lifts[-self.view.options.band_size :]))

    def seen(self, seat: int, turns: int) -> int:
        """The cards that a rival will have had in hand after that many more turns."""
        player = self.view.players[seat]
        held = player.hand_size + min(turns, player.deck_size)
        # Discards were a choice among cards only for a hand that is full.
        return held + player.discard_count * (held >= self.view.options.band_size)

    def _estimate(self, seat: int, turns: int) -> Estimate:
        progress, weights = self.rival_model.after(self.seen(seat, turns)), self.weights
        mean = progress.mean + self._known[seat] + weights.rival_trades * turns
        mean += weights.caller * (seat == self.view.caller)
        return Estimate(seat, mean, hypot(weights.audience, weights.spread_factor * progress.spread))

    def _turns(self, rounds: int) -> dict[int, int]:
        """How many more turns each rival has before the seat's own in that round from now."""
        seat, order = self.view.seat, turn_order(self.view.active, len(self.view.players))
        sooner = order[1 : order.index(seat)] if seat in order[1:] else order[1:]
        return {rival: rounds + (rival in sooner) for rival in self.rivals}

    def _rounds(self) -> list[Round]:
        view, players = self.view, len(self.view.players)
        last = min(
            self.horizon,
            view.options.round_limit - view.turns // players,
            max(player.deck_size for player in view.players) + 1,
        )
        rounds: list[Round] = []
        going_on = 1.0
        while going_on:
            turns = self._turns(len(rounds))
            goes_on = prod(1 - self._calls(seat, more) for seat, more in turns.items())
            if len(rounds) + 1 >= last or going_on * goes_on < _UNLIKELY:
                goes_on = 0.0
            rounds.append(Round(1 - goes_on, [self._estimate(seat, more) for seat, more in turns.items()]))
            going_on *= goes_on
        return rounds

    def _calls(self, seat: int, turns: int) -> float:
        """The chance that a rival calls Deadline in that turn from now. Turn 0 is one that is under way."""
        if turns > self.view.players[seat].deck_size or not (turns or seat == self.view.active):
            return 0.0
        return min(1.0, self.weights.call_factor * self.rival_model.after(self.seen(seat, turns)).calls)

    def _final_estimates(self) -> list[Estimate]:
        """The rivals' bands after Deadline. A shown band is known, except for what a playoff turn may add."""
        view, audience = self.view, self.weights.audience
        shown = {band.seat: self.points(band.parts) for band in view.bands}
        guesses = []
        for seat in self.rivals:
            guess = self._estimate(seat, seat in view.to_play)
            if seat in view.presented:
                guess = Estimate(seat, shown[seat], audience)
            elif seat in shown:
                guess = Estimate(seat, shown[seat] + guess.spread / 6, hypot(audience, guess.spread / 3))
            guesses.append(guess)
        return guesses


def _beats(points: float, rivals: list[Estimate]) -> float:
    return prod([rival.is_under(points) for rival in rivals])


def shares(guesses: list[Estimate]) -> list[float]:
    """The chance that each of those bands is the best of them."""
    # The middles of nine equally likely slices of a normal curve.
    slices = (-1.59, -0.97, -0.59, -0.28, 0.0, 0.28, 0.59, 0.97, 1.59)
    found = [
        sum(_beats(guess.mean + z * guess.spread, [g for g in guesses if g is not guess]) for z in slices)
        for guess in guesses
    ]
    return [one / sum(found) for one in found]
