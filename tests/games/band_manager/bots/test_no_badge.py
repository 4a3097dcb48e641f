"""Both bots, and the page's suggestions, with a guest who has no badge."""

import pytest

import greenroom
from tests.games.band_manager.table import A, B, M, Table, name_of

both_bots = pytest.mark.parametrize("level", ["casual", "expert"])


def moves(t, seat, level):
    move = greenroom.bot(t.game, level, seed=1).choose(t.match.view(seat))
    t.match.play(seat, *move)
    return [action.type for action in move]


@both_bots
def test_a_manager_takes_a_free_card_and_sets_out(level):
    t = Table("M2 A1*A M1 .", B="gear2")
    t.offer(B, None, {"gear-1": "gear2"})
    moves(t, M, level)
    assert (t.tour.guests, sorted(t.tour.badges)) == ((A, B), [M, A])
    t.agree(A, B)
    assert moves(t, M, level) == ["set_out"]


@both_bots
def test_a_manager_asks_the_only_guest_for_a_badge_and_gives_up_without_one(level):
    t = Table("M2 M1 M1 .", B="gear2")
    t.offer(B, None, {"gear-1": "gear2"})
    moves(t, M, level)
    assert t.tour.asked[B].column is not None
    while t.phase == "assemble":
        if B in t.tour.asked:
            t.do(B, "refuse")
        last = moves(t, M, level)
    assert last[-1] == "give_up"


@both_bots
def test_a_manager_keeps_a_guest_who_agreed_after_their_badge_was_lifted(level):
    t = Table("M2*M A1*A M1*B B1", M="riffs0")
    t.lay("riffs0", "riffs-1")
    t.agree(A, B)
    assert moves(t, M, level) == ["set_out"]


@both_bots
@pytest.mark.parametrize("card", ["0", "2"])
def test_a_guest_whose_badge_was_lifted_gives_no_card_away_but_offers_again(level, card):
    t = Table(f"M3*M A2*A M1*B B{card}", M="riffs0")
    t.lay("riffs0", "riffs-1")
    t.agree(A)
    move = moves(t, B, level)
    assert (move[0], move[-1], t.tour.guests) == ("leave", "make_offer", (A,))
    assert t.tour.offers[B].badge == "gear-1"


@both_bots
def test_a_guest_plans_round_an_offer_without_a_badge(level):
    t = Table(M="hype2 chops1", A="riffs1", B="gear1")
    t.do(M, "go_on_tour")
    t.lay("hype2", "hype-1")
    t.lay("chops1", "chops-1")
    t.offer(A, None, {"riffs-1": "riffs1"})
    moves(t, B, level)
    assert t.tour.offers[B].badge == "gear-1"


def crowded(rules, crew):
    """B is asked for the last card, after an offer of it with a badge was turned down."""
    t = Table("M1*M A0*A M0 .", rules=rules, crew={B: crew}, M="gear0", B="gear0")
    for badge in ("gear-1", "riffs-1", "hype-1"):
        t.offer(B, badge, {"gear-1": "gear0"})
        t.do(M, "turn_down", seat=B)
    t.do(M, "ask_for_card", seat=B, slot="gear-1")
    return t


@both_bots
def test_a_merch_seller_brings_a_spare_card_without_a_badge_for_the_draw(level):
    t = crowded(2, "merch_seller roadie")
    moves(t, B, level)
    offer = t.tour.offers[B]
    assert ([name_of(placed.card) for placed in offer.cards], offer.badge) == (["gear0"], "")
    t.admit(B)
    assert moves(t, B, level) == ["agree"]


@both_bots
@pytest.mark.parametrize(("rules", "crew"), [(1, "merch_seller roadie"), (2, "teacher")])
def test_nobody_else_offers_without_a_badge(level, rules, crew):
    assert moves(crowded(rules, crew), B, level) == ["decline"]


def test_the_suggested_tour_admits_an_offer_without_a_badge():
    t = Table("M2 A1*A M1 .", B="gear2")
    t.offer(B, None, {"gear-1": "gear2"})
    t.match.play(M, *t.game._rules.preview(t.match.view(M)).suggestion.move)
    assert t.shows("M2*M A1*A M1 B2")
