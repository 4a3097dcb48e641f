import pytest

from greenroom.games.rockening import Rockening
from tests.server.clients import bearer, ok, refused
from tests.server.rockening.collectors import Collector, abandon, lobby, sheet, started, terms, trade


def bring_only(collector, fights):
    collector.load(sheet(fights))
    collector.bring(collector.ids(show="custom"))


def decks(server, person):
    return server.match(person.table_id).record()["options"]["decks"]


@pytest.mark.parametrize(
    ("humans", "options", "for_keeps"),
    [
        (1, {}, False),
        (2, {}, True),
        (1, {"stakes": "keeps"}, True),
        (3, {"stakes": "practice"}, False),
        (3, {"stakes": "keeps", "cards": "host"}, False),
    ],
)
def test_the_stakes_are_said_before_anybody_sits_down(api, humans, options, for_keeps):
    table = api.table("rockening", ["human"] * humans + ["casual"] * (3 - humans), options=options)
    said = terms(table.spectator)
    assert (said["for_keeps"], said["cards"]) == (for_keeps, options.get("cards", "own"))
    assert ("is for keeps" if for_keeps else "is not for keeps") in said["summary"]
    assert [seat["size"] for seat in said["seats"]] == [None] * humans + [20] * (3 - humans)


@pytest.mark.parametrize(
    ("seated", "leaving", "options", "for_keeps", "undecided"),
    [
        (1, 0, {}, False, True),
        (2, 0, {}, True, False),
        (2, 1, {}, False, True),
        (3, 1, {}, True, False),
        (1, 0, {"stakes": "keeps"}, True, False),
        (2, 0, {"stakes": "practice"}, False, False),
        (1, 0, {"cards": "edition"}, False, False),
    ],
)
def test_the_host_is_told_the_stakes_that_start_with_bots_in_the_open_seats(
    api, friends, seated, leaving, options, for_keeps, undecided
):
    table = api.table("rockening", ["human"] * 3, options=options)
    host, *guests = [friend.sit(table) for friend in friends[:seated]]
    for guest in guests[:leaving]:
        ok(guest.call("DELETE", "/me"))
    said = terms(host)
    assert (said["for_keeps"], said["undecided"]) == (for_keeps, undecided)
    assert terms(table.spectator)["for_keeps"] == (for_keeps or undecided)
    for number, seat in enumerate(host.state()["seats"]):
        if seat["name"] is None:
            ok(host.call("PUT", f"/seats/{number}", {"kind": "casual", "if_empty": True}))
    ok(host.call("POST", "/start"))
    assert (terms(host)["for_keeps"], terms(host)["undecided"]) == (for_keeps, False)


def test_held_cards_block_a_start_only_once_it_would_be_for_keeps(api, friends, ann, bo):
    started(friends)
    table = api.table("rockening", ["human"] * 3)
    host = ann.sit(table)
    assert terms(host)["blockers"] == []
    bo.sit(table)
    assert "holds 20 of the cards" in terms(host)["blockers"][0]


def test_a_bot_meant_for_an_open_seat_does_not_unseat_a_friend_who_got_there_first(friends):
    _, (host, guest) = lobby(friends[:2], ["casual"])
    answer = host.call("PUT", "/seats/1", {"kind": "casual", "if_empty": True})
    assert "has just taken a seat" in refused(answer, 409, "stale")
    assert guest.state()["seat"] == 1


def test_the_stakes_stay_as_they_began(friends):
    people = started(friends[:2], ["casual"])
    ok(people[1].call("DELETE", "/me"))
    assert terms(people[0])["for_keeps"]


def test_another_game_s_table_has_no_cards(api):
    refused(api.table("bebop", ["human"] * 2).spectator.call("GET", "/rockening"), 404, "not_found")


@pytest.mark.parametrize(
    ("fights", "warning"),
    [
        ([20, 20, 20, 20, 19, 19], "cannot reach 100"),
        ([20] * 6, None),
        ([99] * 6, None),
        ([100] * 6, "alone"),
    ],
)
def test_warnings_about_fights(friends, ann, fights, warning):
    bring_only(ann, fights)
    table, _ = lobby(friends)
    seat = terms(table.spectator)["seats"][0]
    assert (seat["size"], seat["blockers"], seat["warnings"]) == (6, [], ann.profile()["deck_warnings"])
    assert [warning in said for said in seat["warnings"]] == ([True] if warning else [])


def test_each_brings_the_deck_that_they_chose(server, friends, ann):
    ann.bring(sorted(ann.ids())[:7])
    brought = decks(server, started(friends)[0])
    assert [{card["id"] for card in deck} for deck in brought] == [f.ids(show="deck") for f in friends]
    assert ann.ids(show="held") == ann.ids(show="deck")


def test_only_the_standard_set(server, friends, ann):
    bring_only(ann, range(6))
    _, people = lobby(friends, cards="standard")
    assert "6 standard cards, and has 0" in refused(people[0].call("POST", "/start"), 409, "deck_not_ready")
    ann.bring(ann.ids())
    assert "(6) stay out" in terms(people[0])["seats"][0]["warnings"][0]
    ok(people[0].call("POST", "/start"))
    assert {card["id"] for card in decks(server, people[0])[0]} == ann.ids(show="standard")


def test_decks_dealt_from_the_host_s_list(server, friends, ann):
    _, people = lobby(friends, cards="host", stakes="keeps")
    assert "host's list" in refused(people[0].call("POST", "/start"), 409, "deck_not_ready")
    ann.load(sheet(range(60)))
    before = [friend.cards() for friend in friends]
    ok(people[0].call("POST", "/start"))
    dealt = decks(server, people[0])
    assert [sorted(card["fights"] // 3 for card in deck) for deck in dealt] == [list(range(20))] * 3
    assert len({card["band"] for deck in dealt for card in deck}) == 60
    trade(people, promise="A pie")
    assert [friend.cards() for friend in friends] == before
    assert not terms(people[0])["for_keeps"]


def test_fresh_decks_are_for_practice_and_come_from_no_collection(server, friends):
    _, people = lobby(friends, cards="edition", stakes="keeps")
    before = [friend.cards() for friend in friends]
    ok(people[0].call("POST", "/start"))
    assert [len(deck) for deck in decks(server, people[0])] == [20] * 3
    trade(people)
    assert [friend.cards() for friend in friends] == before
    assert not terms(people[0])["for_keeps"]


def test_a_short_list_is_dealt_to_everybody(server, ann):
    ann.load(sheet(range(6)))
    dealt = decks(server, started([ann], ["casual"] * 2, cards="host")[0])
    assert [sorted(card["fights"] for card in deck) for deck in dealt] == [list(range(6))] * 3


def test_one_collection_cannot_sit_twice_for_keeps(api, ann, bo):
    _, people = lobby([ann, bo, Collector(api, "Twin", ann.key)])
    (blocker,) = terms(people[1])["blockers"]
    assert "same collection" in blocker
    assert refused(people[0].call("POST", "/start"), 409, "deck_not_ready") == blocker
    assert ann.ids(show="held") == set()
    ok(people[0].call("PATCH", body={"options": {"stakes": "practice"}}))
    ok(people[0].call("POST", "/start"))
    trade(people)


def test_a_card_is_in_one_game_for_keeps_until_its_owner_leaves(api, friends, ann):
    first = started(friends)
    table, people = lobby([ann, Collector(api, "Dee")], ["casual"])
    assert "holds 20 of the cards" in refused(people[0].call("POST", "/start"), 409, "deck_not_ready")
    (hold,) = terms(people[0])["holds"]
    assert (hold["table"], hold["players"]) == (first[0].table_id, ["Ann", "Bo", "Cy"])
    assert ({card["id"] for card in hold["cards"]}, ann.profile()["holds"]) == (ann.ids(), [hold])
    for other in (people[1], table.spectator):
        assert hold["table"] not in other.call("GET", "/rockening").text
    started([ann], ["casual"] * 2)  # practice needs no free cards

    refused(Collector(api, "Dee").call("DELETE", f"/holds/{hold['table']}"), 404, "no_such_hold")
    assert ok(ann.call("DELETE", f"/holds/{hold['table']}"))["holds"] == []
    refused(first[0].call("GET"), 401, "bad_token")
    assert first[1].state()["seats"][0]["stand_in"]
    ok(people[0].call("POST", "/start"))
    # Neither leaving again nor the first game's end lets go of what the second holds.
    ok(ann.call("DELETE", f"/holds/{hold['table']}"))
    abandon(first[1:])
    assert {owned["held_by"] for owned in ann.cards()} == {table.id}


def test_a_damaged_game_does_not_keep_cards(server, friends, ann):
    table = started(friends)[0].table_id
    server.sql("UPDATE entries SET body = 'scribble' WHERE table_id = ? AND seq = 1", table)
    server.restart()
    with pytest.MonkeyPatch.context() as quiet:
        quiet.setattr("greenroom.server.tables.storage.logger.disabled", True)
        quiet.setattr("greenroom.store.condition.logger.disabled", True)
        assert ok(ann.call("DELETE", f"/holds/{table}"))["holds"] == []


def test_a_custom_edition_sets_deadline_but_cannot_mint_standard_cards(server, api, ann):
    edition = Rockening.standard_edition.read_text(encoding="utf-8")
    edition = edition.replace("deadline = 100", "deadline = 400").replace('band = "', 'band = "Fake ')
    table, (host,) = lobby([ann], ["casual"] * 2, stakes="keeps")
    ok(api.http.put(f"/api/tables/{table.id}/edition", content=edition, headers=bearer(host.token)))
    assert "cannot reach 400" in terms(host)["seats"][0]["warnings"][0]
    ok(host.call("POST", "/start"))
    assert {(card["band"][:5], card["standard"]) for card in decks(server, host)[1]} == {("Fake ", False)}
