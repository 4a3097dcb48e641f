import re

import pytest

from tests.databases import contents
from tests.server.clients import bearer, ok, refused
from tests.server.rockening.collectors import BAND, Collector, lobby, started, terms, trade


def as_owner(server, api, method, path, key=None):
    return api.http.request(method, f"/api/rockening/owner{path}", headers=bearer(key or server.owner_key))


def reissued(server, api, collector):
    listed = ok(as_owner(server, api, "GET", "/profiles"))
    (profile,) = (profile["id"] for profile in listed if profile["name"] == collector.name)
    key = ok(as_owner(server, api, "POST", f"/profiles/{profile}/key"))["key"]
    return Collector(api, collector.name, key)


def test_a_newcomer_has_a_starter_deck_that_lasts(server, ann):
    cards = ann.cards(sort="fights")
    assert [(c["origin"], c["in_deck"], c["card"]["standard"]) for c in cards] == [
        ("starter", True, True)
    ] * 20
    assert 115 <= sum(owned["card"]["fights"] for owned in cards[:5]) <= 135
    server.restart()
    assert ann.cards(sort="fights") == cards


def test_a_key_can_be_checked_without_making_a_profile(server, ann):
    assert ann.get("/key") == {"exists": False, "replaced": False, "name": None, "cards": 0}
    assert server.sql("SELECT * FROM rockening_profiles") == []
    lobby([ann], ["casual"] * 2)
    assert ann.get("/key") == {"exists": True, "replaced": False, "name": "Ann", "cards": 20}


def test_a_seat_s_token_serves_as_its_key(api):
    person = api.table("rockening", ["human"] * 3).join("Dee")
    assert Collector(api, "Dee", person.token).get("/key")["name"] == "Dee"


def test_a_profile_knows_of_its_first_trade_and_its_saved_link(friends, ann):
    trade(started(friends))
    assert [friend.profile()["traded"] for friend in friends] == [True, True, False]
    assert not ann.profile()["link_saved"]
    ok(ann.call("PATCH", "/profile", {"link_saved": True}))
    assert [friend.profile()["link_saved"] for friend in friends] == [True, False, False]


def test_no_key_is_stored(server, api, friends, ann):
    started(friends)
    keys = ann.key, reissued(server, api, ann).key
    server.stop()
    saved = repr(contents(server.database)).encode()
    server.start()
    assert b"Ann" in saved
    assert not any(key.encode() in saved for key in keys)


def test_a_new_key_ends_the_old_one_but_not_its_seats(server, api, friends, ann):
    people, before = started(friends), ann.ids()
    ok(ann.call("PATCH", "/profile", {"link_saved": True}))
    again = reissued(server, api, ann)
    assert re.fullmatch("[A-Za-z0-9_-]{22,}", again.key)
    refused(ann.call("GET", "/cards"), 401, "key_replaced")
    assert ann.get("/key") == {"exists": False, "replaced": True, "name": None, "cards": 0}
    assert not again.profile()["link_saved"]
    sold, paid = trade(people)
    assert again.ids() == before - {sold} | {paid}


def test_a_replaced_key_brings_no_cards_to_a_new_seat(server, api, friends, ann):
    lobby(friends)
    again = reissued(server, api, ann)
    _, people = lobby([Collector(api, "Finder", ann.key), *friends[1:]])
    assert "link has been replaced" in refused(people[0].call("POST", "/start"), 409, "deck_not_ready")
    assert again.profile()["name"] == "Ann"
    ok(people[0].call("PATCH", "/me", {"profile": again.key}))
    assert terms(people[0])["blockers"] == []


def test_only_the_owner_lists_profiles_and_issues_keys(server, api, friends, ann):
    lobby(friends[::-1])
    listed = ok(as_owner(server, api, "GET", "/profiles"))
    assert [(profile["name"], profile["cards"]) for profile in listed] == [
        ("Ann", 20),
        ("Bo", 20),
        ("Cy", 20),
    ]
    refused(as_owner(server, api, "GET", "/profiles", ann.key), 403, "not_owner")
    refused(as_owner(server, api, "POST", f"/profiles/{listed[1]['id']}/key", ann.key), 403, "not_owner")
    refused(as_owner(server, api, "POST", "/profiles/nobody/key"), 404, "no_such_profile")


@pytest.mark.parametrize("path", ["/key", "/profile", "/cards", "/promises", "/export"])
def test_a_collection_needs_its_key(api, path):
    refused(api.http.get(f"/api/rockening{path}"), 401, "no_key")


def test_another_s_card_is_out_of_reach(ann, bo):
    card, before = ann.make(), ann.cards()
    for method, path, body in [
        ("GET", f"/cards/{card}", None),
        ("PUT", f"/cards/{card}", BAND | {"wins": 0}),
        ("DELETE", f"/cards/{card}", None),
        ("PUT", f"/cards/{card}/photo", None),
        ("DELETE", f"/cards/{card}/photo", None),
        ("PUT", f"/deck/{card}", None),
        ("DELETE", f"/deck/{card}", None),
        ("PUT", "/deck", {"cards": [card, *bo.ids()]}),
    ]:
        refused(bo.call(method, path, body), 404, "no_such_card")
    # Her export names her cards by id, which proves nothing.
    bo.load(ann.call("GET", "/export").text.replace("Lint", "Mint"))
    assert ann.cards() == before
    assert not ann.ids() & bo.ids()
