"""Clocks, idleness, absence and a missing host. The brisk clock gives 40 seconds, and idleness takes 120."""

import pytest

from greenroom.server.tables.core import commands as c
from greenroom.server.tables.core import timing
from greenroom.server.tables.timer import UptimeClock
from tests.tables.fake_table import FakeTable, refused


def claim(fake, seat, tile):
    fake.play(seat, next(action for action in fake.table.match.legal(seat) if action.tile == tile))


@pytest.fixture
def bebop():
    return FakeTable.started("bebop", 3, clock="brisk")


@pytest.fixture
def tour():
    """A manager who is assembling a tour, and two guests who have yet to answer."""
    fake = FakeTable.started("band-manager", 3, clock="brisk", backstory=False)
    fake.manager = fake.actor
    fake.play(fake.manager, {"type": "go_on_tour"})
    return fake


def test_a_clock_runs_only_for_whoever_is_waited_for(bebop):
    bebop.wait(15)
    assert [bebop.time_left(seat) for seat in range(3)] == [
        25 if n == bebop.actor else None for n in range(3)
    ]


def test_a_step_that_others_can_see_starts_the_clock_again(bebop):
    seat = bebop.actor
    bebop.wait(30)
    claim(bebop, seat, "double_claim")
    assert (bebop.actor, bebop.time_left(seat)) == (seat, 40)


@pytest.mark.parametrize("tile", ["basic", "double_claim", "insta_book"])
def test_taking_a_step_back_gives_back_no_time(bebop, tile):
    seat = bebop.actor
    for left in (30, 20, 10):
        bebop.wait(6)
        claim(bebop, seat, tile)
        bebop.wait(4)
        assert bebop.actor == seat
        bebop.take_back(seat)
        assert bebop.time_left(seat) == left


def test_a_take_back_that_would_leave_no_time_is_refused(bebop):
    seat = bebop.actor
    bebop.wait(30)
    claim(bebop, seat, "double_claim")
    bebop.wait(10)
    with refused("too_late"):
        bebop.take_back(seat)
    assert bebop.time_left(seat) == 30


def test_with_no_clock_it_is_never_too_slow_to_take_back():
    fake = FakeTable.started("bebop", 3)
    fake.wait(100)
    claim(fake, seat := fake.actor, "double_claim")
    fake.wait(100)
    fake.take_back(seat)
    assert fake.table.match.record()["moves"] == []


def test_each_of_several_steps_is_charged_again_as_it_is_taken_back(bebop):
    seat = bebop.actor
    bebop.wait(5)
    claim(bebop, seat, "double_claim")
    bebop.wait(7)
    bebop.play(seat, {"type": "keep_dice"})
    claim(bebop, seat, "basic")
    bebop.wait(3)
    bebop.take_back(seat)
    bebop.take_back(seat)
    assert bebop.time_left(seat) == 40 - 7 - 3
    bebop.take_back(seat)
    assert bebop.time_left(seat) == 40 - 5 - 7 - 3


def test_a_step_from_before_a_restart_can_be_taken_back_on_a_fresh_clock(bebop):
    bebop.wait(30)
    claim(bebop, seat := bebop.actor, "double_claim")
    bebop.restart()
    bebop.take_back(seat)
    assert bebop.time_left(seat) == 40


def test_handing_over_and_back_or_changing_browser_gives_back_no_time(bebop):
    seat = bebop.actor
    me = bebop.name_at(seat)
    bebop.wait(10)
    bebop.do(c.HandToBot(me, seat))
    bebop.wait(5)
    bebop.do(c.TakeSeatBack(me, seat))
    assert bebop.time_left(seat) == 30
    bebop.let_in("me again", seat, by=me)
    assert bebop.time_left(seat) == 30


def test_private_drafting_buys_no_time_and_a_manager_s_clock_waits_for_answers(tour):
    guest = (tour.manager + 1) % 3
    tour.wait(25)
    tour.play(guest, next(action for action in tour.table.match.legal(guest) if action.type == "draft_card"))
    assert (tour.time_left(guest), tour.time_left(tour.manager)) == (15, None)


def test_a_move_is_forced_only_once_time_has_run_out(bebop):
    seat = bebop.actor
    bebop.wait(39)
    with refused("stale"):
        bebop.bot_moves(seat)
    bebop.wait(1)
    bebop.bot_moves(seat)
    assert bebop.notes() == [f"Time ran out for {bebop.setup.seats[seat].name}"]


def play_round_until_waiting_for(fake, seat):
    while fake.actor != seat:
        fake.play(fake.actor, *fake.harmless_move(fake.actor))


def test_somebody_connected_but_silent_is_idle_after_three_time_outs(bebop):
    silent = bebop.actor
    other = bebop.name_at((silent + 1) % 3)
    for _ in range(3):
        play_round_until_waiting_for(bebop, silent)
        bebop.wait(39)
        with refused("present"):
            bebop.do(c.HandToBot(other, silent))
        bebop.wait(1)
        while bebop.actor == silent:
            bebop.bot_moves(silent)
    assert bebop.is_absent(silent)
    bebop.do(c.HandToBot(other, silent))
    assert bebop.setup.seats[silent].stand_in


@pytest.mark.parametrize("sign", ["move", "word", "seat taken back", "newcomer"])
def test_a_sign_of_life_ends_idleness(sign):
    fake = FakeTable.started("bebop", 2)
    seat = fake.actor
    me, other = fake.name_at(seat), fake.name_at(1 - seat)
    fake.wait(120)
    assert (fake.is_absent(seat), fake.is_absent(1 - seat)) == (True, False)
    if sign == "move":
        claim(fake, seat, "double_claim")
    elif sign == "word":
        fake.do(c.Say(me, "Still here"))
    elif sign == "newcomer":
        fake.let_in("zed", seat, by=other)
    else:
        fake.do(c.HandToBot(other, seat))
        fake.do(c.TakeSeatBack(me, seat))
    fake.wait(119)
    assert not fake.is_absent(seat)
    fake.wait(1)
    assert fake.is_absent(seat)


def test_a_reload_or_a_restart_is_not_an_absence():
    fake = FakeTable.started("bebop", 2)
    seat = 1 - fake.actor
    me = fake.name_at(seat)
    fake.connect(me)
    fake.disconnect(me)  # one of two tabs
    fake.wait(60)
    assert not fake.is_absent(seat)
    fake.disconnect(me)
    for _ in range(2):
        fake.wait(29)
        assert not fake.is_absent(seat)
        fake.wait(1)
        assert fake.is_absent(seat)
        fake.restart()


def test_clocks_stop_during_a_pause_and_while_everybody_is_away(bebop):
    seat = bebop.actor
    bebop.wait(5)
    bebop.do(c.ChangeSettings("bo", paused=True))
    bebop.wait(500)
    bebop.do(c.ChangeSettings("cy", paused=False))
    assert (bebop.time_left(seat), bebop.is_absent(seat)) == (35, False)
    for name in ("ann", "bo", "cy"):
        bebop.disconnect(name)
    bebop.wait(500)
    assert bebop.time_left(seat) == 5  # they were present for 30 seconds more


def test_a_host_who_stays_away_is_replaced_only_by_somebody_connected(bebop):
    for name in ("ann", "bo"):
        bebop.disconnect(name)
    bebop.wait(89)
    bebop.do(c.ReplaceAbsentHost())
    assert bebop.setup.host == "ann"
    bebop.disconnect("cy")
    bebop.wait(1)
    bebop.do(c.ReplaceAbsentHost())
    assert bebop.setup.host == "ann"
    bebop.connect("cy")
    bebop.table = timing.called(bebop.table, "bo", bebop.now - 1)
    bebop.do(c.ReplaceAbsentHost())
    assert (bebop.setup.host, bebop.notes()) == ("cy", ["Cy is the host now"])


def test_a_bot_manager_waits_for_those_present_and_for_an_empty_table(tour):
    view = tour.table.match.view(tour.manager)
    manager, *guests = (tour.name_at((tour.manager + n) % 3) for n in range(3))
    assert timing.bot_must_wait(tour.table, view, tour.now)
    for name in guests:
        tour.disconnect(name)
    tour.wait(30)
    assert not timing.bot_must_wait(tour.table, view, tour.now)
    tour.disconnect(manager)
    tour.wait(30)
    assert timing.bot_must_wait(tour.table, view, tour.now)


def test_a_server_that_takes_over_carries_on_with_the_leader_s_clocks(bebop):
    follower = timing.opened(bebop.reloaded(), 1000)
    bebop.wait(25)
    clocks = bebop.table.clocks.read(bebop.now)
    follower = timing.reported(follower, "leader", bebop.table.presence.report(bebop.now), 1000)
    follower = timing.synced(follower, clocks.used, clocks.silent, 1000)
    assert timing.time_left(follower, bebop.actor, 1004) == 11
    assert [follower.presence.is_connected("ann", now) for now in (1004, 1006)] == [True, False]


def test_time_for_which_the_process_is_suspended_does_not_pass():
    readings = iter([500.0, 500.5, 501.0, 546.0, 546.5])
    clock = UptimeClock(lambda: next(readings))
    assert [clock.now() for _ in range(4)] == [0.5, 1.0, 1.0, 1.5]
