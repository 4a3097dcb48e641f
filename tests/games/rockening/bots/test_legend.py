"""What the legend does and the expert does not. Both meet the positions in test_expert.py."""

import pytest

import greenroom
from greenroom.games.rockening.bots.evaluator import price
from greenroom.games.rockening.bots.legend.crowd import liking
from greenroom.games.rockening.rules import actions as act
from tests.games.rockening.bands import GAME, after_trading, auction, card, closing, for_sale, quartet, table


def advice(match, seat=0, level="legend"):
    return greenroom.bot(GAME, level, 1).advise(match.view(seat))


def test_a_card_is_liked_as_the_twelve_characters_like_it_on_average():
    # Two like folk, at 3 points, and two like veterans, at 2.5. A pitch adds a quarter.
    assert liking(card("bass", 20, 5, "folk")) == pytest.approx(1.25 * (2 * 3 + 2 * 2.5) / 12)
    assert liking(card("bass", 10, 3)) == 0


def test_it_keeps_the_card_that_voters_like_over_a_slightly_better_record_and_says_so():
    # By the common measure the plain card is worth 3.4, and the folk veteran 2.8.
    plain, liked = card("keys", 13, 3), card("keys", 20, 2, "folk")
    match = after_trading([*quartet(12, 6), plain, liked])
    match._state.stage, match._state.caller, match._state.contenders = "last_round", 1, (1, 0, 2)
    assert advice(match, level="expert").move[0] == act.Discard(liked.id)
    assert advice(match).move[0] == act.Discard(plain.id)
    assert "suit more voters’ tastes" in advice(match).reason


def test_it_buys_a_card_for_the_voters_sake_and_says_so():
    match = auction(quartet(12, 5), card("keys", 19, 2), [card("tuba", 20, 1, "folk")])
    match._state.hands[1] += tuple(quartet())
    assert advice(match).move == (act.TakeBid(1, 1),)
    assert "suits more voters’ tastes" in advice(match).reason


def test_it_casts_an_odd_instrument_where_that_costs_nothing():
    def roles(hand):
        return [action.text for action in advice(closing(hand)).move if action.type == "cast"]

    assert roles([*quartet(), card("keys tuba")])[-1] == "tuba"
    assert roles([*quartet()[:3], card("tuba drums")])[-1] == "drums"


def test_it_does_not_pass_off_blind_cards_that_it_knows_to_be_junk():
    hand = [card(role, 30, 15) for role in ("vocals", "guitar", "bass", "keys")]
    drummer, junk, decent = card("drums", 8, 3), card("kazoo", 0), card("vocals", 8, 2)
    assert 2 * price(junk) < 0.75 * price(drummer) < price(decent)
    assert act.AddBlind() in advice(for_sale(drummer, hand, [decent] * 2), 1).move
    assert advice(for_sale(drummer, hand, [junk] * 2), 1).move == (act.Pass(),)


def test_it_offers_two_cards_in_a_turn_at_most():
    match = table([card("vocals guitar bass drums", 8, 1) for _ in range(6)])
    offers = []
    while isinstance((move := advice(match).move)[0], act.Offer):
        offers.append(move[0].card)
        match.play(0, *move)
        match.play(0, act.DeclineAll())
    assert len(set(offers)) == len(offers) == 2


def test_it_votes_as_any_level_would_and_so_never_to_help_itself():
    match = closing(quartet(12, 6), quartet(12, 7), quartet())
    while match.view(None).phase == "line_up":
        match.play(match.actors()[0], *advice(match, match.actors()[0]).move)
    assert advice(match) == advice(match, level="beginner")
    assert advice(match).move[0].seat == 1
