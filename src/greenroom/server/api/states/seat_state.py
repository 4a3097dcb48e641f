"""A table as one seat, or a spectator, is told of it: `messages.TableState`, before it is JSON.

This runs for every socket after every move, so what is the same for all seats is made once.
"""

import time
from collections.abc import Callable
from typing import Any, NamedTuple

from greenroom.kernel.codec import to_json
from greenroom.kernel.game import rules_of
from greenroom.kernel.memo import Memo
from greenroom.kernel.parts import Data, Event, View
from greenroom.server.tables.core import in_room, timing
from greenroom.server.tables.core.setup import Setup, knock_id
from greenroom.server.tables.core.state import Table
from greenroom.server.tables.runtime import TableRuntime


class Common(NamedTuple):
    """What all seats are told."""

    settled: dict[str, Any]
    """What a move leaves as it is."""
    seats: list[dict[str, object]]
    moving: dict[str, Any]


class Told(NamedTuple):
    """Nothing in it is ever changed, as the next patch is worked out from it."""

    seq: int
    common: Common
    own: dict[str, Any]
    view: View | None
    playing: bool
    preview: Data | None
    events: list[tuple[int, Event]]


class Teller:
    """One table's."""

    def __init__(self) -> None:
        self._publication = -1
        self._common = Common({}, [], {})
        self._memo = Memo()
        self._previews: dict[int | None, tuple[View, Data]] = {}
        self._previewer: Callable[[Any], Data] | None = None

    def tell(
        self,
        runtime: TableRuntime,
        token_hash: str | None,
        since: int | None,
        with_preview: bool,
        published: bool = False,
    ) -> Told:
        """`published` says that it is one of the several states that follow a publication."""
        table, now = runtime.table, runtime.now()
        seat = None if token_hash is None else table.seat_of(token_hash)
        since = table.seq if since is None else since
        if not published or self._publication != runtime.publications:
            self._publication, self._common = runtime.publications, self._for_all(runtime.id, table, now)
        playing = self._common.settled["status"] == "playing"
        view = None if table.match is None else table.view(seat)
        preview = self._preview(table, view) if view and with_preview else None
        own = _own(table, token_hash, seat, since, playing, now)
        return Told(table.seq, self._common, own, view, playing, preview, table.events_since(since, seat))

    def _for_all(self, table_id: str, table: Table, now: float) -> Common:
        setup, status = table.setup, table.status
        # A tuple compares its items by identity first, so these cost little while they stay.
        facts, presences = (setup, status, table.edition, table.unrated), _presences(table, now)
        moving = {
            "seq": table.seq,
            "actors": table.started_match().actors() if status == "playing" else (),
            "seat_votes": _seat_votes(table) if setup.room and setup.room.votes else [],
        }
        return Common(
            self._memo.get("settled", facts, lambda: _settled(table_id, table)),
            self._memo.get("seats", (setup, presences), lambda: _seats(setup, presences)),
            moving,
        )

    def _preview(self, table: Table, view: View) -> Data:
        known = self._previews.get(view.seat)
        if known is None or known[0] is not view:
            self._previewer = self._previewer or rules_of(table.game).previewer()
            known = self._previews[view.seat] = view, self._previewer(view)
        return known[1]


def _own(
    table: Table, token_hash: str | None, seat: int | None, since: int, playing: bool, now: float
) -> dict[str, Any]:
    can_take_back = table.can_take_back(seat) and timing.has_time_to_take_back(table, now)
    own = {
        "seat": seat,
        "moved_at": 0 if seat is None else table.moved_at.get(seat, 0),
        "played_at": 0 if seat is None else table.played_at.get(seat, 0),
        # A watcher's link must not let anybody into the call.
        "voice_url": "" if seat is None else table.setup.voice_url,
        "can_take_back": can_take_back,
        "bots_held_for": (can_take_back and round(timing.bots_held_for(table, now), 1)) or None,
        "orders": table.orders.of(token_hash) if playing and table.orders.by_person else (),
        "chat": (),
        "talk": (),
        "notes": (),
        "taken_back": (),
        "done_for_me": (),
    }
    if since < max(
        table.chat.last_seq,
        table.talk.last_seq,
        table.notes.last_seq,
        table.taken_back.last_seq,
        table.interventions.last_seq,
    ):
        own |= _news(table, token_hash, since)
    return own


def _news(table: Table, token_hash: str | None, since: int) -> dict[str, Any]:
    seats = table.setup.seats
    return {
        "chat": tuple(
            _spoken(seq, said.seat, said.name, said.badge, said.text)
            | ({"reaction": said.reaction} if said.reaction else {})
            for seq, said in table.chat.after(since)
        ),
        "talk": tuple(
            _spoken(seq, line.seat, line.character, seats[line.seat].badge, line.naming(seats))
            for seq, line in table.talk.after(since)
        ),
        "notes": tuple({"seq": seq, "text": text} for seq, text in table.notes.after(since)),
        "taken_back": tuple(cancelled for _, cancelled in table.taken_back.after(since)),
        "done_for_me": tuple(
            {"seq": seq, "kind": kind}
            for seq, (person, kind) in table.interventions.after(since)
            if person == token_hash
        ),
    }


def _spoken(seq: int, seat: int, name: str, badge: str, text: str) -> dict[str, object]:
    return {"seq": seq, "seat": seat, "name": name, "badge": badge, "text": text}


def _settled(table_id: str, table: Table) -> dict[str, Any]:
    setup = table.setup
    return {
        "type": "state",
        "id": table_id,
        "game": setup.game,
        "status": table.status,
        "host": setup.seat_of(setup.host),
        "options": setup.options,
        "pace": setup.pace,
        "clock": setup.clock,
        "paused": setup.paused,
        "paused_by": setup.name_of(by)
        if setup.paused and setup.room and (by := setup.room.paused_by)
        else None,
        "hints": setup.hints_on,
        "muted": setup.muted,
        "edition": table.edition.name if table.edition else None,
        "outline": to_json(table.edition.outline) if table.edition and table.match is None else None,
        "rules": table.rules,
        "latest_rules": table.latest_rules,
        "unrated": table.why_unrated(),
        "knocks": [{"id": knock_id(person.token_hash), "name": person.name} for person in setup.knocks],
        "abandoning": setup.abandoning,
        "abandoned": setup.abandoned,
        "games": setup.games,
        "previous": setup.previous,
        "next": setup.next,
        "room": setup.room.id if setup.room else None,
        "gig": {"day": setup.gig.day, "number": setup.gig.number} if setup.gig else None,
    }


def _seat_votes(table: Table) -> list[dict[str, object]]:
    return [
        {
            "seat": vote.seat,
            "knock": vote.knock,
            "by": [seat for by in vote.by if (seat := table.setup.seat_of(by)) is not None],
            "needed": in_room.votes_needed(table.setup, vote.seat, vote.knock is not None),
        }
        for vote in in_room.open_votes(table)
    ]


def _presences(table: Table, now: float) -> list[tuple[bool, bool, float | None]]:
    """For each seat: whether it is connected, whether it is absent, and its time left."""
    daily, found = timing.is_daily(table), []
    for number, seat in enumerate(table.setup.seats):
        left = (
            timing.daily_time_left(table, number, time.time())
            if daily
            else timing.time_left(table, number, now)
        )
        connected = seat.token_hash is not None and table.presence.is_connected(seat.token_hash, now)
        absent = seat.token_hash is not None and timing.is_absent(table, number, now)
        found.append((connected, absent, None if left is None else round(left, 1)))
    return found


def _seats(setup: Setup, presences: list[tuple[bool, bool, float | None]]) -> list[dict[str, object]]:
    return [
        {
            "kind": seat.kind,
            "name": seat.name,
            "badge": seat.badge,
            "stand_in": seat.stand_in,
            "bot": seat.bot,
            "connected": connected,
            "absent": absent,
            "time_left": time_left,
            "wins": seat.wins,
            "person": seat.token_hash if setup.room else None,
        }
        for seat, (connected, absent, time_left) in zip(setup.seats, presences, strict=True)
    ]
