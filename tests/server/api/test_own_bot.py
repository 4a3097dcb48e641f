"""The bot that docs/reference/own-bot.md gives for a live table."""

import secrets

from tests.server.clients import Person, bearer, ok
from tests.test_docs import BLOCK, ROOT, text_of


def test_the_documented_bot_takes_a_seat_and_plays_to_the_end(server, api, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    [source] = [
        block for block in BLOCK.findall(text_of(ROOT / "docs/reference/own-bot.md")) if "def sit_in" in block
    ]
    host = Person(api, None, secrets.token_hex())
    room = ok(api.http.post("/api/rooms", json={"name": "Ana"}, headers=bearer(host.token)))

    def meanwhile(seconds):
        if host.table_id is None:
            games = f"/api/rooms/{room['id']}/games"
            [host.table_id] = ok(api.http.post(games, json={"game": "bebop"}, headers=bearer(host.token)))[
                "tables"
            ]
            ok(host.call("PATCH", body={"pace": "instant"}))
            ok(host.call("PUT", "/seats/0/stand-in"))
        server.bots_rest(host.table_id)

    names = {}
    exec(source, names)
    names["sleep"] = meanwhile
    scores = names["sit_in"](room["url"], lambda state: state["legal"][:1])
    state = host.state()
    assert (state["seats"][1]["name"], state["view"]["ending"]) == ("Metronome", "all_booked")
    assert scores == state["view"]["scores"]
