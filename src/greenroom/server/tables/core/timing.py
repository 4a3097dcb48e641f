"""All policy about time: absence, idleness, clocks, and a missing host. It is told the time, in seconds.

Only the daily clock is stored, so the time for which a server is down counts on no other.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from greenroom.kernel.game import rules_of
from greenroom.kernel.match import Match, last_move, state_of
from greenroom.kernel.parts import View
from greenroom.server.durations import DAY
from greenroom.server.tables.core.entries import ClocksRead, Entry, Moved, Ordered, Said, TookBack
from greenroom.server.tables.core.parts.clocks import Clocks
from greenroom.server.tables.core.parts.daily import DailyClocks, Deadline
from greenroom.server.tables.core.parts.presence import Presence, PresenceReport
from greenroom.server.tables.core.setup import Clock, Pace, Setup
from greenroom.server.tables.core.state import Table

ALLOWANCE: dict[Clock, float] = {"relaxed": 120.0, "brisk": 40.0}
"""For one decision, times the game's `clock_factor`."""
PAUSES: dict[Pace, float] = {"slow": 2.2, "normal": 0.9, "instant": 0.0}
"""Before each move of a bot, while somebody watches."""
HOLDS: dict[Pace, float] = {"slow": 8.0, "normal": 5.0, "instant": 0.0}
"""For which the bots leave a person's move open to a take-back, in place of their pause."""
IDLE = 120.0
"""Of being waited for without a sign of life, after which the others may step in."""
GRACE = 30.0
"""For which somebody is present after their last call, so that a reload is not an absence."""
HOST_AWAY = 90.0
"""Longer than it takes a host to send the invite from another app."""
POLL_GAP = 6.0
"""The longest silence of a client that polls and is still connected."""
REPORT_HOLDS = 5.0
"""For which another server's report of who is connected is believed."""
TICK = 0.5
SLOW_TICK = 3.0
"""With everybody on a socket and no clock, all that time can bring is idleness, after minutes."""
SUSPENDED = 2.0
"""A server that looks at the time every `TICK`, and finds this much gone, has not been running."""


class Uptime(NamedTuple):
    """The time that tables go by. It stands still while the process is suspended, as by a laptop's sleep."""

    system_time: float
    seconds: float = 0.0

    def at(self, system_time: float) -> "Uptime":
        passed = system_time - self.system_time
        return Uptime(system_time, self.seconds + (passed if passed < SUSPENDED else 0.0))


# What happens to a table. Each gives its next state.


def opened(table: Table, now: float) -> Table:
    """It has been made, or read from its log."""
    clocks = Clocks(read_at=now, refunds=(0.0,) * len(table.steps))
    return tick(table._replace(presence=Presence(opened_at=now), clocks=_waiting(table, clocks)), now)


def tick(table: Table, now: float) -> Table:
    """Clocks stop during a pause, and while everybody is away."""
    running = not table.setup.paused and anybody_present(table, now)
    if running == table.clocks.running:
        return table
    return table._replace(clocks=table.clocks.read(now)._replace(running=running))


def called(table: Table, person: str, now: float) -> Table:
    return tick(table._replace(presence=table.presence.after_call(person, now)), now)


def polled(table: Table, person: str | None, by_page: bool, now: float) -> Table:
    return table._replace(presence=table.presence.after_poll(person, now + POLL_GAP, by_page))


def connected(table: Table, person: str | None, now: float) -> Table:
    return tick(table._replace(presence=table.presence.after_connect(person)), now)


def disconnected(table: Table, person: str | None, now: float) -> Table:
    return table._replace(presence=table.presence.after_disconnect(person, now))


def reported(table: Table, server: str, report: PresenceReport, now: float) -> Table:
    presence = table.presence.after_report(server, report, now, now + REPORT_HOLDS)
    return tick(table._replace(presence=presence), now)


def synced(table: Table, used: dict[int, float], silent: dict[int, float], now: float) -> Table:
    """With the leading server's clocks, so that this one can carry on if that one dies."""
    return table._replace(clocks=table.clocks._replace(read_at=now, used=used, silent=silent))


def drafted(table: Table, seat: int, now: float) -> Table:
    """Somebody who is typing is not idle, though it buys them no time."""
    return table._replace(clocks=_heard_from(table.clocks.read(now), seat))


def hold_ended(table: Table) -> Table:
    """A player has told the bots to go on."""
    return table._replace(clocks=table.clocks._replace(held_since=None))


def applied(before: Table, after: Table, entry: Entry, now: float) -> Table:
    """`after` is `apply(before, entry)`."""
    clocks = before.clocks.read(now)
    match entry:
        case Moved():
            clocks = _after_move(after, entry, clocks)
        case TookBack():
            seat = before.steps[-1].seat
            used = {**clocks.used, seat: clocks.used_by(seat, now) + clocks.refunds[-1]}
            clocks = clocks._replace(used=used, refunds=clocks.refunds[:-1], held_since=None)
            clocks = _waiting(after, _heard_from(clocks, seat))
        case Said() | Ordered():
            clocks = _heard_from(clocks, entry.seat)
        case _:
            clocks = _waiting(after, _after_setup(before.setup, after.setup, clocks))
    return tick(after._replace(clocks=clocks), now)


def _after_move(table: Table, entry: Moved, before: Clocks) -> Clocks:
    seat, used, public = entry.move.seat, before.used, bool(last_move(table.started_match())[-1])
    if table.moment_at == table.seq:
        used = {}
    elif public and not entry.timed_out:  # private drafting buys no time
        used = {**used, seat: 0.0}
    waited_for, used = _waited_for(table, used)
    refund, held_since = before.used.get(seat, 0.0) - used.get(seat, 0.0), before.held_since
    # Private drafting starts no hold, or a busy person would keep the bots waiting for ever.
    if public or seat in before.waited_for - waited_for:
        held_since = before.read_at if entry.hold_bots else None
    return before._replace(
        waited_for=waited_for,
        used=used,
        silent=before.silent if entry.id is None else {**before.silent, seat: 0.0},
        refunds=(*before.refunds, refund)[-len(table.steps) :] if table.steps else (),
        held_since=held_since,
    )


def _after_setup(before: Setup, after: Setup, clocks: Clocks) -> Clocks:
    if after.clock != before.clock:
        clocks = clocks._replace(used={}, refunds=(0.0,) * len(clocks.refunds))
    return reduce(_heard_from, _changed_hands(before, after), clocks)


def _changed_hands(before: Setup, after: Setup) -> list[int]:
    pairs = enumerate(zip(before.seats, after.seats, strict=False))
    return [n for n, (was, it) in pairs if (was.token_hash, was.stand_in) != (it.token_hash, it.stand_in)]


def _heard_from(clocks: Clocks, seat: int) -> Clocks:
    return clocks._replace(silent={**clocks.silent, seat: 0.0})


def _waiting(table: Table, clocks: Clocks) -> Clocks:
    waited_for, used = _waited_for(table, clocks.used)
    return clocks._replace(waited_for=waited_for, used=used)


def _waited_for(table: Table, used: Mapping[int, float]) -> tuple[frozenset[int], Mapping[int, float]]:
    """A clock keeps its reading while a bot stands in, so that handing over and back buys no time."""
    seats, deciding = table.setup.seats, _deciding(table)
    waited_for = frozenset([seat for seat in deciding if not seats[seat].stand_in])
    return waited_for, {seat: used.get(seat, 0.0) for seat in deciding}


def _deciding(table: Table) -> list[int]:
    """A clock runs for a person who is waited for, and is not waiting for others' answers."""
    if table.status != "playing":
        return []
    actors = table.started_match().actors()
    people = [seat for seat in actors if table.setup.seats[seat].token_hash]
    if len(actors) == 1:
        return people
    return [seat for seat in people if not rules_of(table.game).bot_waits_for(table.view(seat))]


def dated(before: Table, after: Table, entry: Entry, date: float) -> Table:
    """With the daily clock as that entry, written at that date, leaves it. It runs for stored logs too."""
    if not is_daily(after):
        return after._replace(daily=DailyClocks()) if is_daily(before) else after
    clocks = (
        before.daily.resumed(date) if is_daily(before) else DailyClocks(refunds=(DAY,) * len(after.steps))
    )
    match entry:
        case Moved():
            seat = entry.move.seat
            refunds = (*clocks.refunds, clocks.left(seat, date))[-len(after.steps) :] if after.steps else ()
            clocks = replace(clocks if entry.id is None else clocks.heard_from(seat, date), refunds=refunds)
            if after.moment_at == after.seq:
                clocks = replace(clocks, deadlines={})
            elif last_move(after.started_match())[-1] and not entry.timed_out:
                clocks = clocks.with_deadline(seat, Deadline(date + DAY))
        case TookBack():
            clocks = clocks.with_deadline(before.steps[-1].seat, Deadline(date + clocks.refunds[-1]))
            clocks = replace(clocks, refunds=clocks.refunds[:-1])
        case Said() | Ordered():
            clocks = clocks.heard_from(entry.seat, date)
        case ClocksRead():
            clocks = reduce(lambda it, seat: it.reminded(seat, date, after.seq), entry.reminded, clocks)
            clocks = reduce(lambda it, seat: it.ran_out(seat, date), entry.out, clocks)
        case _:
            for seat in _changed_hands(before.setup, after.setup):
                if not after.setup.seats[seat].stand_in:
                    clocks = clocks.heard_from(seat, date)
    clocks = clocks.waiting_for(_deciding(after), date)
    # A game that everybody has left stays as it is, and sends no more reminders.
    playing = {number for number, seat in enumerate(after.setup.seats) if not seat.played_by_bot}
    deserted = playing <= clocks.late and not any(map(clocks.is_out, playing))
    return after._replace(daily=clocks.stopped(date) if after.setup.paused or deserted else clocks)


# What is true of a table now.


def is_daily(table: Table) -> bool:
    return table.setup.clock == "daily" and table.status == "playing"


def is_present(table: Table, person: str, now: float) -> bool:
    return table.presence.away_for(person, now) < GRACE


def anybody_present(table: Table, now: float) -> bool:
    return any(is_present(table, seat.token_hash, now) for seat in table.setup.seats if seat.token_hash)


def is_in_use(table: Table, now: float) -> bool:
    return table.presence.is_watched(now) or anybody_present(table, now)


def is_absent(table: Table, seat: int, now: float) -> bool:
    """Whether the others may step in: the seat has no person, or they are away or idle."""
    person = table.setup.seat(seat).token_hash
    idle = table.status == "playing" and table.clocks.silent_for(seat, now) >= IDLE
    if person and is_daily(table):
        return seat in table.daily.late and (idle or not table.presence.is_connected(person, now))
    return person is None or idle or not is_present(table, person, now)


def _allowance(table: Table, match: Match) -> float:
    return ALLOWANCE[table.setup.clock] * rules_of(table.game).clock_factor(state_of(match))


def daily_time_left(table: Table, seat: int, date: float) -> float | None:
    return table.daily.left(seat, date) if is_daily(table) and seat in table.clocks.waited_for else None


def time_left(table: Table, seat: int, now: float) -> float | None:
    """On any clock but the daily one."""
    if table.setup.clock not in ALLOWANCE or seat not in table.clocks.waited_for:
        return None
    return max(0.0, _allowance(table, table.started_match()) - table.clocks.used_by(seat, now))


def is_out_of_time(table: Table, seat: int, now: float) -> bool:
    if is_daily(table):
        return table.daily.is_out(seat) and not table.setup.paused
    return table.clocks.running and time_left(table, seat, now) == 0


def has_time_to_take_back(table: Table, now: float) -> bool:
    """The last step's refund would be owed again. A take-back into no time at all would force a move."""
    if table.setup.clock not in ALLOWANCE:
        return True
    step = table.steps[-1]
    return table.clocks.used_by(step.seat, now) + table.clocks.refunds[-1] < _allowance(table, step.before)


def bot_pause(table: Table, seat: int, now: float) -> float:
    pause = PAUSES[table.setup.pace] if table.presence.is_watched(now) else 0.0
    return pause and max(pause, rules_of(table.game).show_time(table.view(seat)))


def bots_held_for(table: Table, now: float) -> float:
    """The seconds for which a bot that could move still waits, as its move would end a take-back."""
    since, seats = table.clocks.held_since, table.setup.seats
    if since is None or not table.steps or table.setup.paused:
        return 0.0
    left, person = since + HOLDS[table.setup.pace] - now, seats[table.steps[-1].seat].token_hash
    if left <= 0 or person is None or not table.presence.is_connected(person, now):
        return 0.0
    match = table.started_match()
    return left if any(seat.played_by_bot and match.legal(n) for n, seat in enumerate(seats)) else 0.0


def bot_must_wait(table: Table, view: View, now: float) -> bool:
    """Whether a bot in that view's seat should hear others' answers first."""
    others = [table.setup.seats[seat] for seat in rules_of(table.game).bot_waits_for(view)]
    if others and (is_daily(table) or not anybody_present(table, now)):
        return True  # by the day everybody is heard, and any other game stays as the people left it
    return any(seat.played_by_bot or is_present(table, seat.token_hash or "", now) for seat in others)


def next_host(table: Table, setup: Setup, now: float) -> str | None:
    """Of that setup's people, the one who was here last."""
    return min(
        setup.people or setup.token_hashes,
        key=lambda person: table.presence.away_for(person, now),
        default=None,
    )


def host_replacement(table: Table, now: float) -> str | None:
    """Who should take over from a host who has been away too long, if anybody is connected."""
    setup = table.setup
    if setup.host is None or setup.next or setup.room:
        return None
    if table.presence.away_for(setup.host, now) < HOST_AWAY:
        return None
    if is_daily(table) and setup.seat_of(setup.host) not in (None, *table.daily.late):
        return None
    person = next_host(table, setup, now)
    return person if person and table.presence.is_connected(person, now) else None


def seat_statuses(table: Table, now: float) -> list[tuple[str, bool, bool, bool]]:
    """All that the mere passing of time can change of what clients are told."""
    return [
        (
            person,
            table.presence.is_connected(person, now),
            is_absent(table, n, now),
            is_out_of_time(table, n, now),
        )
        for n, seat in enumerate(table.setup.seats)
        if (person := seat.token_hash)
    ]


def next_tick_in(table: Table) -> float:
    quiet = table.setup.clock not in ALLOWANCE and all(
        map(table.presence.has_socket, table.setup.token_hashes)
    )
    return SLOW_TICK if quiet else TICK
