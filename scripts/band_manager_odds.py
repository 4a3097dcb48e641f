"""Fit the Band Manager expert's chances to self-play: python scripts/band_manager_odds.py

It plays games, notes each seat's traits as every turn begins, and finds the weights under which the winners
were likeliest. It prints them to paste back. The expert plays by those weights, so run it again if they move.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

import greenroom
from greenroom.games.band_manager.bots.expert.forecast import Forecast
from greenroom.games.band_manager.bots.expert.weights import Traits, Weights
from greenroom.games.band_manager.game import BandManager
from greenroom.games.band_manager.rules.view import BandView
from greenroom.kernel.game import rules_of

Array: TypeAlias = NDArray[np.float64]
Played: TypeAlias = tuple[list[BandView], tuple[int, ...]]
"""The mover's view as each turn began, and the winners."""

TABLES = ((2, 2), (1, 3), (2, 1), (2, 2), (2, 3), (3, 1))
"""Experts and casual bots. People are somewhere between."""
SEATS = 5
STEPS = 61
PRIOR_STRENGTH = 0.4
"""Pulls the fit towards the present weights: a change of 1 must raise the log likelihood by this much."""


class Positions(NamedTuple):
    """Each array is by position, then by seat from the mover on."""

    traits: Array
    """Those that `early` weighs, then those that `late` does."""
    finish: Array
    seated: Array
    won: Array


def play(game: greenroom.Game, seeds: range, budget: float) -> Iterator[Played]:
    for seed in seeds:
        experts, casuals = TABLES[seed % len(TABLES)]
        levels = Random(seed).sample(["expert"] * experts + ["casual"] * casuals, experts + casuals)
        bots = [greenroom.bot(game, level, seed, budget) for level in levels]
        match, views = game.start(len(bots), seed, backstory=False, entourage=seed % 5 == 0), []
        while not match.over:
            seat = match.actors()[0]
            view = match.view(seat)
            views += [view] if view.phase == "turn" else []
            match.play(seat, *bots[seat].choose(view))
        yield views, match.winners


def positions(game: greenroom.Game, games: Sequence[Played]) -> Positions:
    rules = rules_of(game)
    assert isinstance(rules, BandManager)
    turns = [(view, winners) for views, winners in games for view in views]
    shape = len(turns), SEATS
    found = Positions(np.zeros((*shape, 2 * len(Traits._fields))), *(np.zeros(shape) for _ in range(3)))
    for row, (view, winners) in enumerate(turns):
        forecast = Forecast(rules.ruleset, view, Weights())
        stage = forecast.stage(forecast.holdings)
        for place in range(forecast.players):
            seat = (view.active + place) % forecast.players
            traits = forecast.traits(forecast.holdings[seat], seat, view.active, forecast.supply)
            found.traits[row, place] = np.outer([1 - stage, stage], traits).ravel()
            found.finish[row, place], found.seated[row, place] = traits.finish, 1
            found.won[row, place] = (seat in winners) / len(winners)
    return found


def loss(seen: Positions, weights: Array, finish_share: float) -> tuple[float, Array]:
    """The mean log loss of `Forecast.chances`, and its slope."""
    odds = np.exp(seen.traits @ weights) * seen.seated
    shares = odds / odds.sum(axis=1, keepdims=True)
    undecided = np.cumprod(1 - finish_share * seen.finish, axis=1)
    alone = -np.diff(undecided, axis=1, prepend=1)
    by_traits = undecided[:, -1:] * shares
    chances = alone + by_traits + 1e-12
    responsibility = seen.won * by_traits / chances
    slope = np.einsum(
        "ps,pst->t", shares * responsibility.sum(axis=1, keepdims=True) - responsibility, seen.traits
    )
    return float(-(seen.won * np.log(chances)).sum() / len(odds)), slope / len(odds)


def fit(seen: Positions, games: int, start: Weights) -> Weights:
    """Descent, scaled by the traits' spread. No trait but `wait` may count against a seat."""
    prior = weights = np.array([*start.early, *start.late])
    finish_share, strength = start.finish_share, PRIOR_STRENGTH / games
    centred = (seen.traits - seen.traits[:, :1]) * seen.seated[..., None]
    spread = np.einsum("pst,psu->tu", centred, centred) / seen.seated.sum() + 2 * strength * np.eye(
        len(prior)
    )
    may_fall = np.array([name == "wait" for name in Traits._fields] * 2)
    for step in range(STEPS):
        slope = loss(seen, weights, finish_share)[1] + 2 * strength * (weights - prior)
        free = may_fall | (weights > 0) | (slope < 0)
        change = np.zeros(len(prior))
        change[free] = np.linalg.solve(spread[np.ix_(free, free)], slope[free])
        weights = np.where(may_fall, weights - change, np.maximum(0, weights - change))
        if step % 20 == 0:
            finish_share = min((loss(seen, weights, part / 20)[0], part / 20) for part in range(20))[1]
    early, late = (Traits(*map(float, half)) for half in np.split(weights.round(2), 2))
    return replace(start, early=early, late=late, finish_share=finish_share)


def report(game: greenroom.Game, games: Sequence[Played]) -> Iterator[str]:
    """Every fourth game is kept out of a first fit, to judge it by."""
    trial = [played for number, played in enumerate(games) if number % 4]
    held_out = positions(game, games[::4])
    for name, weights in (
        ("present", Weights()),
        ("fitted", fit(positions(game, trial), len(trial), Weights())),
    ):
        score, _ = loss(held_out, np.array([*weights.early, *weights.late]), weights.finish_share)
        yield f"log loss of the {name} weights on games held out: {score:.3f}"
    best = fit(positions(game, games), len(games), Weights())
    yield from (f"early: {best.early}", f"late: {best.late}", f"finish_share: {best.finish_share}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--budget", type=float, default=0.5)
    args = parser.parse_args()
    if args.games < 4 or not 0 < args.budget <= 1000:
        parser.error("it takes 4 games or more, and a budget above 0 and up to 1000")
    game = greenroom.load("band-manager")
    print(*report(game, list(play(game, range(args.seed, args.seed + args.games), args.budget))), sep="\n")


if __name__ == "__main__":
    main()
