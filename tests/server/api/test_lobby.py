import hashlib

import pytest

import greenroom
from greenroom.kernel.options import table_options
from greenroom.server.extensions import EXTENSIONS
from tests.databases import contents
from tests.server.clients import Person, ok, refused


def test_the_server_is_ready_and_lists_its_games(api):
    assert ok(api.http.get("/healthz")) == {"status": "ready"}
    games = ok(api.http.get("/api/games"))
    assert [game["name"] for game in games] == list(greenroom.GAMES)
    for game in games:
        assert game["players"] == list(greenroom.load(game["name"]).players)
        assert {"random", "casual"} <= set(game["levels"])


def test_the_id_lets_one_watch_and_the_invite_join(api, table):
    invite = table.invitation["invite"]
    assert table.invitation["watch_url"] == f"{api.url}/#/table/{table.id}"
    assert table.invitation["invite_url"] == f"{api.url}/#/table/{table.id}/{invite}"
    assert len(table.id) == len(invite) == 24
    state = table.spectator.state()
    assert (state["status"], state["actors"], state["view"], state["legal"]) == ("lobby", [], None, [])
    assert invite not in table.spectator.call("GET", since=0).text
    refused(table.ask_to_join("Ann", invite=table.id), 403, "bad_invite")
    refused(table.spectator.call("GET", "/invitation"), 401, "no_token")
    ann = table.join("Ann")
    assert ok(ann.call("GET", "/invitation")) == table.invitation
    link = ok(api.http.post("/api/links", json={"place": f"table/{table.id}/{invite}"}))
    assert link["url"] == table.invitation["invite_url"]
    assert link["qr"].startswith('<svg xmlns="http://www.w3.org/2000/svg"')


def test_the_same_key_gets_the_same_seat_whenever_it_asks(server, table):
    first = ok(table.ask_to_join("Ann"))
    seq = table.spectator.state()["seq"]
    assert ok(table.ask_to_join("Another name", key="key of Ann")) == first
    assert table.spectator.state()["seq"] == seq
    table.filled()
    refused(table.ask_to_join("Late"), 409, "table_full")
    ok(table.join("Ann").call("POST", "/start"))
    refused(table.ask_to_join("Late"), 409, "started")
    server.restart()
    assert ok(table.ask_to_join("Ann")) == first


def test_the_first_to_join_is_the_host(api, game):
    table = api.table(game.name, ["casual"] * (game.players[-1] - 2) + ["human", "human"])
    ann, bo = table.filled()
    assert bo.state()["host"] == ann.state()["seat"] == game.players[-1] - 2
    assert bo.state()["seat"] == game.players[-1] - 1


def test_a_token_is_for_one_table(api, game, table):
    ann = table.join("Ann")
    other = api.table(game.name, ["human"] * game.players[0])
    assert other.join("Ann").token != ann.token
    refused(Person(api, other.id, ann.token).call("GET"), 401, "bad_token")


def test_only_a_token_s_hash_is_stored(server, table):
    ann = table.join("Ann")
    stored = repr(contents(server.database)).encode()
    holder = hashlib.sha256(ann.token.encode()).hexdigest()
    assert holder.encode() in stored
    assert ann.token.encode() not in stored
    assert b"key of Ann" not in stored
    assert holder not in ann.call("GET", since=0).text
    refused(Person(ann.api, table.id, holder).call("GET"), 401, "bad_token")


HOST_CALLS = [
    ("POST", "/seats", {"kind": "casual"}),
    ("PUT", "/seats/1", {"kind": "casual"}),
    ("DELETE", "/seats/1", None),
    ("PATCH", "", {"options": {}}),
    ("POST", "/start", None),
]


def test_only_the_host_arranges_the_table_and_only_in_the_lobby(table):
    host, guest, *_ = table.filled()
    before = host.state()
    for call in HOST_CALLS:
        refused(guest.call(*call), 403, "not_host")
        refused(table.spectator.call(*call), 401, "no_token")
    assert host.state() == before
    ok(host.call("POST", "/start"))
    assert host.state()["status"] == "playing"
    for call in [*HOST_CALLS, ("PATCH", "/me", {"name": "New"})]:
        refused(host.call(*call), 409, "started")


def test_a_game_needs_every_seat_filled(table):
    host = table.join("Ann")
    refused(host.call("POST", "/start"), 409, "empty_seat")
    refused(host.send({"id": "a", "seq": 2, "actions": []}), 409, "not_started")
    refused(host.call("GET", "/components"), 409, "not_started")
    for seat in range(1, len(host.state()["seats"])):
        ok(host.call("PUT", f"/seats/{seat}", {"kind": "random"}))
    ok(host.call("POST", "/start"))
    assert ok(table.spectator.call("GET", "/components"))


def test_seats_come_and_go_within_the_game_s_counts(table, game):
    host = table.join("Ann")
    while len(host.state()["seats"]) < game.players[-1]:
        ok(host.call("POST", "/seats", {"kind": "casual"}))
    refused(host.call("POST", "/seats", {"kind": "casual"}), 422, "bad_request")
    assert len({seat["badge"] for seat in host.state()["seats"]}) == game.players[-1]
    refused(host.call("DELETE", "/seats/0"), 409, "host_seat")
    refused(host.call("PUT", "/seats/0", {"kind": "casual"}), 409, "host_seat")
    for number in (-1, game.players[-1]):
        refused(host.call("DELETE", f"/seats/{number}"), 404, "no_such_seat")
    for _ in game.players[1:]:
        ok(host.call("DELETE", "/seats/1"))
    refused(host.call("DELETE", "/seats/1"), 422, "bad_request")
    assert len(host.state()["seats"]) == game.players[0]


def test_a_token_follows_its_person_when_seats_shift(api, game):
    host, removed, shifted, *_ = api.table(game.name, ["human"] * game.players[-1]).filled()
    ok(host.call("DELETE", "/seats/1"))
    refused(removed.call("GET"), 401, "bad_token")
    assert shifted.state()["seat"] == 1


def test_names_are_tidied_kept_as_text_and_told_apart(table):
    ann, bo = table.join("  Sam \n <b>🎸 "), table.join("sam <B>🎸")
    assert [seat["name"] for seat in ann.state()["seats"][:2]] == ["Sam <b>🎸", "sam <B>🎸 2"]
    ok(bo.call("PATCH", "/me", {"name": "Bo"}))
    assert ann.state()["seats"][1]["name"] == "Bo"


def test_a_badge_is_swapped_with_an_empty_seat_but_not_taken_from_a_person(table):
    ann = table.join("Ann")
    mine, next_one = (seat["badge"] for seat in ann.state()["seats"][:2])
    ok(ann.call("PATCH", "/me", {"badge": next_one}))
    assert [seat["badge"] for seat in ann.state()["seats"][:2]] == [next_one, mine]
    assert "Ann" in refused(table.join("Bo").call("PATCH", "/me", {"badge": next_one}), 409, "badge_taken")


def test_the_host_s_options_reach_the_game(api, game, table):
    (info,) = [info for info in ok(api.http.get("/api/games")) if info["name"] == game.name]
    host, *_ = table.filled()
    wanted = {option["name"]: option["default"] for option in info["options"]}
    assert host.state()["options"] == wanted
    for name in [name for name, default in wanted.items() if isinstance(default, bool)]:
        wanted[name] = not wanted[name]
        ok(host.call("PATCH", body={"options": {name: wanted[name]}}))
    ok(host.call("POST", "/start"))
    assert host.state()["options"] == wanted
    for option in [o for each in EXTENSIONS if each.game == game.name for o in table_options(each.options)]:
        del wanted[option.name]  # these are the table's, and the rules never hear of them
    assert wanted.items() <= host.state()["view"]["options"].items()


@pytest.mark.parametrize("name", ["seed", "edition", "decks", "players"])
def test_a_table_takes_no_seed_decks_or_path(api, game, name):
    body = {"game": game.name, "seats": ["human"] * game.players[0], "options": {name: 1}}
    assert name in refused(api.http.post("/api/tables", json=body), 422, "bad_request")


def test_a_lobby_survives_a_restart(server, table):
    ann = table.join("Ann")
    ok(ann.call("PATCH", "/me", {"badge": "clover"}))
    ok(ann.call("POST", "/chat", {"text": "Back soon"}))
    before = ann.state(since=0)
    server.restart()
    assert ann.state(since=0) == before
    assert table.join("Bo").state()["seat"] == 1
