"""What makes a tour valid, and where cards and badges may lie."""

import pytest

from tests.games.band_manager.table import A, B, M, Table, refused

ROW, UPPER = "M0 M0 M0 M0", "M0 M0 M0 M0 M1"


@pytest.mark.parametrize("levels", [1, 2, 3, 4])
def test_complete_rows_from_level_1_up_are_a_tour(levels):
    t = Table("\n".join([UPPER] * (levels - 1) + [ROW]))
    assert t.set_out()[0].level == levels


@pytest.mark.parametrize(
    ("rows", "empty"),
    [
        ([". . . ."], "level 1 hype, level 1 chops, level 1 riffs, level 1 gear"),
        (["M0 M0 . M0"], "level 1 riffs"),
        (["M0 M0 M0 M0 .", ROW], "level 2 fan"),
        ([". . . . M1", ROW], "level 2 hype, level 2 chops, level 2 riffs, level 2 gear"),
        ([UPPER, ". . . ."], "level 1 hype, level 1 chops, level 1 riffs, level 1 gear"),
        ([UPPER, "M0 M0 M0 . M1", ROW], "level 2 gear"),
    ],
)
def test_no_card_may_lie_in_or_above_a_partial_row(rows, empty):
    t = Table("\n".join(rows))
    assert "set_out" not in t.can(M)
    with refused(f"Still empty: {empty}\\.$"):
        t.set_out()


@pytest.mark.parametrize(
    ("card", "slot", "why"),
    [
        ("hype1", "gear-1", "hype column"),
        ("hype1", "fan-2", "Only a fan card"),
        ("passion", "fan-2", "Only a fan card"),
        ("fan1", "hype-1", "fan column"),
        ("fan1", "fan-1", "no such slot"),
        ("hype1", "hype-5", "no such slot"),
        ("gear4", "gear-1", "not your card"),
    ],
)
def test_a_card_goes_in_its_own_column(card, slot, why):
    t = Table(". . . .", M="hype1 passion fan1", A="hype1 passion fan1")
    with refused(why):
        t.lay(card, slot)
    with refused(why):
        t.do(A, "draft_card", card=card, slot=slot)


def test_a_passion_card_goes_in_any_career_column():
    t = Table(". . . .", M="passion passion passion passion")
    for slot in ("hype-1", "chops-1", "riffs-1", "gear-1"):
        t.lay("passion", slot)
    assert t.shows("Mp Mp Mp Mp")
    assert "set_out" in t.can(M)


def test_banked_fans_count_but_cannot_tour():
    t = Table(ROW, M="fan1")
    t.state.banked[M] = tuple(t.take("fan3"))
    assert t.match.scores[M] == 4
    with refused("Banked fans cannot tour"):
        t.lay("fan3", "fan-2")


def test_the_manager_moves_and_takes_back_only_their_own_cards():
    t = Table("Mp A1*A . M2", M="chops3")
    t.lay("passion", "riffs-1")
    t.do(M, "take_back", slot="gear-1")
    assert t.shows(". A1*A Mp .")
    assert t.hand(M) == "chops3 gear2"
    with refused("Another player's card"):
        t.lay("chops3", "chops-1")
    with refused("no card on that slot"):
        t.do(M, "take_back", slot="chops-1")


def test_only_the_manager_lays_cards():
    with refused("Only the band manager"):
        Table(". . . .", A="hype1").do(A, "lay", card="hype1", slot="hype-1")


def test_the_manager_moves_their_badge_freely_onto_anybodys_card():
    t = Table("M1*A A1 M1 M1")
    t.do(M, "place_badge", slot="gear-1")
    t.do(M, "place_badge", slot="chops-1")
    assert t.shows("M1*A A1*M M1 M1")
    t.do(M, "lift_badge")
    assert t.shows("M1*A A1 M1 M1")


@pytest.mark.parametrize(
    ("slot", "why"), [("hype-2", "already has a badge"), ("fan-2", "fan column"), ("gear-2", "lie on a card")]
)
def test_a_badge_lies_on_a_career_card_one_to_a_column(slot, why):
    t = Table("""
        M0   .  .  .  M1
        A1*A M1 M1 M1
    """)
    with refused(why):
        t.do(M, "place_badge", slot=slot)


def test_a_guest_cannot_ask_for_a_badge_in_the_fan_column():
    with refused("fan column"):
        Table(f"{UPPER}\n{ROW}").do(A, "draft_badge", slot="fan-2")


def test_a_solo_manager_places_no_badge():
    with refused("solo tour"):
        Table(ROW).do(M, "place_badge", slot="hype-1")


@pytest.mark.parametrize(("seat", "kind", "fields"), [(M, "kick", {"seat": A}), (A, "leave", {})])
def test_a_kick_or_a_leave_returns_cards_and_badge_and_lifts_badges_from_them(seat, kind, fields):
    t = Table("M1*A A2*B B0 M1*M")
    t.do(seat, kind, **fields)
    assert t.shows("M1 . B0 M1*M")
    assert (t.hand(A), t.tour.guests) == ("chops2", (B,))


def test_a_member_whose_card_is_replaced_under_their_badge_needs_a_badge_again():
    t = Table("M3*A A1 M1 M1", M="hype0")
    t.lay("hype0", "hype-1")
    assert t.shows("M0 A1 M1 M1")
    assert t.tour.guests == (A,)
    with refused("needs a badge"):
        t.set_out()
    with refused("no valid tour"):
        t.agree(A)
    t.offer(A, "chops-1", {"chops-1": "chops1"})
    t.admit(A)
    t.agree(A)
    assert "set_out" in t.can(M)


def test_the_managers_badge_is_lifted_when_the_last_guest_goes():
    t = Table("M1*M M1*A M1 M1")
    t.do(A, "leave")
    assert t.shows("M1 M1 M1 M1")
    assert "set_out" in t.can(M)
