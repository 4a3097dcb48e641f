"""A table as one seat, or a spectator, is told of it."""

from greenroom.kernel.codec import adapter, to_json
from greenroom.kernel.game import rules_of
from greenroom.server.company import knock_id
from greenroom.server.log import after
from greenroom.server.messages import ChatLine, Knock, Note, SeatState, TableState
from greenroom.server.table import Table


def state_json(table: Table, holder: str | None, since: int | None, with_preview: bool) -> bytes:
    log, setup = table.log, table.log.setup
    seat = None if holder is None else table.seat_of(holder)
    since = log.seq if since is None else since
    view = log.match.view(seat) if log.match else None
    data, playing = to_json(view), log.status == "playing"
    state = TableState(
        id=table.id,
        game=setup.game,
        seq=log.seq,
        status=log.status,
        seat=seat,
        moved_at=0 if seat is None else log.moved_at.get(seat, 0),
        host=setup.seat_of(setup.host),
        seats=[_seat(table, number) for number in range(len(setup.seats))],
        options=setup.options,
        pace=setup.pace,
        clock=setup.clock,
        paused=setup.paused,
        # A watcher's link must not let anybody into the call.
        voice_url="" if seat is None else setup.voice_url,
        hints=setup.hints_on,
        muted=setup.muted,
        edition=log.edition.edition["name"] if log.edition.edition else None,
        knocks=[Knock(knock_id(person), person.name) for person in setup.knocks],
        abandoning=setup.abandoning,
        abandoned=setup.abandoned,
        games=setup.games,
        previous=setup.previous,
        next=setup.next,
        actors=data["actors"] if playing else [],
        view=data,
        legal=data["legal"] if playing else [],
        preview=to_json(rules_of(log.game).preview(view)) if view and with_preview else None,
        events=[{**to_json(event), "seq": seq} for seq, event in log.events_since(since, seat)],
        chat=[ChatLine(seq, s.seat, s.name, s.badge, s.text) for seq, s in after(log.chat, since)],
        notes=[Note(*note) for note in after(log.notes, since)],
        taken_back=[cancelled for _, cancelled in after(log.taken_back, since)],
        can_take_back=log.can_take_back(seat),
    )
    return adapter(TableState).dump_json(state)


def _seat(table: Table, number: int) -> SeatState:
    seat = table.log.setup.seats[number]
    time_left = table.clocks.time_left(number, table.log.setup.clock)
    return SeatState(
        kind=seat.kind,
        name=seat.name,
        badge=seat.badge,
        stand_in=seat.stand_in,
        connected=seat.holder is not None and table.presence.is_connected(seat.holder),
        absent=seat.holder is not None and table.is_absent(number),
        time_left=None if time_left is None else round(time_left, 1),
        wins=seat.wins,
    )
