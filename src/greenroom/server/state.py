"""A table as one seat, or a spectator, is told of it."""

from greenroom.kernel.codec import adapter, to_json
from greenroom.kernel.game import rules_of
from greenroom.server.messages import ChatLine, SeatState, TableState
from greenroom.server.table import Table


def state_json(table: Table, holder: str | None, since: int | None, with_preview: bool) -> bytes:
    log, setup = table.log, table.log.setup
    seat = None if holder is None else table.seat_of(holder)
    since = log.seq if since is None else since
    view = log.match.view(seat) if log.match else None
    data = to_json(view)
    state = TableState(
        id=table.id,
        game=setup.game,
        seq=log.seq,
        status=log.status,
        seat=seat,
        moved_at=0 if seat is None else log.moved_at.get(seat, 0),
        host=setup.seat_of(setup.host),
        seats=[SeatState(s.kind, s.name, s.badge) for s in setup.seats],
        options=setup.options,
        pace=setup.pace,
        next=setup.next,
        actors=data["actors"] if view else [],
        view=data,
        legal=data["legal"] if view else [],
        preview=to_json(rules_of(log.game).preview(view)) if view and with_preview else None,
        events=[{**to_json(event), "seq": seq} for seq, event in log.events_since(since, seat)],
        chat=[ChatLine(seq, s.seat, s.name, s.badge, s.text) for seq, s in log.chat_since(since)],
    )
    return adapter(TableState).dump_json(state)
