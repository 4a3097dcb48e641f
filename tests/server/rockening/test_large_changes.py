"""Imports and undos of many steps, which are saved whole or not at all whatever happens between them."""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from greenroom.server import bulk
from greenroom.server.extensions.rockening.bulk import journal, steps
from greenroom.server.extensions.rockening.collection import owners
from greenroom.server.extensions.rockening.table import host_list
from greenroom.store.errors import StoreError
from tests.server.clients import PATIENCE, bearer, ok, refused
from tests.server.rockening.collectors import lobby, sheet, started

BEFORE, AFTER = [1, 2], [10, 20, 30]


@pytest.fixture(autouse=True)
def short_steps(monkeypatch):
    monkeypatch.setattr(steps, "STEP_ROWS", 3)
    monkeypatch.setattr(journal, "STORED_AT_ONCE", 1)
    monkeypatch.setattr(bulk, "REST", 0)


def fights(collector):
    return [owned["card"]["fights"] for owned in collector.cards(show="custom")]


def left_over(server):
    return server.sql("SELECT 1 FROM rockening_steps") + server.sql("SELECT 1 FROM rockening_unfinished")


def tidy(server, later=0):
    server.wait_for(journal.tidy(server.services.bulk, time.time() + later))


def dying_after(server, writes):
    """No later write reaches the disk, as after a crash. Returns the function that ends this."""
    store, made = server.services.store, count()
    write = store.write

    async def dying(job):
        if next(made) >= writes:
            raise StoreError("disk I/O error")
        return await write(job)

    store.write = dying
    return lambda: delattr(store, "write")


@pytest.mark.parametrize("change", ["import", "undo"])
def test_a_crash_after_any_write_leaves_all_of_a_change_or_none(server, ann, change):
    ann.load(sheet(BEFORE))
    if change == "undo":
        ann.load(sheet(AFTER))
    first, last = (BEFORE, AFTER) if change == "import" else (AFTER, BEFORE)

    def importing():
        return ann.call("POST", "/import", content=sheet(AFTER))

    def undoing():
        return ann.call("POST", f"/imports/{ann.get('/imports')[0]['id']}/undo")

    forward, back = (importing, undoing) if change == "import" else (undoing, importing)
    seen = []
    for writes in count():
        revive = dying_after(server, writes)
        answer = forward()
        revive()
        seen.append(fights(ann))
        assert len(ann.get("/imports")) == (1 if seen[-1] == BEFORE else 2)
        if answer.is_success:
            break
        if seen[-1] == last:
            ok(back())
    # Two steps are stored, and the third write commits. Three more finish.
    assert seen == [first] * 3 + [last] * 4
    assert left_over(server)
    tidy(server, later=journal.ABANDONED_AFTER + 1)
    assert (left_over(server), fights(ann)) == ([], last)


def test_no_game_takes_half_of_an_import_and_the_server_finishes_it_unasked(server, friends, ann):
    ann.load(sheet(BEFORE))
    _, people = lobby(friends)
    revive = dying_after(server, 3)
    refused(ann.call("POST", "/import", content=sheet(AFTER), once="x"), 503, "storage")
    revive()
    assert "still being saved" in refused(people[0].call("POST", "/start"), 409, "deck_not_ready")
    tidy(server, later=journal.ABANDONED_AFTER + 1)
    ok(people[0].call("POST", "/start"))
    assert fights(ann) == AFTER
    assert ann.load(sheet(AFTER), once="x")["updated"] == 2


def test_a_plan_that_is_outdated_while_it_is_stored_is_made_again(server, friends, ann):
    ann.load(sheet(BEFORE))
    asked, allowed = server.hold_next_write()
    with ThreadPoolExecutor(1) as pool:
        result = pool.submit(ann.load, sheet(AFTER))
        assert asked.wait(PATIENCE)
        started(friends)
        allowed.set()
    assert (result.result()["uneditable"], fights(ann), left_over(server)) == (2, [1, 2, 30], [])


def test_a_large_collection_is_gone_at_once_and_deleted_in_steps(server, api, ann, monkeypatch):
    monkeypatch.setattr(owners, "DELETED_AT_ONCE", 8)
    ann.load(sheet(range(10)))
    old, owner = ann.ids(), bearer(server.owner_key)
    (listed,) = ok(api.http.get("/api/rockening/owner/profiles", headers=owner))
    ok(api.http.delete(f"/api/owner/data/collections/{listed['id']}", headers=owner))
    assert left_over(server)
    assert ok(api.http.get("/api/rockening/owner/profiles", headers=owner)) == []
    assert not (new := ann.ids()) & old
    tidy(server)
    assert {card for (card,) in server.sql("SELECT id FROM rockening_cards")} == new
    assert left_over(server) + server.sql("SELECT 1 FROM rockening_import_changes") == []


def test_a_long_list_deals_one_card_from_each_run(server, friends, ann, monkeypatch):
    monkeypatch.setattr(steps, "STEP_ROWS", 400)
    monkeypatch.setattr(host_list, "MOST_OF_A_RUN", 3)
    ann.load(sheet(range(200)))
    for person in started(friends, cards="host"):
        view = person.state()["view"]
        dealt = view["hand"] + view["deck"] + view["players"][view["seat"]]["flipped"]
        assert sorted(card["fights"] // 10 for card in dealt) == [*range(20)]
