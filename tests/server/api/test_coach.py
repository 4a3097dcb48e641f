"""Hints and the review, over HTTP."""

from greenroom import load, to_json
from greenroom.bots import coach
from greenroom.server.bots.workers import MIN_BUDGET, BotWorkerPool
from tests.server.clients import ok, refused


def whole_review(person):
    slices, start = [], 0
    while start is not None:
        slices.append(ok(person.call("GET", "/review", start=start)))
        assert slices[-1]["next"] is None or start < slices[-1]["next"] <= slices[-1]["moves"]
        start = slices[-1]["next"]
    return {part: [item for each in slices for item in each[part]] for part in ("chances", "mistakes")}


def abandon(people):
    for each in people:
        ok(each.call("PUT", "/abandon"))


def test_alone_with_bots_a_hint_is_there_for_the_asking_and_can_be_played(server, api, game):
    table = api.table(game.name, ["human"] + ["casual"] * (game.players[0] - 1))
    [me] = table.started()
    me.play_until(lambda state: state["actors"][:1] == [0])
    server.bots_rest(table.id)
    hint = ok(me.call("GET", "/hint"))
    assert hint == ok(me.call("GET", "/hint"))
    assert hint["seq"] == me.state()["seq"]
    assert hint["reason"].strip()
    ok(me.send({"id": "1", "seq": hint["seq"], "actions": hint["actions"]}))


def test_among_people_hints_wait_for_the_host_and_are_for_players_in_a_running_game(api):
    table = api.table("bebop", ["human", "human"])
    host, guest = table.filled()
    refused(host.call("GET", "/hint"), 409, "not_started")
    ok(host.call("POST", "/start"))
    assert "host" in refused(guest.call("GET", "/hint"), 403, "hints_off")

    ok(host.call("PATCH", body={"hints": True}))
    assert table.spectator.state()["hints"]
    moving = host.state()["actors"][0]
    moves = [bool(ok(each.call("GET", "/hint"))["actions"]) for each in (host, guest)]
    assert moves == [moving == 0, moving == 1]
    refused(table.spectator.call("GET", "/hint"), 401, "no_token")
    refused(host.call("GET", "/review"), 409, "not_over")
    refused(host.call("GET", "/review/0"), 409, "not_over")
    abandon([host, guest])
    refused(host.call("GET", "/hint"), 409, "over")


def test_a_review_is_from_the_callers_seat_and_the_same_after_a_restart(server, api, game):
    table = api.table(game.name, ["human"] * game.players[0])
    people = table.started()
    opening = people[1].state()["view"]
    server.play_out(people)
    first = ok(people[1].call("GET", "/review"))
    server.restart()
    assert ok(people[1].call("GET", "/review")) == first
    assert ok(people[1].call("GET", "/review/0"))["view"] == opening
    assert ok(table.spectator.call("GET", "/review/0"))["view"]["seat"] is None

    last = ok(people[1].call("GET", "/review", start=first["moves"]))
    winners = people[1].state()["view"]["winners"]
    assert [seat for seat, chance in enumerate(last["chances"][-1]["chances"]) if chance] == winners
    assert last["next"] is None
    refused(people[1].call("GET", "/review", start=first["moves"] + 1), 404, "no_such_move")
    refused(people[1].call("GET", f"/review/{first['moves'] + 1}"), 404, "no_such_move")
    refused(people[1].call("GET", "/review", start=-1), 422, "bad_request")


def test_only_moves_that_a_person_chose_and_kept_are_judged(server, api):
    table = api.table("bebop", ["human", "casual"])
    [me] = table.started()
    me.play_until(lambda state: state["actors"] == [0])
    undone = me.play(me.state()["legal"][-1])
    ok(me.call("POST", "/take-backs", {"id": "back", "seq": undone}))
    left_at = me.play_until(lambda state: state["view"]["turns"] >= 16 and state["actors"] == [0])["seq"]
    ok(me.call("PUT", "/seats/0/stand-in"))
    server.bots_rest(table.id)
    assert me.state()["status"] == "over"

    mistakes, moves = whole_review(me)["mistakes"], server.match(table.id).record()["moves"]
    assert mistakes
    assert all(undone < mistake["seq"] <= left_at for mistake in mistakes)
    for mistake in mistakes:
        assert mistake["played"] == moves[mistake["move"]]["actions"]
        assert mistake["better"][0] in ok(me.call("GET", f"/review/{mistake['move']}"))["view"]["legal"]
    assert ok(table.spectator.call("GET", "/review"))["mistakes"] == []


def test_hints_given_under_load_are_not_faulted_by_a_review_after_a_restart(server, api, monkeypatch):
    monkeypatch.setattr(BotWorkerPool, "_budget", lambda *_: MIN_BUDGET)
    table = api.table("bebop", ["human", "casual"])
    [me] = table.started()
    for _ in range(24):
        server.bots_rest(table.id)
        hint = ok(me.call("GET", "/hint"))
        assert hint["actions"] == to_json(coach.next_hint(load("bebop"), server.match(table.id), 0).move)
        ok(me.send({"id": str(hint["seq"]), "seq": hint["seq"], "actions": hint["actions"]}))
    abandon([me])
    server.restart()
    assert whole_review(me)["mistakes"] == []


def test_each_bot_at_a_table_is_one_of_the_characters(api):
    characters = {each["name"]: each for each in ok(api.http.get("/api/characters"))}
    seats = api.table("rockening", ["human"] + ["casual"] * 11).spectator.state()["seats"]
    assert len({characters[seat["name"]]["about"] for seat in seats[1:]}) == 11


def test_a_review_and_a_hint_are_each_worked_out_once(api, monkeypatch):
    asked = []
    for name in ("review", "next_hint"):
        real = getattr(coach, name)
        monkeypatch.setattr(coach, name, lambda *given, real=real: asked.append(given[2]) or real(*given))
    table = api.table("bebop", ["human", "human"])
    people = table.started()
    ok(people[0].call("PATCH", body={"hints": True}))
    mover = people[people[0].state()["actors"][0]]
    hints = [ok(mover.call("GET", "/hint")) for _ in range(2)]
    assert (hints[0], len(asked)) == (hints[1], 1)
    mover.play()
    assert (ok(mover.call("GET", "/hint")) != hints[0], len(asked)) == (True, 2)
    abandon(people)
    asked.clear()
    for viewer in [table.spectator, *people] * 2:
        whole_review(viewer)
    assert asked == [None, 0, 1]
