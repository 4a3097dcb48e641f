"""The Rockening's collections."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_ID, _HASH = sa.String(32), sa.String(64)
_PROFILE, _TABLE = "rockening_profiles.id", "tables.id"


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def upgrade() -> None:
    op.create_table(
        "rockening_profiles",
        sa.Column("id", _ID, primary_key=True),
        sa.Column("name", sa.Text),
        *_required(sa.Boolean, "traded", "link_saved"),
        *_required(sa.Integer, "changes"),
        *_required(sa.Float, "created_at"),
    )
    op.create_table(
        "rockening_keys",
        sa.Column("hash", _HASH, primary_key=True),
        sa.Column("profile", _ID, sa.ForeignKey(_PROFILE), nullable=False, index=True),
        *_required(sa.Boolean, "replaced"),
    )
    op.create_table(
        "rockening_sitters",
        sa.Column("holder", _HASH, primary_key=True),
        sa.Column("hash", _HASH, sa.ForeignKey("rockening_keys.hash"), primary_key=True),
    )
    op.create_table(
        "rockening_cards",
        sa.Column("id", _ID, primary_key=True),
        sa.Column("owner", _ID, sa.ForeignKey(_PROFILE), index=True),
        sa.Column("held_by", _ID, sa.ForeignKey(_TABLE), index=True),
        *_required(sa.Boolean, "in_deck", "standard"),
        *_required(sa.String(16), "origin"),
        sa.Column("received_from", sa.Text),
        *_required(sa.Float, "created_at", "acquired_at"),
        sa.Column("photo", _ID),
        *_required(sa.Text, "printed", "name"),
        *_required(sa.Integer, "fights", "wins", "members"),
        *_required(sa.Text, "words", "roles"),
    )
    op.create_table(
        "rockening_photos", sa.Column("name", _ID, primary_key=True), *_required(sa.LargeBinary, "jpeg")
    )
    op.create_table(
        "rockening_handovers",
        sa.Column("card", _ID, sa.ForeignKey("rockening_cards.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("table_id", _ID, sa.ForeignKey(_TABLE), nullable=False),
        *_required(sa.Float, "at"),
        *_required(sa.Text, "giver", "taker"),
    )
    op.create_table(
        "rockening_promises",
        sa.Column("id", _ID, primary_key=True),
        sa.Column("debtor", _ID, sa.ForeignKey(_PROFILE), nullable=False, index=True),
        sa.Column("creditor", _ID, sa.ForeignKey(_PROFILE), nullable=False, index=True),
        *_required(sa.Text, "debtor_name", "creditor_name", "text", "band"),
        *_required(sa.Float, "made_at"),
        *_required(sa.String(16), "status"),
        sa.Column("settled_at", sa.Float),
    )
    op.create_table(
        "rockening_stakes",
        sa.Column("table_id", _ID, sa.ForeignKey(_TABLE), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("profile", _ID, sa.ForeignKey(_PROFILE)),
        *_required(sa.Text, "name"),
        *_required(sa.Float, "started_at"),
        *_required(sa.Boolean, "freed"),
    )
    op.create_table(
        "rockening_receipts",
        sa.Column("profile", _ID, sa.ForeignKey(_PROFILE), primary_key=True),
        sa.Column("call", _HASH, primary_key=True),
        *_required(sa.Text, "answer"),
    )
