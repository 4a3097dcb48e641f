import pytest

import greenroom
from greenroom.server.bots.runner import RETRY_AFTER
from greenroom.server.tables.core.timing import PAUSES
from tests.server.clients import ok, refused, without_deck
from tests.server.harness import WorkersInPlace


@pytest.fixture
def host(api, game):
    """In a lobby with casual bots."""
    return api.table(game.name, ["human"] + ["casual"] * max(1, game.players[0] - 1)).join("Ann")


def play_against_bots(server, host, until):
    ok(host.call("POST", "/start"))
    return host.play_until(until, lambda state: server.casual_move(host.table_id, 0) or state["legal"][:1])


def movers(server, host):
    return [move["seat"] for move in server.match(host.table_id).record()["moves"]]


def hand_over(host):
    """Start, and play until a bot is waited for."""
    ok(host.call("POST", "/start"))
    while host.state()["actors"] == [0]:
        host.play()


def test_bots_finish_a_game_with_a_person(server, host):
    end = play_against_bots(server, host, lambda state: state["status"] == "over")
    replayed = greenroom.replay(ok(host.call("GET", "/record")))
    assert without_deck(greenroom.to_json(replayed.view(0))) == without_deck(end["view"])


@pytest.mark.parametrize("pace", ["slow", "normal"])
def test_a_watched_bot_pauses_before_each_move(server, host, waits, pace):
    ok(host.call("PATCH", body={"pace": pace}))
    with host.live() as line:
        line.next("state")
        hand_over(host)
        seconds, elapse = waits.next()
        assert seconds == PAUSES[pace]
        assert set(movers(server, host)) <= {0}
        seq = host.state()["seq"]
        elapse()
        line.state_at(seq + 1)
        assert movers(server, host)[-1] != 0
    assert PAUSES["slow"] > PAUSES["normal"] > PAUSES["instant"] == 0


def test_a_skip_lasts_until_the_bots_wait_for_a_person(server, host, waits):
    with host.live() as line:
        line.next("state")
        hand_over(host)
        waits.next()
        ok(host.call("POST", "/skip"))
        server.bots_rest(host.table_id)
        assert host.state()["actors"] == [0]
        assert waits.begun.empty()
        while host.state()["actors"] == [0]:
            host.play()
        assert waits.next()[0] == PAUSES["normal"]


def test_a_skip_with_nothing_to_skip_is_not_saved_up(host, waits):
    with host.live() as line:
        line.next("state")
        ok(host.call("POST", "/skip"))
        hand_over(host)
        assert waits.next()[0] == PAUSES["normal"]


@pytest.fixture
def held(server, api, waits):
    """Ann's page has ended her turn of Bebop with a step that she can take back. Gives her, and the clock."""
    ann = api.table("bebop", ["human", "casual"]).join("Ann")
    ok(ann.call("POST", "/start"))
    server.bots_rest(ann.table_id)
    clock = server.stop_clock(ann.table_id)
    with ann.live() as line:
        line.next("state")
        ann.play()
        ok(ann.send({**ann.next_move({"type": "keep_dice"}), "hold_bots": True}))
        yield ann, clock


def test_a_bot_moves_when_the_time_for_a_take_back_is_up(server, held, waits):
    ann, clock = held
    assert ann.state()["bots_held_for"] == server.bots_held_back(ann.table_id, waits) == 5
    _, elapse = waits.next()
    assert movers(server, ann)[-1] == 0
    clock.now += 5
    elapse()
    assert waits.next()[0] == PAUSES["normal"]  # that of the bot's second step
    assert movers(server, ann)[-2:] == [0, 1]


def test_a_held_bot_does_not_play_over_a_take_back(server, held, waits):
    ann, _ = held
    waits.next()
    ok(ann.call("POST", "/take-backs", {"id": "back", "seq": ann.state()["seq"]}))
    server.bots_rest(ann.table_id)
    state = ann.state()
    assert (state["actors"], state["view"]["phase"], state["bots_held_for"]) == ([0], "reroll", None)


def test_a_skip_ends_a_hold_and_leaves_the_pauses(server, held, waits):
    ann, clock = held
    server.bots_held_back(ann.table_id, waits)
    clock.now += 1
    ok(ann.call("POST", "/skip"))
    while waits.next()[0] != PAUSES["normal"]:  # the hold's own waits come first
        pass
    assert movers(server, ann)[-2:] == [0, 1]


def test_a_held_bot_does_not_play_into_a_pause_of_the_game(server, held, waits):
    ann, _ = held
    waits.next()
    ok(ann.call("PATCH", body={"paused": True}))
    server.bots_rest(ann.table_id)
    assert ann.state()["can_take_back"]


def test_with_no_socket_open_bots_do_not_pause(server, host, waits):
    hand_over(host)
    server.bots_rest(host.table_id)
    assert set(movers(server, host)) - {0}
    assert waits.begun.empty()


def test_any_player_sets_the_pace_at_any_time(table, people):
    ok(people[1].call("PATCH", body={"pace": "slow"}))
    assert people[0].state()["pace"] == "slow"
    refused(table.spectator.call("PATCH", body={"pace": "instant"}), 401, "no_token")
    refused(table.spectator.call("POST", "/skip"), 401, "no_token")


def test_bots_go_on_after_a_restart(server, host, waits):
    with host.live() as line:
        line.next("state")
        hand_over(host)
        waits.next()
        server.restart()
    host.state()
    server.bots_rest(host.table_id)
    assert set(movers(server, host)) - {0}


def test_a_bot_s_move_that_was_not_saved_is_tried_again(server, host, waits):
    with host.live() as line:
        line.next("state")
        hand_over(host)
        _, elapse = waits.next()
        seq = host.state()["seq"]
        server.fail_next_write()
        elapse()
        while (wait := waits.next())[0] != RETRY_AFTER:  # the call above woke the bots once more
            server.fail_next_write()
            wait[1]()
        assert server.table(host.table_id).seq == seq
        wait[1]()
        waits.next()[1]()
        assert line.state_at(seq + 1)["seq"] == seq + 1


async def crash(*arguments, **how):
    raise RuntimeError("A fault in the bot")


async def say_nothing(*arguments, **how):
    return []


@pytest.mark.parametrize(("fault", "logged"), [(crash, "failed"), (say_nothing, "chose an illegal move")])
def test_a_faulty_bot_does_not_hang_the_table(server, host, monkeypatch, caplog, fault, logged):
    monkeypatch.setattr(WorkersInPlace, "choose", fault)
    play_against_bots(server, host, lambda state: state["view"]["turns"] >= 4)
    server.restart()
    assert logged in caplog.text
    caplog.clear()
