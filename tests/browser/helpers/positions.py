"""Puts a match from the library on a server's disk, so that people can sit down in the middle of it."""

from dataclasses import dataclass, replace

import greenroom
from greenroom.games import RULES
from greenroom.kernel.records.replay import read_record
from greenroom.server import tokens
from greenroom.server.extensions import EXTENSIONS
from greenroom.server.tables.core import lobby
from greenroom.server.tables.core.editions.catalog import Catalog
from greenroom.server.tables.core.entries import Moved, Started, write_entry
from greenroom.server.tables.core.setup import Person
from greenroom.server.tables.storage import add_table
from greenroom.store import queries
from greenroom.store.engines import engine_for


def casual_play_until(name, reached, seed, **options):
    """The first position of a casual game that `reached(match)` accepts."""
    game = greenroom.load(name)
    match, bot = game.start(seed=seed, **options), greenroom.bot(game, "casual", seed=seed)
    while not reached(match):
        assert not match.over, "The game ended without reaching that position."
        seat = match.actors()[0]
        match.play(seat, *bot.choose(match.view(seat)))
    return match


@dataclass
class Away:
    """Somebody who holds a seat and has no page open. `sit_down` gives them their token."""

    name: str
    token: str | None = None


def sit_down(server, match, seats, pace="instant", by_hand=False, clock="off", rated=False):
    """`seats` holds a Person, an Away or a bot level for each seat. Returns the table's address.

    The moves so far count as made by bots, unless they are to be `by_hand`. Unless the game is
    `rated`, a hint or a take-back asks no question.
    """
    record = read_record(match.record())
    kinds = [seat if isinstance(seat, str) else "human" for seat in seats]
    people = [seat for seat in seats if not isinstance(seat, str)]
    table, invite, salt = (tokens.unguessable() for _ in range(3))
    setup = lobby.new_setup(
        Catalog(RULES, {each.game: each.options for each in EXTENSIONS}),
        record.game,
        kinds,
        {},
        pace,
        invite=invite,
        salt=salt,
    )
    for each in people:
        token = tokens.token_for(setup.salt, each.name)
        setup = lobby.sit_down(setup, Person(tokens.hashed(token), each.name, tokens.hashed(each.name)))
        if isinstance(each, Away):
            each.token = token
            continue
        each.remember("profile", each.name)
        each.remember(
            "seats", {table: {"passes": [{"key": each.name, "profile": each.name, "token": token}]}}
        )

    moves = [Moved(move, f"move {n}" if by_hand else None) for n, move in enumerate(record.moves)]
    entries = [Started(replace(record, moves=()), unrated=None if rated else "earlier"), *moves]
    engine = engine_for(str(server.folder / "greenroom.db"))
    with engine.begin() as connection:
        add_table(connection, table, replace(setup, clock=clock))
        for seq, entry in enumerate(entries, 2):
            queries.NewEntry(table, seq, write_entry(entry))(connection)
        queries.set_status(connection, table, "over" if match.over else "playing")
    engine.dispose()

    address = f"{server.url}/#/table/{table}"
    for each in people:
        if not isinstance(each, Away):
            each.page.goto(address)
            each.settle()
    return address
