"""Uploaded records and editions."""

import asyncio
import hashlib
import re
import zlib
from collections.abc import Callable, Mapping
from functools import partial

from greenroom.kernel.rules import AnyRules
from greenroom.server.api.files import work
from greenroom.server.api.messages.answers import Opened
from greenroom.server.bots.parcels import Parcel
from greenroom.server.bots.workers import BotWorkerPool, Job, Lane
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.tables.core.editions.catalog import Catalog
from greenroom.server.tables.core.editions.text import TableEdition
from greenroom.store import queries
from greenroom.store.store import Store

MAX_UPLOADS = 100
_UPLOAD_ID = re.compile("[0-9a-f]{32}")


class Uploads:
    def __init__(self, store: Store, workers: BotWorkerPool, catalog: Catalog) -> None:
        self._store = store
        self._workers = workers
        self._catalog = catalog
        self._games: Mapping[str, type[AnyRules]] = dict(catalog.kinds)

    async def read_edition(
        self, raw: bytes, game: str, version: int, address: str
    ) -> tuple[TableEdition, str | None]:
        """Ready for use, with the file's encoding if that is not Unicode."""
        job = Job(Lane.EDITION, address, len(raw))
        text, encoding = await self._workers.run(job, work.read_edition, self._games[game], raw, version)
        return await asyncio.to_thread(self._catalog.prepared, game, version, text), encoding

    async def add_record(self, raw: bytes, address: str) -> Opened:
        name, packed = await asyncio.to_thread(_named_and_packed, raw)

        async def fetch() -> Callable[[], work.Upload]:
            return partial(work.read_upload, packed, self._games)

        job = Job(Lane.REVIEW, address, len(raw))
        encoding = await self._workers.run_on(job, Parcel(name, len(raw), fetch), work.encoding_of)
        await self._store.write(partial(queries.keep_upload, name=name, body=packed, most=MAX_UPLOADS))
        return Opened(name, encoding)

    async def replay(self, name: str, asked: work.Index | work.Position) -> bytes:
        """The database says whether the record is still there, as any server may have removed it."""
        is_there = partial(queries.has_upload, name=name)
        if _UPLOAD_ID.fullmatch(name) is None or not await self._store.read(is_there):
            raise _gone()

        async def fetch() -> Callable[[], work.Upload]:
            return partial(work.read_upload, await self._packed(name), self._games)

        async def measure() -> int:
            return len(await asyncio.to_thread(zlib.decompress, await self._packed(name)))

        size = await self._workers.answers.get(("size", name), measure)
        job = Job(Lane.REPLAY, name, size)
        return await self._workers.run_on(job, Parcel(name, size, fetch), work.of_upload, asked)

    async def _packed(self, name: str) -> bytes:
        if not (packed := await self._store.read(partial(queries.upload, name=name))):
            raise _gone()
        return packed


def _named_and_packed(raw: bytes) -> tuple[str, bytes]:
    """Both calls let other threads run."""
    return hashlib.sha256(raw).hexdigest()[:32], zlib.compress(raw)


def _gone() -> Refusal:
    return Refusal(ErrorCode.NO_SUCH_REPLAY, "That record is no longer open. Open its file again.")
