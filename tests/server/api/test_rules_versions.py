"""A table plays the rules version that was asked for, whatever happens to it."""

import pytest

from greenroom.games import RULES
from greenroom.kernel.game import rules_of
from greenroom.server.bots import workers
from tests.server.clients import Person, bearer, ok, refused

LATEST = RULES["bebop"].latest


def played_version(person):
    ok(person.call("PUT", "/abandon"))
    return ok(person.call("GET", "/record"))["rules"]


def next_game(person, **body):
    return Person(person.api, ok(person.call("POST", "/again", body))["id"], person.token)


def test_a_table_plays_the_latest_rules_unless_others_are_asked_for(api):
    [host] = api.table("bebop", ["human", "casual"]).started()
    assert (host.state()["rules"], host.state()["latest_rules"], played_version(host)) == (LATEST,) * 3


def test_earlier_rules_last_through_an_edition_a_restart_and_the_next_game(server, api):
    [host] = api.table("bebop", ["human", "casual"], rules=1).filled()
    edition = api.http.get("/api/games/bebop/edition").content
    ok(api.http.put(f"/api/tables/{host.table_id}/edition", content=edition, headers=bearer(host.token)))
    for _ in range(2):
        server.restart()
        assert (host.state()["rules"], host.state()["latest_rules"]) == (1, LATEST)
        ok(host.call("POST", "/start"))
        assert played_version(host) == 1
        host = next_game(host)
    ok(host.call("DELETE", "/edition"))
    ok(host.call("POST", "/start"))
    assert played_version(host) == 1
    assert next_game(host, game="rockening").state()["rules"] == RULES["rockening"].latest


def test_after_an_upgrade_a_running_game_keeps_its_rules_and_new_games_get_the_latest(
    server, api, monkeypatch
):
    with monkeypatch.context() as before:
        before.setattr(RULES["bebop"], "latest", 1)
        [waiting] = api.table("bebop", ["human", "casual"]).filled()
        [playing] = api.table("bebop", ["human", "casual"]).started()
    server.restart()
    ok(waiting.call("POST", "/start"))
    assert (playing.state()["rules"], played_version(playing), played_version(waiting)) == (1, 1, LATEST)
    assert next_game(playing).state()["rules"] == LATEST


def test_bots_hints_and_reviews_are_given_their_own_tables_rules(server, api, monkeypatch):
    given, with_parcel = [], workers._with_parcel

    def noted(key, size, function, args, build):
        given.append(rules_of(workers.kept(key, size, build)).version)
        return with_parcel(key, size, function, args, build)

    monkeypatch.setattr(workers, "_with_parcel", noted)
    for rules in (LATEST, 1):
        given.clear()
        table = api.table("bebop", ["human", "casual"], rules=rules)
        [host] = table.started()
        host.play_until(lambda state: state["view"]["turns"] >= 2 and state["actors"] == [0])
        server.bots_rest(table.id)
        ok(host.call("GET", "/hint"))
        assert played_version(host) == rules
        ok(host.call("GET", "/review/1"))
        assert len(given) >= 3
        assert set(given) == {rules}


@pytest.mark.parametrize(
    ("rules", "cause"),
    [(0, "no rules version 0. It has 1"), (99, "no rules version 99"), ("1", "rules: "), (True, "rules: ")],
)
def test_a_version_that_the_game_lacks_is_refused(api, rules, cause):
    answer = api.http.post("/api/tables", json={"game": "bebop", "seats": ["human"] * 2, "rules": rules})
    assert cause in refused(answer, 422, "bad_request")
