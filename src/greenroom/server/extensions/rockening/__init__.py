"""The Rockening's collections: cards and promises that outlive a game."""

from collections.abc import Sequence

from fastapi import APIRouter
from sqlalchemy import Connection

from greenroom.kernel.parts import Action, Event
from greenroom.server.extension import At, Extension
from greenroom.server.extensions.rockening import bringing, holds, profiles, trades
from greenroom.server.extensions.rockening.answers import SHAPES
from greenroom.server.extensions.rockening.terms import Terms


class Collections(Extension):
    options = Terms
    shapes = SHAPES

    def routers(self) -> Sequence[APIRouter]:
        from greenroom.server.extensions.rockening import card_routes, file_routes, profile_routes

        return profile_routes.router, card_routes.router, file_routes.router

    def join(self, connection: Connection, at: At, seat: int) -> None:
        profiles.sit_down(connection, at.setup.seats[seat])

    def start(self, connection: Connection, at: At) -> dict[str, object]:
        return {"decks": bringing.bring_decks(connection, at)}

    def minds(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, trades.FOLLOWED) for event in events)

    def commit(
        self, connection: Connection, at: At, seat: int, actions: Sequence[Action], events: Sequence[Event]
    ) -> None:
        for event in events:
            trades.follow(connection, at, event)

    def leave(self, connection: Connection, at: At, seat: int) -> None:
        holds.free_seat(connection, at.table, seat)

    def close(self, connection: Connection, at: At) -> None:
        holds.free_table(connection, at.table)
