"""People's editions in the database. Whoever knows one's id may read and play it."""

import json
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, exists, insert, select, update

from greenroom.kernel.codec import adapter
from greenroom.kernel.parts import Data
from greenroom.server import tokens
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.rooms.people import PersonHooks
from greenroom.server.tables.core.editions.outline import Outline
from greenroom.server.tables.core.editions.text import read_text
from greenroom.server.workshop.checking import Playable, Problem, Unfinished
from greenroom.store import queries
from greenroom.store.errors import UnreadableRow, parsing
from greenroom.store.schema.editions import editions

MOST_EDITIONS = 50
"""Of one person."""

_ID = re.compile("[0-9a-f]{24}")


@dataclass(frozen=True, slots=True)
class _About(Data):
    outline: Outline
    problem: Problem | None = None


class Stored(NamedTuple):
    id: str
    person: str
    game: str
    revision: int
    writer: str
    changed_at: float
    outline: Outline
    """Of its last version that could be played."""
    problem: Problem | None
    """That of a later version."""


def editions_where(connection: Connection, where: ColumnElement[bool]) -> list[Stored]:
    """The last changed first. A damaged one is left out, so that it does not hide the rest."""
    found = []
    for row in _rows(connection, where):
        with suppress(UnreadableRow):
            found.append(_stored(row))
    return found


def editions_of(connection: Connection, person: str) -> list[Stored]:
    return editions_where(connection, editions.c.person == person)


def read(connection: Connection, edition_id: str) -> Stored:
    if not (_ID.fullmatch(edition_id) and (rows := _rows(connection, editions.c.id == edition_id))):
        raise Refusal(ErrorCode.NO_SUCH_EDITION, "There is no such edition. Its owner may have deleted it.")
    return _stored(rows[0])


def owned(connection: Connection, edition_id: str, person: str | None) -> Stored:
    if (found := read(connection, edition_id)).person != person:
        raise Refusal(ErrorCode.NOT_OWNER, "That edition is somebody else's. Make a copy to change it.")
    return found


def playable(connection: Connection, edition_id: str) -> tuple[str, str]:
    """Its game, and the JSON of its last version that could be played."""
    return read(connection, edition_id).game, _text(connection, edition_id, editions.c.body)


def latest(connection: Connection, edition_id: str, person: str | None) -> str:
    """As JSON. Only its owner sees a version that cannot be played."""
    found = read(connection, edition_id)
    unfinished = found.person == person and found.problem
    return _text(connection, edition_id, editions.c.draft if unfinished else editions.c.body)


def add(connection: Connection, person: str, edition: Playable) -> Stored:
    """One that they have already is not added again, so a second tap does no harm."""
    theirs = editions_of(connection, person)
    if same := [it for it in theirs if it.outline.digest == edition.outline.digest and not it.problem]:
        return same[0]
    if len(theirs) >= MOST_EDITIONS:
        raise Refusal(ErrorCode.TOO_MANY, f"You can keep {MOST_EDITIONS} editions. Delete one first.")
    values = {"id": tokens.unguessable(), "person": person, "game": edition.game, "body": edition.text}
    about = _about_text(_About(edition.outline))
    connection.execute(
        insert(editions).values(**values, about=about, revision=1, writer="", changed_at=time.time())
    )
    return read(connection, values["id"])


def save(
    connection: Connection, edition_id: str, version: Playable | Unfinished, revision: int, writer: str
) -> Stored:
    """`revision` is the one that the writer last saw. Its own later ones, whose answers were lost, may go."""
    connection.execute(update(editions).filter_by(id=edition_id).values(revision=editions.c.revision + 1))
    was = read(connection, edition_id)
    if was.revision - 1 != revision and was.writer != writer:
        raise Refusal(ErrorCode.STALE, "This edition has been changed in another window.")
    if isinstance(version, Playable):
        values = {"body": version.text, "draft": None, "about": _about_text(_About(version.outline))}
    else:
        values = {"draft": version.text, "about": _about_text(_About(was.outline, version.problem))}
    changed = update(editions).filter_by(id=edition_id)
    connection.execute(changed.values(**values, writer=writer, changed_at=time.time()))
    return read(connection, edition_id)


def remove(connection: Connection, edition_id: str, person: str | None) -> None:
    connection.execute(delete(editions).filter_by(id=owned(connection, edition_id, person).id))


def check_readable(connection: Connection, edition_id: str) -> None:
    """Raises `UnreadableRow`."""
    playable(connection, edition_id)
    latest(connection, edition_id, read(connection, edition_id).person)


def _rows(connection: Connection, where: ColumnElement[bool]) -> list[Any]:
    columns = [editions.c[name] for name in Stored._fields[:-2]]
    wanted = select(*columns, queries.undecoded(connection, editions.c.about)).where(where)
    return list(connection.execute(wanted.order_by(editions.c.changed_at.desc())))


def _stored(row: Any) -> Stored:
    with parsing(f"edition {tokens.for_log(row.id)}"):
        about: _About = adapter(_About).validate_json(row[-1])
    return Stored._make((*row[:-1], about.outline, about.problem))


def _about_text(about: _About) -> str:
    return adapter(_About).dump_json(about).decode()


def _text(connection: Connection, edition_id: str, column: ColumnElement[Any]) -> str:
    stored = connection.scalar(
        select(queries.undecoded(connection, column)).where(editions.c.id == edition_id)
    )
    with parsing(f"edition {tokens.for_log(edition_id)}"):
        json.loads(text := stored.decode() if isinstance(stored, bytes) else stored or "")
    return text


class EditionHooks(PersonHooks):
    def at_stake(self, connection: Connection, person: str) -> str | None:
        return (
            "your editions"
            if connection.scalar(select(exists().where(editions.c.person == person)))
            else None
        )

    def export(self, connection: Connection, person: str) -> dict[str, object]:
        return {
            "editions": [
                read_text(latest(connection, it.id, person)) for it in editions_of(connection, person)
            ]
        }

    def on_deleted(self, connection: Connection, person: str) -> None:
        connection.execute(delete(editions).filter_by(person=person))
