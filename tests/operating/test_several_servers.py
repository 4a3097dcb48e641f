import json
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

import greenroom
from greenroom.server.tables.core.editions.text import BULKY
from tests.databases import sql
from tests.operating.audit import check_nothing_lost
from tests.operating.crowd import Crowd
from tests.operating.dying_server import AFTER_A_TABLE
from tests.operating.fatal_start import DYING, FatalStart
from tests.postgres import Postgres
from tests.process import UNLIMITED, ServerProcess
from tests.server.clients import Api, Person, bearer, ok, refused
from tests.server.rooms.friends import Friend, Member, new_key

SKIPPING = (sys.executable, str(Path(__file__).parent.parent / "skipping_server.py"))


def two_servers(stack, folder, database, **more):
    servers = []
    for name in "ab":
        (folder / name).mkdir()
        flags = [*UNLIMITED, "--verbose"]
        servers.append(
            stack.enter_context(ServerProcess(folder / name, database=database, flags=flags, **more))
        )
    return servers


def test_games_finish_though_a_server_is_killed_and_then_the_database(tmp_path):
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres())
        a, b = servers = two_servers(stack, tmp_path, postgres.new_database(), command=DYING)
        start = FatalStart(a)
        crowd = stack.enter_context(Crowd(servers))
        for game in greenroom.GAMES:
            crowd.play(game)
        crowd.play("bebop", in_a_room=True)
        crowd.wait_for_moves(25)
        start.kill(AFTER_A_TABLE)
        assert start.stored() == set()
        start.check_sent_again_to(b)
        crowd.wait_for_moves(15)

        postgres.stop()
        crowd.wait_until(lambda: crowd.refusals.total() >= 5)
        assert "it cannot be reached" in " ".join(crowd.refusals)
        assert "127.0.0.1" not in " ".join(crowd.refusals)
        with Api(b) as api:
            refused(api.http.get("/healthz"), 503, "storage")
        postgres.start()
        a.start()
        crowd.finish()
        for party in crowd.parties:
            check_nothing_lost(party, a.database)
    assert "The database is back" in b.errors()
    assert [word for word in ("Traceback", "secret-word") if word in a.errors() + b.errors()] == []


@pytest.fixture(scope="module")
def pair(tmp_path_factory, postgres):
    with ExitStack() as stack:
        servers = two_servers(
            stack, tmp_path_factory.mktemp("pair"), postgres.new_database(), command=SKIPPING
        )
        yield [(server, stack.enter_context(Api(server))) for server in servers]
    assert [server for server in servers if "Traceback" in server.errors()] == []


def through(api, person):
    return Person(api, person.table_id, person.token)


def test_players_on_different_servers_share_one_table(pair):
    (a, api_a), (b, api_b) = pair
    assert a.owner_key == b.owner_key
    ann, bo = api_a.table("bebop", ["human"] * 2).started()
    bo = through(api_b, bo)
    with ann.live(presence=True) as anns:
        with bo.live() as bos:
            state = anns.until("state", lambda state: state["seats"][1]["connected"])
            mover, other = (ann, bos) if state["actors"] == [0] else (bo, anns)
            move = mover.next_move()
            seq = ok(mover.send(move))["seq"]
            assert other.state_at(seq)["events"]
            # The same move, and a second click, sent to the other server
            elsewhere = through(api_b if mover is ann else api_a, mover)
            assert ok(elsewhere.send(move)) == {"seq": seq}
            refused(elsewhere.send(move | {"id": "second click"}), 409, "stale")

            for line in (anns, bos) * 10:
                line.send(type="chat", text="All at once")
            seqs = [line.next("done", "error")["seq"] for line in (anns, bos) * 10]
            assert sorted(seqs) == list(range(seq + 1, seq + 21))
        anns.until("state", lambda state: not state["seats"][1]["connected"])


def test_people_on_different_servers_share_one_room_and_lose_their_way_in_on_both(pair):
    (_, api_a), (_, api_b) = pair
    ann = Friend(api_a, "Ann").host()
    bo, cy = (Friend(api_b, name).join(ann.code) for name in ("Bo", "Cy"))
    with ann.live() as anns, bo.live() as bos:
        anns.until("room", lambda room: room["people"][1]["here"])
        ok(ann.do("POST", "/chat", {"text": "Ready?"}))
        bos.until("room", lambda room: room["lines"][-1]["text"] == "Ready?")
        old, (table,) = ann.code, ann.start()
        bos.until("room", lambda room: room["tables"])
        with cy.at(table).live() as cys:
            cys.next("state")
            ok(ann.do("DELETE", f"/people/{cy.id}"))
            refused(cy.ask_to_join(old), 404, "no_such_room")
            assert cys.close_code() == 4401

        new = Member(Friend(api_b, "Bo", new_key("new")), ann.room_id)
        ok(Friend(api_a, "Bo").call("PUT", "/me/key", {"key": new.key}))
        refused(bo.at(table).call("GET"), 401, "key_replaced")
        assert bos.close_code() == 4401
        with new.at(table).live() as line:
            line.next("state")
            ok(ann.call("DELETE", "/me"))
            assert line.close_code() in (4409, 4503)  # after either, a page connects again
    assert [seat["name"] for seat in new.at(table).state()["seats"]] == ["Somebody", "Bo", "Cy"]
    assert new.room()["host"] == new.id


def test_a_bulky_edition_chosen_on_one_server_is_played_on_another(pair):
    (_, api_a), (_, api_b) = pair
    [ann] = api_a.table("rockening", ["human", "casual", "casual"]).filled()
    assert through(api_b, ann).state()["edition"] is None
    head = 'format = 1\ngame = "rockening"\nname = "Big"\ndeadline = 100\n[starter]\ncards = 20\n'
    band = f'members = ["Al"]\nfights = 25\nwins = 1\nflavour = "{"la" * 140}"\n'
    edition = head + "".join(f'[[bands]]\nband = "{number}"\n{band}' for number in range(BULKY // len(band)))
    ok(api_a.http.put(f"/api/tables/{ann.table_id}/edition", content=edition, headers=bearer(ann.token)))
    ok(through(api_b, ann).call("POST", "/start"))
    ok(ann.call("PUT", "/abandon"))
    assert ok(ann.call("GET", "/record"))["edition"]["name"] == ann.state()["edition"] == "Big"


def test_a_record_opened_on_one_server_plays_on_another(pair):
    (_, api_a), (_, api_b) = pair
    record = greenroom.load("bebop").start(seed=1).record()
    name = ok(api_a.http.post("/api/records", content=json.dumps(record)))["id"]
    assert ok(api_b.http.get(f"/api/records/{name}/replay"))["game"] == "bebop"


def test_one_server_runs_a_table_s_clocks_and_the_other_carries_on_from_them(pair):
    (a, api_a), (b, api_b) = pair

    def skip(server, seconds):
        (server.folder / "skipping").write_text(str(seconds))
        (server.folder / "skipping").replace(server.folder / "skipped-seconds")

    people = api_a.table("bebop", ["human"] * 2).started()
    ok(people[0].call("PATCH", body={"clock": "relaxed"}))
    start = people[0].state()
    late, led = start["actors"][0], f"{start['id'][:8]} is led by this server"
    a.wait_for_log(led)
    with people[late].live():
        skip(a, 100)
        # The second server has only just met the table, and learns how its clock stands.
        with through(api_b, people[late]).live(presence=True) as line:
            while (
                line.ask(type="ping")
                and through(api_b, people[late]).state()["seats"][late]["time_left"] > 20
            ):
                pass
            assert led not in b.errors()
            a.kill()
            b.wait_for_log(led)
            skip(b, 21)
            line.until("state", lambda state: "Time ran out" in repr(state["notes"]))
    a.start()
    bodies = sql(a.database, "SELECT body FROM entries WHERE table_id = ? ORDER BY seq", start["id"])
    first = next(entry for (body,) in bodies if (entry := json.loads(body))["type"] == "moved")
    assert (first["timed_out"], first["move"]["seat"]) == (True, late)


def test_a_draft_saved_on_one_server_is_played_by_the_other(pair):
    (a, api_a), (_, api_b) = pair
    people = api_a.table("bebop", ["human"] * 2).started()
    start = people[0].state()
    seat = start["actors"][0]
    a.wait_for_log(f"{start['id'][:8]} is led by this server")
    away = through(api_b, people[seat])
    drafted = away.state()["legal"][-1:]
    ok(away.call("PUT", "/draft", {"seq": start["seq"], "actions": drafted}))
    with away.live() as line:
        ok(away.call("PUT", f"/seats/{seat}/stand-in"))
        line.until("state", lambda state: state["moved_at"])
    bodies = sql(a.database, "SELECT body FROM entries WHERE table_id = ? ORDER BY seq", start["id"])
    first = next(entry for (body,) in bodies if (entry := json.loads(body))["type"] == "moved")
    assert first["move"]["actions"] == drafted


def test_an_order_given_on_one_server_is_followed_by_the_other_on_one_daily_clock(pair):
    (a, api_a), (_, api_b) = pair
    people = api_a.table("band-manager", ["human"] * 3, options={"backstory": False}).started()
    ok(people[0].call("PATCH", body={"clock": "daily"}))
    start = people[0].state()
    first = start["actors"][0]
    a.wait_for_log(f"{start['id'][:8]} is led by this server")
    guest = through(api_b, people[first - 1])
    ok(guest.call("POST", "/orders", {"order": {"type": "sit_out"}}))
    with guest.live() as line:
        people[first].play({"type": "go_on_tour"})
        state = line.until("state", lambda state: state["moved_at"])
    assert state["actors"] == [(first + 1) % 3, first]
    assert state["seats"][(first + 1) % 3]["time_left"] == pytest.approx(24 * 3600, abs=300)
