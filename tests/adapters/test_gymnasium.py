import copy
import pickle
from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import greenroom
from greenroom.adapters import arrays
from greenroom.adapters.gymnasium import env


def episode(table, seed=None):
    """Its rewards and its last info."""
    (_, info), rng, rewards = table.reset(seed=seed), np.random.default_rng(1), []
    while not table.match.over:
        _, reward, over, cut, info = table.step(rng.choice(np.flatnonzero(table.action_masks())))
        assert (over, cut, info["illegal"]) == (table.match.over, False, False)
        rewards.append(reward)
    return rewards, info


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", greenroom.GAMES)
def test_gymnasiums_own_check_passes(name):
    check_env(env(name, opponents="beginner", reward="score"))


@pytest.mark.parametrize("name", greenroom.GAMES)
def test_the_learner_sees_its_own_view_and_arrays_gives_the_same(name):
    table, rng = env(name, 4, ["random", "casual:Dot", "beginner"]), np.random.default_rng(1)
    seen, info = table.reset(seed=6)
    for _ in range(25):
        view = table.match.view(table.seat)
        assert table.match.actors()[0] == table.seat == info["seat"] == 2
        assert seen.tolist() == arrays.observation(table.game, view).tolist()
        assert table.action_masks().tolist() == arrays.mask(table.game, view).tolist()
        assert info["action_mask"].tolist() == table.action_masks().tolist()
        number, moves = rng.choice(np.flatnonzero(info["action_mask"])), len(table.match.record()["moves"])
        seen, _, over, _, info = table.step(number)
        played = table.match.record()["moves"][moves]["actions"]
        assert played == greenroom.to_json([arrays.action(table.game, view, number)])
        if over:
            break


def test_a_win_is_paid_at_the_end_and_scores_add_up_to_the_lead():
    table = env("bebop", 3, "random")
    for seed in range(4):
        (*before, last), info = episode(table, seed)
        assert not any(before)
        assert last == info["won"] == (table.seat in table.match.winners) / len(table.match.winners)
    table = env("bebop", 3, "random", "score")
    rewards, _ = episode(table, 3)
    own, *others = table.match.scores
    assert sum(rewards) == own - max(others)
    assert min(rewards) < 0 < max(rewards)


def test_a_seed_deals_as_the_library_does_and_seats_rotate():
    table = env("bebop", 3, board="tight")
    assert [table.reset(seed=seed)[1]["seat"] for seed in (4, None, None, None, 4)] == [1, 2, 0, 1, 1]
    dealt = table.game.start(3, 4, board="tight").record()
    assert table.match.record() | {"moves": []} == dealt


def test_a_number_outside_the_mask_is_replaced_and_flagged():
    table = env("bebop")
    table.reset(seed=1)
    assert table.step(table.action_masks().argmin())[4]["illegal"]
    for wrong in (-1, len(table.action_names), 1.5, None):
        with pytest.raises(greenroom.IllegalMove, match="An action is a number from 0 to"):
            table.step(wrong)


def test_a_copy_goes_on_alike():
    table = env("bebop")
    table.reset(seed=1)
    number = table.action_masks().argmax()
    copies = [copy.deepcopy(table), pickle.loads(pickle.dumps(table))]
    assert len({each.step(number)[0].tobytes() for each in (table, *copies)}) == 1


@pytest.mark.parametrize("kind", ["sync", "async"])
def test_it_plays_on_past_a_games_end_in_a_vector_environment(kind):
    makers = [partial(env, "bebop", opponents="random")] * 2
    vector = gymnasium.vector
    tables = (
        vector.SyncVectorEnv(makers) if kind == "sync" else vector.AsyncVectorEnv(makers, context="spawn")
    )
    _, info = tables.reset(seed=0)
    assert info["seat"].tolist() == [0, 1]
    ended = 0
    for _ in range(200):
        _, _, over, _, info = tables.step(np.argmax(tables.call("action_masks"), axis=1))
        assert not np.any(info.get("illegal"))
        ended += over
    tables.close()
    assert ended.min() >= 1


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: env("bebop", reward="points"), "no reward 'points'"),
        (lambda: env("bebop", opponents="expret"), "Did you mean 'expert'"),
        (lambda: env("bebop", 3, ["casual"]), "each of the 2, not 1"),
        (lambda: env("bebop", render_mode="human"), "no render mode"),
        (lambda: env("bebop").step(0), "Call reset"),
        (lambda: env("bebop").action_masks(), "Call reset"),
        (lambda: arrays.mask(game := greenroom.load("bebop"), game.start().view(None)), "spectator"),
        (lambda: arrays.mask(greenroom.load("bebop"), {}), "Expected a view"),
        (lambda: arrays.action(game := greenroom.load("bebop"), game.start().view(0), -1), "from 0 to"),
    ],
)
def test_a_mistake_is_named(call, said):
    with pytest.raises(greenroom.GreenroomError, match=said):
        call()


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("band-manager", {"crew": [["teacher"], ["roadie"], []], "memory_aids": False}),
        ("band-manager", {"entourage": True, "quick": True}),
        ("bebop", {"board": "tight"}),
        ("rockening", {"theme": "folk trio", "theme_genres": "disco", "band_size": 2}),
    ],
)
def test_arrays_follow_the_options_of_the_view(name, options):
    table = env(name, 3, **options)
    seen, _ = table.reset(seed=2)
    view = table.game.view(greenroom.to_json(table.match.view(table.seat)))
    assert arrays.observation(table.game, view).tolist() == seen.tolist()
    assert arrays.mask(table.game, view).tolist() == table.action_masks().tolist()
