"""Claiming seats, their powers, and the limit of three open ones."""

import pytest

from tests.games.bebop.obvious import SEATS
from tests.games.bebop.table import A, B, C, Table, of_type, refused, short

EVERY_KIND = """
    .    Crk  ()   -    Cyk  Cak
      B    [k]  A    -    []   (Cpk)
    -    -    -    -    Crb  -
"""


@pytest.mark.parametrize(
    ("tile", "hexes"),
    [
        ("basic", "A1"),
        ("vip", "A1 A3"),
        ("backstage_pass", "A1 B5"),
        ("insta_book", "A1"),
        ("double_claim", "A1"),
        ("boot", "A1 B1"),
    ],
)
def test_where_each_seat_may_go(tile, hexes):
    table = Table(EVERY_KIND)
    assert table.where(tile) == hexes
    for name in table.drawn:
        table = Table(EVERY_KIND)
        before = table.view
        if name in hexes.split():
            table.do("claim", tile=tile, hex=name)
            placed = table.view.placed[name]
            assert (placed.owner, placed.tile, placed.die) == (A, tile, None)
            assert table.view.players[A].supply[tile] == before.players[A].supply[tile] - 1
        else:
            with refused("hex|seat|stage"):
                table.do("claim", tile=tile, hex=name)
            assert table.view == before


def test_a_seat_must_be_in_the_supply():
    table = Table("A:boot . ()", supply={A: "basic"})
    assert [tile for tile in SEATS if table.where(tile)] == ["basic"]
    with refused("no Boot left"):
        table.claim("boot", "A2")


def test_a_stage_opens_to_the_backstage_pass_once_it_has_performed():
    table = Table("""
        -    Ark  Bak  -
          A    [k]  [b]
    """)
    table.book("gk", "B1")
    table.do("take_from_bag")
    assert table.where("backstage_pass") == "B2 B3"
    table.claim("backstage_pass", "B3")
    assert (table.waiting, table.where("backstage_pass")) == ((C, "turn"), "B2")


@pytest.mark.parametrize("tile", SEATS)
@pytest.mark.parametrize("third", ["A    [] ()", "Brk  [A] ()", "Brk  [] (A)"])
def test_with_three_open_seats_of_any_kind_a_player_must_book(third, tile):
    table = Table(f"A A B .\n{third}", supply={A: tile})
    assert table.can() == {"book"}
    with refused("must book"):
        table.claim(tile, "A4")


def test_with_two_open_seats_a_player_may_claim_or_book_but_not_pass():
    table = Table("A A .")
    assert table.can() == {"claim", "book"}
    with refused("Claim a seat or book one"):
        table.do("keep_dice")


def test_a_claim_ends_the_turn_without_a_new_die():
    table = Table(". .")
    assert table.can() == {"claim"}
    table.claim("basic", "A1")
    assert (table.waiting, table.hand(A), table.match.turns) == ((B, "turn"), "gb gk gp", 1)


def test_a_claim_gives_one_reroll_which_keeps_the_colour():
    table, faces = Table(". .", hand="rk gb gb"), set()
    table.do("claim", tile="basic", hex="A1")
    assert table.can() == {"reroll", "keep_dice"}
    assert short(action for action in table.view.legal if action.type == "reroll") == "gb rk"
    with refused("no red brass die"):
        table.do("reroll", "rb")
    start = table.match
    for seed in range(20):
        table.match = start.copy(seed)
        table.do("reroll", "rk")
        faces.add(table.hand(A))
        assert table.waiting == (B, "turn")
    assert faces == {"gb gb rp", "gb gb rb", "gb gb rk"}


def test_an_insta_book_is_booked_at_once_after_its_reroll():
    table = Table("A . Bgk .")
    table.do("claim", tile="insta_book", hex="A2")
    with refused("First reroll"):
        table.book("gk", "A2")
    table.do("reroll", "gp")
    assert {(action.type, action.hex) for action in table.view.legal} == {("book", "A2")}
    with refused("must go on the Insta-Book"):
        table.book("gk", "A1")
    with refused("booked at once"):
        table.claim("basic", "A4")
    table.book("gk", "A2")
    table.do("take_from_bag")
    assert (table.scores, table.waiting, table.match.turns) == ((2, 0, 0), (B, "turn"), 1)


def test_a_double_claim_must_be_followed_by_a_claim_with_its_own_reroll():
    table = Table("A . .")
    table.do("claim", tile="double_claim", hex="A2")
    table.do("reroll", "gp")
    assert table.can() == {"claim"}
    with refused("must claim another"):
        table.book("gk", "A1")
    table.do("claim", tile="basic", hex="A3")
    table.do("reroll", "gk")
    assert (table.waiting, table.match.turns) == ((B, "turn"), 1)


@pytest.mark.parametrize(("row", "supply"), [(". A A .", "double_claim basic"), (". .", "double_claim")])
def test_there_is_no_second_claim_at_the_limit_or_without_a_seat(row, supply):
    table = Table(row, supply={A: supply})
    table.claim("double_claim", "A1")
    assert table.waiting == (B, "turn")


@pytest.mark.parametrize(
    ("tile", "name", "then"),
    [("insta_book", "A2", (A, "insta_book")), ("boot", "A3", (B, "turn")), ("vip", "A4", (B, "turn"))],
)
def test_the_second_seat_has_its_power(tile, name, then):
    table = Table(". . B () A")
    table.claim("double_claim", "A1")
    table.claim(tile, name)
    assert (table.view.placed[name].owner, table.waiting) == (A, then)


def test_what_the_boot_can_replace():
    table = Table("B B:insta_book C:double_claim B:boot C:vip C:backstage_pass Bgk A")
    assert table.where("boot") == "A1 A2 A3"
    for name, why in [("A4", "cannot be"), ("A5", "cannot be"), ("A6", "cannot be"), ("A8", "your own")]:
        with refused(why):
            table.claim("boot", name)


def test_seats_on_a_vip_hex_and_backstage_are_safe_from_the_boot():
    assert Table("Crk Cyk Cak\n Cpk [B] (B)").where("boot") == ""


def test_a_booted_seat_goes_home_and_has_its_power_again():
    table = Table("B:insta_book .")
    [booted] = of_type(table.claim("boot", "A1"), "booted")
    assert (booted.seat, booted.by, booted.tile, table.view.players[B].supply) == (B, A, "insta_book", SEATS)
    with refused("your own open seats"):
        table.book("yk", "A1")
    table.claim("insta_book", "A2")
    assert table.waiting == (B, "insta_book")


def test_a_player_whose_last_seat_is_booted_plays_on():
    table = Table("B .", supply={A: "boot", B: "", C: ""})
    table.claim("boot", "A1")
    assert (table.waiting, sum(table.view.players[B].supply.values())) == ((B, "turn"), 1)
    table.claim("basic", "A2")
    table.book("gk", "A1")
    assert not table.match.over
    table.book("yk", "A2")
    assert table.match.over
