"""What a person's key opens, what replacing it ends, and that released keys gain nothing."""

import pytest

from tests.server.clients import Person, bearer, ok, refused
from tests.server.rockening.collectors import Collector, lobby, terms, trade
from tests.server.rooms.friends import Friend, new_key, night


def for_keeps(friends):
    for friend in friends:
        friend.agree()
    (table,) = friends[0].start("rockening")
    return [friend.at(table) for friend in friends]


def test_cards_are_played_for_keeps_only_once_everybody_has_said_yes(three):
    ann, bo, cy = three
    ann.agree(), bo.agree()
    asked = ok(cy.do("GET", "/rockening"))
    assert (len(asked["asked"]), asked["for_keeps"]) == (3, [False])
    insisting = ann.do("POST", "/games", {"game": "rockening", "options": {"stakes": "keeps"}})
    assert "Cy" in refused(insisting, 409, "not_agreed")
    assert not terms(cy.at(*ann.start("rockening")))["for_keeps"]
    assert cy.collector.profile()["holds"] == []

    sold, paid = trade(for_keeps(three))
    assert (sold in bo.collector.ids(), paid in ann.collector.ids()) == (True, True)


def test_if_one_table_cannot_start_none_does(api):
    friends = night(api, *(f"Friend {letter}" for letter in "ABCDEFGHJKMNP"))
    friends[-1].collector.bring([friends[-1].collector.make(band=f"Band {number}") for number in range(6)])
    asked = {"game": "rockening", "options": {"cards": "standard"}}
    assert "Friend P" in refused(friends[0].do("POST", "/games", asked), 409, "deck_not_ready")
    assert friends[0].room()["tables"] == friends[0].me()["tables"] == []


def test_a_lone_player_among_bots_sits_by_their_key_and_comes_back_by_it(api):
    ann, table = Friend(api, "Ann"), api.table("bebop", ["human", "casual"])
    body = {"name": "Ann", "invite": table.invitation["invite"]}
    assert ok(ann.at(table.id).call("POST", "/join", body)) == {"seat": 0, "token": ann.key}
    ok(ann.at(table.id).call("POST", "/start"))
    assert ok(ann.at(table.id).call("POST", "/join", body))["seat"] == 0
    assert [(it["id"], it["seat"], it["room"]) for it in ann.me()["tables"]] == [(table.id, 0, None)]


def test_replacing_a_key_ends_it_its_sockets_and_the_seats_that_were_issued_under_it(api):
    ann, _ = night(api, "Ann", "Bo")
    (table,), card, was = ann.start(), ann.collector.make(), ann.me()
    _, (lent,) = lobby([ann.collector], ["casual"] * 2)  # a token that plays with the key's cards
    new = Friend(api, "Ann", new_key("new"))
    with ann.live() as in_the_room, ann.at(table).live() as at_the_table:
        in_the_room.next("room"), at_the_table.next("state")
        for _ in range(2):  # as after a lost answer
            assert ok(ann.call("PUT", "/me/key", {"key": new.key})) == was
        assert (in_the_room.close_code(), at_the_table.close_code()) == (4401, 4401)
    for answer in (
        ann.call("GET", "/me"),
        ann.do("GET"),
        ann.at(table).call("GET"),
        ann.collector.call("GET", "/cards"),
        ann.call("POST", "/rooms", {"name": "Ann"}),
        ann.call("PUT", "/me/key", {"key": new_key("a thief's")}),
    ):
        refused(answer, 401, "key_replaced")
    refused(lent.call("POST", "/start"), 409, "deck_not_ready")
    assert (new.at(table).state()["seat"], card in new.collector.ids()) == (0, True)
    refused(new.call("PUT", "/me/key", {"key": ann.key}), 422, "bad_request")


def test_stored_seats_and_a_collection_are_brought_along_and_their_own_keys_gain_nothing(server, api):
    profile, table = Collector(api, "Ann", new_key("profile")), api.table("bebop", ["human"] * 2)
    card, seat = profile.make(), profile.sit(table)
    table.join("Bo")
    ok(seat.call("POST", "/start"))
    server.sql("DELETE FROM seats WHERE table_id = ?", table.id)  # as in a released database
    ann = Friend(api, "Ann").host()
    refused(ann.call("POST", "/me/seats", {"table": table.id, "token": "guess"}), 401, "bad_token")
    ok(ann.call("POST", "/me/seats", {"table": table.id, "token": seat.token}))
    ok(ann.call("PUT", "/rockening/collection", {"key": profile.key}))
    assert [it["id"] for it in ann.me()["tables"]] == [table.id]
    assert ann.at(table.id).state()["seat"] == seat.state()["seat"] == 0
    assert card in ann.collector.ids() == profile.ids()
    assert "made" in ann.me()["at_stake"]

    people = for_keeps([ann, *ann.invite("Bo", "Cy")])
    for key in (profile.key, seat.token):
        assert Friend(api, "Eve", key).me()["id"] is None
        refused(Friend(api, "Eve", key).call("GET", f"/rooms/{ann.room_id}"), 403, "not_member")
        refused(Person(api, people[0].table_id, key).call("GET"), 401, "bad_token")
    assert ok(profile.call("DELETE", f"/holds/{people[0].table_id}"))["holds"] == []
    assert people[0].state()["seat"] == 0
    ok(Collector(api, "Bo", people[1].token).call("DELETE", f"/holds/{people[0].table_id}"))
    assert people[1].state()["seat"] is None


@pytest.mark.parametrize("kind", ["released", "sent on joining", "issued by the owner"])
def test_a_collection_s_key_cannot_become_a_person_s_and_so_end_or_delete_it(server, api, kind):
    victim = Collector(api, f"Victim {kind}"[:32], new_key("profile"))
    card = victim.make()
    if kind == "released":
        server.sql("UPDATE rockening_keys SET may_be_personal = NULL")
    elif kind == "sent on joining":
        lobby([victim], ["casual"] * 2)
    else:
        ((profile,),) = server.sql("SELECT owner FROM rockening_cards WHERE id = ?", card)
        path = f"/api/rockening/owner/profiles/{profile}/key"
        victim.key = ok(api.http.post(path, headers=bearer(server.owner_key)))["key"]
    eve = Friend(api, "Eve", victim.key)
    refused(eve.call("POST", "/rooms", {"name": "Eve"}), 401, "bad_key")
    refused(eve.call("PUT", "/me/key", {"key": new_key("Eve")}), 401, "bad_key")
    refused(Friend(api, "Eve").call("PUT", "/me/key", {"key": victim.key}), 401, "bad_key")
    refused(eve.call("DELETE", "/me"), 404, "no_such_person")
    assert card in victim.ids()


def test_cards_that_were_made_before_the_first_room_stay_and_are_not_swapped_away(api):
    ann = Friend(api, "Ann")
    card, bo = ann.collector.make(), Friend(api, "Bo").host()
    ann.join(bo.code)
    refused(ann.call("PUT", "/rockening/collection", {"key": new_key("other")}), 409, "has_cards")
    refused(bo.call("PUT", "/rockening/collection", {"key": ann.key}), 401, "bad_key")
    ok(ann.call("PUT", "/me/key", {"key": new_key("new")}))
    assert card in Collector(api, "Ann", new_key("new")).ids()
