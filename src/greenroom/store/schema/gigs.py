"""The daily gigs that have been played, and each person's tries."""

from sqlalchemy import Boolean, Column, Float, ForeignKey, Integer, String, Table, Text

from greenroom.store.schema.core import metadata

# Written by the first try, so that a newer release, with other levels, cannot change a gig under way.
gigs = Table(
    "gigs",
    metadata,
    Column("game", String(64), primary_key=True),
    Column("day", String(10), primary_key=True),
    Column("line_up", Text, nullable=False),
)

gig_tries = Table(
    "gig_tries",
    metadata,
    Column("person", String(32), ForeignKey("people.id"), primary_key=True),
    Column("game", String(64), primary_key=True),
    Column("day", String(10), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("table_id", String(32), ForeignKey("tables.id"), nullable=False, index=True),
    Column("began_at", Float, nullable=False),
    Column("late", Boolean, nullable=False),
    Column("status", String(16), nullable=False),
    # The rest is written when the game ends.
    Column("place", Integer),
    Column("score", Integer),
    Column("hint", Boolean, nullable=False),
    Column("take_back", Boolean, nullable=False),
)
