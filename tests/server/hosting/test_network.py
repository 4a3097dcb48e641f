"""127.0.0.2 stands in for the wifi."""

import socket
import time
from types import SimpleNamespace

import httpx
import pytest

from greenroom.server.hosting import network
from tests.server.clients import Api, Person, bearer, ok, refused

CLOSED = {"open": False, "can_close": False, "addresses": []}
OPEN = {"open": True, "can_close": True, "addresses": ["127.0.0.2"]}


@pytest.fixture
def friend(server):
    try:
        socket.create_server(("127.0.0.2", 0)).close()
    except OSError:
        pytest.skip("This system has only one loopback address.")
    with Api(SimpleNamespace(url=f"http://127.0.0.2:{server.port}")) as api:
        yield api


@pytest.fixture
def wifi(server, api, friend):
    key = server.owner_key
    return lambda method: api.http.request(method, "/api/owner/wifi", headers=bearer(key))


def reaches(friend):
    try:
        return friend.http.get("/healthz").is_success
    except httpx.ConnectError:
        return False


def test_only_the_owner_s_key_will_do(server, api, table, friend):
    for token in (None, "wrong", server.owner_key[:-1], table.join("Ann").token):
        for method in ("GET", "PUT", "DELETE"):
            refused(api.http.request(method, "/api/owner/wifi", headers=bearer(token)), 403, "not_owner")
    assert not reaches(friend)


def test_the_owner_opens_and_closes_the_wifi_without_a_restart(table, wifi, friend):
    host = table.join("Ann")
    assert (ok(wifi("GET")), reaches(friend), table.invitation["local_only"]) == (CLOSED, False, True)
    assert ok(wifi("PUT")) == ok(wifi("PUT")) == OPEN
    assert ok(host.call("GET", "/invitation"))["invite_url"].startswith(f"{friend.url}/#/table/")
    with Person(friend, table.id, table.join("Bo").token).live() as line:
        assert line.next("state")["seat"] == 1
    assert ok(wifi("DELETE")) == ok(wifi("DELETE")) == CLOSED
    assert not reaches(friend)
    assert ok(host.call("GET", "/invitation")) == table.invitation


def test_the_wifi_can_be_opened_straight_after_closing(wifi, friend):
    for _ in range(3):
        assert ok(wifi("PUT")) == OPEN
        assert reaches(friend)
        assert ok(wifi("DELETE")) == CLOSED


def test_a_link_names_the_host_that_the_caller_used(api, table):
    headers = {"Host": "games.example:8000", **bearer(table.join("Ann").token)}
    invitation = ok(api.http.get(f"/api/tables/{table.id}/invitation", headers=headers))
    assert invitation["watch_url"] == f"http://games.example:8000/#/table/{table.id}"
    assert not invitation["local_only"]


def test_a_refused_opening_leaves_the_wifi_closed(server, wifi, friend):
    with socket.create_server(("127.0.0.2", server.port)):
        assert "in use" in refused(wifi("PUT"), 422, "bad_request")
    server.fail_next_write()
    refused(wifi("PUT"), 503, "storage")
    server.wifi = []
    refused(wifi("PUT"), 409, "no_network")
    assert (ok(wifi("GET")), reaches(friend)) == (CLOSED, False)


@pytest.mark.parametrize(
    ("hours", "addresses", "expected"),
    [(11.9, ["127.0.0.3", "127.0.0.2"], OPEN), (12.1, ["127.0.0.2"], CLOSED), (0, ["127.0.0.3"], CLOSED)],
    ids=["the same evening", "the next day", "another network"],
)
def test_a_restart_reopens_the_same_wifi_for_twelve_hours(
    server, wifi, friend, monkeypatch, hours, addresses, expected
):
    ok(wifi("PUT"))
    monkeypatch.setattr(network, "time", SimpleNamespace(time=lambda: time.time() + hours * 3600))
    server.wifi = addresses
    server.restart()
    assert (ok(wifi("GET")), reaches(friend)) == (expected, expected["open"])


def test_a_closed_wifi_stays_closed(server, wifi):
    ok(wifi("PUT")), ok(wifi("DELETE"))
    server.restart()
    assert ok(wifi("GET")) == CLOSED


def test_opening_again_follows_the_machine_to_another_network(server, wifi, friend):
    server.wifi = ["127.0.0.3"]
    ok(wifi("PUT"))
    server.wifi = ["127.0.0.2"]
    assert ok(wifi("GET")) == CLOSED
    assert ok(wifi("PUT")) == OPEN
    assert reaches(friend)
