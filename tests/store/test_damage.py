"""Damage to a copy of a released database, whose pages never move."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from greenroom.store.database import open_database
from greenroom.store.errors import StoreError
from greenroom.store.schema import metadata
from tests.databases import PAGE, contents, sql, zero_page
from tests.server.clients import Api, Person, bearer, ok, refused
from tests.server.harness import ServerThread
from tests.server.rockening.collectors import Collector
from tests.server.rooms.friends import Friend, Member
from tests.store.sample_database import KEPT

KEYS = json.loads((KEPT / "0008.json").read_text())["keys"]
GAME = "b40b9aa9df63bbe57fef547a"
A_PAGE_OF_THE_GAME, THE_END_OF_ITS_LONGEST_ENTRY = 84, 98


@pytest.fixture
def file(tmp_path):
    return shutil.copy(KEPT / "0008.db", tmp_path / "greenroom.db")


def root_of(file, name):
    return sql(file, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)[0][0]


def zeroing(name):
    return lambda file: zero_page(file, root_of(file, name) if isinstance(name, str) else name)


def changing(statement):
    return lambda file: sql(file, statement)


FIRST_MOVE = (
    f"WHERE rowid = (SELECT min(rowid) FROM entries WHERE table_id = '{GAME}' AND body LIKE '{{\"move%')"
)
DAMAGES = {
    "a page of a log": (zeroing(A_PAGE_OF_THE_GAME), f"game {GAME}"),
    "a page that SQLite does not miss": (zeroing(THE_END_OF_ITS_LONGEST_ENTRY), f"game {GAME}"),
    "another seat's move": (
        changing(f"UPDATE entries SET body = json_set(body, '$.move.seat', 9) {FIRST_MOVE}"),
        f"game {GAME}",
    ),
    "a lost entry": (changing(f"DELETE FROM entries {FIRST_MOVE}"), f"game {GAME}"),
    "a room": (changing("UPDATE rooms SET body = substr(body, 2)"), "room "),
    "a line": (changing("UPDATE room_lines SET text = CAST(x'7bff' AS TEXT)"), "some rows of `room_lines`"),
    "a card": (changing("UPDATE rockening_cards SET printed = '{' WHERE photo IS NOT NULL"), "card "),
    "a photo": (changing("UPDATE rockening_photos SET jpeg = zeroblob(9)"), "the photo of card "),
    "the people": (zeroing("people"), "the name of person "),
    "the stakes": (zeroing("rockening_stakes"), "the stakes of game "),
    "the file's end": (lambda file: os.truncate(file, file.stat().st_size - 9 * PAGE), "game "),
}


@pytest.mark.parametrize(("damage", "lost"), DAMAGES.values(), ids=DAMAGES)
def test_a_backup_fails_and_leaves_nothing_and_a_salvage_says_what_it_lacks(file, run, damage, lost):
    damage(file)
    copy, before = file.with_name("copy.db"), file.read_bytes()
    status, _, said = run(f"backup {copy} --db {file}")
    assert (status, list(file.parent.iterdir())) == (1, [file])
    assert "it is damaged" in said
    assert "--salvage" in said

    status, listed, _ = run(f"backup --salvage {copy} --db {file}")
    assert (status, file.read_bytes()) == (0, before)
    assert f"Left out: {lost}" in listed
    assert len(sql(copy, "SELECT id FROM tables WHERE status != 'deleted'")) >= 5
    assert copy.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("part", ["ix_tables_status", "alembic_version"])
def test_a_salvage_loses_nothing_that_can_be_worked_out_again(file, run, part):
    open_database(whole := shutil.copy(file, f"{file}.whole")).dispose()
    zero_page(file, root_of(file, part))
    assert run(f"backup {file}.copy --db {file}")[0] == 1
    assert "Backed up 8 tables" in run(f"backup --salvage {file}.copy --db {file}")[1]
    assert contents(f"{file}.copy") == contents(whole)


def test_a_salvage_does_not_take_a_log_that_lost_its_end_for_whole(file, run):
    more = [f'{{"seat":0,"name":"Ann","badge":"star","text":"{"la" * 200}","type":"said"}}'] * 30
    for body in more:
        add = "INSERT INTO entries SELECT table_id, max(seq) + 1, 0, ? FROM entries WHERE table_id = ?"
        sql(file, add, body, GAME)
    raw = file.read_bytes()
    for page in {at // PAGE + 1 for at in range(0, len(raw), PAGE) if b"lalala" in raw[at : at + PAGE]}:
        if b'"moved"' not in raw[(page - 1) * PAGE : page * PAGE]:
            zero_page(file, page)
    assert f"Left out: game {GAME}" in run(f"backup --salvage {file}.copy --db {file}")[1]


def test_a_damaged_backup_restores_nothing(tmp_path, either_database, run):
    (folder := tmp_path / "backups").mkdir()
    zero_page(backup := shutil.copy(KEPT / "0008.db", folder / "old.db"), THE_END_OF_ITS_LONGEST_ENTRY)
    status, _, said = run(f"restore {backup} --db {either_database}")
    assert (status, list(tmp_path.iterdir())) == (1, [folder])
    assert f"it is damaged (game {GAME} cannot be read). Nothing was restored" in said
    assert contents(either_database) == {}


def test_a_damaged_database_is_not_restored_over_and_every_command_names_it(file, run):
    zero_page(file, 1)
    before = file.read_bytes()
    assert "is not empty" in run(f"restore {KEPT / '0008.db'} --db {file}")[2]
    for command in ("data list games", "data delete games --days 0 --yes", f"backup --salvage {file}.copy"):
        assert "it is damaged" in run(f"{command} --db {file}")[2]
    with pytest.raises(StoreError, match="it is damaged"):
        open_database(str(file))
    assert (file.read_bytes(), list(file.parent.iterdir())) == (before, [file])


def test_a_server_names_damage_and_plays_on_and_so_does_its_salvaged_copy(file, run, caplog):
    zero_page(file, A_PAGE_OF_THE_GAME)
    zero_page(file, root_of(file, "rockening_promises"))
    other = next(table for table in KEYS["tables"] if table != GAME)
    with ServerThread(str(file)) as server, Api(server) as api:
        assert "--salvage" in caplog.text  # before anybody has asked
        assert "damaged" in refused(api.http.get("/healthz"), 503, "storage")
        assert "damaged" in refused(Person(api, GAME, None).call("GET"), 409, "damaged")
        collector = Collector(api, "", KEYS["profiles"][0])
        assert "damaged" in refused(collector.call("GET", "/promises"), 409, "damaged")
        ok(Person(api, other, KEYS["tables"][other][0]).call("POST", "/chat", {"text": "Still here"}))
    assert caplog.text.count("The database is damaged") == 1
    assert run(f"backup --salvage {file}.copy --db {file}")[0] == 0
    with ServerThread(f"{file}.copy") as server, Api(server) as api:
        assert ok(api.http.get("/healthz")) == {"status": "ready"}
        refused(Person(api, GAME, None).call("GET"), 404, "no_such_table")
        assert Person(api, other, None).state(since=0)["chat"][-1]["text"] == "Still here"
    assert sql(f"{file}.copy", "SELECT id FROM rockening_cards WHERE held_by = ?", GAME) == []


def test_a_damaged_room_hides_nothing_else_and_can_be_deleted(file, run):
    ((room,),) = sql(file, "SELECT id FROM rooms")
    sql(file, "UPDATE rooms SET body = substr(body, 2)")
    with ServerThread(str(file)) as server, Api(server) as api:
        ann = Friend(api, "Ann", KEYS["people"][0])
        refused(Member(ann, room).do("GET"), 409, "damaged")
        assert (ann.me()["rooms"], len(ann.me()["tables"])) == ([], 3)
        assert "damaged" in ok(api.http.get("/healthz"))["warning"]
        refused(Friend(api, "Di", KEYS["people"][3]).call("DELETE", "/me"), 409, "damaged")
        assert ok(api.http.delete(f"/api/owner/data/rooms/{room}", headers=bearer(server.owner_key)))
    assert run(f"backup {file}.copy --db {file}")[0] == 0


@pytest.mark.parametrize(
    ("size", "leftover"), [(0, ".lock"), (1, ".lock"), (0, "-wal"), (None, "-wal"), (None, "-shm")]
)
def test_a_file_that_is_cut_to_nothing_or_gone_is_not_started_afresh(tmp_path, run, size, leftover):
    file = tmp_path / "greenroom.db"
    file.with_name(file.name + leftover).write_bytes(b"the latest moves")
    if size is not None:
        file.write_bytes(b"S" * size)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(StoreError, match=f"was in use.*greenroom.db{leftover}"):
        open_database(str(file))
    for command in (f"backup {file}.copy", f"restore {KEPT / '0003.db'}", "data list games"):
        assert "was in use" in run(f"{command} --db {file}")[2]
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_host_who_deletes_the_file_starts_afresh_and_is_told(tmp_path, caplog):
    (file := tmp_path / "greenroom.db").touch()  # as `mktemp` leaves it
    open_database(str(file), metadata).dispose()
    assert caplog.text == ""
    file.unlink()
    open_database(str(file), metadata).dispose()
    assert "is gone, so an empty one is being made" in caplog.text


def test_a_crash_in_the_first_start_does_not_stop_the_second(tmp_path):
    crash = """
import os, sys
from sqlalchemy import event
from greenroom.store.database import open_database
from greenroom.store.schema import entries, metadata
event.listen(entries, "after_create", lambda *_, **__: os._exit(9))
open_database(sys.argv[1], metadata)
"""
    file = tmp_path / "greenroom.db"
    assert subprocess.run([sys.executable, "-c", crash, file]).returncode == 9
    assert file.with_name("greenroom.db.lock").exists()
    open_database(str(file), metadata).dispose()
    assert set(metadata.tables) < set(contents(file))
