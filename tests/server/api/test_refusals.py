"""Whatever is wrong with a request, the answer is a 4xx in one form, and nothing changes."""

import json

import pytest

from tests.server.clients import Person, bearer, ok, refused

NOT_BODIES = [b"", b"{", b"[]", b"null", b'"text"', b"\xff\xfe{", b"[" * 100_000, b"9" * 5000]
NOT_VALUES = ["1.5", "NaN", "-1", "1e999", "9" * 30, "true", "[[]]", '"\\ud800"', '["\\ud800"]']
NOT_VALUES += ['{"\\ud800": 1}', '[{"type": "\\ud800"}]', '{"a":' * 500 + "1" + "}" * 500]


def check_refused(response, sent):
    assert 400 <= response.status_code < 500, (sent[:200], response.text)
    assert len(refused(response, response.status_code, response.json()["error"])) < 1000


def spoilt(body):
    yield from NOT_BODIES
    for extra in ("unknown", "\ud800"):
        yield json.dumps({**body, extra: 1}).encode()
    for name in body:
        for value in NOT_VALUES:
            yield json.dumps({**body, name: "?"}).replace('"?"', value).encode()


def check_route(person, method, url, body):
    before = person.state(since=0)
    headers = {"Content-Type": "application/json", **bearer(person.token)}
    for content in spoilt(body):
        check_refused(person.api.http.request(method, url, content=content, headers=headers), content)
    assert person.state(since=0) == before
    ok(person.api.http.request(method, url, json=body, headers=headers))


def test_bad_bodies_in_the_lobby(game, table):
    host, url = table.join("Ann"), f"/api/tables/{table.id}"
    new = {"game": game.name, "seats": ["human"] * game.players[0], "options": {}, "pace": "slow"}
    check_route(host, "POST", "/api/tables", new)
    check_route(host, "POST", f"{url}/join", {"name": "Bo", "invite": table.invitation["invite"], "key": "k"})
    check_route(host, "PATCH", url, {"options": {}, "pace": "slow"})
    check_route(host, "PATCH", f"{url}/me", {"name": "Annie", "badge": "clover"})
    check_route(host, "POST", f"{url}/seats", {"kind": "casual"})
    check_route(host, "PUT", f"{url}/seats/1", {"kind": "casual"})
    check_route(host, "POST", f"{url}/chat", {"text": "Hello"})


def test_bad_moves(mover):
    check_route(mover, "POST", f"/api/tables/{mover.table_id}/moves", mover.next_move())


def test_bad_socket_messages_leave_the_socket_open(mover):
    before = mover.state(since=0)
    with mover.live() as line:
        for message in ({"type": "move", **mover.next_move()}, {"type": "chat", "text": "Hello"}):
            for content in spoilt(message):
                line.socket.send(content)
                answer = line.next("error", "done")
                assert set(answer) - {"id"} == {"type", "error", "message"}, content[:200]
        assert line.ask(type="ping") == {"type": "pong"}
    assert mover.state(since=0) == before


def test_a_refusal_names_its_cause(api, game):
    seats = ["human"] * game.players[0]
    for change, cause in [
        ({"game": game.name[:-1]}, f"Did you mean {game.name!r}?"),
        ({"seats": [*seats[1:], "human", "causal"]}, "Did you mean 'casual'?"),
        ({"seats": ["human"] * 40}, "players, not 40"),
        ({"seats": ["casual"] * len(seats)}, '"human" seat'),
        ({"seats": 3}, "seats"),
        ({"seed": 3}, "seed: there is no such field"),
    ]:
        answer = api.http.post("/api/tables", json={"game": game.name, "seats": seats, **change})
        assert cause in refused(answer, 422, "bad_request")


def test_a_long_value_is_not_sent_back_whole(api):
    answer = api.http.post("/api/tables", json={"game": "x" * 100_000, "seats": []})
    check_refused(answer, "a long name")


def test_a_body_that_is_not_json_is_called_so(api):
    cut = api.http.post("/api/tables", content='{"game": ', headers={"Content-Type": "application/json"})
    assert "not valid JSON" in refused(cut, 422, "bad_request")
    form = api.http.post("/api/tables", data={"game": "x"})
    assert "Content-Type: application/json" in refused(form, 422, "bad_request")


def test_a_body_over_a_megabyte_is_refused(api):
    headers = {"Content-Type": "application/json"}
    for content in (b" " * (2**20 + 1), iter([b" " * 2**20, b" "])):
        refused(api.http.post("/api/tables", content=content, headers=headers), 413, "too_large")


def test_names_and_chat_have_limits(table):
    for name in ("", "   ", "x" * 33, "\x1b[2J", "a\0"):
        assert "name" in refused(table.ask_to_join(name, key="k"), 422, "bad_request")
    ann = table.join("x" * 32)
    for text in ("", "\n", "x" * 501, "\x1b[2J"):
        assert "text" in refused(ann.call("POST", "/chat", {"text": text}), 422, "bad_request")
    ok(ann.call("POST", "/chat", {"text": "x" * 500}))


def test_bad_addresses(api, table):
    for path in (
        "/nothing",
        "/api/nothing",
        "/docs",
        "/assets/nothing.js",
        "/assets/%00",
        "/assets/%2e%2e/x",
    ):
        refused(api.http.get(path), 404, "not_found")
    for table_id in ("0" * 24, "x", "%00", "%ff", "a" * 5000):
        refused(Person(api, table_id, None).call("GET"), 404, "no_such_table")
    refused(api.http.delete("/api/tables"), 405, "bad_request")
    for since in ("-1", "soon", "1.5"):
        assert "since" in refused(table.spectator.call("GET", since=since), 422, "bad_request")
    assert "seat" in refused(table.join("Ann").call("DELETE", "/seats/first"), 422, "bad_request")


def test_a_token_counts_only_as_a_bearer(api, table):
    ann = table.join("Ann")
    assert table.spectator.state(token=ann.token)["seat"] is None
    for header in (b"Bearer wrong", b"Bearer \xff", b"Bearer", ann.token.encode(), b"Basic YTpi"):
        refused(api.http.get(f"/api/tables/{table.id}", headers={"Authorization": header}), 401, "bad_token")


@pytest.mark.parametrize("path", ["/", "/healthz", "/nothing"])
def test_answers_are_not_cached_or_framed_by_others(api, path):
    headers = api.http.get(path).headers
    assert headers["cache-control"] == "no-store"
    assert "default-src 'none'" in headers["content-security-policy"]
    assert "frame-ancestors 'self'" in headers["content-security-policy"]
