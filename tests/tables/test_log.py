"""What a table's entries add up to."""

import json

import pytest

import greenroom
from greenroom.games import RULES
from greenroom.kernel.editions.files import edition_data
from greenroom.kernel.errors import BadEdition
from greenroom.kernel.game import rules_of
from greenroom.server.errors import Refusal
from greenroom.server.tables.core import commands as c
from greenroom.server.tables.core.decide import decide
from greenroom.server.tables.core.editions.catalog import Catalog
from greenroom.server.tables.core.state import apply
from tests.tables.fake_table import FakeTable, person, refused

TODAY = RULES["bebop"].latest


class StricterBebop(RULES["bebop"]):
    latest = TODAY + 1

    def __init__(self, edition, version):
        if version > TODAY and edition.name == "Mine":
            raise BadEdition("The next version refuses it.")
        super().__init__(edition, version)


STRICTER = Catalog({**RULES, "bebop": StricterBebop}, {})


@pytest.fixture
def lobby_with_edition():
    fake = FakeTable("bebop", ["human", "casual"])
    fake.do(c.Join(person("ann")))
    fake.do(
        c.ChooseEdition(
            "ann", json.dumps({**edition_data(rules_of(greenroom.load("bebop"))), "name": "Mine"})
        )
    )
    return fake


def test_a_running_game_keeps_an_edition_that_later_rules_refuse(lobby_with_edition):
    fake = lobby_with_edition
    fake.do(c.Start("ann", seed=1))
    fake.restart(STRICTER)
    fake.play(0) if fake.actor == 0 else fake.bot_moves(1)
    record = fake.table.match.record()
    assert (record["rules"], record["edition"]["name"], len(record["moves"])) == (TODAY, "Mine", 1)


def test_a_lobby_with_such_an_edition_opens_and_says_why_it_cannot_start(lobby_with_edition):
    fake = lobby_with_edition
    fake.restart(STRICTER)
    with pytest.raises(Refusal, match=r"choose another\. The next version refuses it"):
        fake.do(c.Start("ann"))
    fake.do(c.ChooseEdition("ann", None))
    fake.do(c.Start("ann"))
    assert fake.table.match.record()["rules"] == TODAY + 1


@pytest.mark.parametrize("game", greenroom.GAMES)
def test_tables_of_the_standard_edition_share_their_rules(game):
    first, second = (FakeTable.started(game, 3, seed=seed) for seed in (1, 2))
    second.restart()
    assert rules_of(first.table.game) is rules_of(second.table.game)


def test_a_game_on_the_standard_edition_keeps_its_rules_version():
    fake = FakeTable.started("bebop", 2)
    fake.restart(STRICTER)
    assert fake.table.match.record()["rules"] == TODAY


def test_people_are_stored_under_the_released_field_names(lobby_with_edition):
    assert json.loads(lobby_with_edition.log[1])["seats"][0]["holder"] == "ann"


def test_deciding_and_applying_change_nothing_that_they_are_given():
    fake = FakeTable.started("band-manager", 3)
    before = fake.table

    def snapshot():
        return (
            before.match.record(),
            list(before.events_since(0, 0)),
            dict(before.idempotency_keys),
            before.seq,
        )

    was = snapshot()
    move = c.PlayMove("ann", "m1", before.seq, [{"type": "tell", "text": "I busked."}], seed=1)
    first, second = (decide(before, move, 0) for _ in range(2))
    after = apply(before, first.entry, first.match)
    assert (snapshot(), first.entry) == (was, second.entry)
    assert after.match.record() == apply(before, first.entry).match.record() != was[0]


def test_a_step_can_be_taken_back_only_by_its_seat_and_until_somebody_else_acts():
    fake = FakeTable.started("band-manager", 3, backstory=False)
    manager, guest = fake.actor, (fake.actor + 1) % 3
    toured = fake.play(manager, {"type": "go_on_tour"})
    with refused("too_late"):
        fake.take_back(guest)
    fake.take_back(manager)
    assert [cancelled for _, cancelled in fake.table.taken_back.after(0)] == [toured]
    assert list(fake.table.events_since(toured - 1, None)) == []
    fake.play(manager, {"type": "go_on_tour"})
    fake.play(guest, {"type": "decline"})
    with refused("too_late"):
        fake.take_back(manager)
