"""A room's history and standings go by person."""

from dataclasses import replace

import pytest

from greenroom.server.tables.seat_index import index_seats
from tests.server.clients import ok, refused
from tests.server.rooms.friends import Friend, night

pytestmark = pytest.mark.parametrize("database", ["sqlite", "postgresql"], indirect=True)


def won_by(server, host, people, *winners):
    """A game of those people. Its result is put in the index, which saves playing it."""
    (table,) = host.start(people=[person.id for person in people])
    for person in people:
        ok(person.at(table).call("PUT", "/abandon"))
    setup = server.table(table).setup

    def job(connection, room):
        index_seats(connection, table, setup, winners)
        return room

    server.wait_for(server.services.rooms.write(host.room_id, job))
    return table


def test_a_finished_game_counts_stays_on_the_list_and_is_not_changed_by_the_crowd(server, three):
    ann, bo, cy = three
    (table,) = ann.start(people=[ann.id, bo.id])
    before = ann.at(table).state()["seq"]
    ok(cy.do("POST", f"/games/{table}/cheers", {"seat": 1, "kind": "horns"}))
    ok(cy.do("PUT", f"/games/{table}/favourite", {"seat": 1}))
    refused(bo.do("PUT", f"/games/{table}/favourite", {"seat": 1}), 403, "not_your_seat")
    room = ann.room()
    assert [(it["seat"], it["kind"]) for it in room["cheers"]] == [(1, "horns")]
    assert [it["fans"] for it in room["tables"][0]["players"]] == [0, 0]
    assert ann.at(table).state()["seq"] == before

    server.play_out([ann.at(table)])
    wins = [int(seat in server.match(table).winners) for seat in range(2)]
    assert (
        cy.standings() == cy.standings("_tonight") == {"Ann": (1, wins[0]), "Bo": (1, wins[1]), "Cy": (0, 0)}
    )
    (listed,) = ok(cy.do("GET", "/games"))
    assert [(it["won"], it["fans"]) for it in listed["players"]] == [(wins[0], 0), (wins[1], 1)]
    assert [(it["id"], it["status"], it["your_turn"]) for it in bo.me()["tables"]] == [(table, "over", False)]
    assert not bo.me()["tables"][0]["gig"]
    assert (ok(bo.call("GET", "/me/games")), ok(bo.call("GET", "/me/games", skip=1))) == (
        bo.me()["tables"],
        [],
    )
    assert ok(bo.at(table).call("GET", "/replay"))["own_seat"] == 1
    assert (bool(bo.me()["at_stake"]), cy.me()["at_stake"]) == (True, None)


def test_wins_follow_the_person_through_other_seats_leaving_and_nights(server, api, three):
    ann, bo, cy = three
    last_week = won_by(server, ann, [ann, bo], 1)
    server.sql("UPDATE tables SET created_at = created_at - 604800 WHERE id = ?", last_week)
    won_by(server, ann, [bo, cy, ann], 0, 2)
    won_by(server, ann, [ann, bo])  # abandoned
    assert ann.standings() == {"Ann": (2, 1), "Bo": (2, 2), "Cy": (1, 0)}
    assert ann.standings("_tonight") == {"Ann": (1, 1), "Bo": (1, 1), "Cy": (1, 0)}

    ok(bo.do("DELETE", f"/people/{bo.id}"))
    namesake = Friend(api, "Bo", Friend(api, "another Bo").key).join(ann.code)
    won_by(server, ann, [ann, namesake], 0)
    assert bo.join(ann.code).standings() == {"Ann": (3, 2), "Cy": (1, 0), "Bo": (1, 0), "Bo 2": (2, 2)}


def test_the_host_moves_one_room_s_standings_and_seats_to_a_new_self_and_nothing_else(server, api):
    ann, bo = night(api, "Ann", "Bo")
    elsewhere, card = bo.host(), bo.collector.make()
    won_by(server, elsewhere, [elsewhere], 0)
    won_by(server, ann, [ann, bo], 1)
    (running,) = ann.start()
    (new,) = ann.invite("Bo again")
    hand, path = bo.at(running).state()["view"], f"/people/{bo.id}/successor"
    refused(ann.do("PUT", path, {"person": new.id}), 409, "present")
    runtime = server.services.rooms.in_memory(ann.room_id)

    async def everybody_goes():
        runtime.presence = replace(runtime.presence, polling_until={})

    server.wait_for(everybody_goes())
    refused(new.do("PUT", path, {"person": new.id}), 403, "not_host")
    ok(ann.do("PUT", path, {"person": new.id}))

    assert new.standings() == {"Ann": (1, 0), "Bo": (1, 1)}
    assert new.lines()[-1] == "Ann gave Bo’s place to Bo again, who is Bo on a new device"
    assert new.at(running).state()["view"] == hand
    assert [room["id"] for room in new.me()["rooms"]] == [ann.room_id]
    assert card not in new.collector.ids()
    refused(bo.at(running).call("GET"), 401, "bad_token")
    assert (elsewhere.standings(), card in bo.collector.ids()) == ({"Bo": (1, 1)}, True)
