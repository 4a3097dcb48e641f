"""Bots wait 5 seconds for a person to take a move back, and 8 at the slow pace."""

import pytest

from greenroom.server.tables.core import commands as c
from greenroom.server.tables.core import timing
from tests.tables.fake_table import FakeTable

KEEP = {"type": "keep_dice"}


@pytest.fixture
def claimed():
    """Ann has claimed a seat in Bebop, and her next step ends her turn."""
    fake = FakeTable.started("bebop", 1, ["casual", "casual"])
    fake.do(c.ChangeSettings("ann", pace="normal"))
    while fake.actor != 0:
        fake.bot_moves(fake.actor)
    fake.play(0, hold_bots=True)
    return fake


def held(fake):
    return timing.bots_held_for(fake.table, fake.now)


@pytest.mark.parametrize(("pace", "seconds"), [("slow", 8), ("normal", 5), ("instant", 0)])
def test_the_hold_runs_from_the_move_that_lets_a_bot_play(claimed, pace, seconds):
    claimed.do(c.ChangeSettings("ann", pace=pace))
    assert held(claimed) == 0
    claimed.wait(3)
    claimed.play(0, KEEP, hold_bots=True)
    assert held(claimed) == seconds
    claimed.wait(2)
    assert held(claimed) == max(0, seconds - 2)
    claimed.wait(6)
    assert held(claimed) == 0
    assert claimed.table.can_take_back(0)


def test_a_move_that_does_not_ask_holds_nobody(claimed):
    claimed.play(0, KEEP)
    assert held(claimed) == 0


def test_a_move_that_cannot_be_taken_back_holds_nobody(claimed):
    reroll = next(action for action in claimed.table.match.legal(0) if action.type == "reroll")
    claimed.play(0, reroll, hold_bots=True)
    assert held(claimed) == 0


@pytest.mark.parametrize(
    "end",
    [
        lambda fake: fake.take_back(0),
        lambda fake: fake.disconnect("ann"),
        lambda fake: fake.do(c.ChangeSettings("ann", paused=True)),
        lambda fake: fake.restart() or fake.connect("ann"),
    ],
    ids=["taken back", "page closed", "paused", "restarted"],
)
def test_what_ends_a_hold(claimed, end):
    claimed.play(0, KEEP, hold_bots=True)
    end(claimed)
    assert held(claimed) == 0


def test_private_drafting_holds_nobody():
    fake = FakeTable.started("band-manager", 2, ["casual"], backstory=False)
    fake.do(c.ChangeSettings("ann", pace="normal"))
    while fake.actor == 2:
        fake.bot_moves(2)
    guest = 1 - fake.actor
    fake.play(fake.actor, {"type": "go_on_tour"})
    draft = next(action for action in fake.table.match.legal(guest) if action.type == "draft_card")
    fake.play(guest, draft, hold_bots=True)
    assert fake.table.can_take_back(guest)
    assert fake.table.match.legal(2)
    assert held(fake) == 0
