"""Changes to a table before its game starts. Each gives a new `Setup`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from greenroom.bots.bot import levels
from greenroom.bots.characters import CHARACTERS
from greenroom.games import load
from greenroom.kernel.codec import to_json
from greenroom.kernel.errors import unknown
from greenroom.kernel.game import check_players, rules_of
from greenroom.kernel.options import TableOption, read_options, table_options
from greenroom.server.extensions import extension_of
from greenroom.server.refusal import Refusal
from greenroom.server.setup import BADGES, HUMAN, Badge, Pace, Person, Seat, Setup
from greenroom.server.tokens import unguessable


def new_setup(game: str, kinds: Sequence[str], options: Mapping[str, object], pace: Pace) -> Setup:
    check_players(rules_of(load(game)), len(kinds))
    if HUMAN not in kinds:
        raise Refusal(422, "bad_request", 'A table needs a "human" seat for its host.')
    setup = Setup(game=game, invite=unguessable(), salt=unguessable(), options={}, pace=pace)
    for kind in kinds:
        setup = replace(setup, seats=(*setup.seats, _new_seat(setup, kind)))
    return with_options(setup, options)


def next_setup(setup: Setup, table: str, game: str, winners: Sequence[int]) -> Setup:
    """The night's next game. People keep their seats and tokens; bots come or go to suit it."""
    players = load(game).players
    seats = [
        replace(seat, stand_in=False, wins=seat.wins + (number in winners))
        for number, seat in enumerate(setup.seats)
        if seat.holder or not seat.stand_in  # the others have left
    ]
    bots = [seat for seat in seats if seat.kind != HUMAN]
    while len(seats) > players[-1] and bots:
        seats.remove(bots.pop())
    if len(seats) > players[-1]:
        raise Refusal(409, "too_many", f"That game takes {players[-1]} players, and you are {len(seats)}.")
    setup = Setup(
        game=game,
        invite=setup.invite,
        salt=setup.salt,
        seats=tuple(seats),
        host=setup.host,
        options=setup.options if game == setup.game else {},
        pace=setup.pace,
        clock=setup.clock,
        voice_url=setup.voice_url,
        hints=setup.hints,
        muted=setup.muted,
        games=setup.games + bool(winners),
        previous=table,
    )
    while len(setup.seats) < players[0]:
        setup = replace(setup, seats=(*setup.seats, _new_seat(setup, "casual")))
    return with_options(setup, {})


def _option_shapes(game: str) -> tuple[Any, Any]:
    return rules_of(load(game)).shapes.options, extension_of(game).options


def options_of(game: str) -> tuple[TableOption, ...]:
    return tuple(option for shape in _option_shapes(game) for option in table_options(shape))


def values_for(shape: Any, options: Mapping[str, object]) -> dict[str, object]:
    """Those of a table's options that belong to that shape, the game's or its extension's."""
    return {option.name: options.get(option.name, option.default) for option in table_options(shape)}


def with_options(setup: Setup, changes: Mapping[str, object]) -> Setup:
    allowed = [option.name for option in options_of(setup.game)]
    for name in changes:
        if name not in allowed:
            raise Refusal(422, "bad_request", unknown("table option", name, allowed))
    chosen: dict[str, object] = {}
    for shape in _option_shapes(setup.game):
        chosen |= to_json(read_options(shape, values_for(shape, {**setup.options, **changes})))
    return replace(setup, options={name: chosen[name] for name in allowed})


def _new_seat(setup: Setup, kind: str) -> Seat:
    kinds = (HUMAN, *levels(load(setup.game)))
    if kind not in kinds:
        raise Refusal(422, "bad_request", unknown("kind of seat", kind, kinds))
    badge = next(badge for badge in BADGES if all(seat.badge != badge for seat in setup.seats))
    name = next(bot.name for bot in CHARACTERS if all(seat.name != bot.name for seat in setup.seats))
    return Seat(kind, badge, None if kind == HUMAN else name)


def add_seat(setup: Setup, kind: str) -> Setup:
    check_players(rules_of(load(setup.game)), len(setup.seats) + 1)
    return replace(setup, seats=(*setup.seats, _new_seat(setup, kind)))


def remove_seat(setup: Setup, number: int) -> Setup:
    rest = _without(setup, number)
    check_players(rules_of(load(setup.game)), len(rest.seats))
    return rest


def change_seat(setup: Setup, number: int, kind: str) -> Setup:
    """Give the seat to a bot, or open it for a person. Whoever sat there loses it."""
    return setup.with_seat(number, _new_seat(_without(setup, number), kind))


def _without(setup: Setup, number: int) -> Setup:
    if setup.seat(number).holder == setup.host:
        raise Refusal(409, "host_seat", "The host keeps their own seat.")
    return replace(setup, seats=setup.seats[:number] + setup.seats[number + 1 :])


def sit_down(setup: Setup, person: Person) -> Setup:
    number = next((n for n, seat in enumerate(setup.seats) if seat.empty), None)
    if number is None:
        raise Refusal(409, "table_full", "Every seat is taken. Ask the host to open one for you.")
    return replace(seat_person(setup, number, person), host=setup.host or person.holder)


def seat_person(setup: Setup, number: int, person: Person) -> Setup:
    seat = replace(
        setup.seats[number], kind=HUMAN, holder=person.holder, profile=person.profile, stand_in=False
    )
    return rename(setup.with_seat(number, seat), number, person.name)


def vacate(setup: Setup, number: int) -> Setup:
    return setup.with_seat(number, Seat(HUMAN, setup.seats[number].badge))


def rename(setup: Setup, number: int, name: str) -> Setup:
    return setup.with_seat(number, replace(setup.seats[number], name=_distinct(setup, number, name)))


def _distinct(setup: Setup, number: int, name: str) -> str:
    """Two Sams would make every line of the log ambiguous."""
    taken = {seat.name.casefold() for n, seat in enumerate(setup.seats) if seat.name and n != number}
    names = (name, *(f"{name} {count}" for count in range(2, len(taken) + 2)))
    return next(candidate for candidate in names if candidate.casefold() not in taken)


def choose_badge(setup: Setup, number: int, badge: Badge) -> Setup:
    """A bot or an empty seat swaps its badge; another person keeps theirs."""
    mine = setup.seats[number]
    for other, seat in enumerate(setup.seats):
        if seat.badge == badge and other != number:
            if seat.holder is not None:
                raise Refusal(409, "badge_taken", f"{seat.name} has that badge.")
            setup = setup.with_seat(other, replace(seat, badge=mine.badge))
    return setup.with_seat(number, replace(mine, badge=badge))
