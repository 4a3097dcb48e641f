"""Databases that releases wrote. Their files never change."""

import json

import pytest

from greenroom.cli.backup import finder
from greenroom.store.backup import restore
from greenroom.store.schema import REVISION
from tests.server.clients import Api, Person
from tests.server.harness import ServerThread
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
