"""Dice lie behind a screen with two players, and in sight with more."""

from collections import Counter
from random import Random

import pytest

from tests.games.bebop.table import GAME, A, B, Table, of_type, short


@pytest.mark.parametrize("players", [2, 3, 4])
def test_who_sees_a_hand(players):
    match = GAME.start(players, seed=1)
    for seat in (*range(players), None):
        seen = set(range(players)) if players > 2 else {seat} - {None}
        assert {owner for owner, player in enumerate(match.view(seat).players) if player.dice} == seen
        assert {drew.seat for drew in of_type(match.events(seat), "drew") if drew.die} == seen


@pytest.mark.parametrize("onlooker", [B, None])
def test_two_hands_that_are_played_alike_look_alike(onlooker):
    sights = []
    for seed, hand in enumerate(["gk rb rb", "gk pp ak", "gk gk yb"]):
        table = Table(". Bgk", players=2, hand=hand)
        table.match = table.match.copy(seed)
        table.do("claim", tile="insta_book", hex="A1")
        table.do("reroll", hand[-2:])
        table.book("gk", "A1")
        table.do("take_from_bag")
        sights.append((table.match.view(onlooker), table.match.events(onlooker), table.preview(onlooker)))
    assert sights[0] == sights[1] == sights[2]


@pytest.mark.parametrize(("players", "seat", "sees"), [(2, A, True), (2, B, False), (3, B, True)])
def test_who_sees_a_reroll(players, seat, sees):
    table = Table(".", players=players)
    table.do("claim", tile="basic", hex="A1")
    table.do("reroll", "gk")
    [rerolled] = of_type(table.match.events(seat), "rerolled")
    assert (bool(rerolled.before), bool(rerolled.after)) == (sees, sees)


def test_a_die_taken_from_the_queue_is_remembered_until_it_may_have_changed_or_gone():
    table = Table("A A .", players=2, supply={B: ""})

    def known():
        return [(short([die]), die.sure) for die in table.match.view(B).players[A].glimpsed]

    table.book("gk", "A1")
    table.do("take_from_queue", "pb")
    assert known() == [("pb", True)]
    table.do("claim", tile="basic", hex="A3")
    table.do("reroll", "gb")
    assert known() == [("pb", False)]
    table.book("pb", "A2")
    assert known() == []


@pytest.mark.parametrize("seed", range(8))
def test_what_is_remembered_of_a_hand_is_true(seed):
    match, rng = GAME.start(2, seed=seed), Random(seed)
    while not match.over:
        [seat] = match.actors()
        match.play(seat, rng.choice(match.legal(seat)))
        player = match.view(seat).players[seat]
        assert Counter(g.colour for g in player.glimpsed) <= Counter(die.colour for die in player.dice)
        assert Counter(short([g]) for g in player.glimpsed if g.sure) <= Counter(short(player.dice).split())


def test_the_preview_says_what_my_rival_knows_of_each_of_my_dice():
    table = Table("A A .", players=2, hand="gk pb pb", supply={B: ""})

    def known():
        dice = table.match.view(A).players[A].dice
        return sorted(
            (short([die]), what) for die, what in zip(dice, table.preview().rival_knows, strict=True)
        )

    table.book("gk", "A1")
    table.do("take_from_queue", "pb")
    assert known() == [("pb", "die"), ("pb", "nothing"), ("pb", "nothing")]
    table.do("claim", tile="basic", hex="A3")
    table.do("reroll", "pb")
    assert sorted(what for _, what in known()) == ["colour", "nothing", "nothing"]
    assert table.preview(None).rival_knows == ()


def test_without_memory_aids_a_die_from_the_queue_is_seen_once_and_leaves_no_trace():
    match, rng, taken = GAME.start(2, seed=1, memory_aids=False), Random(1), 0
    while not match.over:
        [seat] = match.actors()
        events = match.play(seat, rng.choice(match.legal(seat)))
        taken += sum(took.seen_by(1 - seat).die is not None for took in of_type(events, "took"))
        view = match.view(1 - seat)
        assert (view.players[seat].dice, view.players[seat].glimpsed) == (None, ())
        assert sum(view.unseen.values()) == view.bag + view.players[seat].dice_count
    assert taken > 10


@pytest.mark.parametrize(
    ("players", "aids", "relies"), [(2, False, True), (2, True, False), (3, False, False)]
)
def test_memory_aids_matter_only_with_two_players(players, aids, relies):
    assert GAME._rules.relies_on_memory(GAME.start(players, memory_aids=aids).view(None)) == relies
