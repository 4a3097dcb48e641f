"""A guest without a badge, whom rules version 2 allows and version 1 does not."""

import pytest

from greenroom.games.band_manager.analysis.measures import BADGES, TAKINGS, BandMeasures
from tests.games.band_manager.table import A, B, C, D, M, Table, refused


def preview(t, seat):
    return t.game._rules.preview(t.match.view(seat))


def with_b_unbadged(grid="M2*M A2*A M1 .", card="gear1", **more):
    t = Table(grid, B=card, **more)
    t.offer(B, None, {"gear-1": card})
    t.admit(B)
    return t


def with_bs_badge_lifted(rules):
    t = Table("M2 A1*A M1*B B1", rules=rules, M="riffs0")
    t.lay("riffs0", "riffs-1")
    assert t.shows("M2 A1*A M0 B1")
    return t


def test_version_1_refuses_an_offer_of_cards_alone():
    t = Table("M2 A2*A M1 .", rules=1, B="gear1")
    t.draft(B, None, {"gear-1": "gear1"})
    assert "make_offer" not in t.can(B)
    assert preview(t, B).draft is None
    with refused("where your badge goes"):
        t.do(B, "make_offer")


def test_a_guest_without_a_badge_picks_nothing_and_keeps_nothing():
    t = with_b_unbadged()
    assert t.shows("M2*M A2*A M1 B1")
    assert (t.tour.guests, t.tour.admitted[B].badge) == ((A, B), "")
    t.go()
    assert t.divide() == "M M A M A M"
    assert t.hand(B) == ""


def test_such_a_guest_must_still_agree():
    t = with_b_unbadged()
    t.agree(A)
    assert t.match.actors() == (B, M)
    with refused("must agree"):
        t.set_out()


def test_such_an_offer_holds_at_least_one_card():
    t = Table("M2 A2*A M1 .", B="gear1")
    t.draft(B, None, {"gear-1": "gear1"})
    assert "make_offer" in t.can(B)
    t.do(B, "undraft_card", slot="gear-1")
    assert "make_offer" not in t.can(B)
    with refused("needs a card or your badge"):
        t.do(B, "make_offer")


def test_drafting_the_badge_on_its_own_slot_again_clears_it():
    t = Table("M2 M2 M1 .", B="gear1")
    t.draft(B, "gear-1", {"gear-1": "gear1"})
    cards, again = t.match.view(B).tour.draft.cards, t.action(B, "draft_badge", slot="gear-1")
    assert again in t.match.legal(B)
    t.match.play(B, again)
    draft = t.match.view(B).tour.draft
    assert (draft.cards, draft.badge) == (cards, None)


def test_version_1_refuses_to_draft_the_badge_on_its_own_slot_again():
    t = Table("M2 M2 M1 .", rules=1)
    t.draft(B, "hype-1")
    again = t.action(B, "draft_badge", slot="hype-1")
    assert again not in t.match.legal(B)
    with refused("drafted for that slot already"):
        t.match.play(B, again)


def test_the_same_terms_cannot_be_offered_twice():
    t = Table("M2 A2*A M1 .", B="gear1")
    t.offer(B, None, {"gear-1": "gear1"})
    with refused("on the table already"):
        t.do(B, "make_offer")
    t.admit(B)
    with refused("on those terms already"):
        t.do(B, "make_offer")


def test_a_member_may_give_up_their_badge_by_a_new_offer():
    t = Table("M2 A2*A M1 B1*B")
    t.offer(B, None, {"gear-1": "gear1"})
    assert t.shows("M2 A2*A M1 B1*B")
    t.admit(B)
    assert t.shows("M2 A2*A M1 B1")


@pytest.mark.parametrize(
    ("kind", "wish", "status"),
    [
        ("ask_for_card", {"slot": "gear-1"}, "met"),
        ("ask_for_card", {"slot": "riffs-1"}, "refused"),
        ("ask_for_badge", {"column": "gear"}, "refused"),
    ],
)
def test_such_an_offer_meets_only_a_request_for_its_card(kind, wish, status):
    t = Table("M2 A2*A . .", B="gear1")
    t.do(M, kind, seat=B, **wish)
    t.offer(B, None, {"gear-1": "gear1"})
    assert t.tour.answered[-1].status == status


def test_a_guest_whose_badge_was_lifted_may_agree_to_go_on_without_it():
    t = with_bs_badge_lifted(rules=2)
    assert t.match.actors() == (A, B, M)
    t.go()
    assert t.divide() == "M A A A"
    assert t.hand(B) == ""


def test_in_version_1_a_lifted_badge_holds_up_the_tour():
    t = with_bs_badge_lifted(rules=1)
    assert preview(t, None).outlook.unbadged == (B,)
    with refused("no valid tour"):
        t.agree(B)
    with refused("Every member but the manager needs a badge"):
        t.set_out()


@pytest.mark.parametrize("without", [A, B, C, D])
def test_with_five_on_tour_anybody_may_be_the_one_without_a_badge(without):
    cards = dict(zip((A, B, C, D), ("hype2", "chops1", "riffs1", "gear1"), strict=True))
    t = Table(". . . .", players=5, **{"MABCD"[seat]: card for seat, card in cards.items()})
    for seat, card in cards.items():
        slot = f"{card[:-1]}-1"
        t.offer(seat, None if seat == without else slot, {slot: card})
        t.admit(seat)
    t.do(M, "place_badge", slot=f"{cards[without][:-1]}-1")
    t.go()
    assert t.divide() == "M A B C D".replace("MABCD"[without], "M")


@pytest.mark.parametrize("managers_badge", [False, True])
def test_a_tour_with_guests_needs_a_guests_badge(managers_badge):
    t = with_b_unbadged("M2 M2 M1 .")
    if managers_badge:
        t.do(M, "place_badge", slot="hype-1")
    assert (t.match.actors(), preview(t, None).outlook.unbadged) == ((M,), (B,))
    with refused("no valid tour"):
        t.agree(B)
    with refused("At least one guest needs a badge"):
        t.set_out()


def test_the_tour_is_held_up_when_the_last_guest_with_a_badge_goes():
    t = with_b_unbadged("M2*M M2*A M1 .")
    assert "agree" in t.can(B)
    t.do(A, "leave")
    assert t.shows("M2*M M2 M1 B1")
    assert "agree" not in t.can(B)


@pytest.mark.parametrize(("crew", "hand"), [("roadie", "gear0"), ("merch_seller", "hype4")])
def test_crew_still_work_for_a_guest_without_a_badge(crew, hand):
    t = with_b_unbadged("M2*M A0*A M0 .", "gear0", crew={B: crew})
    t.piles(career_deck="hype4")
    t.go()
    t.divide()
    assert t.hand(B) == hand


def test_the_preview_of_a_draft_or_an_offer_shows_the_empty_share():
    t = Table("M2*M A2*A M1 .", B="gear1")
    t.draft(B, None, {"gear-1": "gear1"})
    drafted = preview(t, B).draft.outlook
    t.do(B, "make_offer")
    prospect = preview(t, M).offers[B]
    assert (prospect.outlook, [action.type for action in prospect.admit]) == (drafted, ["admit"])
    assert (drafted.missing, drafted.unbadged, drafted.order) == ((), (), (M, M, A, M, A, M))
    share = drafted.shares[-1]
    assert (share.seat, share.keeps, share.picks, share.first_pick) == (B, None, 0, None)


@pytest.mark.parametrize("lifted", [False, True])
def test_the_lab_counts_such_a_guest_but_no_badge(lifted):
    t = Table("M2 . M1 .", M="riffs0", A="chops1", B="gear1")
    t.offer(A, "chops-1", {"chops-1": "chops1"})
    t.offer(B, "riffs-1" if lifted else None, {"gear-1": "gear1"})
    t.admit(A)
    t.admit(B)
    t.lay("riffs0", "riffs-1")
    t.go()
    t.divide()
    readings = list(BandMeasures(t.game._rules, t.state).readings(t.state, t.match.events(None)))
    assert [readings.count(BADGES.of(column)) for column in BADGES.labels] == [0, 1, 0, 0]
    assert TAKINGS.of("Guest", 0) in readings
