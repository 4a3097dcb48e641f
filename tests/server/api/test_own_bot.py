"""The bot that docs/reference/bots.md gives for a live table."""

from tests.server.clients import ok
from tests.test_docs import BLOCK, ROOT, text_of


def test_the_documented_bot_takes_a_seat_and_plays_to_the_end(server, api, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    [source] = [
        block for block in BLOCK.findall(text_of(ROOT / "docs/reference/bots.md")) if "def sit_in" in block
    ]
    table = api.table("bebop", ["human", "human"], pace="instant")
    host = table.join("Ana")

    def meanwhile(seconds):
        if host.state()["status"] == "lobby":
            ok(host.call("POST", "/start"))
            ok(host.call("PUT", "/seats/0/stand-in"))
        server.bots_rest(table.id)

    names = {}
    exec(source, names)
    names["sleep"] = meanwhile
    scores = names["sit_in"](table.invitation["invite_url"], lambda state: state["legal"][:1])
    state = host.state()
    assert (state["seats"][1]["name"], state["view"]["ending"]) == ("Metronome", "all_booked")
    assert scores == state["view"]["scores"]
