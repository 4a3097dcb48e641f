import copy
import pickle
from pathlib import Path
from random import Random

import numpy as np
import pytest

import greenroom
from greenroom.games import RULES
from tests.openspiel import need_openspiel
from tests.versions import each_version

need_openspiel()

import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator
from open_spiel.python.observation import make_observation

import greenroom.adapters.openspiel

NAMES = ["greenroom_band_manager", "greenroom_bebop", "greenroom_rockening"]
SHORT = {
    # Random play ends only when the cards run out, which this edition's soon do.
    "greenroom_band_manager": {
        "edition": str(Path(__file__).parents[1] / "editions/samples/two-levels.toml")
    },
    "greenroom_bebop": {"players": 3},
    "greenroom_rockening": {"round_limit": 3, "playoff_limit": 1},
}


def played(name, steps, **params):
    state, rng = pyspiel.load_game(name, {"rng_seed": 1, **params}).new_initial_state(), Random(1)
    for _ in range(steps):
        state.apply_action(rng.choice(state.legal_actions()))
    return state


def apply(state, name):
    [number] = [number for number in state.legal_actions() if state.action_to_string(number) == name]
    state.apply_action(number)


@pytest.mark.parametrize("name", NAMES)
def test_openspiels_own_test_passes(name):
    game = pyspiel.load_game(name, {"rng_seed": 1, **SHORT[name]})
    pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False)


@pytest.mark.parametrize("name", NAMES)
def test_what_is_declared(name):
    game = pyspiel.load_game(f"{name}(players=4)")
    kind, kinds = game.get_type(), pyspiel.GameType
    assert (kind.dynamics, kind.chance_mode, kind.information, kind.reward_model) == (
        kinds.Dynamics.SEQUENTIAL,
        kinds.ChanceMode.SAMPLED_STOCHASTIC,
        kinds.Information.IMPERFECT_INFORMATION,
        kinds.RewardModel.TERMINAL,
    )
    assert pyspiel.load_game(str(game)).num_players() == 4
    assert pickle.loads(pickle.dumps(game)).new_initial_state().num_players() == 4
    with pytest.raises(greenroom.GreenroomError, match="players, not 13"):
        pyspiel.load_game(name, {"players": 13})


@each_version
def test_a_games_string_and_pickle_keep_its_rules_version(name, rules):
    short = f"greenroom_{name.replace('-', '_')}"
    game = pyspiel.load_game(short, {"rules": rules})
    for each in (game, pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        assert each.new_initial_state().match.record()["rules"] == rules
    assert f"rules={RULES[name].latest}" in str(pyspiel.load_game(short))
    with pytest.raises(greenroom.GreenroomError, match="no rules version 0"):
        pyspiel.load_game(f"{short}(rules=0)")


@pytest.mark.parametrize(
    "theme", ["folk, trio (live)", "1999", "-3.5", "+", "True", "false", "a=b", "50%25", "é ü", "truer", ":)"]
)
def test_a_games_string_and_pickle_keep_any_theme(theme):
    game = pyspiel.load_game("greenroom_rockening", {"theme": theme})
    for each in (game, pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        assert each.new_initial_state().match.view(0).options.theme == theme
        assert (each.get_parameters()["theme"], each.to_string()) == (theme, str(game))


def test_a_plain_theme_is_written_as_it_is():
    assert "theme=folk trio" in str(pyspiel.load_game("greenroom_rockening", {"theme": "folk trio"}))


COPIERS = {
    "copy": copy.copy,
    "deepcopy": copy.deepcopy,
    "pickle": lambda state: pickle.loads(pickle.dumps(state)),
    "serialize": lambda state: state.get_game().deserialize_state(state.serialize()),
}


@pytest.mark.parametrize("how", COPIERS)
@pytest.mark.parametrize(("name", "steps"), [(NAMES[0], 30), (NAMES[1], 0), (NAMES[1], 30), (NAMES[2], 30)])
def test_a_copied_state_is_independent_and_goes_on_alike(name, steps, how):
    state, rng = played(name, steps), Random(2)
    other = COPIERS[how](state)
    for _ in range(20):
        assert other.history() == state.history()
        assert other.information_state_string(0) == state.information_state_string(0)
        assert other.observation_tensor(1) == state.observation_tensor(1)
        other.apply_action(action := rng.choice(state.legal_actions()))
        assert len(other.history()) == len(state.history()) + 1
        state.apply_action(action)
    assert other.match.record() == state.match.record()


def test_a_seed_settles_each_deal_whatever_is_cloned_or_observed():
    one, other = (pyspiel.load_game("greenroom_bebop", {"rng_seed": 4}) for _ in range(2))
    first = one.new_initial_state()
    assert str(first.clone()) == str(first) == str(other.new_initial_state())
    first.observation_tensor(0)
    assert str(one.new_initial_state()) == str(other.new_initial_state()) != str(first)


@pytest.mark.parametrize("name", NAMES)
def test_a_resampled_state_differs_only_in_what_the_player_cannot_know(name):
    state = played(name, 30)
    player = state.current_player()
    worlds = [state.resample_from_infostate(player, Random(seed).random) for seed in range(8)]
    for world in worlds:
        assert world.information_state_string(player) == state.information_state_string(player)
        assert world.observation_tensor(player) == state.observation_tensor(player)
        assert world.legal_actions() == state.legal_actions()
    others = [other for other in range(state.num_players()) if other != player]
    assert len({tuple(map(world.observation_string, others)) for world in worlds}) > 1


def test_an_information_state_recalls_own_steps_and_not_the_private_ones_of_others():
    state = played("greenroom_rockening", 0)
    seller = state.current_player()
    apply(state, "offer #1")
    bidder, dithered = state.current_player(), state.clone()
    apply(dithered, "add_blind")
    apply(dithered, "remove_blind")
    for each in (state, dithered):
        apply(each, "pass")
    assert dithered.information_state_string(seller) == state.information_state_string(seller)
    assert dithered.information_state_string(bidder)[:32] != state.information_state_string(bidder)[:32]


def test_an_observation_has_named_pieces():
    state = played("greenroom_bebop", 0)
    seen = make_observation(state.get_game())
    seen.set_from(state, state.current_player())
    assert seen.dict["active"].tolist() == [1, 0]
    assert seen.tensor.tolist() == state.observation_tensor()


@pytest.mark.parametrize("name", NAMES[1:])
def test_ismcts_plays_with_its_defaults(name):
    state, rng = played(name, 10), np.random.RandomState(1)
    bot = ISMCTSBot(state.get_game(), RandomRolloutEvaluator(1, rng), 1.0, 4, random_state=rng)
    assert bot.step(state) in state.legal_actions()
