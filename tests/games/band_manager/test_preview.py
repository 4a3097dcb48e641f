"""What the page is told about a tour before it happens."""

import pytest

from tests.games.band_manager.table import A, B, M, Table, name_of, names

EXAMPLE = """
    Mp   A3   B2 B0   M4
    M2*M A1*A M0 B3*B
"""


def preview(t, seat):
    return t.match._rules.preview(t.match.view(seat))


@pytest.mark.parametrize("seat", [M, A, None])
def test_everybody_sees_the_pay_the_order_and_each_share(seat):
    outlook = preview(Table(EXAMPLE), seat).outlook
    assert (outlook.level, outlook.missing, outlook.fan_cards, outlook.career_cards) == (2, (), 6, 6)
    assert outlook.order == (M, M, A, B, M, A, B, M, A, B, M, A)
    assert [
        (s.seat, names(s.gives), name_of(s.keeps), s.picks, s.fan_picks, s.first_pick) for s in outlook.shares
    ] == [
        (M, "fan4 hype2 passion riffs0", "hype2", 5, 3, 1),
        (A, "chops1 chops3", "chops1", 4, 2, 3),
        (B, "gear0 gear3 riffs2", "gear3", 3, 1, 4),
    ]


def test_it_shows_what_the_grid_lacks_and_who_lacks_a_badge():
    t = Table("M0 M0 M0 M0 . \n M1*A A1 M1 M1")
    t.do(M, "take_back", slot="hype-1")
    seen = preview(t, M)
    assert (seen.outlook.missing, seen.outlook.unbadged) == (("hype-1", "fan-2"), (A,))
    assert seen.why_not == "Every row must be complete. Still empty: level 1 hype, level 2 fan."


def test_it_counts_only_what_the_decks_can_deal():
    t = Table(EXAMPLE)
    t.piles(fan_deck="fan1", fan_discards="fan2", career_deck="gear4")
    outlook = preview(t, B).outlook
    assert (outlook.fan_cards, outlook.career_cards, outlook.order) == (2, 1, (M, M, A))
    assert (outlook.shares[B].picks, outlook.shares[B].first_pick) == (0, None)


def test_a_solo_manager_gets_every_pick_and_keeps_nothing():
    seen = preview(Table("M2 M1 M0 M0"), M)
    [share] = seen.outlook.shares
    assert (share.picks, share.fan_picks, share.keeps, seen.why_not) == (3, 2, None, None)


def crowded():
    """A wants the slot and the column that M's card and badge are in."""
    t = Table("M0*M M1 M0 B1*B", A="hype3")
    t.offer(A, "hype-1", {"hype-1": "hype3"})
    return t


def test_an_offers_prospect_is_what_its_move_leads_to():
    t = crowded()
    prospect = preview(t, M).offers[A]
    assert prospect.outlook.order == (M, A, B, A, B)
    t.match.play(M, *prospect.admit)
    assert t.shows("A3*A M1 M0 B1*B")
    assert preview(t, M).outlook == prospect.outlook


@pytest.mark.parametrize(("left", "actions"), [(3, 3), (2, 0), (0, 0)])
def test_no_move_is_put_forward_that_the_manager_has_too_few_actions_for(left, actions):
    t = crowded()
    t.state.tour.actions_left[M] = left
    prospect = preview(t, M).offers[A]
    assert len(prospect.admit) == actions
    assert actions or "too few actions" in prospect.obstacle


def test_an_offer_that_another_guest_blocks_says_why():
    t = Table("M1 M1 M1 B1*B")
    t.offer(A, "gear-1")
    prospect = preview(t, M).offers[A]
    assert (prospect.admit, prospect.outlook) == ((), None)
    assert prospect.obstacle == "The gear column already has a badge."


def test_only_its_owner_sees_what_a_draft_would_bring():
    t = Table("M1 . M1 M0", A="chops2")
    assert preview(t, A).why_not == "An offer needs a card or your badge."
    t.draft(A, "chops-1", {"chops-1": "chops2"})
    assert (preview(t, A).draft.outlook.order, preview(t, A).why_not) == ((M, A, A, A), None)
    assert [preview(t, seat).draft for seat in (M, B, None)] == [None] * 3
    t.state.tour.actions_left[A] = 0
    assert "all 200" in preview(t, A).why_not


def test_while_dividing_it_shows_who_takes_the_cards_that_are_left():
    t = Table("M2*B A1*A M1 M0")
    t.go()
    t.match.play(M, t.match.legal(M)[0])
    assert preview(t, None).pickers == (B, A, B)
