"""Families and their banners."""

import pytest

from tests.games.bebop.table import B, Table


@pytest.mark.parametrize(("die", "points"), [("gk", 3), ("gb", 2), ("gp", 1), ("rk", 0)])
def test_a_die_scores_each_face_like_its_own_whoever_seated_them(die, points):
    table = Table("Bgk Cgb Agk A", hand=die)
    [booked] = table.book(die, "A4")
    assert (booked.points, table.scores) == (points, (points, 0, 0))


def test_a_lone_die_scores_nothing_and_has_no_banner():
    table = Table("Agk . A Brk")
    [booked] = table.book("gk", "A3")
    assert (booked.family, table.scores, table.banner("green")) == ((), (0, 0, 0), "")


def test_two_dice_are_a_family_and_take_the_banner():
    table = Table("Bgb A")
    [booked] = table.book("gk", "A2")
    assert (table.scores, table.banner("green"), booked.banner) == ((1, 0, 0), "A1 A2", True)


@pytest.mark.parametrize("gap", [".", "B", "Brk", "-", "()"])
def test_a_family_does_not_cross_a_gap(gap):
    table = Table(f"Bgk Bgk {gap} Bgk A")
    table.book("gk", "A5")
    assert table.scores == (2, 0, 0)


@pytest.mark.parametrize(
    ("row", "beside"), [(1, {"A2", "A3", "B1", "B3", "C2", "C3"}), (2, {"B1", "B2", "C1", "C3", "D1", "D2"})]
)
def test_a_hex_has_six_neighbours(row, beside):
    found, here = set(), f"{'ABCD'[row]}2"
    for other in {f"{letter}{place}" for letter in "ABCD" for place in (1, 2, 3)} - {here}:
        marks = {here: "A", other: "Bgk"}
        table = Table("\n".join(" ".join(marks.get(r + c, ".") for c in "123") for r in "ABCD"))
        if table.book("gk", here)[0].points:
            found.add(other)
    assert found == beside


def test_linked_families_merge_before_scoring_and_a_tie_takes_the_banner():
    table = Table("Bgb Cgk A Bgk . Cgp Cgp Cgp Cgp")
    assert table.banner("green") == "A6 A7 A8 A9"
    [booked] = table.book("gk", "A3")
    assert (table.scores, table.banner("green"), booked.banner) == ((3, 0, 0), "A1 A2 A3 A4", True)


def test_a_smaller_family_leaves_the_banner_where_it_is():
    table = Table("Bgk A . Cgp Cgp Cgp")
    [booked] = table.book("gk", "A2")
    assert (table.banner("green"), booked.banner) == ("A4 A5 A6", False)


def test_only_families_of_one_colour_vie_for_a_banner():
    table = Table("Bgk A Crp Crp Crp")
    table.book("gk", "A2")
    assert (table.banner("green"), table.banner("red")) == ("A1 A2", "A3 A4 A5")


def test_the_banner_grows_with_its_family():
    table = Table("Bgk Bgk A")
    [booked] = table.book("gb", "A3")
    assert (table.banner("green"), booked.banner) == ("A1 A2 A3", False)


def test_of_equal_families_the_latest_has_the_banner():
    table = Table("Cyk A . B Cyk", hand="yk")
    table.book("yk", "A2")
    table.do("take_from_bag")
    assert (table.banner("yellow"), table.waiting) == ("A1 A2", (B, "turn"))
    table.book("yk", "A4")
    assert table.banner("yellow") == "A4 A5"


def test_dice_on_a_vip_hex_and_backstage_join_families():
    table = Table("""
        (Bgk)  Brp   -     -
            Cgk   [Bgk]  A
        -      Cyp   -     -
    """)
    table.book("gk", "B3")
    assert (table.scores, table.banner("green")) == ((4, 0, 0), "A1 B1 B2 B3")
