"""People's results, beginning with those of the games that they have finished, and their mistakes."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

# A room's standings can count a seat for another, but a result stays with whoever played.
_EARLIER_GAMES = """
INSERT INTO results (table_id, holder, game, ended_at, outcome, winners, losers, unrated, reviewed)
SELECT tables.id, holder, game,
    COALESCE((SELECT at FROM entries WHERE table_id = tables.id ORDER BY seq DESC LIMIT 1), created_at),
    CASE WHEN won THEN 'won' ELSE 'lost' END, '', '', 'earlier', FALSE
FROM seats JOIN tables ON tables.id = seats.table_id
WHERE holder IS NOT NULL AND won IS NOT NULL
"""


def upgrade() -> None:
    op.create_table(
        "results",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("holder", sa.String(64), primary_key=True),
        sa.Column("game", sa.String(64), nullable=False),
        sa.Column("ended_at", sa.Float, nullable=False),
        sa.Column("outcome", sa.String(16), nullable=False),
        sa.Column("winners", sa.Text, nullable=False),
        sa.Column("losers", sa.Text, nullable=False),
        sa.Column("unrated", sa.String(16)),
        sa.Column("reviewed", sa.Boolean, nullable=False),
    )
    op.create_index("ix_results_holder", "results", ["holder", "game", "ended_at"])
    op.create_table(
        "mistakes",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("holder", sa.String(64), primary_key=True, index=True),
        sa.Column("turn", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("kind", sa.String(64), primary_key=True),
    )
    op.execute(_EARLIER_GAMES)
