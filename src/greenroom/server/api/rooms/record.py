"""The caller's record: results, ratings, and the levels to try next."""

from fastapi import APIRouter
from sqlalchemy import Connection

from greenroom.server.api.dependencies import Server, Services
from greenroom.server.api.rooms.dependencies import KeyHash
from greenroom.server.api.rooms.messages import Id
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.ratings.record import GameRecord, record_of, result_at

router = APIRouter(prefix="/api/me/record")


@router.get("")
async def get_own_record(key: KeyHash, server: Server) -> list[GameRecord]:
    """One for each game."""
    holders, kinds = await _holders(server, key), server.tables.catalog.kinds.values()
    return await server.store.read(lambda connection: [record_of(connection, holders, it) for it in kinds])


@router.get("/{table_id}")
async def get_record_after(table_id: Id, key: KeyHash, server: Server) -> GameRecord:
    """The record in that table's game as its result left it. That result is the first of `latest`."""
    holders, kinds = await _holders(server, key), server.tables.catalog.kinds

    def job(connection: Connection) -> GameRecord:
        if (result := result_at(connection, holders, table_id)) is None or result.game not in kinds:
            raise Refusal(ErrorCode.NOT_FOUND, "Your record has no result from that table.")
        return record_of(connection, holders, kinds[result.game], result)

    return await server.store.read(job)


async def _holders(server: Services, key_hash: str) -> tuple[str, ...]:
    person = await server.people.find(key_hash)
    return person.holders if person else ()
