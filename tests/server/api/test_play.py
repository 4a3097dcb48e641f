from concurrent.futures import ThreadPoolExecutor

import pytest

import greenroom
from tests.server.clients import PATIENCE, Person, ok, refused, without_deck


def test_a_move_takes_the_next_seq(mover):
    before = mover.state()["seq"]
    assert mover.play() == before + 1
    assert mover.state()["seq"] == mover.state()["moved_at"] == before + 1


def test_a_move_sent_again_gets_its_first_answer_across_restarts_too(server, people, mover):
    move = mover.next_move()
    first = ok(mover.send(move))
    ok(mover.call("POST", "/chat", {"text": "Did that work?"}))
    after = mover.state(since=0)
    assert ok(mover.send(move)) == first
    server.restart()
    assert ok(mover.send(move)) == first
    people[0].state()  # as connected as before
    assert mover.state(since=0) == after


def test_a_double_click_counts_once(mover):
    move = mover.next_move()
    with ThreadPoolExecutor(2) as pool:
        answers = pool.map(mover.send, [{**move, "id": "first"}, {**move, "id": "second"}])
    made, stale = sorted(answers, key=lambda answer: answer.status_code)
    refused(stale, 409, "stale")
    assert mover.state()["seq"] == ok(made)["seq"] == move["seq"] + 1


def test_a_seq_from_the_lobby_or_the_future_is_stale_but_chat_spoils_nothing(mover):
    move = mover.next_move()
    for seq in (move["seq"] - 1, move["seq"] + 1):
        refused(mover.send({**move, "seq": seq}), 409, "stale")
    ok(mover.call("POST", "/chat", {"text": "Thinking"}))
    ok(mover.send(move))


def test_a_refused_move_changes_nothing_and_leaves_its_id_free(table, mover):
    move, before = mover.next_move(), mover.state(since=0)
    for actions in ([], [{"type": "nothing"}], [*move["actions"], {"type": "nothing"}]):
        refused(mover.send({**move, "actions": actions}), 422, "illegal_move")
    refused(table.spectator.send(move), 401, "no_token")
    assert mover.state(since=0) == before
    ok(mover.send(move))


def test_nobody_hears_of_a_move_until_it_is_on_disk(server, table, mover):
    before = mover.state(since=0)
    with table.spectator.live() as line, ThreadPoolExecutor(1) as pool:
        line.next("state")
        asked, allowed = server.hold_next_write()
        sending = pool.submit(mover.play)
        assert asked.wait(PATIENCE)
        assert (mover.state(since=0), line.is_quiet(), sending.done()) == (before, True, False)
        allowed.set()
        seq = line.next("state")["seq"]
        assert server.sql("SELECT max(seq) FROM entries") == [(seq,)] == [(sending.result(),)]


def test_a_failing_write_announces_nothing_and_changes_nothing(server, table, mover):
    move, before = mover.next_move(), mover.state(since=0)
    with table.spectator.live() as line:
        line.next("state")
        server.sql(
            "CREATE TRIGGER broken BEFORE INSERT ON entries BEGIN SELECT RAISE(FAIL, 'disk full'); END"
        )
        message = refused(mover.send(move), 503, "storage")
        assert "disk full" in message
        assert "INSERT" not in message
        assert line.is_quiet()
        assert mover.state(since=0) == before
        server.sql("DROP TRIGGER broken")
        assert ok(mover.send(move))["seq"] == line.next("state")["seq"] == before["seq"] + 1


def test_a_write_that_failed_but_reached_the_disk_is_caught_up(server, table, mover):
    move = mover.next_move()
    with table.spectator.live() as line:
        line.next("state")
        server.fail_next_write(reaching_disk=True)
        refused(mover.send(move), 503, "storage")
        assert ok(mover.send(move))["seq"] == line.next("state")["seq"] == move["seq"] + 1
    caught_up = mover.state(since=0)
    server.restart()
    # The seats say who is connected, which a restart changes.
    assert {**mover.state(since=0), "seats": None} == {**caught_up, "seats": None}


def test_each_is_told_just_what_the_rules_let_them_know(server, game, table, people):
    for person in people:
        person.state()
    for _ in range(25):
        seat = people[0].state()["actors"][0]
        move, trial = server.casual_move(table.id, seat), server.match(table.id).copy()
        trial.play(seat, *map(game.action, move))
        if trial.over:  # a Rockening can be that short, and its end leaves little to hide
            break
        people[seat].play(*move)
    match, views = server.match(table.id), []
    for seat, person in [*enumerate(people), (None, table.spectator)]:
        state = person.state(since=0)
        assert (state["seat"], state["actors"]) == (seat, list(match.actors()))
        assert state["view"] == greenroom.to_json(match.view(seat))
        assert state["legal"] == ([] if seat is None else greenroom.to_json(match.legal(seat)))
        events = [{name: event[name] for name in event if name != "seq"} for event in state["events"]]
        assert events == greenroom.to_json(match.events(seat))
        since = state["seq"] - 5
        assert person.state(since=since)["events"] == [e for e in state["events"] if e["seq"] > since]
        assert person.state()["events"] == []
        assert person.state(preview=True)["view"] == state["view"]
        views.append(state)
    server.restart()
    for person in people:
        person.state()  # everybody is connected again
    assert [person.state(since=0) for person in [*people, table.spectator]] == views


def test_the_record_comes_only_at_the_end_and_replays(server, table, people):
    for person in (people[0], table.spectator):
        refused(person.call("GET", "/record"), 409, "not_over")
    ok(people[0].call("POST", "/chat", {"text": "A private remark"}))
    server.play_out(people)
    answer = table.spectator.call("GET", "/record")
    match = greenroom.replay(ok(answer))
    assert match.over
    for seat, person in enumerate(people):
        state = person.state()
        assert (state["status"], state["actors"], state["legal"]) == ("over", [], [])
        assert without_deck(state["view"]) == without_deck(greenroom.to_json(match.view(seat)))
    for private in ("A private remark", "Player 0", table.invitation["invite"]):
        assert private not in answer.text
    assert server.sql("SELECT status FROM tables") == [("over",)]


def test_playing_again_makes_one_new_lobby_with_the_same_seats(server, api, table, people):
    refused(people[0].call("POST", "/again"), 409, "not_over")
    server.play_out(people)
    refused(table.spectator.call("POST", "/again"), 401, "no_token")
    with people[0].live() as line:
        old = line.next("state")
        again = ok(people[1].call("POST", "/again"))
        assert line.next("state")["next"] == again["id"] != table.id
    server.restart()
    assert ok(people[0].call("POST", "/again")) == again
    for seat, person in enumerate(people):
        state = Person(api, again["id"], person.token).state()
        assert (state["status"], state["seat"], state["next"]) == ("lobby", seat, None)
        assert state["options"] == old["options"]
        for field in ("kind", "name", "badge"):
            assert [it[field] for it in state["seats"]] == [it[field] for it in old["seats"]]
        assert [it["wins"] for it in state["seats"]] == [
            n in old["view"]["winners"] for n in range(len(people))
        ]
    ok(Person(api, again["id"], people[0].token).call("POST", "/start"))


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET body = '{' WHERE seq = :last",
        "UPDATE entries SET body = json_set(body, '$.move.seat', 99) WHERE seq = :last",
        "DELETE FROM entries WHERE seq = :last - 1",
        "DELETE FROM entries WHERE seq = 2",
    ],
)
def test_a_damaged_table_is_refused_and_kept(server, mover, caplog, damage):
    last = mover.play()
    server.stop()
    server.sql(damage.replace(":last", str(last)))
    kept = server.sql("SELECT * FROM entries")
    server.start()
    refused(mover.call("GET"), 409, "damaged")
    assert server.sql("SELECT * FROM entries") == kept
    assert f"Table {mover.table_id[:8]} is damaged" in caplog.text
    caplog.clear()
