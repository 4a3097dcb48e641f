import copy
import pickle
from random import Random

import pytest

import greenroom
from tests.conformance.checks import play_on

GAME = greenroom.load("band-manager")
PRACTISE = GAME.action({"type": "practise"})


def practised(match, turns=9):
    for _ in range(turns):
        match.play(match.actors()[0], PRACTISE)
    return match.record()


def start(seed):
    return GAME.start(3, seed, backstory=False)


def test_a_seed_repeats_a_match_and_no_seed_does_not():
    assert practised(start(1)) == practised(start(1)) != practised(start(2))
    assert practised(start(None)) != practised(start(None))


def test_a_copy_draws_what_the_original_would_unless_it_is_given_a_seed():
    match = start(1)
    same, other = practised(match.copy()), practised(match.copy(seed=5))
    assert other == practised(match.copy(seed=5))
    assert practised(match) == same != other


def test_a_replay_draws_on_from_its_own_seed():
    record = start(1).record()
    first, again, other = (practised(greenroom.replay(record, seed)) for seed in (5, 5, 6))
    assert first == again != other


def test_imagine_samples_what_is_hidden_by_its_seed():
    match = start(1)
    practised(match)
    first, again, other = (GAME.imagine(match.view(0), seed).view(1).hand for seed in (5, 5, 6))
    assert first == again != other


def test_several_actions_are_one_move():
    match = start(1)
    events = match.play(match.actors()[0], *(GAME.action({"type": t}) for t in ("go_on_tour", "give_up")))
    assert [event.type for event in events] == ["tour_called", "gave_up", "practised", "turn_began"]
    assert [len(move["actions"]) for move in match.record()["moves"]] == [2]


def test_nothing_plays_after_the_end():
    match = start(1)
    practised(match, 123)  # 120 cards, then a round with none
    assert (match.over, match.actors(), match.legal(0)) == (True, (), ())
    with pytest.raises(greenroom.IllegalMove, match="game is over"):
        match.play(0, PRACTISE)


def test_what_a_caller_is_handed_is_theirs_to_change():
    match = start(1)
    match.play(match.actors()[0], PRACTISE).clear()
    assert match.events(None)[-1].type == "turn_began"
    before = copy.deepcopy(record := match.record())
    record["moves"][0]["actions"][0].clear()
    record["edition"]["grid"].clear()
    assert match.record() == before


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda match: pickle.loads(pickle.dumps(match))])
def test_a_match_longer_than_the_stack_is_copied_and_pickled_with_its_future(clone):
    match = start(1)
    play_on(match, Random(1), 3000)
    other = clone(match)
    play_on(other, Random(2), 500)
    assert len(match.record()["moves"]) == 3000
    play_on(match, Random(2), 500)
    assert (other.record(), other.view(0)) == (match.record(), match.view(0))


def test_games_bots_views_and_errors_can_go_to_another_process():
    view, bot = GAME.start(3, seed=1).view(0), greenroom.bot(GAME, seed=1)
    sent = pickle.loads(pickle.dumps((GAME, bot, view, greenroom.IllegalMove("No."))))
    assert sent[0].start(3, seed=1).view(0) == sent[2] == view
    assert sent[1].choose(view) == bot.choose(view)
    assert str(sent[3]) == "No."
