"""The daily gigs, as people and their rooms meet them."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from itertools import count
from random import Random

import pytest

from greenroom.bots.bot import levels
from greenroom.server.gigs import days, line_up
from greenroom.server.tables.core import timing
from greenroom.server.tables.core.commands import PlayMove
from greenroom.store.schema.collections import cards, profiles, stakes
from tests.databases import contents
from tests.server.clients import Api, bearer, ok, refused
from tests.server.harness import ServerThread
from tests.server.rooms.friends import Friend, night

_WEEKS = (date(2026, 1, 1) + timedelta(weeks=number) for number in count())
_REAL_TODAY = days.today

on_both_databases = pytest.mark.parametrize("database", ["sqlite", "postgresql"], indirect=True)


class Calendar:
    def __init__(self):
        self.today = next(_WEEKS)

    def midnight(self):
        """Returns the day that has ended."""
        self.today += timedelta(days=1)
        return str(self.today - timedelta(days=1))


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    """Each test has days of its own, and quick bots."""
    calendar = Calendar()
    monkeypatch.setattr(days, "today", lambda: calendar.today)
    monkeypatch.setattr(line_up, "levels", lambda game: ("casual",))
    # A bot that waits for a person's answer then rests, in place of looking again and again.
    monkeypatch.setattr(timing, "anybody_present", lambda table, now: False)
    return calendar


def gig_of(friend, game="bebop", day="today"):
    return ok(friend.call("GET", f"/gigs/{game}/{day}"))


def ask_to_try(friend, number=1, game="bebop", day="today", **more):
    body = {"name": friend.name, "pace": "instant", **more}
    return friend.call("PUT", f"/gigs/{game}/{day}/tries/{number}", body)


def start(friend, *args, **more):
    return friend.at(ok(ask_to_try(friend, *args, **more))["table"])


def play(server, seat, moves=None):
    """As a casual bot would, each time that the bots have had their say."""
    seat.state()
    for _ in range(moves) if moves else count():
        server.bots_rest(seat.table_id)
        if (table := server.table(seat.table_id)).match.over:
            break
        move = server.casual_move(seat.table_id, 0)
        server.execute(seat.table_id, PlayMove(table.setup.host, f"at {table.seq}", table.seq, move))
    server.bots_rest(seat.table_id)
    return server.match(seat.table_id)


def league(friend, day="today"):
    rows = gig_of(friend, day=day)["leagues"][0]["rows"]
    return [(row["rank"], row["name"], row["result"]["status"]) for row in rows]


def test_everybody_gets_the_same_opponents_deal_and_answers(server, api, game, monkeypatch):
    monkeypatch.setattr("secrets.randbits", Random(1).getrandbits)  # or unseeded bots would agree too
    ann, shown = Friend(api, "Ann"), ok(api.http.get(f"/api/gigs/{game.name}/today"))
    namesake = Friend(api, shown["opponents"][0]["name"])
    seats = [start(friend, game=game.name) for friend in (ann, namesake)]
    one, other = (play(server, seat, 4).record() for seat in seats)
    assert one == other
    assert {move["seat"] for move in one["moves"]} == set(range(len(shown["opponents"]) + 1))
    for state in (seat.state() for seat in seats):
        bots = [{"name": it["name"], "level": it["kind"], "badge": it["badge"]} for it in state["seats"][1:]]
        assert (bots, state["options"]) == (shown["opponents"], shown["options"])
        assert state["gig"] == {"day": shown["day"], "number": 1}


def test_the_days_bring_every_level_but_random_and_never_one_twice(api, game, calendar, monkeypatch):
    monkeypatch.setattr(line_up, "levels", levels)
    ladder, met, casts = set(levels(game)) - {"random"}, set(), set()
    for back in range(12):
        opponents = gig_of(Friend(api, "Ann"), game.name, date(2025, 1, 1) + timedelta(back))["opponents"]
        names, its = ({it[key] for it in opponents} for key in ("name", "level"))
        assert (len(names), len(its)) == (len(opponents), min(len(opponents), len(ladder)))
        met, casts = met | its, casts | {frozenset(names)}
    assert met == ladder
    assert len(casts) > 6


def test_a_gig_that_has_been_played_keeps_its_line_up_when_the_ladder_changes(api, monkeypatch):
    start(ann := Friend(api, "Ann"))
    monkeypatch.setattr(line_up, "levels", lambda game: ("expert",))
    assert [it["level"] for it in gig_of(ann)["opponents"]] == ["casual", "casual"]
    assert [it["kind"] for it in start(Friend(api, "Bo")).state()["seats"]] == ["human", "casual", "casual"]


def test_gig_bots_think_in_full(server, api, monkeypatch):
    monkeypatch.setattr(server.services.workers, "_budget", lambda lane: pytest.fail("It may think less."))
    assert len(play(server, start(Friend(api, "Ann")), 4).record()["moves"]) > 4


def test_a_first_try_is_finished_after_midnight_and_counts_for_its_own_day(server, api, calendar):
    ann, bo, cy, _ = night(api, "Ann", "Bo", "Cy", "Di")
    stranger, seat = Friend(api, "Ed"), start(ann)
    ok(start(bo).call("PUT", "/abandon"))
    start(bo, 2), start(stranger)
    assert league(cy) == [(None, "Ann", "playing"), (None, "Bo", "abandoned")]

    day = calendar.midnight()
    match = play(server, seat)
    assert (league(cy), gig_of(ann)["tries"]) == ([], [])
    place = 1 + sum(score > match.scores[0] for score in match.scores)
    result = {"status": "finished", "place": place, "score": match.scores[0]}
    marks = dict.fromkeys(("hint", "take_back", "late"), False)
    assert gig_of(ann, day=day)["tries"] == [{"number": 1, "table": seat.table_id, "result": result | marks}]

    assert ok(ask_to_try(cy, day=day))["result"]["late"]
    assert league(cy, day) == [(1, "Ann", "finished"), (None, "Cy", "playing"), (None, "Bo", "abandoned")]
    assert seat.table_id not in json.dumps(shown := gig_of(cy, day=day))
    assert shown["url"] == f"{server.url}/#/gig/bebop/{day}"
    assert gig_of(stranger, day=day)["leagues"] == []


def test_a_hint_and_a_take_back_are_marked_and_a_gig_is_never_rated(server, api):
    seat = start(ann := Friend(api, "Ann"))
    assert seat.state()["unrated"] == "gig"
    server.bots_rest(seat.table_id)
    assert ok(seat.call("GET", "/hint"))["seq"] == ok(seat.call("GET", "/hint"))["seq"]
    ok(seat.call("PATCH", body={"paused": True}))
    claim = next(action for action in seat.state()["legal"] if action["type"] == "claim")
    ok(seat.call("POST", "/take-backs", {"id": "back", "seq": seat.play(claim)}))
    ok(seat.call("PATCH", body={"paused": False}))
    server.wait_for(server.services.tables.evict(seat.table_id))
    play(server, seat)
    result = gig_of(ann)["tries"][0]["result"]
    assert (result["status"], result["hint"], result["take_back"]) == ("finished", True, True)
    record = ok(ann.call("GET", f"/me/record/{seat.table_id}"))
    assert (record["played"], record["rating"], record["latest"][0]["unrated"]) == (1, None, "gig")


def test_results_rank_by_place_and_then_by_score_and_equal_ones_share(server, api):
    results = {"Ann": (2, 90), "Bo": (1, 40), "Cy": (2, 90), "Di": (1, 55), "Ed": (2, 10)}
    for friend in (friends := night(api, *results)):
        ended = "UPDATE gig_tries SET status = 'finished', place = ?, score = ? WHERE table_id = ?"
        server.sql(ended, *results[friend.name], start(friend).table_id)
    assert [row[:2] for row in league(friends[0])] == [(1, "Di"), (2, "Bo"), (3, "Ann"), (3, "Cy"), (5, "Ed")]


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
def test_two_taps_on_two_servers_make_one_table_with_the_same_luck(server, api, database):
    with ServerThread(database) as second, Api(second) as elsewhere, ThreadPoolExecutor(4) as pool:
        devices = [Friend(api, "Ann"), Friend(elsewhere, "Ann")]
        (table,) = {seat.table_id for seat in pool.map(start, devices * 2)}
        other = start(Friend(elsewhere, "Bo")).table_id
        assert second.match(other).record()["chance"] == server.match(table).record()["chance"]
    assert [it["id"] for it in devices[0].me()["tables"]] == [table]


def test_a_later_try_ends_an_unfinished_one_and_a_stale_page_starts_nothing(api):
    first, second = start(ann := Friend(api, "Ann")), start(ann, 2)
    assert (first.state()["abandoned"], second.state()["gig"]["number"]) == (True, 2)
    assert start(ann, 1).table_id == first.table_id
    assert [it["result"]["status"] for it in gig_of(ann)["tries"]] == ["abandoned", "playing"]
    assert "number 3, not 4" in refused(ask_to_try(ann, 4), 422, "bad_request")


def test_somebody_who_lost_their_key_keeps_their_first_try_in_that_room(api):
    ann, old, new = night(api, "Ann", "Bo", "Bo again")
    ok(start(old).call("PUT", "/abandon"))
    start(new)
    ok(ann.do("PUT", f"/people/{old.id}/successor", {"person": new.id}))
    assert league(ann) == [(None, "Bo", "abandoned")]
    ok(ann.do("DELETE", f"/people/{new.id}"))
    assert league(ann) == []


def test_a_rockening_gig_leaves_the_collections_alone(server, api):
    def collections():
        return [server.sql(f"SELECT * FROM {it.name}") for it in (cards, profiles, stakes)]

    before, seat = collections(), start(Friend(api, "Ann"), game="rockening")
    while "traded" not in [event.type for event in play(server, seat, 1).events(None)]:
        assert seat.state()["status"] == "playing"
    assert collections() == before


@on_both_databases
def test_tries_outlast_their_games_and_go_with_their_person_and_the_secret_stays_put(server, api):
    ann, bo = night(api, "Ann", "Bo")
    seat, running = start(ann), start(bo)
    play(server, seat, 3)
    ((secret,),) = server.sql("SELECT value FROM settings WHERE name = 'gig_secret'")
    assert [name for name, rows in contents(server.database).items() if secret in str(rows)] == ["settings"]
    told = [exported := ok(ann.call("GET", "/me/export")), gig_of(ann), seat.state(since=0, preview=True)]
    assert secret not in json.dumps(told)
    assert [(it["game"], it["table_id"]) for it in exported["gigs"]] == [("bebop", seat.table_id)]

    ok(api.http.delete(f"/api/owner/data/games/{running.table_id}", headers=bearer(server.owner_key)))
    assert [(it["table"], it["result"]["status"]) for it in gig_of(bo)["tries"]] == [(None, "abandoned")]
    assert ok(ask_to_try(bo, 2))["table"]
    person = ann.id
    ok(ann.call("DELETE", "/me"))
    assert server.sql("SELECT * FROM gig_tries WHERE person = ?", person) == []
    assert [name for _, name, _ in league(bo)] == ["Bo"]


def test_a_new_try_needs_the_passphrase_and_one_that_has_begun_does_not(server, api):
    ann, services = Friend(api, "Ann"), server.services
    usual = services.settings
    object.__setattr__(services, "settings", replace(usual, passphrase="open up"))
    try:
        refused(ask_to_try(ann), 403, "passphrase")
        assert start(ann, passphrase="open up").table_id == start(ann).table_id
    finally:
        object.__setattr__(services, "settings", usual)


def test_what_is_not_a_gig_is_refused_with_the_cause(api, calendar):
    ann, tomorrow = Friend(api, "Ann"), calendar.today + timedelta(days=1)
    for answer in (ann.call("GET", f"/gigs/bebop/{tomorrow}"), ask_to_try(ann, day=tomorrow)):
        assert f"it is {calendar.today}" in refused(answer, 404, "not_found")
    assert "chess" in refused(ask_to_try(ann, game="chess"), 404, "not_found")
    assert "a date such as" in refused(ask_to_try(ann, day="2026-02-30"), 422, "bad_request")
    refused(ask_to_try(ann, 0), 422, "bad_request")
    refused(api.http.put("/api/gigs/bebop/today/tries/1", json={"name": "Ann"}), 401, "no_key")
    assert start(ann, day=f"{calendar.today:%Y%m%d}").table_id == start(ann).table_id


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows cannot change a process's time zone")
def test_the_day_ends_at_the_servers_midnight_even_when_the_clocks_change():
    def utc(*parts):
        return datetime(*parts, tzinfo=UTC).timestamp()

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "EST5EDT,M3.2.0,M11.1.0")
        patch.setattr(days, "time", type("Clock", (), {"time": lambda: utc(2027, 3, 15, 3, 59)}))
        time.tzset()
        found = _REAL_TODAY(), days.end_of(date(2027, 3, 13)), days.end_of(date(2027, 3, 14))
    time.tzset()
    assert found == (date(2027, 3, 14), utc(2027, 3, 14, 5), utc(2027, 3, 15, 4))
