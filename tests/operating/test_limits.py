import json
import socket
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from greenroom.server.api.app import PAGE
from tests.process import UNLIMITED, ServerProcess
from tests.server.clients import PATIENCE, Api, ok, refused
from tests.server.rockening.collectors import Collector
from tests.server.rooms.friends import Friend, night

FROZEN = (sys.executable, str(Path(__file__).with_name("frozen_server.py")))
NEW = {"game": "bebop", "seats": ["human", "human"]}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """With the usual limits, and allowances that never refill."""
    with ServerProcess(tmp_path_factory.mktemp("limited"), FROZEN) as server:
        yield server
    assert "Traceback" not in server.errors()


@pytest.fixture
def api(server, request, addresses=iter(range(1, 250))):  # noqa: B008
    """Each test is another household, as a proxy on loopback would report it."""
    with Api(server, {"X-Forwarded-For": f"192.0.2.{next(addresses)}"}) as api:
        yield api


def test_twelve_friends_behind_one_router_meet_no_limit(api):
    """All in the same instant: each loads the page, opens two tabs, looks at their cards and chats.

    Each also mistypes a room's code, and then joins.
    """
    table = api.table("rockening", ["human"] * 12)
    host = Friend(api, "Friend 0").host()
    code, assets = host.code, list((PAGE / "assets").iterdir())
    with ExitStack() as stack:
        for number in range(12):
            for asset in assets:
                assert api.http.head(f"/assets/{asset.name}").status_code == 200
            collector = Collector(api, f"Friend {number}")
            person = collector.sit(table)
            collector.profile()
            collector.load("Band,Members,Fights,Wins\nThe Hums,Al (bass),3,1")
            for _ in range(2):
                line = stack.enter_context(person.live())
                assert {line.ask(type="chat", text="Hello")["type"] for _ in range(3)} == {"done"}
            api.table(**NEW)
            friend = Friend(api, f"Friend {number}")
            refused(friend.ask_to_join("BBBBBB"), 404, "no_such_room")
            stack.enter_context(friend.join(code).live()).next("room")
        assert len(host.start()) == 3


def until_refused(call, most):
    """How many calls were let through, and the refusal of the next."""
    for count in range(most):
        if (answer := call()).status_code == 429:
            assert int(answer.headers["Retry-After"]) >= 1
            return count, answer
    raise AssertionError("There was no refusal.")


def test_chat_is_limited_for_each_seat(api):
    ann, bo = api.table(**NEW).filled()
    count, answer = until_refused(lambda: ann.call("POST", "/chat", {"text": "Hi"}), 30)
    assert count == 20
    assert "2 chat lines a second" in refused(answer, 429, "too_fast")
    with ann.live() as line:
        assert line.ask(type="chat", text="Hi")["error"] == "too_fast"
    ok(bo.call("POST", "/chat", {"text": "Hi"}))
    assert len(bo.state(since=0)["chat"]) == 21


def test_a_room_s_chat_and_changes_of_name_are_limited_for_each_person(api):
    ann, bo = night(api, "Ann", "Bo")
    assert until_refused(lambda: bo.do("POST", "/chat", {"text": "Hi"}), 30)[0] == 20
    refused(bo.do("PATCH", f"/people/{bo.id}", {"name": "Hi"}), 429, "too_fast")
    ok(ann.do("POST", "/chat", {"text": "Hi"}))


def test_subscribing_to_alerts_is_limited_for_each_person(api):
    ann, refusable = Friend(api, "Ann").host(), {"endpoint": "", "p256dh": "A" * 87, "auth": "A" * 22}
    _, answer = until_refused(lambda: ann.call("POST", "/me/alerts/devices", refusable), 401)
    assert "40 moves and changes" in refused(answer, 429, "too_fast")


def test_wrong_codes_are_limited_for_each_address_and_then_a_right_one_tells_nothing(server, api):
    code, eve = Friend(api, "Ann").host().code, Friend(api, "Eve")
    eve.watch(code)  # a right code costs nothing
    count, answer = until_refused(lambda: eve.ask_to_join("BBBBBB"), 70)
    assert count == 60
    assert "60 wrong codes an hour" in refused(answer, 429, "too_fast")
    refused(eve.ask_to_join(code), 429, "too_fast")
    refused(eve.call("POST", "/rooms/watch", {"code": code}), 429, "too_fast")
    with Api(server, {"X-Forwarded-For": "198.51.100.2"}) as neighbour:
        Friend(neighbour, "Bo").join(code)


def test_moves_are_limited_for_each_seat(api):
    _, bo = api.table(**NEW).started()
    with bo.live() as line:
        errors = [line.ask(type="move", id="m", seq=0, actions=[]) for _ in range(401)]
    assert [error["error"] for error in errors[-2:]] == ["stale", "too_fast"]
    assert errors[-1]["id"] == "m"
    assert "40 moves" in refused(bo.send(bo.next_move()), 429, "too_fast")


def test_requests_and_messages_are_limited_for_each_address(server, api):
    table = api.table(**NEW)
    with table.spectator.live() as line:
        for _ in range(3000):
            line.send(type="ping")
        answers = [line.next("pong", "error")["type"] for _ in range(3000)]
    assert answers.count("pong") == 3000 - 2  # making the table and opening the socket were the others
    assert "300 requests a second" in refused(api.http.get("/api/games"), 429, "too_fast")
    with Api(server, {"X-Forwarded-For": "198.51.100.1"}) as neighbour:
        ok(neighbour.http.get("/api/games"))
    assert server.errors().count(f"{api.headers['X-Forwarded-For']} is over the limit on requests") in (1, 2)


def test_new_tables_are_limited_for_each_household(server):
    hosts = iter(range(1, 1000))
    with Api(server) as api:
        count, answer = until_refused(
            lambda: api.http.post(
                "/api/tables", json=NEW, headers={"X-Forwarded-For": f"2001:db8::{next(hosts)}"}
            ),
            200,
        )
    assert count == 120
    assert "Try again in 30 seconds" in refused(answer, 429, "too_many_tables")


def test_sockets_are_limited_for_each_address(api):
    watcher = api.table(**NEW).spectator
    with ExitStack() as stack:
        lines = [stack.enter_context(watcher.live()) for _ in range(200)]
        assert {line.next("state", "error")["type"] for line in lines} == {"state"}
        with watcher.live() as one_more:
            assert one_more.ending() == ("too_many_sockets", 4429)


def test_a_host_can_change_a_limit(tmp_path):
    flags = ["--limit", "joins=2", "--limit", "files=1", "--limit", "tables=4", "--limit", "all_guesses=3"]
    with ServerProcess(tmp_path, FROZEN, flags=flags) as server, Api(server) as api:
        table, ann = api.table(**NEW), Collector(api, "Ann")
        table.join("Ann")
        table.join("Ann")  # the same key again costs nothing
        ann.load("Band,Members,Fights,Wins\nThe Hums,Al (bass),3,1")
        refused(ann.call("POST", "/import", content="Band"), 429, "too_fast")
        refused(table.ask_to_join("Bo"), 429, "too_fast")
        refused(Collector(api, "Bo").call("GET", "/profile"), 429, "too_fast")
        refused(Friend(api, "Bo").call("PUT", "/me/key", {"key": Friend(api, "Cy").key}), 429, "too_fast")
        with ExitStack() as stack:
            homes = [stack.enter_context(Api(server, {"X-Forwarded-For": f"192.0.2.{n}"})) for n in range(5)]
            check_limits_on_rooms([Friend(home, f"Friend {n}") for n, home in enumerate(homes)])


def check_limits_on_rooms(friends):
    """Each is at another address, which may make four tables. The server takes three wrong codes in all."""
    host = friends[0].host()
    for friend in friends[1:]:
        friend.join(host.code)
    assert len(host.start()) == 2
    refused(host.do("POST", "/games", {"game": "bebop"}), 429, "too_many_tables")
    assert len(host.start("band-manager")) == 1  # the refused start took nothing
    refused(host.call("POST", "/rooms", {"name": "Ann"}), 429, "too_many_tables")
    for friend in friends[1:4]:
        refused(friend.ask_to_join("BBBBBB"), 404, "no_such_room")
    assert "in all" in refused(friends[4].ask_to_join("BBBBBB"), 429, "too_fast")
    assert len(friends[4].me()["rooms"]) == 1


def test_size_nesting_and_length_are_limited(api):
    ann, _ = api.table(**NEW).started()
    path, headers = f"/api/tables/{ann.table_id}/moves", {"Content-Type": "application/json"}
    headers["Authorization"] = f"Bearer {ann.token}"

    def move(depth, text="", seq=0):
        nested = "[" * (depth - 3) + json.dumps(text) + "]" * (depth - 3)
        return f'{{"id": "m", "seq": {seq}, "actions": [{{"type": {nested}}}]}}'

    refused(api.http.post(path, content=move(32, '[{"\\' * 50), headers=headers), 409, "stale")
    deep = api.http.post(path, content=move(500, seq=ann.state()["seq"]), headers=headers)
    assert "recursion limit" in refused(deep, 422, "illegal_move")
    deepest = api.http.post(path, content=move(100_000), headers=headers)
    assert "nested too deeply" in refused(deepest, 422, "bad_request")
    refused(api.http.post(path, content=move(4, "x" * 2**20), headers=headers), 413, "too_large")
    assert "500 characters" in refused(ann.call("POST", "/chat", {"text": "x" * 501}), 422, "bad_request")
    with ann.live() as line:
        line.socket.send(move(100_000))
        assert "recursion limit" in line.next("error")["message"]
        # Only the header is sent: the server hangs up on reading it, which would race with the rest.
        frame = Frame(Opcode.TEXT, b"x" * (2**20 + 1)).serialize(mask=True)
        line.socket.socket.sendall(frame[: -(2**20 + 1)])
        assert line.close_code() == 1009


def test_a_slow_reader_is_dropped_without_holding_up_its_table_and_catches_up_later(tmp_path):
    with ServerProcess(tmp_path, FROZEN, flags=[*UNLIMITED, "--verbose"]) as server, Api(server) as api:
        ann, bo = api.table("rockening", ["human"] * 3).started()[:2]
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        narrow.connect(("127.0.0.1", server.port))
        url = f"ws://127.0.0.1:{server.port}/api/tables/{bo.table_id}/live"
        with connect(url, sock=narrow, max_queue=1, close_timeout=0) as slow, ann.live() as line:
            slow.send(json.dumps({"type": "hello", "token": bo.token, "preview": True}))
            first = seq = json.loads(slow.recv(PATIENCE))["seq"]
            said = 0
            while "reads too slowly" not in server.errors():
                assert line.ask(type="chat", text="La " * 160)["type"] == "done"
                line.unread.clear()
                said += 1
            with pytest.raises(ConnectionClosed):  # noqa: PT012
                while True:
                    seq = json.loads(slow.recv(PATIENCE))["seq"]
        with bo.live(since=seq) as line:
            missed = line.next("state")["chat"]
        assert [line["seq"] for line in missed] == list(range(seq + 1, first + said + 1)) != []
