"""A guest who fills a table's log stops only themselves. The limits are made small here."""

import pytest

from greenroom.server.rooms.core import membership
from greenroom.server.tables.core import commands as c
from greenroom.server.tables.core.parts import reserves
from greenroom.server.tables.core.setup import knock_id
from tests.tables.fake_table import NAMES, FakeRoomTable, FakeTable, person, refused

SHARED, RESERVE = 20, 60
GUEST = 1


@pytest.fixture(autouse=True)
def small_limits(monkeypatch):
    monkeypatch.setattr(reserves, "SHARED", SHARED)
    monkeypatch.setattr(reserves, "RESERVE", RESERVE)


@pytest.fixture(params=["alone", "in a room"])
def start(request):
    if request.param == "alone":
        return lambda game: FakeTable.started(game, 3)
    return lambda game: FakeRoomTable(game, NAMES[:3])


def wear_out(fake, commands):
    with refused("table_worn_out"):
        for number in range(SHARED + RESERVE + 1):
            for command in commands(number):
                fake.do(command)
    fake.restart()  # which gives nothing back
    with refused("table_worn_out"):
        for command in (*commands(number), *commands(number + 1)):
            fake.do(command)


def play_on(fake, moves):
    """Those seats that can be are played by hand."""
    for _ in range(moves):
        if fake.setup.seats[seat := fake.actor].played_by_bot:
            fake.bot_moves(seat)
        else:
            fake.play(seat, *fake.harmless_move(seat))


PESTERING = {
    "a setting": lambda n: [c.ChangeSettings("bo", pace=("slow", "normal")[n % 2])],
    "chat": lambda n: [c.Say("bo", "Hello")],
    "pauses": lambda n: [c.ChangeSettings("bo", paused=True), c.ChangeSettings("cy", paused=False)],
    "votes": lambda n: [c.VoteToAbandon("bo"), c.PlayOn("bo")],
    "a stand-in": lambda n: [c.HandToBot("bo", GUEST), c.TakeSeatBack("bo", GUEST)],
    "knocks": lambda n: [c.Knock(person("di")), c.TurnAway("di", knock_id("di"))],
}


@pytest.mark.parametrize("commands", PESTERING.values(), ids=PESTERING)
def test_the_others_still_play_talk_and_leave(start, commands):
    wear_out(fake := start("bebop"), commands)
    play_on(fake, 12)
    for command in (c.Say("ann", "Well"), c.ChangeSettings("cy", pace="instant"), c.Leave("cy")):
        fake.do(command)
    fake.do(c.VoteToAbandon("bo"))
    fake.do(c.VoteToAbandon("ann"))
    assert fake.table.status == "over"


def test_orders_without_end_cost_only_their_own_seat_its_moves(start):
    fake = start("band-manager")
    wear_out(fake, lambda n: [c.GiveOrder("bo", {"type": "pick"}), c.WithdrawOrder("bo", "pick")])
    fake.do(c.Say("bo", "Sorry"))
    fake.do(c.HandToBot("bo", GUEST))
    fake.do(c.GiveOrder("ann", {"type": "pick"}))
    play_on(fake, 12)


def test_steps_that_are_taken_back_cost_only_their_own_seat(start):
    fake = start("bebop")
    with refused("table_worn_out"):
        for _ in range(SHARED + 2 * RESERVE):
            fake.play(seat := fake.actor)
            if fake.table.can_take_back(seat):
                fake.take_back(seat)
    assert fake.table.taken_back
    fake.do(c.HandToBot(fake.name_at(seat), seat))
    play_on(fake, 6)


def test_the_bots_moves_are_paid_for_by_whoever_provokes_them_and_end_without_anybody(monkeypatch):
    monkeypatch.setattr(reserves, "RESERVE", 5)
    fake = FakeTable.started("bebop", 2, ["casual"])
    wear_out(fake, PESTERING["chat"])
    for name, seat in (("ann", 0), ("bo", GUEST)):
        fake.do(c.HandToBot(name, seat))
    fake.do(c.TakeSeatBack("bo", GUEST))
    fake.do(c.HandToBot("bo", GUEST))
    play_on(fake, 5)
    with refused("table_worn_out"):
        play_on(fake, 1)
    with refused("table_worn_out"):
        fake.do(c.TakeSeatBack("bo", GUEST))
    fake.do(c.TakeSeatBack("ann", 0))
    play_on(fake, 2)


def test_a_worn_lobby_fills_starts_and_leads_to_a_fresh_table():
    fake = FakeTable("bebop", ["human"] * 3)
    for name in ("ann", "bo"):
        fake.do(c.Join(person(name)))
    wear_out(fake, lambda n: [c.ChangeOwnSeat("bo", name=f"Bo {n}")])
    for command in (c.Join(person("cy")), c.Start("ann", seed=1)):
        fake.do(command)
    play_on(fake, 6)
    for command in (*map(c.VoteToAbandon, NAMES[:3]), c.NextGame("bo", "this", "next")):
        fake.do(command)
    assert fake.decision.next_table.setup.charged_to is None


def test_a_room_s_host_without_a_seat_still_rules_a_worn_table():
    fake = FakeRoomTable("bebop", ["bo", "cy"])
    wear_out(fake, PESTERING["knocks"])
    wear_out(fake, PESTERING["a setting"])
    fake.do(c.ChangeSettings("ann", clock="brisk"))
    fake.follow(membership.remove(fake.room, "ann", "bo", 0))
    assert fake.setup.token_hashes == ["cy"]
