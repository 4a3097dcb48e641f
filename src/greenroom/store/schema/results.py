"""People's results, and what their reviews found. No foreign key ties them to a game, which they outlast."""

from sqlalchemy import Boolean, Column, Float, Index, Integer, String, Table, Text

from greenroom.store.schema.core import metadata

# A rating is not stored: it follows from these rows.
results = Table(
    "results",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("holder", String(64), primary_key=True),  # a seat's token hash
    Column("game", String(64), nullable=False),
    Column("ended_at", Float, nullable=False),
    Column("outcome", String(16), nullable=False),
    # The kinds of the other seats, with spaces between.
    Column("winners", Text, nullable=False),
    Column("losers", Text, nullable=False),
    Column("unrated", String(16)),
    Column("reviewed", Boolean, nullable=False),
    Index("ix_results_holder", "holder", "game", "ended_at"),
)

# A kind counts once in a turn, as one bad plan may take many steps.
mistakes = Table(
    "mistakes",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("holder", String(64), primary_key=True, index=True),
    Column("turn", Integer, primary_key=True, autoincrement=False),
    Column("kind", String(64), primary_key=True),
)
