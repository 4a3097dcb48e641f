"""The editions that people keep, and those that rooms play."""

from sqlalchemy import Column, Float, ForeignKey, Integer, String, Table, Text

from greenroom.store.schema.core import metadata

editions = Table(
    "editions",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("person", String(32), ForeignKey("people.id"), nullable=False, index=True),
    Column("game", String(64), nullable=False),
    # Its last version that could be played, and any later one that cannot.
    Column("body", Text, nullable=False),
    Column("draft", Text),
    # It follows from those two, so that a list need not read them.
    Column("about", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("writer", String(32), nullable=False),
    Column("changed_at", Float, nullable=False),
)

# Copies, beside the room, so that its every change does not write them again.
room_editions = Table(
    "room_editions",
    metadata,
    Column("room", String(32), ForeignKey("rooms.id"), primary_key=True),
    Column("game", String(64), primary_key=True),
    Column("body", Text, nullable=False),
)
