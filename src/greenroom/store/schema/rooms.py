"""People, their keys and their rooms."""

from sqlalchemy import Boolean, Column, Float, ForeignKey, Integer, String, Table, Text

from greenroom.store.schema.core import metadata

people = Table(
    "people",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", Text),
    Column("link_saved", Boolean, nullable=False),
    Column("created_at", Float, nullable=False),
)

# A key that has ended is kept, so that it cannot come back as somebody new. A deleted person's has no owner.
person_keys = Table(
    "person_keys",
    metadata,
    Column("hash", String(64), primary_key=True),
    Column("person", String(32), ForeignKey("people.id"), index=True),
    Column("ended", Boolean, nullable=False),
)

# The seat tokens that a person has shown to be theirs.
person_tokens = Table(
    "person_tokens",
    metadata,
    Column("person", String(32), ForeignKey("people.id"), primary_key=True),
    Column("hash", String(64), primary_key=True),
)

rooms = Table(
    "rooms",
    metadata,
    Column("id", String(32), primary_key=True),
    # Incremented before any change to the room, which locks it.
    Column("seq", Integer, nullable=False),
    Column("body", Text, nullable=False),
    # These two follow from `body`, for finding rooms.
    Column("code", String(8), index=True, unique=True),
    Column("used_at", Float, nullable=False),
)

# It follows from the rooms' bodies.
room_members = Table(
    "room_members",
    metadata,
    Column("room", String(32), ForeignKey("rooms.id"), primary_key=True),
    Column("person", String(32), ForeignKey("people.id"), primary_key=True, index=True),
)

# The chat and the room's own announcements. `person` is the author, or whom an announcement is about.
room_lines = Table(
    "room_lines",
    metadata,
    Column("room", String(32), ForeignKey("rooms.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", Float, nullable=False),
    Column("person", String(32), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("said", Boolean, nullable=False),
    Column("text", Text, nullable=False),
)
