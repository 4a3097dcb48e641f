"""The Rockening's collections. Only its server extension reads and writes these."""

from sqlalchemy import (
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    String,
    Table,
    Text,
    column,
)

from greenroom.store.schema.core import metadata

_PROFILE = "rockening_profiles.id"
_CUSTOM = ~column("standard", Boolean)

profiles = Table(
    "rockening_profiles",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", Text),
    Column("traded", Boolean, nullable=False),
    Column("link_saved", Boolean, nullable=False),
    # Incremented before any change to the profile's cards, which locks them.
    Column("changes", Integer, nullable=False),
    Column("created_at", Float, nullable=False),
)

keys = Table(
    "rockening_keys",
    metadata,
    Column("hash", String(64), primary_key=True),
    Column("profile", String(32), ForeignKey(_PROFILE), nullable=False, index=True),
    Column("replaced", Boolean, nullable=False),
    # Set if it first came to open its own collection, as a new person's key may. No released key has it.
    Column("may_be_personal", Boolean),
)

# The seat tokens that used a key while it was valid. They keep the profile when the key is replaced.
sitters = Table(
    "rockening_sitters",
    metadata,
    Column("holder", String(64), primary_key=True),  # a seat's token hash
    Column("hash", String(64), ForeignKey("rockening_keys.hash"), primary_key=True),
)

# One row for each copy, so a card cannot have two owners. A bot's card has none.
cards = Table(
    "rockening_cards",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("owner", String(32), ForeignKey(_PROFILE)),
    Column("held_by", String(32), ForeignKey("tables.id"), index=True),
    Column("in_deck", Boolean, nullable=False),
    Column("standard", Boolean, nullable=False),
    Column("origin", String(16), nullable=False),
    Column("received_from", Text),
    Column("created_at", Float, nullable=False),
    Column("acquired_at", Float, nullable=False),
    Column("photo", String(32)),
    Column("printed", Text, nullable=False),
    # The rest follow from `printed`, for sorting and searching.
    Column("name", Text, nullable=False),
    Column("fights", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("members", Integer, nullable=False),
    Column("words", Text, nullable=False),
    Column("roles", Text, nullable=False),
    # One on each line, so that a file that still has one of them finds the card.
    Column("former_names", Text),
    Index("ix_rockening_cards_deck", "owner", "in_deck"),
    Index("ix_rockening_cards_list", "owner", "fights", "id", sqlite_where=_CUSTOM, postgresql_where=_CUSTOM),
)

# What is left to do of a change that is too large for one transaction.
steps = Table(
    "rockening_steps",
    metadata,
    Column("change", String(32), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("profile", String(32), ForeignKey(_PROFILE), nullable=False),
    Column("at", Float, nullable=False),
    Column("body", LargeBinary, nullable=False),
)

# The collections whose change has been committed, and still has steps. With no change, one is being deleted.
unfinished = Table(
    "rockening_unfinished",
    metadata,
    Column("profile", String(32), ForeignKey(_PROFILE), primary_key=True),
    Column("change", String(32)),
)

# A collection's last few imports, which can be undone.
imports = Table(
    "rockening_imports",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("profile", String(32), ForeignKey(_PROFILE), nullable=False, index=True),
    Column("number", Integer, nullable=False),  # the profile's `changes`, which orders them
    Column("name", Text, nullable=False),
    Column("at", Float, nullable=False),
)

# What was printed on each card before and after an import. A card that it added has no `before`.
import_changes = Table(
    "rockening_import_changes",
    metadata,
    Column("import_id", String(32), ForeignKey("rockening_imports.id"), primary_key=True),
    Column("card", String(32), primary_key=True),  # may have been removed since
    Column("before", Text),
    Column("after", Text, nullable=False),
)

photos = Table(
    "rockening_photos",
    metadata,
    Column("name", String(32), primary_key=True),
    Column("jpeg", LargeBinary, nullable=False),
)

handovers = Table(
    "rockening_handovers",
    metadata,
    Column("card", String(32), ForeignKey("rockening_cards.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("table_id", String(32), ForeignKey("tables.id"), nullable=False),
    Column("at", Float, nullable=False),
    Column("giver", Text, nullable=False),
    Column("taker", Text, nullable=False),
)

promises = Table(
    "rockening_promises",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("debtor", String(32), ForeignKey(_PROFILE), nullable=False, index=True),
    Column("creditor", String(32), ForeignKey(_PROFILE), nullable=False, index=True),
    Column("debtor_name", Text, nullable=False),
    Column("creditor_name", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("band", Text, nullable=False),
    Column("made_at", Float, nullable=False),
    Column("status", String(16), nullable=False),
    Column("settled_at", Float),
)

# Who brought each seat's cards to a game for keeps. A practice game has no rows.
stakes = Table(
    "rockening_stakes",
    metadata,
    Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("profile", String(32), ForeignKey(_PROFILE)),
    Column("name", Text, nullable=False),
    Column("started_at", Float, nullable=False),
    Column("freed", Boolean, nullable=False),
)

# The answers to calls that add cards, so that one sent twice happens once.
receipts = Table(
    "rockening_receipts",
    metadata,
    Column("profile", String(32), ForeignKey(_PROFILE), primary_key=True),
    Column("call", String(64), primary_key=True),
    Column("answer", Text, nullable=False),
)
