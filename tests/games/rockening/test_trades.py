"""Offers, bids and trades."""

import pytest

import greenroom
from greenroom.games.rockening.rules import actions as act
from tests.games.rockening.table import A, B, C, Table, names, refused

pytestmark = pytest.mark.usefixtures("rules")


def test_an_offer_shows_the_card_and_asks_everybody_else_at_once():
    table = Table().offer("a2")
    assert table.view().auction.card.id == names(table.view().players[A].held) == "a2"
    assert table.actors == (C, B)
    table.play(B, act.Pass())
    assert table.actors == (C,)
    assert table.bid(C, "c1").actors == (A,)


def test_only_the_player_whose_turn_it_is_offers_and_only_from_hand():
    with refused("not your turn"):
        Table().offer("b1", B)
    for name in ("b1", "v0"):
        with refused("not in your hand"):
            Table().offer(name)


def test_the_seller_does_not_bid_and_a_bidder_does_not_decide():
    table = Table().offer("a1").bid(B, "b1")
    with refused("your own card"):
        table.bid(A, "a2")
    for action in (table.taking(B), act.DeclineAll()):
        with refused("not your turn"):
            table.play(C, action)
    with refused("A card is up for trade"):
        table.end_turn()


def test_a_bid_mixes_shown_cards_blind_cards_and_a_promise():
    table = Table(decks=["v0", "w7 w8", "x0"]).offer("a1").bid(B, "b1 b3", 2, "A beer").take(B)
    assert [table.hand(seat) for seat in (A, B, C)] == ["a2 a3 b1 b3 w7 w8", "a1 b2", "c1 c2 c3"]
    assert table.view(B).deck == ()
    [trade] = table.told(None, "traded")
    assert (trade.seller, trade.buyer, trade.card.id, trade.promise) == (A, B, "a1", "A beer")


@pytest.mark.parametrize(
    ("bid", "why"),
    [
        ({}, "needs a card, a blind card or a promise"),
        ({"promise": "  "}, "needs a card, a blind card or a promise"),
        ({"blind": 10}, "than your deck holds"),
        ({"cards": "c1"}, "not in your hand"),
        ({"cards": "b1 b1"}, "already in your bid"),
        ({"promise": "x" * 201}, "200"),
    ],
)
def test_a_bid_that_cannot_be_made(bid, why):
    with refused(why):
        Table().offer("a1").bid(B, **bid)


def test_a_draft_is_private_and_a_bid_is_public():
    table = Table().offer("a1")
    views = [table.view(seat) for seat in (A, C, None)]
    table.play(B, act.AddCard("b1"), act.AddCard("b2"), act.RemoveCard("b1"), act.Promise("A mix"))
    assert (table.events, [table.view(seat) for seat in (A, C, None)]) == ([], views)
    table.play(B, act.MakeBid())
    [bid] = table.view().auction.bids
    assert (bid.seat, names(bid.cards), bid.blind, bid.promise) == (B, "b2", 0, "A mix")


def test_a_bid_cut_while_its_acceptance_is_on_the_way_is_not_taken():
    table = Table().offer("a1").bid(B, "b1 b2")
    acceptance = table.taking(B)
    table.play(B, act.RemoveCard("b2"), act.MakeBid())
    with refused("has changed"):
        table.play(A, acceptance)
    assert table.take(B).hand(A) == "a2 a3 b1"


def test_a_bid_is_taken_as_it_was_made_whatever_the_draft_holds():
    table = Table().offer("a1").bid(B, "b1 b2")
    table.play(B, act.RemoveCard("b2"))
    assert table.take(B).hand(A) == "a2 a3 b1 b2"


def test_a_bid_can_be_withdrawn_and_a_pass_thought_better_of():
    table = Table().offer("a1").bid(B, "b1")
    acceptance = table.taking(B)
    table.play(B, act.Pass())
    with refused("no bid standing"):
        table.play(A, acceptance)
    assert table.bid(B, "b2").take(B).hand(A) == "a2 a3 b2"


def test_after_200_actions_a_seat_has_passed_or_its_bid_stands():
    table, dither = Table().offer("a1"), [act.AddBlind(), act.RemoveBlind()]
    table.play(B, act.AddCard("b1"), act.MakeBid())
    table.play(B, *dither * 99)
    table.play(C, *(dither * 100)[:199])
    assert table.actors == (C,)
    table.play(C, act.RemoveBlind())
    assert (table.actors, table.view().auction.passed) == ((A,), (C,))
    assert table.can(B) == table.can(C) == set()
    with refused("200 actions"):
        table.play(B, act.Pass())
    assert table.take(B).hand(A) == "a2 a3 b1"


def test_declining_all_moves_no_card_and_draws_no_blind_one():
    table = Table().offer("a1").bid(B, "b1", 3)
    table.play(A, act.DeclineAll())
    assert (table.hand(A), table.hand(B), len(table.view(B).deck)) == ("a1 a2 a3", "b1 b2 b3", 9)


def test_only_the_two_traders_see_a_blind_card():
    table = Table(decks=["v0", "w7", "x0"]).offer("a1").bid(B, blind=1)
    assert "w7" not in str(greenroom.to_json(table.view(A)))
    table.take(B)
    for seat, blind in [(A, "w7"), (B, "w7"), (C, ""), (None, "")]:
        [trade] = table.told(seat, "traded")
        assert (names(trade.blind), trade.blind_count) == (blind, 1)
        assert ("w7" in str(greenroom.to_json(table.view(seat)))) == bool(blind)


def test_there_is_one_trade_a_turn_and_none_after_a_discard():
    for table in (Table().offer("a1").bid(B, "b1").take(B), Table().discard(A, "a1")):
        with refused("Trading is over for this turn"):
            table.offer("a2")


def test_a_promise_alone_buys_any_card_but_the_last():
    assert Table(A="a1 a2").offer("a1").bid(B, promise="A beer").take(B).hand(A) == "a2"
    table = Table(A="a1").offer("a1").bid(B, promise="A beer")
    assert table.can(A) == {"decline_all"}
    with refused("hand empty"):
        table.take(B)
    assert table.bid(B, "b1 b2 b3").take(B).hand(B) == "a1"


def test_a_hand_over_five_out_of_turn_is_kept_until_its_own_turn():
    table = Table(B="b1 b2 b3 b4 b5").offer("a1").bid(B, blind=1).take(B)
    assert [table.end_turn(), table.end_turn()] == [A, C]
    assert (len(table.view(B).hand), table.can(B)) == (7, {"discard", "offer"})


def test_a_card_seen_in_a_hand_is_in_doubt_after_a_face_down_discard():
    table = Table().offer("a1").bid(B, "b1").take(B).discard(A, "a2")
    seller, buyer, _ = table.view(C).players
    assert (names(seller.held), names(seller.maybe_held), names(buyer.held)) == ("", "b1", "a1")
