"""Making a table and arranging its seats before the game starts. Each function gives a new `Setup`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from greenroom.bots.bot import levels
from greenroom.bots.characters import CHARACTERS
from greenroom.kernel.errors import unknown
from greenroom.kernel.game import Game, check_players, rules_of
from greenroom.kernel.text.english import spanned
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.tables.core import commands as c
from greenroom.server.tables.core import in_room
from greenroom.server.tables.core.editions.catalog import Catalog
from greenroom.server.tables.core.setup import BADGES, DEFAULT_LEVEL, HUMAN, Badge, Pace, Person, Seat, Setup
from greenroom.server.tables.core.state import Table


def new_setup(
    catalog: Catalog,
    name: str,
    kinds: Sequence[str],
    options: Mapping[str, object],
    pace: Pace,
    *,
    invite: str,
    salt: str,
    rules: int | None = None,
) -> Setup:
    game = catalog.game(name, rules)
    check_players(rules_of(game), len(kinds))
    if HUMAN not in kinds:
        raise Refusal(ErrorCode.BAD_REQUEST, 'A table needs a "human" seat for its host.')
    setup = Setup(game=name, invite=invite, salt=salt, options={}, rules=rules, pace=pace)
    for kind in kinds:
        setup = with_new_seat(game, setup, kind)
    return replace(setup, options=catalog.checked_options(name, {}, options))


def next_setup(table: Table, previous: str, name: str, winners: Sequence[int]) -> Setup:
    """The night's next game. People keep their seats and tokens; bots come, go or change level to suit it."""
    catalog, setup = table.catalog, table.setup
    game = catalog.game(name)
    counts = table.player_counts if name == setup.game else game.players
    kinds, most = (HUMAN, *levels(game)), counts[-1]
    seats = [
        replace(
            seat,
            kind=seat.kind if seat.kind in kinds else DEFAULT_LEVEL,
            stand_in=False,
            wins=seat.wins + (number in winners),
        )
        for number, seat in enumerate(setup.seats)
        if seat.token_hash or not seat.stand_in  # the others have left
    ]
    bots = [seat for seat in seats if seat.kind != HUMAN]
    while len(seats) > most and bots:
        seats.remove(bots.pop())
    if len(seats) > most:
        raise Refusal(ErrorCode.TOO_MANY, f"That game takes {most} players, and you are {len(seats)}.")
    following = Setup(
        game=name,
        invite=setup.invite,
        salt=setup.salt,
        seats=tuple(seats),
        host=setup.host,
        options=catalog.checked_options(name, setup.options if name == setup.game else {}, {}),
        rules=setup.rules if name == setup.game else None,
        pace=setup.pace,
        clock=setup.clock,
        voice_url=setup.voice_url,
        hints=setup.hints,
        muted=setup.muted,
        games=setup.games + bool(winners),
        previous=previous,
    )
    while len(following.seats) < counts[0]:
        following = with_new_seat(game, following, DEFAULT_LEVEL)
    return following


def join(table: Table, person: Person) -> Setup:
    """Somebody who has a seat keeps it, at any time."""
    if table.setup.seat_of(person.token_hash) is not None:
        return table.setup
    table.check_lobby()
    return sit_down(table.setup, person)


def arrange_seats(table: Table, command: c.LobbyCommand) -> Setup:
    table.check_host(command.by)
    table.check_lobby()
    setup = table.setup
    game = table.catalog.game(setup.game)
    match command:
        case c.AddSeat():
            _check_step(table, 1)
            return with_new_seat(game, setup, command.kind, command.character)
        case c.ChangeSeat():  # whoever sat there loses the seat
            if command.if_empty and not (seat := setup.seat(command.seat)).empty:
                raise Refusal(ErrorCode.STALE, f"{seat} has just taken a seat. Look at the table again.")
            was, seat = setup.seat(command.seat), _new_seat(game, _without(setup, command.seat), command.kind)
            if HUMAN not in (was.kind, seat.kind):
                seat = replace(seat, name=was.name, badge=was.badge)
            return _cast(setup.with_seat(command.seat, seat), command.seat, command.character)
        case c.RemoveSeat():
            if command.badge not in (None, setup.seat(command.seat).badge):
                raise Refusal(ErrorCode.STALE, "That seat has gone already. Look at the table again.")
            rest = _without(setup, command.seat)
            _check_step(table, -1)
            return rest


def _check_step(table: Table, step: int) -> None:
    """A table whose seats do not suit its edition may come closer, one seat at a time."""
    counts, seats = table.player_counts, len(table.setup.seats) + step
    check_players(rules_of(table.catalog.game(table.setup.game)), seats)
    if seats > counts[-1] if step > 0 else seats < counts[0]:
        raise Refusal(ErrorCode.BAD_REQUEST, f"This edition is for {spanned(counts)} players, not {seats}.")


def suit_edition(table: Table, command: c.SuitEdition) -> Setup:
    """Bots leave first, and then open seats. New seats are like the last, or open if people hold them all."""
    table.check_host(command.by)
    table.check_lobby()
    setup, counts = table.setup, command.outline.players
    spare = [*(it for it in setup.seats if it.empty), *(it for it in setup.seats if it.kind != HUMAN)]
    if (people := len(setup.seats) - len(spare)) > counts[-1]:
        raise Refusal(
            ErrorCode.TOO_MANY, f"That edition is for {spanned(counts)} players, and you are {people}."
        )
    leaving = spare[::-1][: max(0, len(setup.seats) - counts[-1])]
    seats = tuple(seat for seat in setup.seats if seat not in leaving)
    setup = replace(setup, seats=seats, options=command.outline.fitted(setup.options))
    while len(setup.seats) < counts[0]:
        setup = with_new_seat(table.catalog.game(setup.game), setup, spare[-1].kind if spare else HUMAN)
    return setup


def change_own_seat(table: Table, command: c.ChangeOwnSeat) -> Setup:
    setup, me = table.setup, table.seat_of(command.by)
    if command.name or command.badge:
        table.check_lobby()
    if command.profile is not None:
        in_room.check_no_room(setup, "Everybody plays there as themselves.")
        setup = setup.with_seat(me, replace(setup.seats[me], profile=command.profile))
    if command.name is not None:
        setup = _rename(setup, me, command.name)
    return setup if command.badge is None else _choose_badge(setup, me, command.badge)


def sit_down(setup: Setup, person: Person) -> Setup:
    number = next((n for n, seat in enumerate(setup.seats) if seat.empty), None)
    if number is None:
        raise Refusal(ErrorCode.TABLE_FULL, "Every seat is taken. Ask the host to open one for you.")
    # A bot is host only until a person comes.
    takes_over = setup.host is None or not (setup.people or person.bot)
    return replace(seat_person(setup, number, person), host=person.token_hash if takes_over else setup.host)


def seat_person(setup: Setup, number: int, person: Person) -> Setup:
    seat = replace(
        setup.seats[number],
        kind=HUMAN,
        token_hash=person.token_hash,
        profile=person.profile,
        stand_in=False,
        bot=person.bot,
    )
    return _rename(setup.with_seat(number, seat), number, person.name)


def checked_level(game: Game, level: str) -> str:
    if level not in levels(game):
        raise Refusal(ErrorCode.BAD_REQUEST, unknown("level", level, levels(game)))
    return level


def checked_character(name: str) -> str:
    if name not in (names := [character.name for character in CHARACTERS]):
        raise Refusal(ErrorCode.BAD_REQUEST, unknown("character", name, names))
    return name


def free_characters(taken: Iterable[str], preferred: Sequence[str] = ()) -> list[str]:
    """Those whose names nobody at a table has, in the order in which its bots get them."""
    used = {name.casefold() for name in taken}
    names = dict.fromkeys([*preferred, *(character.name for character in CHARACTERS)])
    return [name for name in names if name.casefold() not in used]


def _new_seat(game: Game, setup: Setup, kind: str) -> Seat:
    kinds = (HUMAN, *levels(game))
    if kind not in kinds:
        raise Refusal(ErrorCode.BAD_REQUEST, unknown("kind of seat", kind, kinds))
    badge = next(badge for badge in BADGES if all(seat.badge != badge for seat in setup.seats))
    name = free_characters(seat.name for seat in setup.seats if seat.name)[0]
    return Seat(kind, badge, None if kind == HUMAN else name)


def with_new_seat(game: Game, setup: Setup, kind: str, character: str | None = None) -> Setup:
    return _cast(
        replace(setup, seats=(*setup.seats, _new_seat(game, setup, kind))), len(setup.seats), character
    )


def with_level(game: Game, setup: Setup, level: str) -> Setup:
    checked_level(game, level)
    return replace(
        setup, seats=tuple(it if it.kind == HUMAN else replace(it, kind=level) for it in setup.seats)
    )


def _cast(setup: Setup, number: int, character: str | None) -> Setup:
    """The bot in that seat becomes that character. Another bot who was it swaps with this one."""
    if character is None:
        return setup
    mine = setup.seats[number]
    if mine.kind == HUMAN:
        raise Refusal(ErrorCode.BAD_REQUEST, "Only a bot has a character.")
    checked_character(character)
    for other, seat in enumerate(setup.seats):
        if other != number and (seat.name or "").casefold() == character.casefold():
            if seat.kind == HUMAN:
                raise Refusal(ErrorCode.BAD_REQUEST, f"A person at this table is called {character}.")
            setup = setup.with_seat(other, replace(seat, name=mine.name))
    return setup.with_seat(number, replace(mine, name=character))


def _without(setup: Setup, number: int) -> Setup:
    if setup.seat(number).token_hash == setup.host:
        raise Refusal(ErrorCode.HOST_SEAT, "The host keeps their own seat.")
    return replace(setup, seats=setup.seats[:number] + setup.seats[number + 1 :])


def _rename(setup: Setup, number: int, name: str) -> Setup:
    """A name that is taken gets a number, as two Sams would make every line of the log ambiguous."""
    taken = {seat.name.casefold() for n, seat in enumerate(setup.seats) if seat.name and n != number}
    names = (name, *(f"{name} {count}" for count in range(2, len(taken) + 2)))
    free = next(candidate for candidate in names if candidate.casefold() not in taken)
    return setup.with_seat(number, replace(setup.seats[number], name=free))


def _choose_badge(setup: Setup, number: int, badge: Badge) -> Setup:
    """A bot or an empty seat swaps its badge; another person keeps theirs."""
    mine = setup.seats[number]
    for other, seat in enumerate(setup.seats):
        if seat.badge == badge and other != number:
            if seat.token_hash is not None:
                raise Refusal(ErrorCode.BADGE_TAKEN, f"{seat.name} has that badge.")
            setup = setup.with_seat(other, replace(seat, badge=mine.badge))
    return setup.with_seat(number, replace(mine, badge=badge))
