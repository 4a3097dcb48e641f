"""Databases that already hold games, at any point of their course."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

import greenroom
from greenroom.games import RULES
from greenroom.kernel.history import Record
from greenroom.kernel.records.replay import read_record
from greenroom.server import tokens
from greenroom.server.extensions import EXTENSIONS
from greenroom.server.tables.core import lobby
from greenroom.server.tables.core.catalog import Catalog
from greenroom.server.tables.core.entries import Moved, Started
from greenroom.server.tables.core.setup import HUMAN, Person
from greenroom.server.tables.storage import add_table
from greenroom.store import queries
from greenroom.store.database import open_database


def token_of(seat: int) -> str:
    return f"token-{seat}"


def random_game(name: str, players: int, seed: int) -> Record:
    match, rng = greenroom.load(name).start(players, seed), Random(seed)
    while not match.over:
        seat = match.actors()[0]
        match.play(seat, rng.choice(match.legal(seat)))
    return read_record(match.record())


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
            moves = [Moved(move, f"earlier-{number}") for number, move in enumerate(record.moves[:made])]
            add_table(connection, table, setup, Started(replace(record, moves=())), *moves)
            queries.set_status(connection, table, "over" if made >= len(record.moves) else "playing")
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
