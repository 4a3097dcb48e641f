"""Passion cards, backstories, the vote and the quick game."""

import pytest

from tests.games.band_manager.table import GAME, names, refused


def do(match, mover, kind, **fields):
    return match.play(mover, GAME.action({"type": kind, **fields}))


def at_the_vote(players=3, seed=1, **options):
    match = GAME.start(players, seed, **options)
    for seat in range(players):
        do(match, seat, "tell", text="")
    return match


def after_votes(*votes, **options):
    match = at_the_vote(len(votes), **options)
    for voter, choice in enumerate(votes):
        do(match, voter, "vote", seat=choice)
    return match


def trade(match, seat, suit, value):
    do(match, seat, "trade_in", card=match.view(seat).hand[0], suit=suit, value=value)


@pytest.mark.parametrize(("players", "boxed"), [(3, 4), (4, 2), (5, 0)])
def test_each_player_shows_two_passion_cards_and_the_rest_go_back_in_the_box(players, boxed):
    view = GAME.start(players, seed=1).view(None)
    assert [names(player.shown) for player in view.players] == ["passion passion"] * players
    assert (len(view.boxed), view.career_deck, view.fan_deck) == (boxed, 120, 60)


def test_backstories_are_told_at_once_typed_suggested_or_aloud():
    match = GAME.start(3, seed=1)
    assert match.actors() == (0, 1, 2)
    do(match, 2, "tell", text="I was born in a drum.")
    do(match, 0, "tell", text="  \n")
    with refused("have told"):
        do(match, 0, "tell", text="Again")
    [suggested] = match.legal(1)
    assert all(match._state.ruleset.cards[card].title in suggested.text for card in match.view(1).hand)
    match.play(1, suggested)
    view = match.view(None)
    assert [player.story for player in view.players] == ["", suggested.text, "I was born in a drum."]
    assert view.phase == "vote"


def test_a_backstory_is_plain_text_of_280_characters_at_most():
    match = GAME.start(3, seed=1)
    with refused("280 characters at most; yours has 281"):
        do(match, 0, "tell", text="é" * 281)
    with refused("plain text"):
        do(match, 0, "tell", text="\x1b[2J")
    do(match, 0, "tell", text="é" * 280)


def test_a_vote_is_secret_cast_once_and_not_for_oneself():
    match = at_the_vote()
    with refused("another player"):
        do(match, 0, "vote", seat=0)
    do(match, 0, "vote", seat=2)
    assert [match.events(seat)[-1].choice for seat in (0, 1, 2, None)] == [2, None, None, None]
    assert [match.view(seat).vote for seat in (0, 1, 2, None)] == [2, None, None, None]
    with refused("have voted"):
        do(match, 0, "vote", seat=1)


def test_the_best_backstory_goes_first_and_turns_go_clockwise():
    match = after_votes(2, 2, 0)
    for seat in (2, 0, 1, 2):
        assert match.actors() == (seat,)
        do(match, seat, "practise")


def test_chance_breaks_a_tie_among_the_tied_alone():
    assert {after_votes(1, 3, 3, 1, seed=seed).actors() for seed in range(20)} == {(1,), (3,)}


def test_without_backstories_chance_picks_who_goes_first():
    views = [GAME.start(3, seed, backstory=False).view(None) for seed in range(30)]
    assert {(view.phase, view.active) for view in views} == {("turn", 0), ("turn", 1), ("turn", 2)}


def test_the_quick_game_trades_one_passion_card_each_in_reverse_turn_order():
    match = after_votes(1, 0, 1, 1, quick=True)
    with refused("reverse turn order"):
        do(match, 1, "keep_passion")
    trade(match, 0, "gear", 4)
    trade(match, 3, "riffs", 3)
    do(match, 2, "keep_passion")
    trade(match, 1, "chops", 2)
    view = match.view(None)
    hands = [names(player.shown) for player in view.players]
    assert hands == ["gear4 passion", "chops2 passion", "passion passion", "passion riffs3"]
    assert (view.phase, view.actors, view.career_deck, len(view.boxed)) == ("turn", (1,), 117, 5)


def test_the_quick_game_has_only_one_gear_4_and_no_hype():
    match = after_votes(1, 0, 1, quick=True)
    trade(match, 0, "gear", 4)
    with refused("no gear 4 left"):
        trade(match, 2, "gear", 4)
    with refused("does not offer"):
        trade(match, 2, "hype", 1)
    assert {(a.suit, a.value) for a in match.legal(2) if a.type == "trade_in"} == {("chops", 2), ("riffs", 3)}
