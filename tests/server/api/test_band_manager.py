"""What only a particular game can show: ballots, turns, hands, and a bot who manages a tour."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from greenroom.server.bots.runner import RETRY_AFTER
from greenroom.server.tables.core.timing import GRACE
from tests.server.clients import ok, refused


def test_stories_and_votes_sent_together_all_count(api):
    people = api.table("band-manager", ["human"] * 5).started()
    for phase in ("backstory", "vote"):
        assert people[0].state()["view"]["phase"] == phase
        moves = [{**person.next_move(), "id": phase} for person in people]
        with ThreadPoolExecutor(5) as pool:
            answers = pool.map(lambda person, move: ok(person.send(move))["seq"], people, moves)
        assert sorted(answers) == [moves[0]["seq"] + n for n in (1, 2, 3, 4, 5)]


def test_a_new_ballot_makes_a_move_stale(api):
    ann, bo, cy = api.table("band-manager", ["human"] * 3).started()
    early = ann.play()
    bo.play(), cy.play()
    refused(ann.send({**ann.next_move(), "seq": early}), 409, "stale")
    ann.play()


def test_a_new_turn_makes_a_move_stale(api):
    people = api.table("band-manager", ["human"] * 3, options={"backstory": False}).started()
    (first,) = people[0].state()["actors"]
    early = people[first].play({"type": "practise"}) - 1
    second = people[(first + 1) % 3]
    refused(second.send({**second.next_move(), "seq": early}), 409, "stale")
    second.play()


def test_a_move_is_applied_whole_or_not_at_all(api):
    people = api.table("band-manager", ["human"] * 3, options={"backstory": False}).started()
    manager = people[people[0].state()["actors"][0]]
    before = manager.state()
    refused(
        manager.send(manager.next_move({"type": "go_on_tour"}, {"type": "practise"})), 422, "illegal_move"
    )
    assert manager.state() == before


def test_a_hand_reaches_nobody_else(api):
    table = api.table("band-manager", ["human"] * 3, options={"backstory": False})
    ann, bo, _ = people = table.started()
    for _ in people:
        people[ann.state()["actors"][0]].play({"type": "practise"})
    hand = [card for card in ann.state()["view"]["hand"] if not card.startswith("passion")]
    assert hand
    for other in (bo, table.spectator):
        told = other.call("GET", since=0, preview=True).text
        assert [card for card in hand if f'"{card}"' in told] == []


class Tour:
    """A bot in seat 2 has gone on tour, and waits for Ann and Bo. Nobody has a socket open."""

    def __init__(self, server, api, waits):
        self.server, self.waits = server, waits
        table = api.table(
            "band-manager", ["human", "human", "casual"], options={"backstory": False}, pace="instant"
        )
        self.id = table.id
        self.clock = server.stop_clock(table.id)
        self.ann, self.bo = people = table.started()
        with table.spectator.live() as line:
            while (state := line.next("state"))["view"]["phase"] != "assemble":
                assert state["view"]["turns"] < 30
                if state["actors"] != [2]:
                    people[state["actors"][0]].play({"type": "practise"})
        self.settle()
        assert server.match(self.id).actors() == (0, 1, 2)

    def settle(self):
        """Let the bot look at the table as it now is, and return how long it waits, if it does."""
        return self.server.bots_held_back(self.id, self.waits)

    def bot_moves(self):
        return [move["seat"] for move in self.server.match(self.id).record()["moves"]].count(2)


@pytest.fixture
def tour(server, api, waits):
    return Tour(server, api, waits)


def test_a_bot_manager_waits_for_everybody_present_then_acts_at_once(tour):
    before = tour.bot_moves()
    with tour.bo.live() as line:
        line.next("state")
        tour.clock.now += 100 * GRACE
        tour.ann.play({"type": "decline"})
        assert tour.settle() == RETRY_AFTER
        assert tour.bot_moves() == before
        seq = tour.bo.play({"type": "decline"})
        line.state_at(seq + 1)
    assert tour.bot_moves() > before


def test_a_bot_manager_goes_on_without_somebody_who_has_gone(tour):
    before = tour.bot_moves()
    with tour.ann.live() as line:
        seq = tour.ann.play({"type": "decline"})
        tour.clock.now = GRACE - 1
        assert tour.settle() == RETRY_AFTER
        assert tour.bot_moves() == before
        tour.clock.now = GRACE + 1
        tour.waits.next()[1]()
        line.state_at(seq + 1)
    assert tour.bot_moves() > before


def test_polling_counts_as_being_present(tour):
    before = tour.bot_moves()
    tour.clock.now = GRACE - 1
    tour.bo.state()
    tour.clock.now = GRACE + 1
    tour.ann.play({"type": "decline"})
    assert tour.settle() == RETRY_AFTER
    assert tour.bot_moves() == before


def test_with_everybody_gone_the_game_stays_as_they_left_it(tour):
    before = tour.bot_moves()
    tour.clock.now = GRACE + 1
    assert tour.settle() is None
    assert tour.bot_moves() == before


def test_without_memory_aids_no_other_hand_is_sent_and_nobody_looks_back_until_the_end(server, api):
    table = api.table("band-manager", ["human"] * 3, options={"backstory": False, "memory_aids": False})
    people = table.started()
    while not any(card.startswith("fan") for card in people[0].state()["view"]["hand"]):
        seat = people[0].state()["actors"][0]
        people[seat].play(*server.casual_move(table.id, seat))
    assert people[0].state()["view"]["scores"][0] > 0
    for other in (people[1], table.spectator):
        view = other.state()["view"]
        assert (view["scores"][0], view["players"][0]["shown"]) == (0, [])
        for path in ("/replay", "/replay/0"):
            assert "Memory aids are off" in refused(other.call("GET", path), 403, "secret")
    server.play_out(people)
    end = table.spectator.state()["view"]["scores"]
    assert ok(table.spectator.call("GET", "/replay"))["steps"][-1]["scores"] == end
