"""A table as one seat, or a spectator, is told of it.

This runs for every socket after every move, so `messages.TableState` is put together from pieces of JSON,
and what is the same for all seats is made once.
"""

from weakref import WeakKeyDictionary

from pydantic_core import to_json as dump

from greenroom.kernel.codec import to_json
from greenroom.kernel.game import rules_of
from greenroom.server.company import knock_id
from greenroom.server.log import Log, after
from greenroom.server.table import Table
from greenroom.server.view_json import ViewWriter, actions_json, data_json

_shared: WeakKeyDictionary[Table, tuple[int, bytes]] = WeakKeyDictionary()
_writers: WeakKeyDictionary[Table, ViewWriter] = WeakKeyDictionary()


def state_json(
    table: Table, holder: str | None, since: int | None, with_preview: bool, announced: bool = False
) -> bytes:
    """`announced` says that it is one of the several states that follow an announcement."""
    log = table.log
    seat = None if holder is None else table.seat_of(holder)
    since = log.seq if since is None else since
    own = {
        "seat": seat,
        "moved_at": 0 if seat is None else log.moved_at.get(seat, 0),
        # A watcher's link must not let anybody into the call.
        "voice_url": "" if seat is None else log.setup.voice_url,
        "can_take_back": log.can_take_back(seat),
    }
    events = [b'%b,"seq":%d}' % (data_json(event)[:-1], seq) for seq, event in log.events_since(since, seat)]
    return b'{%b,%b,%b,%b,"events":[%b]}' % (
        _shared_facts(table) if announced else _facts(table),
        _told(log, since),
        dump(own)[1:-1],
        _game_part(table, seat, with_preview),
        b",".join(events),
    )


def _game_part(table: Table, seat: int | None, with_preview: bool) -> bytes:
    log = table.log
    if log.match is None:
        return b'"actors":[],"view":null,"legal":[],"preview":null'
    view, playing = log.match.view(seat), log.status == "playing"
    if (writer := _writers.get(table)) is None:
        writer = _writers[table] = ViewWriter(type(view))
    legal = actions_json(view.legal)
    return b'"actors":%b,"view":%b,"legal":%b,"preview":%b' % (
        dump(view.actors if playing else ()),
        writer.write(view, legal),
        legal if playing else b"[]",
        dump(to_json(rules_of(log.game).preview(view))) if with_preview else b"null",
    )


def _told(log: Log, since: int) -> bytes:
    if since >= log.told_at:
        return b'"chat":[],"notes":[],"taken_back":[]'
    told = {
        "chat": [
            {"seq": seq, "seat": said.seat, "name": said.name, "badge": said.badge, "text": said.text}
            for seq, said in after(log.chat, since)
        ],
        "notes": [{"seq": seq, "text": text} for seq, text in after(log.notes, since)],
        "taken_back": [cancelled for _, cancelled in after(log.taken_back, since)],
    }
    return dump(told)[1:-1]


def _shared_facts(table: Table) -> bytes:
    if (made := _shared.get(table)) is None or made[0] != table.announcements:
        made = _shared[table] = table.announcements, _facts(table)
    return made[1]


def _facts(table: Table) -> bytes:
    log, setup = table.log, table.log.setup
    facts = {
        "type": "state",
        "id": table.id,
        "game": setup.game,
        "seq": log.seq,
        "status": log.status,
        "host": setup.seat_of(setup.host),
        "seats": [_seat(table, number) for number in range(len(setup.seats))],
        "options": setup.options,
        "pace": setup.pace,
        "clock": setup.clock,
        "paused": setup.paused,
        "hints": setup.hints_on,
        "muted": setup.muted,
        "edition": log.edition.edition["name"] if log.edition.edition else None,
        "knocks": [{"id": knock_id(person), "name": person.name} for person in setup.knocks],
        "abandoning": setup.abandoning,
        "abandoned": setup.abandoned,
        "games": setup.games,
        "previous": setup.previous,
        "next": setup.next,
    }
    return dump(facts)[1:-1]


def _seat(table: Table, number: int) -> dict[str, object]:
    seat = table.log.setup.seats[number]
    time_left = table.clocks.time_left(number, table.log.setup.clock)
    return {
        "kind": seat.kind,
        "name": seat.name,
        "badge": seat.badge,
        "stand_in": seat.stand_in,
        "connected": seat.holder is not None and table.presence.is_connected(seat.holder),
        "absent": seat.holder is not None and table.is_absent(number),
        "time_left": None if time_left is None else round(time_left, 1),
        "wins": seat.wins,
    }
