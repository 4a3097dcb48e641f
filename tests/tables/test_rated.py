"""Which games are rated. Each answer must also hold when the log is read again."""

import json

import pytest

from greenroom.server.tables.core import commands as c
from greenroom.server.tables.core.lobby import new_setup
from tests.tables.fake_table import CATALOG, FakeTable, person, refused


def unrated(fake):
    assert fake.reloaded().unrated == fake.table.unrated
    return fake.table.unrated


@pytest.fixture
def alone():
    """Ann's move, against two bots."""
    fake = FakeTable.started("bebop", 1, ["casual", "expert"])
    while fake.actor != 0:
        fake.bot_moves(fake.actor)
    return fake


@pytest.mark.parametrize(
    ("people", "bots", "why"),
    [(1, ["casual", "expert"], None), (2, ["casual"], "people"), (1, ["casual", "random"], "bots")],
)
def test_it_takes_one_person_among_bots_of_the_ladder(people, bots, why):
    assert unrated(FakeTable.started("bebop", people, bots)) == why


def test_the_lobby_tells_of_other_rules_and_another_edition():
    fake = FakeTable("bebop", ["human", "casual"])
    fake.do(c.Join(person("ann")))
    assert fake.table.why_unrated() is None
    edition = json.loads(CATALOG.edition("bebop").text) | {"name": "Mine"}
    fake.do(c.ChooseEdition("ann", json.dumps(edition)))
    assert fake.table.why_unrated() == "edition"
    fake.open(new_setup(CATALOG, "bebop", ["human", "casual"], {}, "instant", invite="", salt="", rules=1))
    assert fake.table.why_unrated() == "rules"


def test_only_the_first_hint_is_logged_and_it_makes_no_move_stale(alone):
    seen = alone.table.seq
    assert [alone.do(c.TakeHint("ann")) for _ in range(2)] == [seen + 1] * 2
    assert unrated(alone) == "hint"
    assert not alone.table.is_stale(0, seen)


def test_a_hint_that_is_refused_costs_nothing(alone):
    alone.do(c.ChangeSettings("ann", hints=False))
    with refused("hints_off"):
        alone.do(c.TakeHint("ann"))
    assert unrated(alone) is None


def test_a_take_back_counts_and_the_first_reason_stays(alone):
    alone.play(0)
    assert unrated(alone) is None
    alone.take_back(0)
    alone.do(c.TakeHint("ann"))
    assert unrated(alone) == "take_back"


def test_a_stand_in_counts_once_it_has_moved(alone):
    alone.do(c.HandToBot("ann", 0))
    assert unrated(alone) is None
    alone.bot_moves(0)
    alone.do(c.TakeSeatBack("ann", 0))
    assert unrated(alone) == "stand_in"


@pytest.mark.parametrize("seat", [0, 1])
def test_a_second_person_counts_whichever_seat_they_take(alone, seat):
    alone.let_in("bo", seat, by="ann")
    assert unrated(alone) == "people"


def test_a_game_from_before_hints_were_logged_is_unrated(alone):
    alone.log = [entry.replace('"unrated":null,', "") for entry in alone.log]
    assert alone.reloaded().unrated == "earlier"
