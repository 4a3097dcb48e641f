"""Changes to who plays, once a game is running. Each gives a new `Setup`, with a note for the table."""

from dataclasses import replace

from greenroom.server.lobby import seat_person
from greenroom.server.refusal import Refusal
from greenroom.server.setup import Person, Setup

MOST_KNOCKS = 6


def hand_to_bot(setup: Setup, number: int, by: int) -> Setup:
    seat = setup.seat(number)
    if seat.played_by_bot:
        return setup
    whose = "their" if by == number else f"{seat}’s"
    note = f"{setup.seats[by]} handed {whose} seat to a bot"
    return replace(setup.with_seat(number, replace(seat, stand_in=True)), note=note)


def take_seat_back(setup: Setup, number: int) -> Setup:
    seat = setup.seats[number]
    if not seat.stand_in:
        return setup
    return replace(setup.with_seat(number, replace(seat, stand_in=False)), note=f"{seat} is back")


def leave(setup: Setup, number: int) -> Setup:
    """For good: the token ends, and a stand-in plays on. With nobody left, the game is abandoned."""
    seat = setup.seats[number]
    gone = replace(seat, kind="casual", holder=None, profile=None, stand_in=True)
    setup = replace(setup.with_seat(number, gone), note=f"{seat} left, and a bot plays on")
    return replace(setup, abandoned=not any(seat.holder for seat in setup.seats))


def make_host(setup: Setup, holder: str | None) -> Setup:
    number = setup.seat_of(holder)
    notes = [setup.note, None if number is None else f"{setup.seats[number]} is the host now"]
    return replace(setup, host=holder, note=". ".join(filter(None, notes)) or None)


def knock(setup: Setup, person: Person) -> Setup:
    others = [other for other in setup.knocks if other.holder != person.holder]
    return setup if person in setup.knocks else replace(setup, knocks=(*others, person)[-MOST_KNOCKS:])


def knock_id(person: Person) -> str:
    return person.holder[:12]


def send_away(setup: Setup, knock: str) -> Setup:
    return replace(setup, knocks=tuple(person for person in setup.knocks if knock_id(person) != knock))


def let_in(setup: Setup, knock: str, number: int, by: int) -> Setup:
    """The seat's old token ends."""
    person = next((person for person in setup.knocks if knock_id(person) == knock), None)
    if person is None:
        raise Refusal(404, "no_such_knock", "That person is no longer at the door.")
    old = setup.seat(number)
    setup = seat_person(send_away(setup, knock), number, person)
    return replace(
        setup,
        host=person.holder if setup.host == old.holder else setup.host,
        abandoning=tuple(seat for seat in setup.abandoning if seat != number),
        note=f"{setup.seats[by]} let {setup.seats[number]} into {old}’s seat",
    )


def vote_to_abandon(setup: Setup, number: int) -> Setup:
    """It takes everybody who is playing their own seat."""
    agreed = {*setup.abandoning, number}
    if all(seat.played_by_bot or other in agreed for other, seat in enumerate(setup.seats)):
        return replace(setup, abandoning=(), abandoned=True, note="The table abandoned the game")
    if number in setup.abandoning:
        return setup
    return replace(
        setup, abandoning=tuple(sorted(agreed)), note=f"{setup.seats[number]} would abandon the game"
    )


def play_on(setup: Setup, number: int) -> Setup:
    return (
        replace(setup, abandoning=(), note=f"{setup.seats[number]} wants to play on")
        if setup.abandoning
        else setup
    )
