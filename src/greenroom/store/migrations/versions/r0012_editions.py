"""People's editions, and a room's edition for each game in place of one for the next game."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "editions",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("person", sa.String(32), sa.ForeignKey("people.id"), nullable=False, index=True),
        sa.Column("game", sa.String(64), nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("draft", sa.Text),
        sa.Column("about", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("writer", sa.String(32), nullable=False),
        sa.Column("changed_at", sa.Float, nullable=False),
    )
    room_editions = op.create_table(
        "room_editions",
        sa.Column("room", sa.String(32), sa.ForeignKey("rooms.id"), primary_key=True),
        sa.Column("game", sa.String(64), primary_key=True),
        sa.Column("body", sa.Text, nullable=False),
    )
    _move_editions(op.get_bind(), room_editions)
    op.drop_column("rooms", "edition")


def _move_editions(connection: sa.Connection, room_editions: sa.Table) -> None:
    rooms = sa.table("rooms", sa.column("id"), sa.column("body"), sa.column("edition"))
    # As bytes, or SQLite's driver would fail the whole query on one damaged text.
    stored = sa.cast(rooms.c.body, sa.LargeBinary) if connection.dialect.name == "sqlite" else rooms.c.body
    for room, text in connection.execute(sa.select(rooms.c.id, stored)).all():
        with suppress(ValueError, LookupError, TypeError):  # a damaged room stays as it is
            plan = (body := json.loads(text))["plan"]
            if (name := plan.pop("edition")) is not None:
                plan["editions"] = {plan["game"]: {"name": name}}
                its = sa.select(rooms.c.id, sa.literal(plan["game"]), sa.func.coalesce(rooms.c.edition, ""))
                copy = room_editions.insert().from_select(["room", "game", "body"], its.filter_by(id=room))
                connection.execute(copy)
            connection.execute(rooms.update().filter_by(id=room).values(body=json.dumps(body)))
