"""Databases that already hold games, at any point of their course."""

import secrets
import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from sqlalchemy import Connection

import greenroom
from greenroom.games import RULES
from greenroom.kernel.history import Record
from greenroom.kernel.records.replay import read_record
from greenroom.server import tokens
from greenroom.server.extensions import EXTENSIONS
from greenroom.server.rooms import storage
from greenroom.server.rooms.core import membership
from greenroom.server.rooms.core.seating import GameRequest, setups_for
from greenroom.server.rooms.people import Directory
from greenroom.server.tables.core import lobby
from greenroom.server.tables.core.editions.catalog import Catalog
from greenroom.server.tables.core.entries import Moved, Started
from greenroom.server.tables.core.setup import HUMAN, Person, Setup
from greenroom.server.tables.hooks import TableContext, TableHooks
from greenroom.server.tables.seat_index import index_seats
from greenroom.server.tables.storage import add_table
from greenroom.store import queries
from greenroom.store.database import open_database
from greenroom.store.store import Store


def token_of(seat: int) -> str:
    return f"token-{seat}"


def random_game(name: str, players: int, seed: int) -> Record:
    match, rng = greenroom.load(name).start(players, seed), Random(seed)
    while not match.over:
        seat = match.actors()[0]
        match.play(seat, rng.choice(match.legal(seat)))
    return read_record(match.record())


def casual_game(name: str, players: int, seed: int, rules: int | None = None) -> Record:
    """Its positions are like those of people's games, which a random game's soon are not."""
    game = greenroom.load(name, rules=rules)
    match, bot = game.start(players, seed), greenroom.bot(game, "casual", seed=seed)
    while not match.over:
        seat = match.actors()[0]
        match.play(seat, *bot.choose(match.view(seat)))
    return read_record(match.record())


class Stocked(NamedTuple):
    game: str
    table: str
    room: str | None
    keys: list[str]
    """Of the people, who have the first seats."""
    bots: list[str]


def add_rooms(database: Path, games: Sequence[tuple[Record, int]], bots: Sequence[str] = ()) -> list[Stocked]:
    """For each record, a room whose game is that many moves old."""
    engine, stocked, now = open_database(str(database)), [], time.time()
    catalog = Catalog(RULES, {each.game: each.options for each in EXTENSIONS})
    directory = Directory(Store(engine), [each.people for each in EXTENSIONS])
    hooks = {each.game: each.hooks for each in EXTENSIONS}
    with engine.begin() as connection:
        for record, made in games:
            keys = [secrets.token_hex(16) for _ in range(record.players - len(bots))]
            host, *guests = (directory.find_or_create(connection, tokens.hashed(key)).id for key in keys)
            room = membership.new_room(tokens.unguessable(), host, "Host", record.game, now)
            for number, guest in enumerate(guests, 1):
                room = membership.join(room, guest, f"Guest {number}", now)
            room = storage.add(connection, room, now)
            request = GameRequest(record.game, bots=bots)
            (setup,) = setups_for(room, catalog, request, tokens.unguessable, now)
            _add_game(connection, table := tokens.unguessable(), setup, record, made)
            index_seats(connection, table, setup)
            for seat in range(len(keys)):  # as at a real start, where a newcomer is dealt a collection
                hooks.get(record.game, TableHooks()).on_join(connection, TableContext(table, setup), seat)
            stocked.append(Stocked(record.game, table, room.id, keys, list(bots)))
    engine.dispose()
    return stocked


def _add_game(connection: Connection, table: str, setup: Setup, record: Record, made: int) -> None:
    ids = [
        None if setup.seats[it.seat].played_by_bot else f"earlier-{n}" for n, it in enumerate(record.moves)
    ]
    moves = map(Moved, record.moves[:made], ids)
    add_table(connection, table, setup, Started(replace(record, moves=())), *moves)
    queries.set_status(connection, table, "over" if made >= len(record.moves) else "playing")


def add_tables(database: Path, games: Sequence[tuple[Record, int]]) -> list[str]:
    """For each record, a table of people at which that many of its moves have been made."""
    engine, ids = open_database(str(database)), [tokens.unguessable() for _ in games]
    catalog = Catalog(RULES, {each.game: each.options for each in EXTENSIONS})
    with engine.begin() as connection:
        for table, (record, made) in zip(ids, games, strict=True):
            kinds = [HUMAN] * record.players
            setup = lobby.new_setup(catalog, record.game, kinds, {}, "instant", invite=table, salt=table)
            for seat in range(record.players):
                token_hash = tokens.hashed(token_of(seat))
                setup = lobby.sit_down(setup, Person(token_hash, f"Player {seat}", token_hash))
            _add_game(connection, table, setup, record, made)
    engine.dispose()
    return ids


def add_finished(database: Path, record: Record, copies: int) -> None:
    """Whole logs, under ids as scattered as real ones."""
    (model,) = add_tables(database, [(record, len(record.moves))])
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("PRAGMA cache_size=-500000")
        log = connection.execute("SELECT seq, at, body FROM entries WHERE table_id = ?", (model,)).fetchall()
        for _ in range(copies - 1):
            table = tokens.unguessable()
            row = (table, record.game, "over", log[0][1])
            connection.execute("INSERT INTO tables (id, game, status, created_at) VALUES (?, ?, ?, ?)", row)
            connection.executemany(f"INSERT INTO entries VALUES ('{table}', ?, ?, ?)", log)
