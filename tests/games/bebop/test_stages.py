"""When a band performs, who listens, and what each feature pays."""

import pytest

from tests.games.bebop.table import A, B, C, Table, of_type, refused

C_BOOKS_LAST = """
    -    Agb  Arb  Byb
      -    [b]  [k]  Bab
    -    Cpb  -    C
"""
A_BOOKS_LAST = """
    -    A    Arb  Byb
      -    [b]  [k]  Bab
    -    Cpb  -    Cgk
"""
TWO_STAGES = """
    Ark  -    -    Byk
      [k]  A    [{}]
    Bap  -    -    Cpp
"""
THREE_STAGES = """
    -    -    Ark  Byp
      Aap  -    [k]  -
    -    [b]  A    -
      Bap  -    [k]  -
    -    -    Brk  Cyp
"""


def around(*cells, token="k", **position):
    """A stage at B2, with these on A2, A3, B1, B3, C2 and C3."""
    a2, a3, b1, b3, c2, c3 = (*cells, *"-" * 6)[:6]
    return Table(f"- {a2} {a3}\n {b1} [{token}] {b3}\n - {c2} {c3}", **position)


def test_a_tie_splits_the_points_and_loses_a_token_that_the_active_player_is_not_tied_for():
    table = Table(C_BOOKS_LAST, turn=C)
    [performed] = of_type(table.book("gk", "C4"), "performed")
    assert [(f.feature, f.counts) for f in performed.features] == [("brass", (2, 2, 1)), ("keys", (0, 0, 1))]
    assert (table.scores, table.tokens, table.ratings) == ((4, 4, 8), ("", "", "k"), (8, 7, 7))
    assert table.view.stages["B2"] == ()


def test_a_tied_active_player_takes_the_token():
    table = Table(A_BOOKS_LAST)
    table.book("gb", "A2")
    assert (table.scores, table.tokens) == ((4, 4, 8), ("b", "", "k"))


def test_a_split_rounds_down():
    table = Table(C_BOOKS_LAST, turn=C, markers={"brass": 3})
    table.book("gk", "C4")
    assert (table.scores, table.ratings) == ((3, 3, 8), (8, 6, 7))


def test_a_tie_of_three():
    table = around("Ark", "Byk", "C", turn=C)
    table.book("gk", "B1")
    assert (table.scores, table.tokens) == ((2, 2, 2), ("", "", "k"))


def test_second_place_gets_nothing():
    table = around("A", "Byk", "Brk")
    table.book("gk", "A2")
    assert (table.scores, table.tokens) == ((0, 8, 0), ("", "k", ""))


def test_a_triple_stage_scores_every_feature():
    table = Table("""
        Arp  [p]  [b]  Byb
          -    [k]  C
    """, turn=C)  # fmt: skip
    table.book("gk", "B3")
    assert (table.scores, table.tokens, table.ratings) == ((8, 8, 8), ("p", "b", "k"), (7, 7, 7))


@pytest.mark.parametrize(("rules", "rating"), [(1, 7), (2, 8)])
def test_a_feature_that_nobody_listens_for_pays_nothing_and_from_version_2_keeps_its_rating(rules, rating):
    table = around("A", "Byp", "Brb", rules=rules)
    table.book("gp", "A2")
    assert (table.scores, table.tokens, table.ratings) == ((0, 0, 0), ("", "", ""), (8, 8, rating))
    assert table.view.stages["B2"] == ()


ONE_UNHEARD = """
    Arp  -    -    Ayk
      [k]  A    [k]
    Bap  -    -    Cpp
"""


@pytest.mark.parametrize(("rules", "second", "rating"), [(1, 7, 6), (2, 8, 7)])
def test_the_stage_after_an_unscored_one_pays_as_the_preview_said(rules, second, rating):
    table = Table(ONE_UNHEARD, rules=rules)
    table.book("gb", "B2")
    assert {order.stage: order.gains[A] for order in table.preview().orders} == {"B1": second, "B3": 8}
    table.do("perform", stage="B1")
    assert (table.scores, table.ratings) == ((second, 0, 0), (8, 8, rating))


def test_a_tie_moves_the_marker_though_nobody_takes_the_token():
    table = around("A", "Byk", "Crk")
    table.book("gp", "A2")
    assert (table.scores, table.tokens, table.ratings) == ((0, 4, 4), ("", "", ""), (8, 8, 7))


@pytest.mark.parametrize(("place", "pays"), list(enumerate([10, 9, 8, 7, 6, 6, 5, 5, 4, 4])))
def test_a_marker_drops_one_space_and_stays_on_the_last(place, pays):
    table = around("A", "Byp", "Brb", markers={"keys": place})
    table.book("gk", "A2")
    assert (table.scores, table.view.markers["keys"]) == ((pays, 0, 0), min(place + 1, 9))


@pytest.mark.parametrize("last", [".", "B", "B:vip"])
def test_a_stage_waits_for_a_die_on_every_normal_hex(last):
    table = around("A", "Byk", "Brb", last)
    assert not of_type(table.book("gk", "A2"), "performed")
    assert table.view.stages["B2"] == ("keys",)


@pytest.mark.parametrize("vip", ["()", "(B)"])
def test_a_vip_hex_does_not_hold_up_a_stage(vip):
    table = around("A", "Byp", "Brb", vip)
    table.book("gk", "A2")
    assert table.scores == (8, 0, 0)


def test_a_die_on_a_vip_hex_listens():
    table = around("A", "Byp", "Brb", "(Cak)")
    table.book("gp", "A2")
    assert table.scores == (0, 0, 8)


@pytest.mark.parametrize(("first", "token"), [(".", "k"), ("Apk", "")])
def test_a_vip_hex_sets_off_no_stage_neither_early_nor_again(first, token):
    table = around(first, "Byp", "Brb", "(A)", token=token)
    assert not of_type(table.book("gk", "B3"), "performed")
    assert (table.scores, table.ratings) == ((0, 0, 0), (8, 8, 8))


@pytest.mark.parametrize(
    ("link", "listeners", "scores"),
    [("Cgp", "A2 B1 B3 B4 B5", (0, 8, 0)), ("Crp", "A2 B1 B3", (0, 0, 0)), ("C", "A2 B1 B3", (0, 0, 0))],
)
def test_a_far_die_listens_through_its_family_for_the_owner_of_its_seat(link, listeners, scores):
    table = Table(hand="ap", drawing=f"""
        -    A    -    -      -
          Brp  [k]  Agb  {link}  Bgk
    """)  # fmt: skip
    [performed] = of_type(table.book("ap", "A2"), "performed")
    assert (" ".join(performed.listeners), table.scores) == (listeners, scores)


def test_a_family_with_two_dice_beside_the_stage_counts_each_die_once():
    table = Table(hand="ap", drawing="""
        -    A    Bgk  Bgk
          Crk  [k]  Bgk
    """)  # fmt: skip
    [performed] = of_type(table.book("ap", "A2"), "performed")
    assert performed.features[0].counts == (0, 3, 1)


def test_a_die_backstage_listens_to_another_stage_through_its_family():
    table = Table(hand="ap", drawing="""
        -    A    -    -     Cyp
          Brp  [k]  Agb  [Bgk]  Cpp
    """)  # fmt: skip
    table.book("ap", "A2")
    assert table.scores == (0, 8, 0)


def test_the_family_scores_first_and_the_new_die_comes_last():
    table = around("A", "Bgk", "Brb")
    assert [event.type for event in table.book("gk", "A2")] == ["booked", "performed"]
    points = table.view.players[A].points
    assert (points.families, points.stages, table.waiting) == (2, 4, (A, "take"))


@pytest.mark.parametrize(("first", "scores"), [("B1", (8, 7, 0)), ("B3", (7, 8, 0))])
def test_the_active_player_orders_stages_that_share_a_feature(first, scores):
    table = Table(TWO_STAGES.format("k"))
    table.book("gp", "B2")
    assert (table.waiting, table.scores) == ((A, "order"), (0, 0, 0))
    assert [action.stage for action in table.view.legal] == ["B1", "B3"]
    with refused("which stage performs next"):
        table.do("take_from_bag")
    table.do("perform", stage=first)
    assert (table.waiting, table.scores, table.ratings) == ((A, "take"), scores, (8, 8, 6))


def test_nobody_is_asked_when_order_cannot_matter():
    table = Table(TWO_STAGES.format("p"))
    table.book("gb", "B2")
    assert (table.waiting, table.scores) == ((A, "take"), (8, 0, 8))


def test_of_three_stages_only_those_that_share_a_feature_are_put_in_order():
    table = Table(THREE_STAGES)
    table.book("gb", "C3")
    assert (set(table.view.due), table.scores) == ({"B3", "D3"}, (8, 0, 0))
    with refused("not waiting to perform"):
        table.do("perform", stage="C2")
    table.do("perform", stage="D3")
    assert table.scores == (15, 8, 0)


def test_the_last_booking_of_the_game_still_asks_for_an_order():
    table = Table(TWO_STAGES.format("k"), supply={A: "", B: "", C: ""})
    table.book("gp", "B2")
    assert not table.match.over
    table.do("perform", stage="B3")
    assert (table.scores, table.match.winners) == ((7, 8, 0), (B,))
