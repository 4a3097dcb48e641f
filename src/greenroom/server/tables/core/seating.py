"""Leaving, standing in, letting in and abandoning. Each gives a new `Setup`, with a note for the table."""

from dataclasses import replace

from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.tables.core import commands as c
from greenroom.server.tables.core import in_room, timing
from greenroom.server.tables.core.lobby import seat_person
from greenroom.server.tables.core.setup import DEFAULT_LEVEL, HUMAN, Person, Seat, Setup, knock_id
from greenroom.server.tables.core.state import Table

MAX_KNOCKS = 6
"""Outside a room, whose members each have one that nobody can push out."""


def knock(table: Table, person: Person) -> Setup:
    table.running_match()
    setup = table.setup
    if setup.seat_of(person.token_hash) is not None or person in setup.knocks:
        return setup
    others = [other for other in setup.knocks if other.token_hash != person.token_hash]
    return replace(setup, knocks=(*others, person)[0 if setup.room else -MAX_KNOCKS :])


def leave(table: Table, person: str, now: float) -> Setup:
    """For good, so the token ends. In the lobby the seat opens; in a running game a stand-in plays on."""
    setup, number = table.setup, table.seat_of(person)
    table.check_not_over()
    seat = setup.seats[number]
    if table.status == "lobby":
        setup = setup.with_seat(number, Seat(HUMAN, seat.badge))
    else:
        setup = _count_votes(_vacate(setup, number, "left"))
    if setup.host == person and not setup.room:
        return make_host(setup, timing.next_host(table, setup, now))
    return setup


def follow_room(table: Table, room: c.FollowRoom) -> Setup:
    """Somebody who is no longer in the room loses their seat: to their new self, or else to a bot."""
    setup, tie = table.setup, table.setup.room
    if tie is None or table.status != "playing" or room.tie.seq < tie.seq:
        return setup
    for number, seat in enumerate(setup.seats):
        if seat.token_hash and seat.token_hash not in room.members:
            heir = room.moved.get(seat.token_hash, "")
            if heir in room.members and setup.seat_of(heir) is None:
                setup = seat_person(setup, number, Person(heir, room.members[heir], heir))
            else:
                setup = _vacate(setup, number, "is no longer in the room")
    asking = [it for it in setup.knocks if it.token_hash in room.members]
    following = replace(tie, host_name=room.tie.host_name, real_host=room.tie.real_host)
    setup = replace(
        setup,
        host=room.host,
        knocks=tuple(it for it in asking if setup.seat_of(it.token_hash) is None),
        muted=room.muted,
        voice_url=room.voice_url,
        room=following,
    )
    if (setup := _count_votes(setup)) == table.setup:
        return setup
    return replace(setup, room=replace(following, seq=room.tie.seq))


def _vacate(setup: Setup, number: int, why: str) -> Setup:
    seat = setup.seats[number]
    gone = replace(seat, kind=DEFAULT_LEVEL, token_hash=None, profile=None, stand_in=True, bot=False)
    return _noting(setup.with_seat(number, gone), f"{seat} {why}, and a bot plays on")


def make_host(setup: Setup, person: str | None) -> Setup:
    number, setup = setup.seat_of(person), replace(setup, host=person)
    return setup if number is None else _noting(setup, f"{setup.seats[number]} is the host now")


def change_seating(table: Table, command: c.SeatingCommand, now: float) -> Setup:
    table.running_match()
    setup = table.setup
    me = setup.seat_of(command.by) if in_room.needs_no_seat(setup, command) else table.seat_of(command.by)
    if isinstance(command, c.LetIn | c.HandToBot) and not (
        command.seat == me or timing.is_absent(table, command.seat, now)
    ):
        why = "is playing by the day, and is not late" if timing.is_daily(table) else "is here and playing"
        raise Refusal(ErrorCode.PRESENT, f"{table.setup.seats[command.seat]} {why}.")
    if setup.room and (undecided := in_room.put_to_the_vote(table, setup.room, command)):
        return undecided
    return _count_votes(_changed(setup, command, me))


def _changed(setup: Setup, command: c.SeatingCommand, me: int | None) -> Setup:
    match command:
        case c.LetIn():
            return _let_in(setup, command.knock, command.seat, command.by)
        case c.TurnAway():
            return _without_knock(setup, command.knock)
        case c.HandToBot():
            return _hand_to_bot(setup, command.seat, command.by)
        case c.TakeSeatBack():
            return _take_seat_back(setup, command.seat, me)
        case c.VoteToAbandon() if me is not None:
            return _vote_to_abandon(setup, me)
        case c.PlayOn() if setup.abandoning:
            return _noting(replace(setup, abandoning=()), f"{setup.name_of(command.by)} wants to play on")
    return setup


def _hand_to_bot(setup: Setup, number: int, by: str) -> Setup:
    seat = setup.seat(number)
    if seat.played_by_bot:
        return setup
    whose = "their" if by == seat.token_hash else f"{seat}’s"
    note = f"{setup.name_of(by)} handed {whose} seat to a bot"
    return _noting(setup.with_seat(number, replace(seat, stand_in=True)), note)


def _take_seat_back(setup: Setup, number: int, by: int | None) -> Setup:
    if number != by:
        raise Refusal(ErrorCode.NOT_YOUR_SEAT, "You can only take back your own seat.")
    seat = setup.seats[number]
    if not seat.stand_in:
        return setup
    return _noting(setup.with_seat(number, replace(seat, stand_in=False)), f"{seat} is back")


def _without_knock(setup: Setup, knock: str) -> Setup:
    return replace(setup, knocks=tuple(it for it in setup.knocks if knock_id(it.token_hash) != knock))


def _let_in(setup: Setup, knock: str, number: int, by: str) -> Setup:
    """The seat's old token ends, and with it that person's vote."""
    person, old, admitter = setup.knocker(knock), setup.seat(number), setup.name_of(by)
    setup = seat_person(_without_knock(setup, knock), number, person)
    return replace(
        setup,
        host=person.token_hash if setup.host == old.token_hash and not setup.room else setup.host,
        abandoning=tuple(seat for seat in setup.abandoning if seat != number),
        note=f"{admitter} let {setup.seats[number]} into {old}’s seat",
    )


def _vote_to_abandon(setup: Setup, number: int) -> Setup:
    if number in setup.abandoning:
        return setup
    voted = replace(setup, abandoning=tuple(sorted({*setup.abandoning, number})))
    return voted if _is_carried(voted) else _noting(voted, f"{setup.seats[number]} voted to abandon the game")


def _count_votes(setup: Setup) -> Setup:
    """Follows every change to who plays, as the last one against abandoning may just have gone."""
    votes = tuple(number for number in setup.abandoning if setup.seats[number].token_hash)
    setup = replace(setup, abandoning=votes, abandoned=not setup.token_hashes)
    if _is_carried(setup):
        note = "Everybody still playing voted to abandon the game"
        return _noting(replace(setup, abandoning=(), abandoned=True), note)
    return setup


def _is_carried(setup: Setup) -> bool:
    """It takes everybody who is playing their own seat."""
    playing = {number for number, seat in enumerate(setup.seats) if not (seat.played_by_bot or seat.bot)}
    return bool(setup.abandoning) and playing <= set(setup.abandoning) and in_room.may_abandon(setup)


def _noting(setup: Setup, note: str) -> Setup:
    return replace(setup, note=f"{setup.note}. {note}" if setup.note else note)
