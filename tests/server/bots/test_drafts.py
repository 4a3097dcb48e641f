"""A Rockening line-up that its author did not present, and the time for which bots leave a band on stage."""

import logging

import pytest

from greenroom.server.tables.core.timing import PAUSES
from tests.server.clients import ok, refused


@pytest.fixture
def order(server, api):
    """Three people at the line-ups, in the order in which they present."""
    people = api.table("rockening", ["human"] * 3, options={"round_limit": 1}, pace="instant").started()
    while (view := server.match(people[0].table_id).view(None)).phase != "line_up":
        person = people[view.actors[0]]
        legal = person.state()["legal"]
        person.play(min(legal, key=lambda action: action["type"] != "end_turn"))
    return [people[seat] for seat in view.contenders]


def band(person, name="The Latecomers", pitch="Worth the w"):
    hand = person.state()["view"]["hand"]
    casts = [{"type": "cast", "card": card["id"], "member": 0, "text": "spoons"} for card in hand]
    return [*casts, {"type": "name_band", "text": name}, {"type": "pitch", "text": pitch}]


def save(person, actions):
    return person.call("PUT", "/draft", {"seq": person.state()["seq"], "actions": actions})


def hand_to_a_bot(person):
    ok(person.call("PUT", f"/seats/{person.state()['seat']}/stand-in"))


def shown(server, person):
    server.bots_rest(person.table_id)
    bands = person.state()["view"]["bands"]
    return [(band["name"], band["pitch"], {part["role"] for part in band["parts"]}) for band in bands]


def test_the_clock_presents_the_latest_draft_after_a_restart(server, order):
    ann, bo, _ = order
    ok(next(it for it in order if it.state()["seat"] == 0).call("PATCH", body={"clock": "brisk"}))
    ok(save(ann, band(ann, "First Thoughts")))
    ok(save(ann, band(ann)))
    server.restart()
    clock = server.stop_clock(ann.table_id)
    with bo.live():
        clock.now += 120
        bo.state()
        assert shown(server, bo) == [("The Latecomers", "Worth the w", {"spoons"})]


def test_a_stand_in_presents_a_draft_in_its_turn_and_fills_in_only_a_missing_name(server, order):
    ann, bo, _ = order
    ok(save(bo, band(bo, name="", pitch="")))
    hand_to_a_bot(bo)
    refused(save(bo, band(bo)), 409, "stand_in")
    ann.play(*band(ann))
    name, pitch, roles = shown(server, bo)[1]
    assert (name.endswith(" and Friends"), pitch, roles) == (True, "", {"spoons"})
    assert ok(bo.call("GET", "/draft")) == {"actions": []}


def test_a_draft_shows_to_its_author_alone_and_goes_with_the_game(server, order, caplog):
    caplog.set_level(logging.DEBUG, "greenroom")
    ann, bo, cy = order
    cy.play({"type": "name_band", "text": "To be taken back"})
    before = [person.state(since=0) for person in order]
    ok(save(ann, secret := band(ann, "Secret")))
    assert [person.state(since=0) for person in order] == before
    assert before[2]["can_take_back"]
    assert [ok(person.call("GET", "/draft"))["actions"] for person in (ann, bo)] == [secret, []]
    server.play_out(order)
    assert "Secret" not in repr(server.sql("SELECT body FROM entries")) + caplog.text
    assert server.sql("SELECT * FROM drafts") == []
    refused(save(ann, secret), 409, "over")


def test_a_bad_draft_is_refused_and_the_last_one_kept(order):
    ann, *_ = order
    ok(save(ann, kept := band(ann)))
    refused(ann.call("PUT", "/draft", {"seq": 1, "actions": []}), 409, "stale")
    assert "juggle" in save(ann, [{"type": "juggle"}]).json()["message"]
    assert ok(ann.call("GET", "/draft")) == {"actions": kept}


def test_a_damaged_draft_does_not_hang_the_table(server, order):
    ann, *_ = order
    ok(save(ann, band(ann)))
    server.sql("UPDATE drafts SET body = 'x'")
    hand_to_a_bot(ann)
    assert len(shown(server, ann)) == 1


@pytest.mark.parametrize(("pitch", "seconds"), [("x" * 70, 5.5), ("x" * 500, 12), ("", 15)])
def test_a_bot_leaves_a_band_on_stage_for_as_long_as_its_pitch_needs(order, waits, pitch, seconds):
    ann, bo, cy = order
    ok(ann.call("PATCH", body={"pace": "normal"}))
    hand_to_a_bot(bo)
    with cy.live() as line:
        line.next("state")
        ann.play(*band(ann, pitch=pitch))
        assert waits.next()[0] == seconds > PAUSES["slow"]
