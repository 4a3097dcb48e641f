from greenroom.server.api import socket_session
from tests.server.clients import PATIENCE, Person, ok


def test_hello_is_answered_with_the_state_that_http_gives(table, mover):
    seq = mover.play()
    for person in (mover, table.spectator):
        for hello in ({}, {"since": 0}, {"since": seq - 1}, {"preview": True}):
            with person.live(**hello) as line:
                assert line.next("state") == person.state(**hello)


def test_a_move_is_answered_and_pushed_to_each_as_they_may_see_it(table, mover):
    move = mover.next_move()
    with mover.live() as line, table.spectator.live() as watching:
        line.next("state"), watching.next("state")
        done = {"type": "done", "id": move["id"], "seq": move["seq"] + 1}
        assert line.ask(type="move", **move) == done
        assert line.next("state") == mover.state(since=move["seq"])
        assert watching.next("state") == table.spectator.state(since=move["seq"])
        assert line.ask(type="move", **move) == done
        assert ok(mover.send(move)) == {"seq": done["seq"]}
        stale = line.ask(type="move", **{**move, "id": "another"})
        assert (stale["type"], stale["error"], stale["id"]) == ("error", "stale", "another")
        assert line.is_quiet()


def test_a_malformed_move_s_error_carries_its_id(mover):
    with mover.live() as line:
        answer = line.ask(type="move", id="mine", seq="soon", actions=[])
    assert (answer["error"], answer["id"]) == ("bad_request", "mine")


def test_pushes_add_up_to_the_whole_history(server, people):
    with people[0].live(since=0) as line:
        states = [line.next("state")]
        server.play_out(people)
        while states[-1]["status"] != "over":
            states.append(line.next("state"))
    assert [event for state in states for event in state["events"]] == people[0].state(since=0)["events"]


def test_chat_reaches_everybody_and_waits_for_those_away(table):
    ann, bo = table.join("Ann"), table.join("Bo")
    with bo.live() as line, table.spectator.live() as watching:
        badge = watching.next("state")["seats"][1]["badge"]
        seq = line.ask(type="chat", text=" <i>hi</i>\n🎸 ")["seq"]
        said = {"seq": seq, "seat": 1, "name": "Bo", "badge": badge, "text": "<i>hi</i> 🎸"}
        assert watching.next("state")["chat"] == [said]
    assert ann.state(since=seq - 1)["chat"] == [said]
    assert ann.state(since=seq)["chat"] == ann.state()["chat"] == []


def test_a_spectator_can_only_watch(table, mover):
    with table.spectator.live() as line:
        line.next("state")
        assert line.ask(type="chat", text="Boo")["error"] == "no_token"
        assert line.ask(type="move", **mover.next_move())["error"] == "no_token"
        assert line.is_quiet()


def test_a_bad_opening_ends_the_socket(api, table, monkeypatch):
    with Person(api, table.id, "wrong").live() as line:
        assert line.ending() == ("bad_token", 4401)
    with Person(api, "0" * 24, None).live() as line:
        assert line.ending() == ("no_such_table", 4404)
    with table.spectator.socket() as line:
        line.send(type="ping")
        assert line.ending() == ("bad_request", 4422)
    monkeypatch.setattr(socket_session, "HELLO_TIMEOUT", 0)
    with table.spectator.socket() as line:
        assert line.ending() == ("no_hello", 4408)


def test_losing_a_seat_ends_the_socket(table):
    host, guest, *_ = table.filled()
    with guest.live() as line:
        line.next("state")
        ok(host.call("PUT", "/seats/1", {"kind": "casual"}))
        assert line.ending() == ("bad_token", 4401)
        assert line.unread == []


def test_a_move_is_announced_though_its_socket_closes_during_the_write(server, table, mover):
    move = mover.next_move()
    with table.spectator.live() as watching:
        watching.next("state")
        with mover.live() as line:
            asked, allowed = server.hold_next_write()
            line.send(type="move", **move)
            assert asked.wait(PATIENCE)
        allowed.set()
        assert watching.next("state")["seq"] == move["seq"] + 1
