import pytest

from greenroom.games.rockening.rules.actions import MakeBid, Offer
from greenroom.kernel.history import recorded
from greenroom.kernel.match import last_move
from greenroom.server.errors import Refusal
from greenroom.server.extensions.rockening.table.hooks import CollectionHooks
from greenroom.server.tables.core.commands import BotMove
from greenroom.server.tables.core.decide import Decision
from greenroom.server.tables.core.entries import Moved
from tests.server.clients import Person, ok, refused
from tests.server.rockening.collectors import (
    BAND,
    Collector,
    abandon,
    auction,
    bidding,
    hand,
    lobby,
    offer,
    sheet,
    started,
    taking,
    terms,
    trade,
    turn_of,
)


def holdings(friends):
    return [friend.ids() for friend in friends]


def pause(person):
    ok(person.call("PATCH", body={"paused": True, "pace": "instant"}))


def let_in(table, people, collector, seat):
    body = {
        "name": collector.name,
        "invite": table.invitation["invite"],
        "key": "new",
        "profile": collector.key,
    }
    knock = ok(table.spectator.call("POST", "/knocks", body))["id"]
    ok(people[2].call("PUT", f"/knocks/{knock}", {"seat": seat}))
    return Person(table.api, table.id, ok(table.spectator.call("POST", "/join", body))["token"])


def test_a_trade_changes_both_collections_and_stands(server, friends, ann, bo):
    hers, his, theirs = holdings(friends)
    people = started(friends)
    sold, paid = trade(people, blind=2)
    blind = set(hand(people[0])) & his - {paid}
    take_back = {"id": "back", "seq": people[0].state()["seq"]}
    refused(people[0].call("POST", "/take-backs", take_back), 409, "too_late")
    abandon(people)
    server.restart()
    assert len(blind) == 2
    assert holdings(friends) == [hers - {sold} | {paid} | blind, his - {paid} - blind | {sold}, theirs]
    assert (ann.ids(show="traded"), ann.ids(show="deck"), ann.ids(show="held")) == (
        {paid} | blind,
        ann.ids(),
        set(),
    )
    story = bo.get(f"/cards/{sold}")
    assert (story["owned"]["origin"], story["owned"]["received_from"]) == ("starter", "Ann")
    assert [(step["giver"], step["taker"]) for step in story["handovers"]] == [("Ann", "Bo")]


def test_a_collection_under_20_is_topped_up(friends, ann, bo):
    trade(started(friends), blind=2)
    assert (ann.profile()["top_up"], bo.profile()["top_up"]) == (0, 2)
    assert [ok(who.call("POST", "/top-up"))["cards"] for who in (ann, bo, bo)] == [22, 20, 20]


def test_a_traded_card_cannot_be_edited_and_a_full_deck_stays_at_60(friends, ann, bo):
    ann.load(sheet(range(40)))
    bo.load(sheet(range(20)))
    bo.bring(bo.ids(show="custom"))
    people = started(friends)
    _, paid = trade(people, blind=1)
    abandon(people)
    assert "traded" in refused(ann.call("PUT", f"/cards/{paid}", BAND), 409, "card_locked")
    assert (ann.profile()["cards"], ann.profile()["deck"]) == (61, 59)


def test_practice_changes_nothing(friends):
    before = [(friend.cards(), friend.get("/promises")) for friend in friends]
    trade(started(friends, stakes="practice"), blind=1, promise="A pie")
    assert [(friend.cards(), friend.get("/promises")) for friend in friends] == before
    assert not friends[0].profile()["traded"]


@pytest.mark.parametrize("reaching_disk", [False, True])
def test_a_trade_is_saved_with_its_move_or_not_at_all(server, friends, ann, reaching_disk):
    people, hers = started(friends), ann.ids()
    sold, paid = auction(people, promise="A pie")
    move, after = taking(people[0]), hers - {sold} | {paid}
    server.fail_next_write(reaching_disk)
    refused(people[0].send(move), 503, "storage")
    assert ann.ids() == (after if reaching_disk else hers)
    ok(people[0].send(move))
    server.restart()
    ok(people[0].send(move))
    assert (ann.ids(), ann.profile()["owed"]) == (after, 1)


@pytest.mark.parametrize(("status", "other"), [("kept", "forgiven"), ("forgiven", "kept")])
def test_only_the_one_who_is_owed_settles_a_promise(friends, ann, bo, status, other):
    people = started(friends)
    sold, _ = trade(people, promise="A <b>pie</b>")
    abandon(people)
    (promise,) = ann.get("/promises")["owed"]
    band = bo.get(f"/cards/{sold}")["owned"]["card"]["band"]
    said = [promise[field] for field in ("text", "debtor", "creditor", "band", "status")]
    assert said == ["A <b>pie</b>", "Bo", "Ann", band, "open"]
    assert bo.get("/promises") == {"owed": [], "owing": [promise]}
    assert friends[2].get("/promises") == {"owed": [], "owing": []}
    path = f"/promises/{promise['id']}"
    refused(bo.call("PUT", path, {"status": status}), 403, "not_owed")
    refused(friends[2].call("PUT", path, {"status": status}), 404, "no_such_promise")
    assert bo.profile()["owing"] == 1
    assert ok(ann.call("PUT", path, {"status": status})) == ok(ann.call("PUT", path, {"status": status}))
    refused(ann.call("PUT", path, {"status": other}), 409, "settled")
    assert (bo.get("/promises")["owing"][0]["status"], bo.profile()["owing"]) == (status, 0)


def bot_plays(server, person, seat, *actions):
    table = server.table(person.table_id)
    server.execute(person.table_id, BotMove(seat, [*map(table.game.action, actions)], table.changed_at))


def bot_offers(server, person):
    """The bot in seat 1 puts up a card."""
    while (active := (match := server.match(person.table_id)).actors()[0]) != 1:
        if active == 0:
            person.play({"type": "end_turn"})
        else:
            bot_plays(server, person, active, {"type": "end_turn"})
    bot_plays(server, person, 1, {"type": "offer", "card": (card := match.view(1).hand[0].id)})
    return card


def test_a_bot_trades_for_the_house(server, ann):
    (person,), hers = started([ann], ["casual"] * 2, stakes="keeps"), ann.ids()
    sold, paid = bot_offers(server, person), hand(person)[0]
    ok(person.send(bidding(person, [paid])))
    bot_plays(server, person, 1, {"type": "take_bid", "seat": 0, "revision": 1})
    abandon([person])
    assert ann.ids() == hers - {paid} | {sold}
    got = ann.get(f"/cards/{sold}")["owned"]
    assert (got["origin"], got["received_from"], got["card"]["standard"]) == (
        "bot",
        person.state()["seats"][1]["name"],
        True,
    )
    assert server.sql("SELECT id, held_by FROM rockening_cards WHERE owner IS NULL") == [(paid, None)]


@pytest.mark.parametrize("stakes", ["keeps", "practice"])
def test_bots_have_nothing_to_do_with_promises(server, ann, stakes):
    (person,) = started([ann], ["random"] * 2, stakes=stakes)
    bot_offers(server, person)
    assert "never in promises" in refused(person.send(bidding(person, promise="A pie")), 409, "no_promises")
    with pytest.raises(Refusal, match="never in promises"):
        bot_plays(server, person, 2, {"type": "promise", "text": "Oil"}, {"type": "make_bid"})
    ok(person.send(bidding(person, blind=1)))


def test_a_bot_whose_trade_is_refused_does_not_hold_up_the_table(server, ann):
    (person,), hers = started([ann], ["casual"] * 2, stakes="keeps"), ann.ids()
    bot_offers(server, person)
    ok(person.send(bidding(person, hand(person), blind=10)))
    bot_plays(server, person, 2, {"type": "pass"})
    assert server.casual_move(person.table_id, 1)[0]["type"] == "take_bid"
    ok(person.call("PATCH", "/me", {"profile": "another"}))
    ok(person.call("PATCH", body={"paused": False}))
    server.bots_rest(person.table_id)
    assert "declined" in [event["type"] for event in person.state(since=0)["events"]]
    assert ann.ids() == hers


def test_a_stand_in_never_trades(server, friends):
    people = started(friends)
    turn_of(people, 0)
    card = hand(people[0])[0]
    pause(people[0])
    ok(people[0].call("PUT", "/seats/0/stand-in"))
    with pytest.raises(Refusal, match="standing in"):
        bot_plays(server, people[0], 0, {"type": "offer", "card": card})


def test_the_clock_never_trades(server, friends):
    people = started(friends)
    turn_of(people, 0)
    runtime = server.runtime(people[0].table_id)

    def times_out(seat, action):
        match = runtime.table.match.copy()
        match.play(seat, action)
        forced = Decision(Moved(recorded(last_move(match)), None, timed_out=True), match)
        server.wait_for(runtime._log.append(runtime.table, forced))

    with pytest.raises(Refusal, match="clock never trades"):
        times_out(0, Offer(hand(people[0])[0]))
    offer(people[0])
    people[1].play({"type": "add_blind"})
    with pytest.raises(Refusal, match="clock never trades"):
        times_out(1, MakeBid())


def test_the_bid_of_somebody_who_has_left_cannot_be_taken(friends):
    people, before = started(friends), holdings(friends)
    auction(people)
    pause(people[0])
    ok(people[1].call("DELETE", "/me"))
    assert "left this game" in refused(people[0].send(taking(people[0])), 409, "cannot_trade")
    assert holdings(friends) == before


def test_a_game_is_played_out_after_somebody_leaves(friends, ann, bo):
    people, before = started([ann, bo], ["casual"]), bo.ids()
    ok(bo.call("DELETE", f"/holds/{people[0].table_id}"))
    ok(people[0].call("PATCH", body={"paused": False}))
    ok(people[0].call("PUT", "/seats/0/stand-in"))
    with people[0].live() as line:
        while line.next("state")["status"] != "over":
            pass
    assert (bo.ids(), bo.profile()["traded"], ann.profile()["holds"]) == (before, False, [])


def test_another_profile_may_play_a_seat_but_not_trade_its_cards(friends, ann, bo):
    people = started(friends)
    turn_of(people, 0)
    ok(people[0].call("PATCH", "/me", {"profile": "another"}))
    move = people[0].next_move({"type": "offer", "card": hand(people[0])[0]})
    assert refused(people[0].send(move), 409, "cannot_trade") == terms(people[0])["cannot_trade"]
    ok(people[0].call("PATCH", "/me", {"profile": ann.key}))
    assert terms(people[0])["cannot_trade"] is None
    offer(people[0])
    ok(people[1].call("PATCH", "/me", {"profile": ann.key}))
    assert "another collection" in refused(people[1].send(bidding(people[1], blind=1)), 409, "cannot_trade")
    people[1].play({"type": "pass"})


def test_freeing_one_s_cards_leaves_a_successor_seated(api, friends):
    table, people = lobby(friends)
    ok(people[0].call("POST", "/start"))
    successor = let_in(table, people, Collector(api, "Dee"), 2)
    assert "another collection" in terms(successor)["cannot_trade"]
    assert ok(friends[2].call("DELETE", f"/holds/{table.id}"))["holds"] == []
    assert not successor.state()["seats"][2]["stand_in"]


def test_freed_cards_stay_out_of_trades_when_their_owner_comes_back(friends, bo):
    table, people = lobby(friends)
    pause(people[0])
    ok(people[0].call("POST", "/start"))
    turn_of(people, 0)
    offer(people[0])
    ok(people[1].call("DELETE", "/me"))
    back = let_in(table, people, bo, 1)
    assert "left this game" in refused(back.send(bidding(back, blind=1)), 409, "cannot_trade")


@pytest.mark.parametrize(("stakes", "checked"), [("practice", 1), ("keeps", 4)])
def test_only_a_move_that_may_concern_a_collection_runs_the_hook(friends, monkeypatch, stakes, checked):
    people, calls = started(friends, stakes=stakes), []
    monkeypatch.setattr(CollectionHooks, "on_move", lambda *call: calls.append(call))
    auction(people)
    people[2].play({"type": "pass"})
    ok(people[2].send(bidding(people[2], promise="A beer")))
    ok(people[0].send(taking(people[0])))
    turn_of(people, 1)
    assert len(calls) == checked
