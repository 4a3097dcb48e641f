"""A table's edition is text that is copied whole, and read only in small steps."""

import json

import pytest

import greenroom
from greenroom.games import RULES
from greenroom.kernel.editions.files import rules_from
from greenroom.kernel.game import rules_of
from greenroom.server.bots.parcels import build_game
from greenroom.server.errors import Refusal
from greenroom.server.tables.core import commands as c
from greenroom.server.tables.core.editions import text as editions
from greenroom.server.tables.core.editions.catalog import Catalog
from greenroom.server.tables.core.editions.text import TableEdition, edition_text
from greenroom.server.tables.core.entries import read_entry, write_entry
from greenroom.server.tables.storage import is_bulky
from greenroom.store.queries import StoredEntry
from tests.tables.fake_table import FakeTable, person

NAME = 'Zoë\'s },"players":2,"options":{'


def renamed(game):
    return {**json.loads(edition_text(rules_of(greenroom.load(game)))), "name": NAME}


@pytest.fixture
def checked(monkeypatch):
    """The data of each call that checks an edition."""
    calls, from_json = [], editions.from_json
    monkeypatch.setattr(editions, "from_json", lambda *given: calls.append(given[1]) or from_json(*given))
    monkeypatch.setattr(editions, "rules_from", None)
    return calls


@pytest.mark.parametrize("game", greenroom.GAMES)
def test_an_edition_is_built_in_steps_and_comes_out_the_same(game, checked, monkeypatch):
    monkeypatch.setattr(editions, "STEP", 3)
    standard = rules_of(greenroom.load(game))
    edition = TableEdition(type(standard), standard.version, edition_text(standard))
    assert (edition.name, rules_of(edition.game).edition) == (standard.edition.name, standard.edition)
    assert max(len(value) for data in checked for value in data.values() if isinstance(value, list)) == 3


def test_a_fault_in_a_late_step_is_named_by_its_place_in_the_whole():
    data = renamed("rockening")
    data["bands"][70]["wins"] = "many"
    with pytest.raises(Refusal, match=r"bands\.70\.wins"):
        _ = Catalog(RULES, {}).edition("rockening", None, json.dumps(data)).game


def test_a_prepared_edition_is_not_read_again_to_choose_start_or_load_it(checked):
    fake, text = FakeTable("rockening", ["human", "casual", "casual"]), json.dumps(renamed("rockening"))
    prepared = fake.table.catalog.prepared("rockening", None, text)
    assert checked
    checked.clear()
    for command in (c.Join(person("ann")), c.ChooseEdition("ann", text), c.Start("ann", seed=1)):
        fake.do(command)
    fake.restart()
    assert (fake.table.game is prepared.game, fake.table.edition.name, checked) == (True, NAME, [])


def test_the_log_holds_an_edition_as_plain_json():
    fake, data = FakeTable("bebop", ["human", "casual"]), renamed("bebop")
    for command in (c.Join(person("ann")), c.ChooseEdition("ann", json.dumps(data)), c.Start("ann", seed=1)):
        fake.do(command)
    chosen, started = map(json.loads, fake.log[-2:])
    assert chosen == {"edition": data, "type": "edition_chosen"}
    assert started == {"record": fake.table.match.record(), "unrated": "edition", "type": "started"}
    assert [write_entry(read_entry(body.encode())) for body in fake.log] == fake.log


def test_a_bulky_edition_is_stored_deflated_and_once_and_its_record_is_as_ever():
    fake, data = FakeTable("rockening", ["human", "casual", "casual"]), renamed("rockening")
    data["bands"] += [{**data["bands"][n % 50], "band": f"Band {n}"} for n in range(1000)]
    data["starter"] |= {"least": 0}
    text = edition_text(rules_from(kind := RULES["rockening"], data, kind.latest))
    for command in (c.Join(person("ann")), c.ChooseEdition("ann", text), c.Start("ann", seed=1)):
        fake.do(command)
    assert [is_bulky([StoredEntry(0, body.encode(), 0)]) for body in fake.log[-2:]] == [True, False]
    assert len(fake.log[-2]) < editions.BULKY / 5
    assert json.loads(fake.log[-1])["record"]["edition"] == {}
    fake.restart(Catalog(RULES, {}))
    assert (fake.table.edition.name, fake.table.match.record()["edition"]) == (NAME, data)
    assert rules_of(build_game(kind, kind.latest, text)).edition == rules_of(fake.table.game).edition
