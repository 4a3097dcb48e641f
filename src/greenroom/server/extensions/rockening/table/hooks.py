"""What the collections do in a table's transactions."""

from collections.abc import Sequence

from sqlalchemy import Connection

from greenroom.kernel.parts import Event
from greenroom.server.extensions.rockening.collection import profiles
from greenroom.server.extensions.rockening.table import decks, holds, trades
from greenroom.server.tables.hooks import LobbyContext, MoveContext, TableContext, TableHooks


class CollectionHooks(TableHooks):
    def on_join(self, connection: Connection, context: TableContext, seat: int) -> None:
        profiles.sit_down(connection, context.setup.seats[seat])

    def on_start(self, connection: Connection, context: LobbyContext) -> dict[str, object]:
        return {"decks": decks.bring_decks(connection, context)}

    def handles(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, trades.HANDLED_EVENTS) for event in events)

    def on_move(self, connection: Connection, context: MoveContext, events: Sequence[Event]) -> None:
        for event in events:
            trades.handle(connection, context, event)

    def on_leave(self, connection: Connection, context: TableContext, seat: int) -> None:
        holds.free_seat(connection, context.table_id, seat)

    def on_end(self, connection: Connection, context: TableContext) -> None:
        holds.free_table(connection, context.table_id)
