"""A few steps of examples/bebop_ppo, with a linear policy in place of the one that needs PyTorch."""

import numpy as np
import pytest

import greenroom
from examples.bebop_ppo.two_player_bebop import POINTS_PER_REWARD, environment, move


@pytest.mark.parametrize("seat", [0, 1])
def test_a_policy_plays_from_a_view_as_it_does_in_training(seat):
    table = environment()
    seen, info = table.reset(seed=seat)
    weights = np.random.default_rng(1).normal(size=(table.action_space.n, len(seen)))

    def policy(seen, mask):
        return np.where(mask, weights @ seen, -np.inf).argmax()

    match, paid, over = table.unwrapped.match, 0.0, False
    while not over:
        played, expected = len(match.record()["moves"]), move(match.view(seat), policy)
        seen, reward, over, _, info = table.step(policy(seen, table.get_wrapper_attr("action_masks")()))
        assert not info["illegal"]
        assert table.unwrapped.game.action(match.record()["moves"][played]["actions"][0]) == expected
        paid += reward
    assert paid * POINTS_PER_REWARD == pytest.approx(match.scores[seat] - match.scores[1 - seat])


@pytest.mark.parametrize("name", ["bebop", "band-manager"])
def test_it_says_so_at_a_table_that_it_was_not_trained_for(name):
    with pytest.raises(ValueError, match="only two-player Bebop"):
        move(greenroom.load(name).start(players=3, seed=1).view(0), lambda seen, mask: mask.argmax())
