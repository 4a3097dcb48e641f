"""Imports that can be undone, and the names that a card used to have."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("rockening_cards", sa.Column("former_names", sa.Text))
    op.create_table(
        "rockening_imports",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column(
            "profile", sa.String(32), sa.ForeignKey("rockening_profiles.id"), nullable=False, index=True
        ),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("at", sa.Float, nullable=False),
    )
    op.create_table(
        "rockening_import_changes",
        sa.Column("import_id", sa.String(32), sa.ForeignKey("rockening_imports.id"), primary_key=True),
        sa.Column("card", sa.String(32), primary_key=True),
        sa.Column("before", sa.Text),
        sa.Column("after", sa.Text, nullable=False),
    )
