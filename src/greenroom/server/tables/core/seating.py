"""Leaving, standing in, letting in and abandoning. Each gives a new `Setup`, with a note for the table."""

from dataclasses import replace

from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.tables.core import commands as c
from greenroom.server.tables.core import timing
from greenroom.server.tables.core.lobby import seat_person
from greenroom.server.tables.core.setup import DEFAULT_LEVEL, HUMAN, Person, Seat, Setup
from greenroom.server.tables.core.state import Table

MAX_KNOCKS = 6


def knock_id(person: Person) -> str:
    return person.token_hash[:12]


def knock(table: Table, person: Person) -> Setup:
    table.running_match()
    setup = table.setup
    if setup.seat_of(person.token_hash) is not None or person in setup.knocks:
        return setup
    others = [other for other in setup.knocks if other.token_hash != person.token_hash]
    return replace(setup, knocks=(*others, person)[-MAX_KNOCKS:])


def leave(table: Table, person: str, now: float) -> Setup:
    """For good, so the token ends. In the lobby the seat opens; in a running game a stand-in plays on."""
    setup, number = table.setup, table.seat_of(person)
    table.check_not_over()
    seat = setup.seats[number]
    if table.status == "lobby":
        setup = setup.with_seat(number, Seat(HUMAN, seat.badge))
    else:
        gone = replace(seat, kind=DEFAULT_LEVEL, token_hash=None, profile=None, stand_in=True)
        setup = _count_votes(_noting(setup.with_seat(number, gone), f"{seat} left, and a bot plays on"))
    return make_host(setup, timing.next_host(table, setup, now)) if setup.host == person else setup


def make_host(setup: Setup, person: str | None) -> Setup:
    number, setup = setup.seat_of(person), replace(setup, host=person)
    return setup if number is None else _noting(setup, f"{setup.seats[number]} is the host now")


def change_seating(table: Table, command: c.SeatingCommand, now: float) -> Setup:
    table.running_match()
    me = table.seat_of(command.by)
    if isinstance(command, c.LetIn | c.HandToBot) and not (
        command.seat == me or timing.is_absent(table, command.seat, now)
    ):
        raise Refusal(ErrorCode.PRESENT, f"{table.setup.seats[command.seat]} is here and playing.")
    return _count_votes(_changed(table.setup, command, me))


def _changed(setup: Setup, command: c.SeatingCommand, me: int) -> Setup:
    match command:
        case c.LetIn():
            return _let_in(setup, command.knock, command.seat, me)
        case c.TurnAway():
            return _without_knock(setup, command.knock)
        case c.HandToBot():
            return _hand_to_bot(setup, command.seat, me)
        case c.TakeSeatBack():
            return _take_seat_back(setup, command.seat, me)
        case c.VoteToAbandon():
            return _vote_to_abandon(setup, me)
        case c.PlayOn() if setup.abandoning:
            return _noting(replace(setup, abandoning=()), f"{setup.seats[me]} wants to play on")
    return setup


def _hand_to_bot(setup: Setup, number: int, by: int) -> Setup:
    seat = setup.seat(number)
    if seat.played_by_bot:
        return setup
    whose = "their" if by == number else f"{seat}’s"
    note = f"{setup.seats[by]} handed {whose} seat to a bot"
    return _noting(setup.with_seat(number, replace(seat, stand_in=True)), note)


def _take_seat_back(setup: Setup, number: int, by: int) -> Setup:
    if number != by:
        raise Refusal(ErrorCode.NOT_YOUR_SEAT, "You can only take back your own seat.")
    seat = setup.seats[number]
    if not seat.stand_in:
        return setup
    return _noting(setup.with_seat(number, replace(seat, stand_in=False)), f"{seat} is back")


def _without_knock(setup: Setup, knock: str) -> Setup:
    return replace(setup, knocks=tuple(person for person in setup.knocks if knock_id(person) != knock))


def _let_in(setup: Setup, knock: str, number: int, by: int) -> Setup:
    """The seat's old token ends, and with it that person's vote."""
    person = next((person for person in setup.knocks if knock_id(person) == knock), None)
    if person is None:
        raise Refusal(ErrorCode.NO_SUCH_KNOCK, "That person is no longer at the door.")
    old, admitter = setup.seat(number), setup.seats[by]
    setup = seat_person(_without_knock(setup, knock), number, person)
    return replace(
        setup,
        host=person.token_hash if setup.host == old.token_hash else setup.host,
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
    playing = {number for number, seat in enumerate(setup.seats) if not seat.played_by_bot}
    return bool(setup.abandoning) and playing <= set(setup.abandoning)


def _noting(setup: Setup, note: str) -> Setup:
    return replace(setup, note=f"{setup.note}. {note}" if setup.note else note)
