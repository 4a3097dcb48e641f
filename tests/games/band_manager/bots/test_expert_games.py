"""Whole games with experts at the table."""

from pathlib import Path

import pytest

import greenroom
from bench.awkward.band_manager import OPPONENTS
from bench.strength.deals import play
from greenroom.bots.arena import Series
from tests.games.band_manager.table import GAME

TWO_LEVELS = Path(__file__).parents[3] / "editions" / "samples" / "two-levels.toml"
WITH_REASONS = ("turn_down", "kick", "ask_for_card", "ask_for_badge", "decline", "refuse", "leave")


def experts(game, players, seed, budget):
    return [greenroom.bot(game, "expert", seed + seat, budget) for seat in range(players)]


@pytest.mark.parametrize(
    ("edition", "players", "budget", "options"),
    [
        (None, 3, 1.0, {}),
        (None, 4, 0.001, {"quick": True, "nsfw": True}),
        (None, 5, 0.25, {"entourage": True}),
        (TWO_LEVELS, 3, 0.25, {}),
    ],
)
def test_experts_tour_together_give_their_reasons_and_finish(edition, players, budget, options):
    game = greenroom.load("band-manager", edition)
    match = game.start(players, 1, **options)
    play(match, experts(game, players, 1, budget), None)
    assert match.ending == "fans"
    actions = [action for move in match.record()["moves"] for action in move["actions"]]
    reasons = [action["text"] for action in actions if action["type"] in WITH_REASONS]
    assert reasons
    assert all(reasons)
    assert any(event.type == "tour_set_out" and len(event.members) > 1 for event in match.events(None))


def test_a_seed_gives_the_same_game():
    series = Series(GAME, 3, ["expert", "casual", "casual"], seed=1)
    assert series.match(0).record() == series.match(0).record()


def _its_habit(name, moves):
    """Whether seat 0's moves are those of that awkward player."""
    kinds = [[action["type"] for action in move["actions"]] for move in moves if move["seat"] == 0]
    played = {kind for move in kinds for kind in move}
    if name == "badge-only":
        return "make_offer" in played and "draft_card" not in played
    if name == "refuser":
        return "decline" in played and not played & {"make_offer", "admit"}
    if name == "soloist":
        return "make_offer" in played and "admit" not in played
    if name == "no-card":
        return ["go_on_tour"] in kinds and "admit" in played
    return ["leave", "undraft_card", "make_offer"] in kinds


@pytest.mark.parametrize("name", OPPONENTS)
def test_an_awkward_player_does_not_stall_a_game(name):
    match = GAME.start(3, 1, backstory=False, quick=True)
    players = [OPPONENTS[name](GAME, 1), *experts(GAME, 2, 1, 0.5)]
    assert play(match, players, butts_in=0) < 1500
    assert _its_habit(name, match.record()["moves"])
    assert match.ending == "fans"
