"""Kept editions at tables and in rooms, and the balance check."""

import pytest

from greenroom.server.workshop import balance
from tests.editions.files import SMALL, for_players
from tests.server.clients import Person, bearer, ok, refused
from tests.server.rooms.friends import Friend, night
from tests.server.workshop.makers import copied, uploaded


def kinds(person):
    return [seat["kind"] for seat in person.state()["seats"]]


def test_the_seats_and_options_change_to_suit_an_edition_and_stay_so_for_the_next_game(server, api):
    edition = uploaded(Friend(api, "Ann"), for_players(2))
    host = api.table("bebop", ["human", "human", "beginner", "casual"], options={"board": "tight"}).join(
        "Ann"
    )
    ok(host.call("PUT", f"/edition/{edition.id}"))
    state = host.state()
    assert (kinds(host), state["options"]["board"]) == (["human", "human"], "roomy")
    assert state["outline"]["players"] == [2]
    assert state["outline"]["choices"] == {"board": [{"value": "roomy", "label": "The Long Pier"}]}
    assert "edition is for 2 players, not 3" in host.call("POST", "/seats", {"kind": "casual"}).text

    ok(host.call("PUT", "/seats/1", {"kind": "beginner"}))
    ok(host.call("PATCH", body={"pace": "instant"}))
    ok(host.call("POST", "/start"))
    edition.change(name="Changed since")
    ok(edition.owner.call("DELETE", edition.path))
    host.play_until(lambda state: state["status"] == "over", choose=lambda state: state["legal"][:1])
    assert ok(host.call("GET", "/record"))["edition"]["name"] == "Seaside"
    following = Person(api, ok(host.call("POST", "/again"))["id"], host.token)
    assert (following.state()["edition"], kinds(following)) == ("Seaside", ["human", "beginner"])


def test_a_larger_table_gets_more_of_the_same_bots(api):
    host = api.table("bebop", ["human", "beginner"]).join("Ann")
    ok(host.call("PUT", f"/edition/{uploaded(Friend(api, 'Ann'), for_players(4)).id}"))
    assert kinds(host) == ["human", *["beginner"] * 3]
    refused(host.call("DELETE", "/seats/3"), 422, "bad_request")


def test_an_edition_that_cannot_be_played_here_changes_nothing(api):
    host, guest, _ = api.table("bebop", ["human"] * 3).filled()
    ann = Friend(api, "Ann")
    for_two, other_game = uploaded(ann, for_players(2)), copied(ann, "rockening")
    before = host.state()["seq"]
    refused(host.call("PUT", f"/edition/{for_two.id}"), 409, "too_many")
    refused(host.call("PUT", f"/edition/{other_game.id}"), 422, "bad_request")
    refused(guest.call("PUT", f"/edition/{for_two.id}"), 403, "not_host")
    assert host.state()["seq"] == before


def test_a_room_keeps_an_edition_for_each_game_and_seats_its_people_by_it(api):
    ann, bo, _ = night(api, "Ann", "Bo", "Cy")
    ok(ann.do("PATCH", body={"game": "bebop", "options": {"board": "tight"}}))
    for_two = uploaded(ann, for_players(2))
    refused(bo.do("PUT", f"/edition/{for_two.id}"), 403, "not_host")
    ok(ann.do("PUT", f"/edition/{for_two.id}"))
    refused(ann.do("PATCH", body={"options": {"board": "tight"}}), 422, "bad_request")
    ok(ann.do("PATCH", body={"game": "band-manager", "options": {"entourage": True}}))
    assert ann.room()["next"]["edition"] is None
    refused(ann.do("PUT", f"/edition/{for_two.id}"), 409, "stale")
    ok(
        api.http.put(
            f"/api/rooms/{ann.room_id}/edition", content=SMALL["band-manager"], headers=bearer(ann.key)
        )
    )
    assert ann.at(*ann.start("band-manager")).state()["options"]["entourage"] is False

    ok(ann.do("PATCH", body={"game": "bebop"}))
    tables = [ann.at(table).state() for table in ann.start()]
    assert [(it["edition"], len(it["seats"])) for it in tables] == [("Seaside", 2)] * 2
    ok(ann.do("DELETE", "/edition"))
    assert [ann.at(table).state()["edition"] for table in ann.start()] == [None]


def checked(edition, **body):
    """Asking again is how a client waits."""
    while not (check := ok(edition.owner.call("POST", f"{edition.path}/balance", body)))["verdict"]:
        assert check["failure"] is None
    return check


@pytest.fixture
def few_games(monkeypatch):
    monkeypatch.setattr(balance, "GAMES", 24)


def test_a_copy_of_the_standard_edition_differs_in_nothing(api, few_games):
    check = checked(copied(Friend(api, "Ann"), "bebop", name="A copy"), players=2)
    assert (check["games"], check["progress"]) == (24, 1)
    assert [it["tone"] for it in check["verdict"]["differences"]] == ["same"]


def test_fewer_seats_make_a_shorter_game(api, few_games):
    verdict = checked(uploaded(Friend(api, "Ann"), SMALL["bebop"]), players=2)["verdict"]
    [length] = [it for it in verdict["differences"] if it["topic"] == "Turns in a game"]
    assert (length["tone"], ", down from" in length["text"]) == ("changed", True)
    assert verdict["seats"]["text"].startswith("The 1st player wins")


def test_a_check_ends_when_its_time_is_up(api, monkeypatch):
    monkeypatch.setattr(balance, "SECONDS", 1e-9)
    monkeypatch.setattr(balance, "BATCH_SECONDS", 0)
    check = checked(copied(Friend(api, "Ann"), "bebop", name="Hurried"), players=3)
    assert (check["games"], check["verdict"]["seats"]["tone"]) == (1, "unsure")


@pytest.mark.parametrize("body", [{"players": 3}, {"players": 2, "options": {"board": "tight"}}])
def test_a_check_of_what_the_edition_lacks_is_refused(api, body):
    edition = uploaded(Friend(api, "Ann"), for_players(2))
    refused(edition.owner.call("POST", f"{edition.path}/balance", body), 422, "bad_request")
