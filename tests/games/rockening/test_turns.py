"""Draws, discards, Deadline and the last round."""

import pytest

from greenroom.games.rockening.rules import actions as act
from tests.games.rockening.table import A, B, C, D, Table, names, refused

pytestmark = pytest.mark.usefixtures("rules")


def test_a_turn_begins_with_a_secret_draw_from_ones_own_deck():
    table = Table(decks=["v0", "w0", "x7"])
    table.end_turn()
    assert (table.hand(C), table.view(C).deck) == ("c1 c2 c3 x7", ())
    assert table.told(C, "drew")[0].card.id == "x7"
    assert [table.told(seat, "drew")[0].card for seat in (A, B, None)] == [None] * 3


def test_an_empty_deck_skips_the_draw():
    table = Table(decks=["v0", "w0", ""])
    table.end_turn()
    assert (table.actors, table.hand(C)) == ((C,), "c1 c2 c3")


def test_seven_cards_after_a_trade_means_exactly_two_discards():
    table = Table(A="a1 a2 a3 a4 a5").offer("a1").bid(B, "b1 b2 b3").take(B)
    for name, held in [("a2", 7), ("a3", 6)]:
        with refused(f"you hold {held}"):
            table.play(A, act.EndTurn())
        table.discard(A, name)
    assert (table.hand(A), table.can(A)) == ("a4 a5 b1 b2 b3", {"end_turn"})


def test_five_cards_after_a_trade_means_one_discard_or_none():
    table = Table(A="a1 a2 a3 a4 a5").offer("a1").bid(B, "b1").take(B)
    assert table.can(A) == {"discard", "end_turn"}
    with refused("one card a turn"):
        table.discard(A, "a2 a3")
    assert table.discard(A, "a2").can(A) == {"end_turn"}


def test_a_discard_is_face_down_and_stays_its_owners():
    table = Table().discard(A, "a2")
    assert (names(table.view(A).discards), table.view(B).players[A].discard_count) == ("a2", 1)
    assert [table.told(seat, "discarded")[0].card for seat in (B, None)] == [None, None]


def test_the_last_card_is_not_discarded():
    with refused("last card"):
        Table(A="a1").discard(A, "a1")


def test_deadline_needs_100_fights():
    with refused("needs 100 fights in your hand; you have 99"):
        Table(A="a40 a30 a20 a9").call()
    table = Table(A="a40 a30 a20 a10").call()
    assert (table.view().caller, table.view().stage, table.actors) == (A, "last_round", (C,))
    assert table.view(C).players[A].held == ()


def test_six_cards_of_17_cannot_call_since_one_must_go():
    table = Table(A="a17 e17 f17 g17 h17 i17")
    with refused("Discard down to five"):
        table.call()
    with refused("you have 85"):
        table.discard(A, "a17").call()


def test_deadline_is_a_choice():
    table = Table(A="a100")
    table.end_turn()
    assert table.view().stage == "open"


def test_each_other_player_has_one_more_turn_and_no_second_call():
    table = Table(4, A="a100", D="d100").call()
    with refused("already been called"):
        table.call()
    assert (table.play_out(), table.phase, table.match.turns) == ([D, C, B], "line_up", 4)


def test_deadline_falls_on_the_turn_that_ends_with_all_decks_empty():
    table = Table(decks=["", "", "x0"])
    table.end_turn()
    assert table.view().caller is None
    table.end_turn()
    [call] = table.told(None, "deadline_called")
    assert (call.seat, call.cause, table.play_out()) == (C, "decks_empty", [B, A])


def test_deadline_falls_at_the_round_limit():
    table = Table(round_limit=2)
    assert [table.end_turn() for _ in range(6)] == [A, C, B, A, C, B]
    [call] = table.told(None, "deadline_called")
    assert (call.seat, call.cause, table.play_out()) == (B, "round_limit", [A, C])


def test_the_caller_may_bid_and_fall_under_100():
    table = Table(A="a99 a1").call().offer("c1", C).bid(A, "a99").take(A)
    assert (table.hand(A), table.play_out(), table.phase) == ("a1 c1", [C, B], "line_up")


def test_with_a_band_limit_any_number_may_go_in_the_last_round_only():
    table = Table(A="a100 a1 a2", band_size=4)
    with refused("one card a turn"):
        table.discard(A, "a1 a2")
    assert len(table.call().discard(C, "c1 c2 c3").view(C).hand) == 1
    assert table.can(C) == {"end_turn"}
    with refused("one card a turn"):
        Table(A="a100").call().discard(C, "c1 c2")


@pytest.mark.parametrize(("band_size", "over"), [(2, (A, C, B)), (3, (C, B))])
def test_everybody_over_the_band_limit_then_discards_down_to_it(band_size, over):
    table = Table(A="a100 a1 a2", band_size=band_size).call()
    table.play_out()
    assert (table.phase, table.actors) == ("trim", over)
    with refused("over the limit"):
        table.discard(B, "b1 b2 b3")
    for seat in over:
        table.discard(seat, names(table.view(seat).hand[band_size:]))
    assert table.phase == "line_up"


def test_a_caller_who_bought_a_sixth_card_discards_it_at_the_end():
    table = Table(A="a100 a1 a2 a3 a4").call().offer("c1", C).bid(A, promise="A beer").take(A)
    table.play_out()
    assert (table.phase, table.actors) == ("trim", (A,))
