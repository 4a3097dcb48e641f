"""A person's record, over HTTP."""

import json

import pytest

from greenroom.bots import coach
from greenroom.cli.backup import finder
from greenroom.games import RULES
from greenroom.kernel.hooks.expert import Regret
from greenroom.kernel.parts import Advice
from greenroom.server.bots.workers import BotWorkerPool
from greenroom.server.tables.core import decide
from greenroom.store.backup import restore
from tests.server.api.test_coach import whole_review
from tests.server.clients import Api, bearer, ok, refused
from tests.server.harness import ServerThread
from tests.server.rockening.collectors import BAND
from tests.server.rooms.friends import Friend, new_key
from tests.store.sample_database import KEPT

LADDER = {"casual": 1000, "expert": 1200}
BEBOP = RULES["bebop"]


@pytest.fixture(autouse=True)
def ladder(monkeypatch):
    monkeypatch.setattr(BEBOP, "ratings", LADDER)


@pytest.fixture
def ann(api):
    return Friend(api, "Ann")


def sit(friend, game="bebop", bots=("casual",), **more):
    table = friend.api.table(game, ["human", *bots], pace="instant", **more)
    ok(
        (me := friend.at(table.id)).call(
            "POST", "/join", {"name": "Ann", "invite": table.invitation["invite"]}
        )
    )
    ok(me.call("POST", "/start"))
    return me


@pytest.fixture
def finish(monkeypatch):
    """Ends a game with the person's next move, and those winners."""

    def with_winners(me, *winners):
        me.play_until(lambda state: state["actors"] == [0])
        play = decide._play

        def last(*given, **how):
            decision = play(*given, **how)
            decision.match._state.ending, decision.match._state.winners = "for the test", winners
            return decision

        with monkeypatch.context() as patch:
            patch.setattr(decide, "_play", last)
            me.play()
        return me

    return with_winners


def record(friend):
    return next(it for it in ok(friend.call("GET", "/me/record")) if it["game"] == "bebop")


def counts(found):
    return found["played"], found["wins"], found["rated"]


def past_the_first_round(me):
    me.play_until(lambda state: state["view"]["turns"] >= 2 and state["actors"] == [0])
    return me


def test_a_newcomer_has_no_rating_and_is_sent_to_the_weakest_level(ann):
    found = record(ann)
    assert (counts(found), found["rating"], found["next_level"]) == ((0, 0, 0), None, "casual")
    refused(ann.call("GET", "/me/record/abc"), 404, "not_found")
    refused(ann.api.http.get("/api/me/record"), 401, "no_key")


def test_a_whole_game_is_in_the_record_with_its_true_result(server, ann):
    state = (me := sit(ann)).play_until(lambda state: state["status"] == "over")
    [result] = record(ann)["latest"]
    won = 0 in state["view"]["winners"]
    assert (result["table"], result["outcome"]) == (me.table_id, "won" if won else "lost")
    assert (result["against"], result["unrated"], result["change"] > 0) == (["casual"], None, won)


def test_results_move_the_rating_and_each_table_tells_of_its_own(ann, finish):
    first, second = finish(sit(ann), 0), finish(sit(ann), 1)
    hinted = sit(ann)
    ok(hinted.call("GET", "/hint"))
    finish(hinted, 0)
    now = record(ann)
    assert (counts(now), now["provisional"]) == ((3, 2, 2), True)
    third, lost, won = now["latest"]
    assert (third["unrated"], third["rating"], third["change"]) == ("hint", None, None)
    assert won["rating"] == 1000 + won["change"] > now["rating"] == won["rating"] + lost["change"]
    then = ok(ann.call("GET", f"/me/record/{first.table_id}"))
    assert (counts(then), then["latest"], then["next_level"]) == ((1, 1, 1), [won], "expert")
    refused(Friend(ann.api, "Bo").call("GET", f"/me/record/{second.table_id}"), 404, "not_found")


def test_no_hint_is_given_until_it_is_on_disk(server, ann):
    me = past_the_first_round(sit(ann))
    server.fail_next_write()
    refused(me.call("GET", "/hint"), 503, "storage")
    assert me.state()["unrated"] is None
    ok(me.call("GET", "/hint"))
    server.restart()
    assert me.state()["unrated"] == "hint"


def test_bots_think_in_full_only_while_the_game_is_rated(ann, monkeypatch):
    asked, choose = [], BotWorkerPool.choose
    monkeypatch.setattr(BotWorkerPool, "choose", lambda *it, **how: asked.append(how) or choose(*it, **how))
    me = past_the_first_round(sit(ann))
    assert {how["in_full"] for how in asked} == {True}
    ok(me.call("GET", "/hint"))
    asked.clear()
    me.play_until(lambda state: state["view"]["turns"] >= 5)
    assert {how["in_full"] for how in asked} == {False}


@pytest.mark.parametrize(("method", "path"), [("PUT", "/abandon"), ("DELETE", "/me")])
def test_giving_up_a_rated_game_after_its_first_round_is_a_loss(ann, method, path):
    ok(sit(ann).call(method, path))
    ok(past_the_first_round(sit(ann, bots=["random"])).call(method, path))
    assert counts(record(ann)) == (0, 0, 0)
    ok(past_the_first_round(sit(ann)).call(method, path))
    found = record(ann)
    assert (counts(found), found["latest"][0]["outcome"]) == ((1, 0, 1), "abandoned")
    assert found["rating"] < 1000


def test_being_removed_from_a_room_is_no_loss(ann):
    [guest] = (host := Friend(ann.api, "Host").host()).invite("Ann")
    [table] = host.start(people=[guest.id])
    assert past_the_first_round(guest.at(table)).state()["unrated"] is None
    ok(host.do("DELETE", f"/people/{guest.id}"))
    assert (host.at(table).state()["abandoned"], counts(record(ann))) == (True, (0, 0, 0))


def test_a_homemade_card_in_the_deck_makes_a_game_unrated(ann):
    assert sit(ann, "rockening", ["casual"] * 2).state()["unrated"] is None
    ok(ann.collector.call("POST", "/cards", BAND))
    assert sit(ann, "rockening", ["casual"] * 2).state()["unrated"] == "components"
    assert sit(ann, "rockening", ["casual"] * 2, options={"cards": "standard"}).state()["unrated"] is None


def test_the_next_game_can_be_at_another_level(ann, finish):
    me = finish(sit(ann, bots=["casual", "random"]), 0)
    refused(me.call("POST", "/again", {"level": "human"}), 422, "bad_request")
    following = ann.at(ok(me.call("POST", "/again", {"level": "expert"}))["id"]).state()
    assert [seat["kind"] for seat in following["seats"]] == ["human", "expert", "expert"]


def test_the_commonest_mistake_counts_each_whole_review_and_each_turn_once(server, ann, finish, monkeypatch):
    def review(game, match, seat, chosen, start):
        found = {0: [(1, "rash"), (1, "rash"), (1, "rash"), (2, "slow")], 1: [(3, "slow")]}[start]
        slips = [coach.Mistake(0, turn, (), Regret(Advice((), ""), 0.1, kind)) for turn, kind in found]
        return coach.Slice([], slips, None if start else 1)

    monkeypatch.setattr(coach, "review", review)
    monkeypatch.setattr(BEBOP.legend or BEBOP.expert, "mistakes", {"rash": "Too rash.", "slow": "Too slow."})
    first, second = finish(sit(ann), 0), finish(sit(ann), 1)
    assert ok(first.call("GET", "/review"))["mistakes"][0]["kind_text"] == "Too rash."
    assert record(ann)["mistake"] is None
    for reviews, me in ((1, first), (1, first), (2, second)):
        whole_review(me)
        assert record(ann)["mistake"] == {
            "kind": "slow",
            "text": "Too slow.",
            "times": 2 * reviews,
            "reviews": reviews,
        }


def test_a_record_follows_its_person_and_outlasts_their_games(server, api, ann, finish):
    finish(sit(ann), 0)
    claimed, unclaimed = (finish(api.table("bebop", ["human", "casual"]).started()[0], 1) for _ in range(2))
    ok(ann.call("POST", "/me/seats", {"table": claimed.table_id, "token": claimed.token}))
    before = record(ann)
    assert counts(before) == (2, 1, 2)

    ok(ann.call("PUT", "/me/key", {"key": (key := new_key("second"))}))
    ann.key = key
    ok(api.http.delete("/api/owner/data/games?days=0", headers=bearer(server.owner_key)))
    server.restart()
    assert record(ann) == before
    assert (unclaimed.table_id,) not in server.sql("SELECT table_id FROM results")
    exported = ok(ann.call("GET", "/me/export"))["results"]
    assert [(it["outcome"], it["winners"]) for it in exported] == [("won", []), ("lost", ["casual"])]
    server.sql("INSERT INTO mistakes SELECT table_id, holder, 0, 'rash' FROM results")
    past_the_first_round(sit(ann))
    ok(ann.call("DELETE", "/me"))
    assert server.sql("SELECT holder FROM results UNION SELECT holder FROM mistakes") == []


def test_an_upgrade_brings_finished_games_into_the_record_unrated(either_database):
    kept = json.loads((KEPT / "0009.json").read_text())
    restore(KEPT / "0009.db", either_database, finder())
    key = kept["keys"]["people"][0]
    [game] = [it for it in kept["holds"][key]["tables"] if it["status"] == "over"]
    with ServerThread(either_database) as server, Api(server) as api:
        found = record(ann := Friend(api, "Ann", key))
        assert ok(ann.call("GET", f"/me/record/{game['id']}")) == found
    assert counts(found) == (1, game["players"][game["seat"]]["won"], 0)
    assert [(it["table"], it["unrated"]) for it in found["latest"]] == [(game["id"], "earlier")]
