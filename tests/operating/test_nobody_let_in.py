import re

import pytest
from websockets.exceptions import InvalidStatus

from tests.databases import contents
from tests.process import UNLIMITED, ServerProcess
from tests.server.clients import Api, Person, bearer, ok, refused
from tests.server.rockening.collectors import BAND, Collector
from tests.server.rooms.friends import Friend, Member, night

PASSPHRASE = "Purple  banjo"
PUBLIC = "https://games.example/night"
NEW = {"game": "bebop", "seats": ["human", "human"]}

# Every call that changes a table, with a body that it would accept.
HOSTS = {
    ("POST", "/seats"): {"kind": "casual"},
    ("PUT", "/seats/{seat}"): {"kind": "casual"},
    ("DELETE", "/seats/{seat}"): None,
    ("PUT", "/edition"): None,
    ("PUT", "/edition/any"): None,
    ("DELETE", "/edition"): None,
    ("POST", "/start"): None,
}
HOSTS_SETTINGS = [{"options": {"board": "tight"}}, {"clock": "brisk"}, {"hints": True}, {"muted": True}]
OPEN_TO_THE_INVITED = {("POST", "/join"), ("POST", "/knocks")}
# Every call that changes a room is the host's, but for these.
FOR_ANY_MEMBER = {"/chat", "/games/{table_id}/cheers", "/games/{table_id}/favourite"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    flags = [*UNLIMITED, "--passphrase", PASSPHRASE, "--public-url", PUBLIC]
    with ServerProcess(tmp_path_factory.mktemp("guarded"), flags=flags) as server:
        yield server
    assert "Traceback" not in server.errors()


@pytest.fixture
def table(api):
    return api.table(**NEW, passphrase=PASSPHRASE)


def operations(api, prefix):
    """From the server's own description, so that a new route is covered at once."""
    paths = ok(api.http.get("/openapi.json"))["paths"]
    return [
        (m.upper(), p.removeprefix(prefix)) for p, ms in paths.items() if p.startswith(prefix) for m in ms
    ]


def test_no_call_changes_a_table_without_one_of_its_own_tokens(server, api, table):
    host, _ = table.filled()
    elsewhere = api.table(**NEW, passphrase=PASSPHRASE).join("Player 0")  # the same key, at another table
    held = contents(server.database)
    stolen = re.findall(r'"holder":"(\w+)"', repr(held))[0]
    calls = [call for call in operations(api, "/api/tables/{table_id}") if call[0] != "GET"]
    assert len(calls) > 15
    for method, path in set(calls) - OPEN_TO_THE_INVITED:
        for token in (None, elsewhere.token, table.invitation["invite"], table.id, server.owner_key, stolen):
            answer = Person(api, table.id, token).call(method, re.sub("{.*}", "1", path), {})
            refused(answer, 401, "bad_token" if token else "no_token")
    for _, path in OPEN_TO_THE_INVITED:
        refused(host.call("POST", path, {"name": "Eve", "invite": table.id, "key": "k"}), 403, "bad_invite")
    assert contents(server.database) == held


def test_a_guest_has_none_of_the_host_s_powers_and_no_other_seat(server, api, table):
    host, guest = table.filled()
    held = contents(server.database)
    for (method, path), body in HOSTS.items():
        refused(guest.call(method, path.format(seat=0), body), 403, "not_host")
    for body in HOSTS_SETTINGS:
        refused(guest.call("PATCH", body=body), 403, "not_host")
    refused(guest.call("PATCH", body={"host": 1}), 422, "bad_request")
    for prefix in ("/api/owner", "/api/rockening/owner"):
        for method, path in operations(api, prefix):
            url = prefix + path.format(profile="a", kind="games", id=table.id)
            refused(api.http.request(method, url, headers=bearer(host.token)), 403, "not_owner")
    assert contents(server.database) == held

    ok(host.call("POST", "/start"))
    mover = (host, guest)[host.state()["actors"][0]]
    other, seat = guest if mover is host else host, mover.state()["seat"]
    move, held = mover.next_move(), contents(server.database)
    refused(other.send(move), 422, "illegal_move")
    refused(other.send(move | {"seat": seat}), 422, "bad_request")
    refused(other.call("PUT", f"/seats/{seat}/stand-in"), 409, "present")
    refused(other.call("GET", "/replay", seat=seat), 403, "secret")
    assert contents(server.database) == held


def test_an_outsider_can_do_nothing_in_a_room_a_tv_can_only_watch_and_a_guest_is_no_host(server, api):
    ann, bo = night(api, "Ann", "Bo", passphrase=PASSPHRASE)
    tv, outsider = Friend(api, "TV").watch(ann.code), Friend(api, "Eve").host(passphrase=PASSPHRASE)
    (table,) = ann.start()
    real = {"person": ann.id, "table_id": table, "screen": ann.room()["screens"][0]["id"]}
    real["edition_id"] = "any"
    bodies = {"": {"muted": True}, "/games": {"game": "bebop"}, "/people/{person}": {"playing": False}}
    keys = (outsider.key, ann.id, ann.code, server.owner_key)
    strangers, held = [Member(Friend(api, "", key), ann.room_id) for key in keys], contents(server.database)
    calls = operations(api, "/api/rooms/{room_id}")
    assert len(calls) > 15
    for method, shape in calls:
        path, body = shape.format(**real), bodies.get(shape, {"person": bo.id})
        for who in strangers + [tv] * (method != "GET"):
            refused(who.do(method, path, body), 403, "not_member")
        if method != "GET" and shape not in FOR_ANY_MEMBER:
            refused(
                bo.do(method, path, body),
                403,
                "not_your_seat" if "playing" in body and method == "PATCH" else "not_host",
            )
    for method, path in set(operations(api, "/api/tables/{table_id}")) - OPEN_TO_THE_INVITED:
        if method != "GET":
            refused(tv.at(table).call(method, re.sub("{.*}", "1", path), {}), 401, "no_token")
    assert contents(server.database) == held


def test_no_call_reaches_another_person_s_collection(server, api):
    ann, eve = Collector(api, "Ann"), Collector(api, "Eve")
    card = ann.make(band="Ann's Secret Band")
    eve.profile()
    before, bodies = ann.cards(), {"/cards/{card}": BAND, "/deck": {"cards": sorted(ann.ids())[:6]}}
    tried = 0
    for method, path in operations(api, "/api/rockening"):
        answer = eve.call(method, re.sub("{.*?}", card, path), bodies.get(path) if method == "PUT" else None)
        assert "Secret" not in answer.text
        if "{card}" in path or path == "/deck":
            tried += 1
            assert answer.status_code == 404, (method, path, answer.text)
    assert tried >= 7
    assert ann.cards() == before


def test_making_a_table_takes_the_passphrase_and_joining_one_does_not(api):
    assert "asks for" in refused(api.http.post("/api/tables", json=NEW), 403, "passphrase")
    assert "not this" in refused(
        api.http.post("/api/tables", json=NEW | {"passphrase": "x"}), 403, "passphrase"
    )
    assert len(api.table(**NEW, passphrase="purple Banjo ").filled()) == 2


def test_so_does_making_a_room_and_neither_joining_it_nor_starting_its_games(api):
    for more in ({}, {"passphrase": "x"}):
        refused(Friend(api, "Ann").call("POST", "/rooms", {"name": "Ann", **more}), 403, "passphrase")
    assert len(night(api, "Ann", "Bo", passphrase="purple Banjo ")[0].start()) == 1


def test_the_host_can_mute_the_chat(table):
    host, guest = table.filled()
    ok(host.call("PATCH", body={"muted": True}))
    refused(guest.call("POST", "/chat", {"text": "Boo"}), 403, "muted")
    with guest.live() as line:
        assert line.ask(type="chat", text="Boo")["error"] == "muted"
    ok(host.call("PATCH", body={"muted": False}))
    ok(guest.call("POST", "/chat", {"text": "Sorry"}))
    state = guest.state(since=0)
    assert [said["text"] for said in state["chat"]] == ["Sorry"]
    assert [note["text"].split("\u2069 ")[1] for note in state["notes"]] == [
        "muted the chat",
        "opened the chat again",
    ]


@pytest.mark.parametrize(
    "origin",
    ["https://evil.example", "null", "http://127.0.0.1:1", "https://games.example.evil.example", "http://["],
)
def test_other_origins_are_refused(server, api, table, origin):
    held = contents(server.database)
    body = NEW | {"passphrase": PASSPHRASE}
    for answer in (
        api.http.post("/api/tables", json=body, headers={"Origin": origin}),
        api.http.options("/api/tables", headers={"Origin": origin, "Access-Control-Request-Method": "POST"}),
        api.http.get(f"/api/tables/{table.id}", headers={"Sec-Fetch-Site": "cross-site"}),
    ):
        refused(answer, 403, "other_origin")
        assert "access-control-allow-origin" not in answer.headers
    with Api(server, {"Origin": origin}) as foreign:
        watcher = Person(foreign, table.id, None)
        with pytest.raises(InvalidStatus, match="403"), watcher.live():
            pass
    assert contents(server.database) == held


def test_its_own_origins_and_links_from_anywhere_are_not(server, api, table):
    for origin in (server.url, "https://games.example", "https://GAMES.example:443"):
        ok(api.http.get("/api/games", headers={"Origin": origin}))
        with Api(server, {"Origin": origin}) as own, Person(own, table.id, None).live() as line:
            assert line.next("state")["id"] == table.id
    page = api.http.get("/", headers={"Sec-Fetch-Site": "cross-site"})
    assert page.status_code == 200
    policy = dict(rule.split(" ", 1) for rule in page.headers["Content-Security-Policy"].split("; "))
    assert policy["default-src"] == policy["base-uri"] == "'none'"
    assert policy["frame-src"] == policy["frame-ancestors"] == "'self'"
    assert policy["script-src"] == policy["style-src"] == policy["connect-src"] == "'self'"
