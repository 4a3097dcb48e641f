import pytest

import greenroom
from greenroom.server.bots.runner import PAUSES, RETRY_AFTER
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


async def crash(*arguments):
    raise RuntimeError("A fault in the bot")


async def say_nothing(*arguments):
    return []


@pytest.mark.parametrize(("fault", "logged"), [(crash, "failed"), (say_nothing, "chose an illegal move")])
def test_a_faulty_bot_does_not_hang_the_table(server, host, monkeypatch, caplog, fault, logged):
    monkeypatch.setattr(WorkersInPlace, "choose", fault)
    play_against_bots(server, host, lambda state: state["view"]["turns"] >= 4)
    server.restart()
    assert logged in caplog.text
    caplog.clear()
