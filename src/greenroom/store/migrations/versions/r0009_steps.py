"""Large changes to a collection, saved in steps, and indexes that spare a large collection a scan."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_PROFILE = "rockening_profiles.id"


def upgrade() -> None:
    op.create_table(
        "rockening_steps",
        sa.Column("change", sa.String(32), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("profile", sa.String(32), sa.ForeignKey(_PROFILE), nullable=False),
        sa.Column("at", sa.Float, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "rockening_unfinished",
        sa.Column("profile", sa.String(32), sa.ForeignKey(_PROFILE), primary_key=True),
        sa.Column("change", sa.String(32)),
    )
    op.create_index("ix_rockening_cards_deck", "rockening_cards", ["owner", "in_deck"])
    custom = ~sa.column("standard", sa.Boolean)
    op.create_index(
        "ix_rockening_cards_list",
        "rockening_cards",
        ["owner", "fights", "id"],
        sqlite_where=custom,
        postgresql_where=custom,
    )
    op.drop_index("ix_rockening_cards_owner", "rockening_cards")
