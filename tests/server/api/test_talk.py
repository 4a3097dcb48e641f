"""Reactions, and the bots' answers, over HTTP."""

from greenroom.bots.talk import policy
from greenroom.bots.talk.lines import Line
from tests.rooms.sample_room import plain
from tests.server.clients import ok, refused
from tests.server.rooms.friends import Friend, night


def test_a_reaction_is_a_chat_line_and_its_answer_is_not(api):
    table = api.table("bebop", ["human", "casual"])
    (ann,) = table.started()
    ok(ann.call("PATCH", body={"paused": True}))
    with table.spectator.live() as line:
        before = line.next("state")["seq"]
        seq = ok(ann.call("POST", "/reactions", {"reaction": "good_luck"}))["seq"]
        state = line.state_at(seq)
    assert state["seq"] == seq == before + 1
    [said], [answer] = state["chat"], state["talk"]
    assert (said["seat"], said["text"], said["reaction"]) == (0, "Good luck!", "good_luck")
    badge = state["seats"][1]["badge"]
    assert answer == {"seq": seq, "seat": 1, "name": "Fuzz", "badge": badge, "text": answer["text"]}
    assert ann.state(since=0)["talk"][-1] == answer
    assert ann.state(since=seq)["talk"] == []


def test_reactions_are_for_players_from_the_list_and_ten_a_minute(api):
    table = api.table("bebop", ["human", "human"])
    ann, bo = table.started()
    clap = {"reaction": "clap"}
    refused(table.spectator.call("POST", "/reactions", clap), 401, "no_token")
    assert "'good_game'" in refused(ann.call("POST", "/reactions", {"reaction": "boo"}), 422, "bad_request")
    for _ in range(10):
        ok(ann.call("POST", "/reactions", clap))
    assert "10 reactions a minute" in refused(ann.call("POST", "/reactions", clap), 429, "too_fast")
    ok(ann.call("POST", "/chat", {"text": "I can still type"}))
    ok(bo.call("POST", "/reactions", clap))


def test_deleting_a_person_erases_their_reactions_and_their_name_in_a_bot_s_line(api, monkeypatch):
    line = Line(1, "Fuzz", "clap", "Thanks, {name}!", about=0)
    monkeypatch.setattr(policy, "answer", lambda *_: line)
    table, zelda = api.table("bebop", ["human", "casual"]), Friend(api, "Zelda")
    seated = zelda.at(table.id)
    ok(seated.call("POST", "/join", {"name": "Zelda", "invite": table.invitation["invite"]}))
    ok(seated.call("PATCH", body={"paused": True}))
    ok(seated.call("POST", "/start"))
    ok(seated.call("POST", "/reactions", {"reaction": "clap"}))
    assert plain(seated.state(since=0)["talk"][0]["text"]) == "Thanks, Zelda!"
    ok(zelda.call("DELETE", "/me"))
    state = table.spectator.state(since=0)
    assert plain(state["talk"][0]["text"]) == "Thanks, Somebody!"
    assert [(said["text"], said.get("reaction")) for said in state["chat"]] == [("…", None)]


def test_a_room_s_chat_quietens_the_bots_at_its_tables(api, monkeypatch):
    monkeypatch.setattr(policy, "CHANCE_IN_COMPANY", 1.0)
    ann, bo = night(api, "Ann", "Bo")
    (table,) = ok(ann.do("POST", "/games", {"game": "bebop", "bots": 1}))["tables"]
    ok(ann.at(table).call("PATCH", body={"paused": True}))

    def is_answered(reaction):
        seq = ok(ann.at(table).call("POST", "/reactions", {"reaction": reaction}))["seq"]
        return bool(bo.at(table).state(since=seq - 1)["talk"])

    assert is_answered("clap")
    ok(bo.do("POST", "/chat", {"text": "Hello"}))
    assert not is_answered("laugh")
