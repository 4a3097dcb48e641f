"""People download and delete their own data, and the server's owner deletes what is old."""

import json
from contextlib import suppress

import pytest

from greenroom.cli.backup import finder
from greenroom.kernel.errors import GreenroomError
from greenroom.server.tables.core.commands import ChangeSettings
from greenroom.store.backup import back_up
from tests.databases import contents
from tests.server.clients import Person, ok, refused
from tests.server.rockening.collectors import trade
from tests.server.rooms.friends import Friend, night

pytestmark = pytest.mark.parametrize("database", ["sqlite", "postgresql"], indirect=True)


def trading(api, *names):
    """A room in a game for keeps, in which the first two have traded."""
    friends = night(api, *names)
    for friend in friends:
        friend.agree()
    (table,) = friends[0].start("rockening")
    trade([friend.at(table) for friend in friends], promise="A song")
    return table, friends


def test_a_person_downloads_their_data_and_then_leaves_no_name_or_word_behind(server, api, monkeypatch):
    table, (zelda, bo, cy) = trading(api, "Zelda", "Bo", "Cy")
    card = zelda.collector.make(band="Quixotic Moths")
    ok(zelda.do("POST", "/chat", {"text": "Xylophones"}))
    ok(zelda.at(table).call("POST", "/chat", {"text": "Xylophones again"}))
    ok(bo.do("POST", "/chat", {"text": "Mine alone"}))
    ok(zelda.do("DELETE", f"/people/{cy.id}"))
    ok(zelda.do("PATCH", f"/people/{zelda.id}", {"name": "Zanna"}))
    data = ok(zelda.call("GET", "/me/export"))
    assert (data["name"], [it["id"] for it in data["rooms"]]) == ("Zanna", [zelda.room_id])
    assert [[it["text"] for it in data["chat"]], data["games"][0]["chat"]] == [
        ["Xylophones"],
        ["Xylophones again"],
    ]
    assert "Quixotic Moths" in json.dumps(data["collection"])
    assert data["promises"]["owed"][0]["text"] == "A song"
    assert [word for word in ("Mine alone", zelda.key) if word in json.dumps(data)] == []

    kept, stale, bos = bo.collector.ids(), server.runtime(table), bo.id

    async def reload(changed, reload=server.services.rooms.reload):
        with suppress(GreenroomError):  # a call that gets to the table's old copy first
            await stale.execute(ChangeSettings(bos, pace="slow" if table in changed else None))
        await reload(changed)

    monkeypatch.setattr(server.services.rooms, "reload", reload)
    with zelda.live() as line:
        line.next("room")
        ok(zelda.call("DELETE", "/me"))
        assert line.close_code() in (4401, 4403)
    refused(zelda.call("GET", "/me"), 401, "key_replaced")
    stored = repr(contents(server.database))
    assert [it for it in ("Zelda", "Zanna", "Xylophones", "Quixotic", card) if it in stored] == []
    state = bo.at(table).state()
    assert (state["status"], state["host"], state["seats"][0]["name"]) == ("playing", 1, "Somebody")
    assert (bo.room()["host"], bo.collector.ids()) == (bo.id, kept)
    assert {"Mine alone", "Somebody removed Cy"} <= set(bo.lines())


def test_somebody_who_knocks_under_a_player_s_name_and_is_deleted_erases_nothing_of_that_player_s(api):
    table, eve = api.table("bebop", ["human"] * 2), Friend(api, "Eve")
    player, _ = table.started()
    ok(eve.at(table.id).call("POST", "/knocks", {"name": "Player 0", "invite": table.invitation["invite"]}))
    ok(player.call("POST", "/chat", {"text": "Still here"}))
    ok(player.call("PATCH", body={"paused": True}))
    before = player.state(since=0)
    ok(eve.call("DELETE", "/me"))
    after = player.state(since=0)
    assert (after["chat"], after["notes"], after["knocks"]) == (before["chat"], before["notes"], [])


def test_a_collection_that_has_a_link_of_its_own_outlasts_the_person_who_brought_it_along(api):
    ann, link = Friend(api, "Ann"), Friend(api, "link").collector
    card = link.make()
    ok(ann.call("PUT", "/rockening/collection", {"key": link.key}))
    ok(ann.call("DELETE", "/me"))
    assert card in link.ids()


def a_year_ago(server, table, room):
    server.sql("UPDATE entries SET at = at - 31536000 WHERE table_id = ?", table)
    server.sql("UPDATE rooms SET used_at = used_at - 31536000 WHERE id = ?", room)


def test_the_owner_lists_and_deletes_old_games_rooms_and_collections(server, api):
    owner = Friend(api, "", server.owner_key)
    old, (ann, bo, cy) = trading(api, "Ann", "Bo", "Cy")
    (recent,), cards, other_room = ann.start(), bo.collector.ids(), bo.host()
    a_year_ago(server, old, ann.room_id)
    listed = {it["kind"]: it["oldest"] for it in ok(owner.call("GET", "/owner/data", days=300))}
    assert {kind: [it["id"] for it in its] for kind, its in listed.items()} == {
        "games": [old],
        "rooms": [ann.room_id],
        "editions": [],
        "collections": [],
    }
    assert listed["games"][0]["about"] == "rockening, playing: Ann, Bo, Cy"
    refused(owner.call("DELETE", "/owner/data/games"), 422, "bad_request")

    with ann.at(old).live() as line:
        line.next("state")
        assert ok(owner.call("DELETE", "/owner/data/games", days=300)) == {"deleted": 1}
        assert line.close_code() == 4409
    refused(ann.at(old).call("GET"), 404, "no_such_table")
    assert ok(owner.call("DELETE", f"/owner/data/games/{old}")) == {"deleted": 0}
    assert (bo.collector.ids(), bo.collector.profile()["holds"]) == (cards, [])
    assert [it["id"] for it in bo.me()["tables"]] == [recent]

    with cy.live() as line:
        line.next("room")
        assert ok(owner.call("DELETE", f"/owner/data/rooms/{ann.room_id}")) == {"deleted": 1}
        assert line.close_code() == 4404
    refused(Person(api, recent, None).call("GET"), 404, "no_such_table")
    assert ([it["id"] for it in bo.me()["rooms"]], bo.collector.ids()) == ([other_room.room_id], cards)

    ((profile,),) = server.sql("SELECT owner FROM rockening_cards WHERE id = ?", min(cards))
    anns = ann.collector.ids()
    assert ok(owner.call("DELETE", f"/owner/data/collections/{profile}")) == {"deleted": 1}
    assert (bo.collector.ids() & cards, ann.collector.ids()) == (set(), anns)


def test_the_command_lists_while_the_server_runs_and_deletes_only_when_told_to(server, api, run, tmp_path):
    ann, _ = night(api, "Ann", "Bo")
    (old,), (recent,) = ann.start(), ann.start()
    a_year_ago(server, old, ann.room_id)
    place = server.database
    code, out, _ = run(f"data list rooms --days 300 --db {place}")
    assert (code, out.split()[0], out.splitlines()[-1]) == (0, ann.room_id, "Rooms: 1")
    assert "Ann’s room: Ann, Bo" in out

    def games(days):
        return [it["id"] for it in json.loads(run(f"data list games --days {days} --json --db {place}")[1])]

    assert games(300) == [old]
    if "://" not in place:
        assert "another Greenroom is using it" in run(f"data delete games {old} --yes --db {place}")[2]
        back_up(place, place := tmp_path / "stopped.db", finder())
    for mistake in ("games", f"games {old} --days 1", f"games {old} abc", "gmes --days 1"):
        assert run(f"data delete {mistake} --yes --db {place}")[0] == 1
    assert run(f"data delete games --days 300 --yes --db {place}")[:2] == (0, "Games deleted: 1\n")
    assert (old in games(0), recent in games(0)) == (False, True)
    ok(Friend(api, "", server.owner_key).call("DELETE", f"/owner/data/rooms/{ann.room_id}"))
