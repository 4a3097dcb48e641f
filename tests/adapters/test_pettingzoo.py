import json
from functools import partial

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import greenroom
from greenroom.adapters.pettingzoo import env
from tests.versions import each_version


# PettingZoo warns of any observation with a mask in it, except in its own games.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy", "ignore:Observation space for each agent")
@pytest.mark.parametrize("name", greenroom.GAMES)
def test_pettingzoos_own_tests_pass(name):
    for players in (None, 4):
        api_test(env(name, players=players), num_cycles=100)
        seed_test(partial(env, name, players=players), num_cycles=25)


def test_a_seed_deals_what_the_library_does_and_settles_later_games():
    one, other = env("bebop", players=3, board="tight"), env("bebop", players=3, board="tight")
    one.reset(seed=5)
    other.reset(seed=np.int64(5))
    first = one.match.view(0)
    assert first == greenroom.load("bebop").start(3, 5, board="tight").view(0)
    one.reset()
    other.reset()
    assert one.match.view(0) == other.match.view(0) != first


def test_only_the_winners_are_rewarded_and_only_at_the_end():
    table = env("bebop", players=3)
    table.reset(seed=2)
    paid = dict.fromkeys(table.possible_agents, 0.0)
    for agent in table.agent_iter():
        seen, reward, over, _, _ = table.last()
        paid[agent] += reward
        assert over or reward == 0
        assert not any(table.observe(other)["action_mask"].any() for other in table.agents if other != agent)
        table.step(None if over else np.flatnonzero(seen["action_mask"])[0])
    [winner] = table.match.winners
    assert paid == {f"player_{seat}": float(seat == winner) for seat in range(3)}
    assert greenroom.replay(table.match.record()).winners == (winner,)


@pytest.mark.parametrize(
    ("action", "message"),
    [(-1, "a number from 0 to"), (10**6, "a number from 0 to"), (1.0, "not 1.0"), (None, "not None")],
)
def test_a_bad_action_is_refused_and_changes_nothing(action, message):
    table = env("bebop", render_mode="ansi")
    table.reset(seed=1)
    before = table.render()
    with pytest.raises(greenroom.IllegalMove, match=message):
        table.step(action)
    with pytest.raises(greenroom.IllegalMove, match=r"\(take_from_bag\) is not legal now"):
        table.step(table.action_names.index("take_from_bag"))
    assert table.render() == before
    assert json.loads(before)["players"][0]["dice"] is None


@pytest.mark.parametrize(
    ("name", "given", "message"),
    [
        ("bepop", {}, "Did you mean 'bebop'"),
        ("bebop", {"players": 9}, "2 to 4 players"),
        ("bebop", {"bord": "tight"}, "Did you mean 'board'"),
        ("bebop", {"seed": 1}, "reset"),
        ("bebop", {"rules": 99}, "no rules version 99"),
        ("bebop", {"render_mode": "rgb_array"}, "no render mode"),
    ],
)
def test_a_bad_argument_is_named(name, given, message):
    with pytest.raises(greenroom.GreenroomError, match=message):
        env(name, **given)


@each_version
def test_it_plays_the_rules_version_that_was_asked_for(name, rules):
    table = env(name, rules=rules)
    table.reset(seed=1)
    assert table.match.record()["rules"] == rules


def test_a_move_played_on_the_match_shows_in_the_next_observation():
    table = env("bebop")
    table.reset(seed=1)
    before = table.last()[0]
    claim, action = next(iter(table.numbered().items()))
    table.match.play(table.match.actors()[0], action)
    after = table.last()[0]
    assert before["action_mask"][claim]
    assert after["observation"][table.pieces["hexes"]].any()
    assert not before["observation"][table.pieces["hexes"]].any()
    assert np.flatnonzero(after["action_mask"]).tolist() == sorted(table.numbered())
    with pytest.raises(greenroom.IllegalMove, match="not legal now"):
        table.step(claim)
    table.step(table.action_names.index("keep_dice"))


def test_nothing_can_be_read_before_a_reset():
    table = env("bebop")
    assert str(table) == "greenroom_bebop_v0"
    for read in table.last, lambda: table.agents, lambda: table.agent_selection:
        with pytest.raises(AttributeError, match="before reset"):
            read()
