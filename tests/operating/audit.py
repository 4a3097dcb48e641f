"""What a party was told, against the stored log, which is replayed without the server."""

import json
from collections import Counter

import greenroom
from greenroom.kernel.codec import from_json
from greenroom.kernel.history import RecordedMove, in_order
from greenroom.kernel.records.replay import replay_move
from tests.databases import sql
from tests.operating.parties import Acknowledged, RoomParty, digest
from tests.rooms.sample_room import plain
from tests.server.clients import ok

KINDS = (
    "moves by HTTP",
    "moves by socket",
    "changes to standing orders",
    "moves made by orders",
    "views",
    "arrivals and departures in rooms",
    "lines of chat",
    "results in standings",
)


def check_nothing_lost(party, database):
    """Returns how many it checked, of each of the `KINDS`."""
    rows = sql(database, "SELECT seq, body FROM entries WHERE table_id = ? ORDER BY seq", party.id)
    assert [seq for seq, _ in rows] == list(range(1, len(rows) + 1))
    entries = {seq: json.loads(body) for seq, body in rows}
    checked = Counter()
    _check_moves(party, entries, checked)
    _check_orders(party, entries, checked)
    match = _replay(party, entries, checked)
    assert match.over
    assert greenroom.to_json(match.view(0)) == ok(party.call(0, "GET"))["view"]
    if isinstance(party, RoomParty):
        _check_room(party, match, database, checked)
    if party.game.name == "rockening":
        _check_owners(party, match, database)
    return +checked


def _check_moves(party, entries, checked):
    stored = [
        (entry["id"], Acknowledged(seq, entry["move"]["seat"], entry["move"]["actions"]))
        for seq, entry in entries.items()
        if entry["type"] == "moved" and entry["id"] is not None
    ]
    assert stored == list(party.acknowledged.items())
    checked.update(f"moves by {move_id.split('-')[0]}" for move_id, _ in stored)


def _check_orders(party, entries, checked):
    stored = [(seq, entry) for seq, entry in entries.items() if entry["type"] == "ordered"]
    # One that was sent again after the game's end may have been stored the first time.
    sent = [it for number, it in enumerate(party.order_changes) if it.answered_at or number < len(stored)]
    for (seq, entry), change in zip(stored, sent, strict=True):
        assert (entry["seat"], entry["kind"], bool(entry["order"])) == change[:3]
        assert change.sent_at < seq <= (change.answered_at or len(entries))
    checked["changes to standing orders"] += len(stored)


def _replay(party, entries, checked):
    """Each view that anybody saw is still the one at its seq, and each order made the move that it should."""
    match, standing = None, set()
    for seq, entry in entries.items():
        if entry["type"] == "started":
            match = greenroom.replay(entry["record"])
        elif entry["type"] == "ordered":
            standing ^= {(entry["seat"], entry["kind"])}
        elif entry["type"] == "moved":
            move = from_json(RecordedMove, entry["move"], ValueError, "A stored move")
            if entry["by_order"]:
                wanted = party.move_by_orders(standing, match.view(move.seat))
                assert greenroom.to_json(wanted) == entry["move"]["actions"]
                checked["moves made by orders"] += 1
            replay_move(match, move, seq)
        for seat, views in party.seen.get(seq, {}).items():
            assert views == {digest(greenroom.to_json(match.view(seat)))}
            checked["views"] += 1
    assert max(party.seen) <= len(entries)
    return match


def _check_room(party, match, database, checked):
    room, seats = ok(party.in_the_room("GET")), range(len(party.tokens))
    standings = [(f"Player {seat}", 1, seat in match.winners) for seat in seats]
    standings += [(guest, 0, 0) for guest in party.guests]
    assert [(it["name"], it["played"], it["wins"]) for it in room["people"]] == standings
    indexed = sql(database, "SELECT person FROM room_members WHERE room = ?", room["id"])
    assert {person for (person,) in indexed} == {it["id"] for it in room["people"]}
    assert sql(database, "SELECT id FROM tables WHERE room = ?", room["id"]) == [(party.id,)]

    lines = sql(database, "SELECT said, text FROM room_lines WHERE room = ? ORDER BY number", room["id"])
    announced = [plain(text) for said, text in lines if not said]
    assert [text for text in announced if text.endswith((" joined", " left the room"))] == party.comings
    chat = [text for said, text in lines if said]
    assert chat == [text for text, answered in party.chat.items() if answered or text in chat]
    checked["results in standings"] += len(seats)
    checked["arrivals and departures in rooms"] += len(party.comings)
    checked["lines of chat"] += len(chat)


def _check_owners(party, match, database):
    """Each person has what they brought, as changed by the game's trades, and so no card is with two."""
    owners = {owned["card"]["id"]: seat for seat, cards in enumerate(party.brought) for owned in cards}
    for *_, events in in_order(match._history):
        for trade in (event for event in events if event.type == "traded"):
            owners[trade.card.id] = trade.buyer
            owners |= {card.id: trade.seller for card in trade.shown + trade.blind}
    for seat in range(len(party.tokens)):
        cards = party.collection(seat)
        assert sorted(it["card"]["id"] for it in cards) == sorted(c for c, s in owners.items() if s == seat)
    house = {card for (card,) in sql(database, "SELECT id FROM rockening_cards WHERE owner IS NULL")}
    assert {card for card, seat in owners.items() if seat >= len(party.tokens)} <= house
    assert sql(database, "SELECT id FROM rockening_cards WHERE held_by = ?", party.id) == []
