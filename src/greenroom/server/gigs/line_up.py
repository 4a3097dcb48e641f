"""A gig's opponents and options, and the table that a try at it is played at."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from pydantic import ValidationError
from sqlalchemy import Connection, select

from greenroom.bots.bot import levels
from greenroom.bots.characters import CHARACTERS
from greenroom.kernel.codec import adapter
from greenroom.kernel.game import rules_of
from greenroom.kernel.keyed_chance import KeyedChance, Tally
from greenroom.kernel.parts import Data
from greenroom.server import tokens
from greenroom.server.tables.core.gig import day_key
from greenroom.server.tables.core.lobby import sit_down
from greenroom.server.tables.core.setup import BADGES, HUMAN, Badge, GigTie, Pace, Person, Seat, Setup
from greenroom.server.tables.gig_results import PERSONS_SEAT
from greenroom.server.tables.registry import TableRegistry
from greenroom.store import queries
from greenroom.store.schema.gigs import gigs


@dataclass(frozen=True, slots=True)
class Opponent(Data):
    name: str
    level: str
    badge: Badge


@dataclass(frozen=True, slots=True)
class LineUp(Data):
    """It is stored, so new fields need defaults."""

    rules: int
    options: dict[str, Any]
    opponents: tuple[Opponent, ...]


def line_up_of(connection: Connection, tables: TableRegistry, game: str, day: str) -> LineUp:
    """The stored one or, if nobody has played that gig yet, the one that the first will get."""
    stored = connection.scalar(
        select(queries.undecoded(connection, gigs.c.line_up)).filter_by(game=game, day=day)
    )
    with suppress(ValidationError):  # a damaged one is drawn again too
        line_up: LineUp = adapter(LineUp).validate_json(stored or "")
        return line_up
    return _drawn(tables, game, day)


def settle_line_up(connection: Connection, tables: TableRegistry, game: str, day: str) -> LineUp:
    """Stores it for good, unless another server has just done so."""
    body = adapter(LineUp).dump_json(_drawn(tables, game, day)).decode()
    queries.insert_new(connection, gigs, game=game, day=day, line_up=body)
    return line_up_of(connection, tables, game, day)


def _drawn(tables: TableRegistry, name: str, day: str) -> LineUp:
    """The levels differ as far as the ladder allows, so that a newcomer and an old hand both have a rival."""
    catalog, game = tables.catalog, tables.catalog.game(name)
    chance = KeyedChance(day_key(catalog, name, day, "line-up"), Tally())
    players, options = rules_of(game).gig_table(chance)
    characters, ladder, opponents = [character.name for character in CHARACTERS], list[str](), []
    for badge in BADGES[1:players]:
        ladder = ladder or [level for level in levels(game) if level != "random"]
        opponents.append(
            Opponent(chance.draw(characters, "characters"), chance.draw(ladder, "levels"), badge)
        )
    options = catalog.checked_options(name, {}, {**options, **tables.hooks_of(name).gig_options()})
    return LineUp(rules_of(game).version, options, tuple(opponents))


def setup_for(game: str, gig: GigTie, line_up: LineUp, person: str, name: str, pace: Pace) -> Setup:
    seats = [Seat(it.level, it.badge, it.name) for it in line_up.opponents]
    seats.insert(PERSONS_SEAT, Seat(HUMAN, BADGES[0]))
    empty = Setup(
        game=game,
        invite=tokens.unguessable(),
        salt=tokens.unguessable(),
        seats=tuple(seats),
        options=line_up.options,
        rules=line_up.rules,
        pace=pace,
        gig=gig,
    )
    setup = sit_down(empty, Person(person, name, person))
    # With no profile, nothing that they own comes to the table.
    return setup.with_seat(PERSONS_SEAT, replace(setup.seats[PERSONS_SEAT], profile=None))
