"""Booking, the new die, and whose turn it is."""

import pytest

from tests.games.bebop.table import GAME, A, B, C, Table, edition, load, of_type, refused, short


@pytest.mark.parametrize("name", ["A2", "A3", "A4"])
def test_a_die_goes_only_on_an_open_seat_of_ones_own(name):
    table = Table("A B . Ark")
    assert {action.hex for action in table.view.legal if action.type == "book"} == {"A1"}
    with refused("your own open seats"):
        table.book("gk", name)


def test_the_die_must_be_in_hand():
    with refused("no red keys die"):
        Table("A").book("rk", "A1")


def test_only_the_active_player_acts():
    table = Table("A B")
    assert (table.match.actors(), list(table.match.legal(B))) == ((A,), [])
    with refused("not your turn"):
        table.match.play(B, GAME.action({"type": "book", "colour": "yellow", "face": "keys", "hex": "A2"}))


def test_a_booking_gives_no_reroll_and_the_new_die_is_compulsory():
    table = Table("A .")
    table.book("gk", "A1")
    assert (table.can(), table.hand(A)) == ({"take_from_queue", "take_from_bag"}, "gb gp")
    with refused("no green keys die in the booking queue"):
        table.do("take_from_queue", "gk")


def test_a_die_from_the_queue_is_not_rolled_and_is_replaced():
    table = Table("A")
    table.book("gk", "A1")
    bag = table.view.bag
    [new] = of_type(table.do("take_from_queue", "pb"), "queued")
    assert (table.hand(A), table.view.bag, table.waiting) == ("gb gp pb", bag - 1, (B, "turn"))
    assert short(table.view.queue).split() == sorted(["ak", "rp", "rk", short([new.die])])


def test_a_die_from_the_bag_is_rolled_and_leaves_the_queue_alone():
    table, drawn = Table("A", hand="gk"), set()
    table.book("gk", "A1")
    start, before = table.match, table.view
    for seed in range(100):
        table.match = start.copy(seed)
        table.do("take_from_bag")
        drawn.add(table.hand(A))
    assert len(drawn) == 15
    assert (table.view.queue, table.view.bag) == (before.queue, before.bag - 1)


@pytest.mark.parametrize(("supply", "then"), [("boot", (A, "take")), ("", (B, "turn"))])
def test_a_new_die_needs_a_seat_in_the_supply(supply, then):
    table = Table("A A", supply={A: supply})
    table.book("gk", "A1")
    assert (table.waiting, table.hand(A)) == (then, "gb gp")


def test_a_player_with_nothing_left_is_skipped():
    table = Table(". . C", supply={A: "basic basic", B: "", C: ""})
    table.claim("basic", "A1")
    assert table.waiting == (C, "turn")
    table.book("yk", "A3")
    table.claim("basic", "A2")
    assert table.waiting == (A, "turn")


def hurry(match):
    """Yield each view, then book if possible. With the Double Claim spent early, that takes most dice."""
    while not match.over:
        view = match.view(match.actors()[0])
        yield view
        match.play(
            view.seat,
            max(view.legal, key=lambda a: (a.type == "book", getattr(a, "tile", "") == "double_claim")),
        )


def test_with_four_players_the_bag_runs_out_and_the_queue_is_not_refilled():
    # 57 dice start in the bag, and the players take 15 each.
    match, queues = GAME.start(4, seed=1), []
    for view in hurry(match):
        if view.phase == "take" and not view.bag:
            queues.append(len(view.queue))
            assert {action.type for action in view.legal} == {"take_from_queue"}
            with refused("bag is empty"):
                match.play(view.seat, GAME.action({"type": "take_from_bag"}))
    assert (queues, len(match.view(None).queue)) == ([6, 5, 4], 3)


def test_the_last_die_of_the_queue_is_taken_without_asking():
    game = load(edition("2 2 2 2 2\n 2 S2 S2 S2 2\n 2 2 2 2 2", {"basic": 3}, dice=4))
    match = game.start(4, seed=1)
    assert min(len(view.queue) for view in hurry(match) if view.phase == "take") > 1
    assert (match.view(None).queue, len(of_type(match.events(None), "took"))) == ((), 8)
