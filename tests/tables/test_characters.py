"""Choosing who the bots are."""

import pytest

from greenroom.server.rooms.core import seating, settings
from greenroom.server.tables.core import commands as c
from greenroom.server.tables.core.setup import Person
from tests.rooms.sample_room import room_of
from tests.tables.fake_table import CATALOG, FakeTable, refused


@pytest.fixture
def lobby():
    fake = FakeTable("bebop", ["human", "casual", "casual"])
    fake.do(c.Join(Person("ann", "echo", "")))
    return fake


def bots(setup):
    return [(seat.name, seat.kind) for seat in setup.seats if seat.kind != "human"]


def test_a_bot_keeps_its_character_at_another_level_and_two_bots_swap(lobby):
    lobby.do(c.ChangeSeat("ann", 1, "casual", character="Hiss"))
    lobby.do(c.ChangeSeat("ann", 1, "expert"))
    assert bots(lobby.setup) == [("Hiss", "expert"), ("Tempo", "casual")]
    lobby.do(c.ChangeSeat("ann", 2, "casual", character="Hiss"))
    lobby.do(c.AddSeat("ann", "casual", "Dot"))
    assert bots(lobby.setup) == [("Tempo", "expert"), ("Hiss", "casual"), ("Dot", "casual")]


@pytest.mark.parametrize(("kind", "character"), [("casual", "Ringo"), ("casual", "Echo"), ("human", "Dot")])
def test_a_character_is_a_known_one_for_a_bot_and_nobody_s_name(lobby, kind, character):
    with refused("bad_request"):
        lobby.do(c.ChangeSeat("ann", 1, kind, character=character))


def test_a_room_s_bots_are_those_that_its_host_chose_and_then_the_usual_ones():
    room = room_of("ann", "dot")
    room = settings.change(room, CATALOG, "ann", settings.RoomChange(characters=["Dot", "Tempo", "Hiss"]))
    [setup] = seating.setups_for(room, CATALOG, seating.GameRequest("band-manager", bots=3), str, 0)
    assert [name for name, _ in bots(setup)] == ["Tempo", "Hiss", "Fuzz"]
    with refused("bad_request"):
        settings.change(room, CATALOG, "ann", settings.RoomChange(characters=["Ringo"]))
