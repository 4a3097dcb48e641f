"""The casual bot's choices in single positions."""

import pytest

import greenroom
from tests.games.band_manager.table import GAME, A, B, M, Table, name_of

BOT = greenroom.bot(GAME, "casual", seed=1)
FANS_25 = "fan4 fan4 fan4 fan4 fan4 fan4 fan1"


def moves(t, seat):
    """Let the bot move for that seat, and say what kinds of action it took."""
    advice = BOT.advise(t.match.view(seat))
    assert advice.reason
    if advice.move:
        t.match.play(seat, *advice.move)
    return [action.type for action in advice.move]


def offered(t, seat):
    return {placed.slot: name_of(placed.card) for placed in t.tour.offers[seat].cards}


def test_it_practises_when_no_tour_can_be_filled():
    assert moves(Table(M="hype1", A="hype0", B="hype0"), M) == ["practise"]


def test_a_solo_tour_is_one_move():
    t = Table(M="hype3 chops0 riffs0 gear0")
    assert moves(t, M) == ["go_on_tour", "lay", "lay", "lay", "lay", "set_out"]


def test_it_opens_with_its_cards_and_leaves_gaps_for_the_others():
    t = Table(M="hype2 chops1", A="riffs1", B="gear1")
    assert moves(t, M) == ["go_on_tour", "lay", "lay"]
    assert t.shows("M2 M1 . .")


def test_it_admits_the_better_of_two_offers_and_turns_the_other_down():
    t = Table("M2 M1 M0 .", A="gear0", B="gear3")
    t.offer(A, "gear-1", {"gear-1": "gear0"})
    t.offer(B, "gear-1", {"gear-1": "gear3"})
    moves(t, M)
    assert t.shows("M2*M M1 M0 B3*B")
    assert [offer.seat for offer in t.tour.rejected] == [A]


def test_it_admits_a_fair_offer_although_it_could_go_alone():
    t = Table("M2 M1 M0 .", M="gear0", A="gear1")
    t.offer(A, "gear-1", {"gear-1": "gear1"})
    moves(t, M)
    assert t.shows("M2*M M1 M0 A1*A")


def test_it_asks_for_what_is_missing_and_never_twice():
    t = Table("M2 M1 . .", A="riffs1 gear1")
    t.offer(A, "riffs-1", {"riffs-1": "riffs1"})
    moves(t, M)
    assert t.tour.asked[A].slot == "gear-1"
    t.do(A, "refuse")
    assert moves(t, M) == ["give_up"]


def test_it_asks_for_another_badge_when_only_that_is_in_the_way():
    t = Table("M2 M1 . .", A="riffs1", B="gear1")
    t.offer(A, "riffs-1", {"riffs-1": "riffs1"})
    t.offer(B, "riffs-1", {"gear-1": "gear1"})
    moves(t, M)
    assert t.tour.asked[B].column == "gear"


def test_it_goes_on_without_a_member_who_is_away():
    t = Table("M3*M M1 M0 A1*A", M="gear0")
    assert t.match.actors() == (A, M)
    kinds = moves(t, M)
    assert (kinds[0], kinds[-1]) == ("kick", "set_out")


def test_it_does_not_wait_on_a_request_to_somebody_who_is_away():
    t = Table("M3 M1 M0 .", A="gear1")
    t.do(M, "ask_for_card", seat=A, slot="gear-1")
    assert moves(t, M) == ["give_up"]


def test_a_guest_fills_the_gap_and_badges_its_own_card():
    t = Table("M3 M1 M0 .", A="gear1")
    moves(t, A)
    assert (offered(t, A), t.tour.offers[A].badge) == ({"gear-1": "gear1"}, "gear-1")
    assert moves(t, A) == []


def test_a_guest_meets_a_request_for_a_card_or_a_badge():
    t = Table("M3 M1 . .", A="riffs0 gear1")
    t.offer(A, "gear-1", {"gear-1": "gear1"})
    t.do(M, "ask_for_card", seat=A, slot="riffs-1")
    moves(t, A)
    assert offered(t, A) == {"riffs-1": "riffs0", "gear-1": "gear1"}
    column = "riffs" if t.tour.offers[A].badge == "gear-1" else "gear"
    t.do(M, "ask_for_badge", seat=A, column=column)
    moves(t, A)
    assert t.tour.offers[A].badge == f"{column}-1"


def test_guests_offer_to_an_empty_grid_without_clashing():
    hand = "hype1 chops1 riffs1 gear1"
    t = Table(M=hand + " fan1", A=hand, B=hand)
    t.do(M, "go_on_tour")
    moves(t, A)
    moves(t, B)
    t.admit(A)
    t.admit(B)
    assert {placed.seat for placed in t.tour.grid.values()} == {A, B}


def test_a_guest_adapts_an_offer_that_no_longer_fits():
    t = Table("M3 M1 . .", M="gear2", A="riffs1 gear1")
    t.offer(A, "gear-1", {"gear-1": "gear1"})
    t.lay("gear2", "gear-1")
    moves(t, A)
    assert offered(t, A) == {"riffs-1": "riffs1"}


def test_a_guest_never_repeats_terms_that_were_turned_down():
    t = Table("M3 M1 M0 .", A="gear1")
    while moves(t, A):
        t.do(M, "turn_down", seat=A)
    terms = [(offer.cards, offer.badge) for offer in t.tour.rejected]
    assert 1 <= len(terms) == len(set(terms)) <= 2


@pytest.mark.parametrize(
    ("grid", "answer"), [("M3*M M1 M1 A1*A", "agree"), ("M0*M A3 M0 A0*A", "leave")], ids=["good", "bad"]
)
def test_a_member_agrees_to_a_good_deal_and_leaves_a_bad_one(grid, answer):
    # In the bad one A pays a 3 chops for one of three unseen career cards.
    assert moves(Table(grid), A) == [answer]


def test_it_does_not_help_somebody_who_is_about_to_win():
    t = Table(M=f"hype3 chops1 riffs0 {FANS_25}", A="gear1")
    t.do(M, "go_on_tour")
    t.lay("hype3", "hype-1")
    assert moves(t, A) == ["decline"]
    assert moves(Table("M3*M M1 M1 A1*A", M=FANS_25), A) == ["leave"]
    t = Table("M3 M1 M0 .", A=f"gear1 {FANS_25}")
    t.offer(A, "gear-1", {"gear-1": "gear1"})
    assert "admit" not in moves(t, M)


@pytest.mark.parametrize("left", range(5))
def test_it_keeps_within_its_actions(left):
    t = Table("M3 . . .", M="chops1 riffs0 gear0", A="chops1 riffs1 gear1")
    t.state.tour.actions_left = [left] * 3
    assert len(moves(t, A)) <= left
    assert moves(t, M)


def test_a_guest_comes_down_a_level_when_the_higher_one_is_out_of_reach():
    t = Table(". . . .", M="chops1 riffs0 gear0", A="hype2")
    t.offer(A, "hype-2", {"hype-2": "hype2"})
    moves(t, A)
    assert offered(t, A) == {"hype-1": "hype2"}
