"""What the collections do in a table's transactions."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, delete, select, update

from greenroom.kernel.parts import Event
from greenroom.server.extensions.rockening.collection import profiles
from greenroom.server.extensions.rockening.table import decks, holds, trades
from greenroom.server.tables.core.setup import Setup
from greenroom.server.tables.hooks import LobbyContext, MoveContext, TableContext, TableHooks
from greenroom.store.schema.collections import cards, handovers, stakes


class CollectionHooks(TableHooks):
    def on_join(self, connection: Connection, context: TableContext, seat: int) -> None:
        profiles.sit_down(connection, context.setup.seats[seat])

    def on_start(self, connection: Connection, context: LobbyContext) -> dict[str, object]:
        return {"decks": decks.bring_decks(connection, context)}

    def brings_own_components(self, options: Mapping[str, Any]) -> bool:
        """None stands for starter decks, as in the game's own option."""
        return not all(card.get("standard") for deck in options["decks"] or () for card in deck or ())

    def gig_options(self) -> dict[str, object]:
        return {"stakes": "practice", "cards": "edition"}

    def handles(self, setup: Setup, events: Sequence[Event]) -> bool:
        return any(trades.concerns(setup, event) for event in events)

    def on_move(self, connection: Connection, context: MoveContext, events: Sequence[Event]) -> None:
        for event in events:
            trades.handle(connection, context, event)

    def on_leave(self, connection: Connection, context: TableContext, seat: int) -> None:
        holds.free_seat(connection, context.table_id, seat)

    def on_end(self, connection: Connection, context: TableContext) -> None:
        holds.free_table(connection, context.table_id)

    def on_delete(self, connection: Connection, table_id: str) -> None:
        holds.free_table(connection, table_id)
        connection.execute(delete(stakes).filter_by(table_id=table_id))

    def on_erase(self, connection: Connection, table_id: str, name: str, erased: str) -> None:
        here = handovers.c.table_id == table_id
        given = cards.c.id.in_(select(handovers.c.card).where(here, handovers.c.giver == name))
        connection.execute(
            update(cards).where(given, cards.c.received_from == name).values(received_from=erased)
        )
        for column in (handovers.c.giver, handovers.c.taker):
            connection.execute(update(handovers).where(here, column == name).values({column: erased}))
        connection.execute(update(stakes).filter_by(table_id=table_id, name=name).values(name=erased))
