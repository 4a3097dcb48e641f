"""A preview says what then happens."""

from dataclasses import fields
from random import Random

import pytest

from tests.games.bebop.table import GAME, A, B, C, D, Table, of_type, preview, short
from tests.games.bebop.test_seats import EVERY_KIND
from tests.games.bebop.test_stages import A_BOOKS_LAST, TWO_STAGES


def test_each_die_on_each_open_seat():
    bookings = Table("Bgk Cgb Agk A . A B", hand="gk gk rb").preview().bookings
    assert {(b.hex, short([b.die])): b.points for b in bookings} == {
        ("A4", "gk"): 3,
        ("A4", "rb"): 0,
        ("A6", "gk"): 0,
        ("A6", "rb"): 0,
    }


def test_a_booking_shows_what_its_stage_would_pay_everybody():
    bookings = Table(A_BOOKS_LAST).preview().bookings
    assert {b.die.face: b.gains for b in bookings} == {
        "brass": (4, 4, 8),
        "keys": (4, 8, 4),
        "percussion": (0, 8, 8),
    }


def test_a_waiting_player_is_shown_the_tied_token_that_booking_would_win():
    [booking] = [b for b in Table(A_BOOKS_LAST, turn=B).preview(A).bookings if b.die.face == "brass"]
    assert [score.token for score in booking.performances[0].features] == [A, C]


def test_a_stage_shows_its_listeners_leaders_and_what_it_waits_for():
    stage = Table(A_BOOKS_LAST).preview(None).stages["B2"]
    assert (stage.listeners, stage.waits_for) == (("A3", "A4", "B4", "C2", "C4"), ("A2",))
    assert [(f.leaders, f.points) for f in stage.features] == [((B,), (0, 8, 0)), ((C,), (0, 0, 8))]


def test_each_order_shows_what_it_pays_and_a_booking_assumes_the_best():
    table = Table(TWO_STAGES.format("k"), hand="gp")
    [booking] = table.preview().bookings
    assert (booking.asks_order, booking.gains) == (True, (8, 7, 0))
    table.book("gp", "B2")
    assert {order.stage: order.gains for order in table.preview().orders} == {
        "B1": (8, 7, 0),
        "B3": (7, 8, 0),
    }


def test_families_and_the_score_if_the_game_ended_now():
    shown = Table("Arb Arb Brb Brb Brk Cgk Crk Crp", tokens={A: "bbbk", B: "bb"}, points={B: 2}).preview()
    assert [(len(f.hexes), f.faces["brass"], f.banner) for f in shown.families] == [
        (5, 4, True),
        (2, 0, False),
    ]
    assert [(s.banners, s.total, s.winning) for s in shown.standings] == [
        (3, 3, False),
        (2, 4, True),
        (0, 0, False),
    ]


@pytest.mark.parametrize("board", ["roomy", "tight"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_previewed_booking_of_a_game_comes_true(board, players):
    match, rng, performances = GAME.start(players, seed=players, board=board), Random(1), 0
    while not match.over:
        view = match.view(match.actors()[0])
        if books := [action for action in view.legal if action.type == "book"]:
            bookings = {(b.hex, short([b.die])): b for b in preview(GAME, view).bookings}
            for action in books:
                shown, trial = bookings[action.hex, short([action])], match.copy()
                booked, *events = trial.play(view.seat, action)
                assert (booked.family, booked.points, booked.banner) == (
                    shown.family,
                    shown.points,
                    shown.banner,
                )
                assert (trial.view(None).phase == "order") == shown.asks_order
                while (after := trial.view(None)).due:
                    stage = next(p.stage for p in shown.performances if p.stage in after.due)
                    events += trial.play(view.seat, GAME.action({"type": "perform", "stage": stage}))
                assert tuple(of_type(events, "performed")) == shown.performances
                earned = [player.points.families + player.points.stages for player in after.players]
                assert tuple(new - old for new, old in zip(earned, view.scores, strict=True)) == shown.gains
                performances += len(shown.performances)
        match.play(view.seat, rng.choice(view.legal))
    assert performances
    assert tuple(standing.total for standing in preview(GAME, match.view(None)).standings) == match.scores


def test_places_go_by_points_and_then_by_tokens():
    table = Table(". .", players=4, points={A: 9, B: 5, C: 5, D: 5}, tokens={B: "k", C: "kb", D: "p"})
    assert [standing.place for standing in table.preview().standings] == [1, 3, 2, 3]


def test_each_special_seat_shows_where_it_would_use_its_power():
    table = Table(EVERY_KIND)
    assert table.preview().powers == {"vip": ("A3",), "backstage_pass": ("B5",), "boot": ("B1",)}
    assert Table("B () .", supply={A: "basic"}).preview().powers == {}


@pytest.mark.parametrize(
    ("row", "supply", "room"),
    [
        (". A .", "double_claim basic", True),
        (". A A .", "double_claim basic", False),
        (". .", "double_claim", False),
    ],
)
def test_it_says_whether_a_double_claim_would_get_its_second_claim(row, supply, room):
    table = Table(row, supply={A: supply})
    assert table.preview().room_for_two == room
    table.claim("double_claim", "A1")
    assert (table.waiting == (A, "second_claim")) == room


def test_a_previewer_hands_back_the_very_parts_that_a_booking_left_alone():
    table = Table("Bgk Cgb A . Brk Crb A . Byk A", hand="gk rb yp", points={A: 5})
    previewer = table.game._rules.previewer()
    before = previewer(table.match.view(A))
    assert previewer(table.match.view(A)) is before
    assert previewer(table.match.view(B)).families is before.families
    table.book("gk", "A3")
    after = previewer(table.match.view(A))

    def kept(parts):
        return [new for new in getattr(after, parts) if any(new is old for old in getattr(before, parts))]

    assert [family.colour for family in kept("families")] == ["red"]
    assert [banner.colour for banner in kept("majorities")] == ["red"]
    assert kept("bookings") == list(after.bookings) != []
    assert kept("standings") == list(after.standings[1:])
    assert after.stages is before.stages


def test_a_previewer_forgets_a_die_that_was_taken_back():
    table = Table("Bgk A . A", hand="gk gb rp")
    previewer, start = table.game._rules.previewer(), table.match
    for face, keys in (("gk", 2), ("gb", 1)):
        table.match = start.copy()
        table.book(face, "A2")
        assert [family.faces["keys"] for family in previewer(table.match.view(B)).families] == [keys]


def test_changing_a_views_dicts_changes_no_other_view():
    match = Table(A_BOOKS_LAST).match
    other, view = match.view(B), match.view(A)
    expected = repr(other)
    for part in (view, *view.players):
        for field in fields(part):
            if isinstance(value := getattr(part, field.name), dict):
                value.clear()
    assert repr(other) == repr(match.view(B)) == expected
