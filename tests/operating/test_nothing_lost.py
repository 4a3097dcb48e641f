import json
import random
import resource
import subprocess
import sys
from collections import Counter

import pytest

from tests.databases import contents, sql
from tests.operating.audit import KINDS, check_nothing_lost
from tests.operating.crowd import Crowd
from tests.operating.dying_server import AFTER_A_TABLE, BEFORE_THE_ANSWER
from tests.operating.fatal_start import DYING, FatalStart
from tests.process import UNLIMITED, ServerProcess
from tests.server.clients import Api, Person, ok, refused
from tests.server.harness import ServerThread
from tests.server.rooms.friends import night


def command(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "greenroom", *map(str, arguments)], capture_output=True, text=True
    )


def test_killed_at_random_moments_it_loses_and_doubles_nothing(tmp_path):
    """Two of the kills also come while a room starts three tables, which must all be there or none."""
    rng = random.Random(1)
    with ServerProcess(tmp_path, DYING, flags=UNLIMITED) as server, Crowd([server]) as crowd:
        start = FatalStart(server)
        in_rooms = [crowd.play(game, in_a_room=True) for game in ("band-manager", "rockening")]
        crowd.play("bebop")
        for moment, tables in [(None, 0), (None, 0), (AFTER_A_TABLE, 0), (BEFORE_THE_ANSWER, 3)]:
            crowd.wait_for_moves(rng.randrange(3, 25))
            assert crowd.unfinished()
            if moment:
                crowd.wait_until(lambda: all(it.id for it in in_rooms))  # or theirs could be the fatal start
                start.kill(moment)
            else:
                server.kill()
            server.start()
            assert len(start.stored()) == tables
        start.check_sent_again_to(server)
        crowd.finish()
        checked = sum((check_nothing_lost(party, server.database) for party in crowd.parties), Counter())
    assert set(checked) == set(KINDS)
    assert "Traceback" not in server.errors()


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux can limit a running process")
def test_with_no_room_on_the_disk_moves_are_refused_until_there_is(server, api):
    people = api.table("bebop", ["human"] * 2).started()
    mover = people[people[0].state()["actors"][0]]
    move, before = mover.next_move(), mover.state()
    unlimited = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    with people[0].live() as line:
        line.next("state")
        assert ok(api.http.get("/healthz")) == {"status": "ready"}
        full = (server.folder / "greenroom.db-wal").stat().st_size
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (full, unlimited[1]))
        for _ in range(2):
            assert "disk" in refused(mover.send(move), 503, "storage")
        refused(mover.call("POST", "/chat", {"text": "Hello?"}), 503, "storage")
        assert "disk" in refused(api.http.get("/healthz"), 503, "storage")
        assert line.is_quiet()
        assert (mover.state()["seq"], mover.state()["view"]) == (before["seq"], before["view"])

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, unlimited)
        assert ok(mover.send(move)) == {"seq": before["seq"] + 1}
        assert line.next("state")["seq"] == before["seq"] + 1
        assert ok(api.http.get("/healthz")) == {"status": "ready"}
    assert server.errors().count("moves are refused") == server.errors().count("saved again") == 1
    server.kill()
    server.start()
    assert mover.state()["seq"] == before["seq"] + 1


def test_damaged_tables_harm_no_other_and_are_kept_but_fail_a_backup(server, api, run):
    sound, *damaged = [api.table("bebop", ["human"] * 2) for _ in range(4)]
    people = sound.started()
    for table in damaged:
        table.started()
    server.kill()
    damages = [
        "CAST(x'ff00fe' AS TEXT)",
        "substr(body, 1, length(body) - 9)",
        "replace(body, 'bebop', 'polka')",
    ]
    for table, damage in zip(damaged, damages, strict=True):
        sql(server.database, f"UPDATE entries SET body = {damage} WHERE table_id = ? AND seq = 1", table.id)
    everything = "SELECT table_id, seq, hex(body) FROM entries WHERE table_id != ?"
    kept = sql(server.database, everything, sound.id)
    server.start()

    for table in damaged:
        refused(table.spectator.call("GET"), 409, "damaged")
        assert f"Table {table.id[:8]} is damaged" in server.errors()
        assert table.invitation["invite"] not in server.errors()
    people[people[0].state()["actors"][0]].play()
    copy = server.folder / "copy.db"
    assert "damaged" in ok(api.http.get("/healthz"))["warning"]
    status, _, said = run(f"backup {copy} --db {server.database}")
    assert (status, copy.exists()) == (1, False)
    status, listed, _ = run(f"backup --salvage {copy} --db {server.database}")
    assert (status, sql(copy, everything, sound.id)) == (0, [])
    assert "Salvaged 1 table" in listed
    assert all(table.id in said and f"Left out: game {table.id}" in listed for table in damaged)
    assert sql(server.database, everything, sound.id) == kept


def test_a_second_server_on_the_same_file_is_refused(server, api):
    (link := server.folder / "another name.db").symlink_to(server.database)
    for place in (server.database, link):
        second = command("--no-browser", "--port", 0, "--db", place)
        assert (second.returncode, second.stdout) == (1, "")
        assert "another Greenroom is using it" in second.stderr
    api.table("bebop", ["human"] * 2).started()


@pytest.mark.parametrize("source", ["sqlite", "postgresql"])
def test_a_backup_of_running_games_restores_into_either_database(tmp_path, postgres, source, run):
    database = postgres.new_database() if source == "postgresql" else None
    backup = tmp_path / "backup.db"
    with ServerProcess(tmp_path, database=database, flags=UNLIMITED) as server, Crowd([server]) as crowd:
        party = crowd.play("rockening")
        crowd.wait_for_moves(6)
        acknowledged = max(move.seq for move in list(party.acknowledged.values()))
        crowd.play("band-manager")
        with Api(server) as api:
            ann, bo = night(api, "Ann", "Bo")
            (table,), code, lines = ann.start(), ann.code, ann.lines()
        assert "Backed up" in run(f"backup {backup} --db {server.database}")[1]
        owner_key = server.owner_key
    assert backup.stat().st_mode & 0o077 == 0
    assert [path.name for path in tmp_path.glob("*backup*")] == ["backup.db"]

    places = [str(tmp_path / "restored.db"), postgres.new_database()]
    for place in places:
        assert "Restored" in run(f"restore {backup} --db {place}")[1]
        assert contents(place) == contents(backup)
    with ServerThread(places[source == "sqlite"]) as server, Api(server) as api:
        state = Person(api, party.id, party.tokens[0]).state()
        assert (server.owner_key, state["seat"]) == (owner_key, 0)
        assert state["seq"] >= acknowledged
        bo.api = api
        assert (bo.code, bo.lines(), bo.at(table).state()["seat"]) == (code, lines, 1)
        assert len(sql(server.database, "SELECT id FROM rockening_cards WHERE owner IS NOT NULL")) > 50


def test_shutdown_is_graceful_and_the_log_tells_the_story_without_secrets(tmp_path):
    server = ServerProcess(tmp_path, flags=["--verbose"]).start()
    with Api(server) as api:
        table = api.table("bebop", ["human", "casual"])
        (host,) = table.started()
        refused(Person(api, table.id, "a-wrong-token").call("GET"), 401, "bad_token")
        ann, _ = night(api, "Ann", "Bo")
        (in_a_room,), code = ann.start(), ann.code
        with host.live() as line:
            state = line.next("state")
            assert server.stop() == 0
            assert line.close_code() == 1012
    log = server.errors()
    short = table.id[:8]
    for said in ("serves port", f"{short} (bebop) is made", f"{short} (bebop) is playing", "Stopped"):
        assert said in log
    assert f"{in_a_room[:8]} (bebop) is playing" in log
    secrets = (
        table.id,
        table.invitation["invite"],
        host.token,
        "a-wrong-token",
        *(ann.key, ann.room_id, code, in_a_room),
        server.owner_key,
        "Traceback",
    )
    assert [secret for secret in secrets if secret in log] == []
    assert not (tmp_path / "greenroom.db-wal").exists()
    last = sql(
        server.database, "SELECT body FROM entries WHERE table_id = ? AND seq = ?", table.id, state["seq"]
    )
    assert json.loads(last[0][0])["type"] in ("started", "moved")
