"""Databases that releases wrote. Their files never change."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from greenroom.cli.backup import finder
from greenroom.kernel.game import rules_of
from greenroom.server.tables.core.editions.text import edition_text
from greenroom.store.backup import restore
from greenroom.store.schema import REVISION
from tests.editions.files import SMALL, load
from tests.server.clients import Api, Person
from tests.server.harness import ServerThread
from tests.server.rooms.friends import Friend, Member
from tests.store.sample_database import KEPT, what_is_there


def cut_to(found, kept):
    """Later versions may tell more, but nothing less and nothing else."""
    if isinstance(found, dict) and isinstance(kept, dict):
        return {key: cut_to(value, kept[key]) for key, value in found.items() if key in kept}
    if isinstance(found, list) and isinstance(kept, list) and len(found) == len(kept):
        return list(map(cut_to, found, kept))
    return found


def test_today_s_format_is_among_them():
    assert (KEPT / f"{REVISION}.db").exists(), "Run python -m scripts.keep_database"


@pytest.mark.parametrize("file", sorted(KEPT.glob("*.db")), ids=lambda file: file.stem)
def test_it_opens_whole_and_its_games_can_be_finished(either_database, file):
    kept = json.loads(file.with_suffix(".json").read_text())
    restore(file, either_database, finder())
    with ServerThread(either_database) as server, Api(server) as api:
        assert cut_to(what_is_there(api, kept["keys"]), kept["holds"]) == kept["holds"]
        for table, tokens in kept["keys"]["tables"].items():
            if kept["holds"][table]["status"] == "playing":
                server.play_out([person := Person(api, table, tokens[0])])
                assert person.state()["status"] == "over"


def test_a_room_s_one_edition_becomes_its_edition_of_that_game(either_database, tmp_path):
    keys = json.loads((KEPT / "0011.json").read_text())["keys"]
    shutil.copy(KEPT / "0011.db", file := tmp_path / "old.db")
    with closing(sqlite3.connect(file)) as old, old:
        named = """replace(body, '"edition":null', '"edition":"Seaside"')"""
        old.execute(
            f"UPDATE rooms SET body = {named}, edition = ?",
            [edition_text(rules_of(load("bebop", SMALL["bebop"])))],
        )
    restore(file, either_database, finder())
    with ServerThread(either_database) as server, Api(server) as api:
        ann = Friend(api, "Ann", keys["people"][0])
        ann = Member(ann, ann.me()["rooms"][0]["id"])
        [table] = ann.start(options={"board": "roomy"})
        assert (ann.room()["next"]["edition"], ann.at(table).state()["edition"]) == ("Seaside", "Seaside")
