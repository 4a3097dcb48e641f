"""Games step by step. A running one is shown only as the asking seat knew it."""

import asyncio
import hashlib
import re
import zlib
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import Any

from greenroom.kernel.codec import to_json
from greenroom.kernel.game import Game, rules_of
from greenroom.kernel.match import Match, last_move, opening_events
from greenroom.kernel.records.files import parse_record
from greenroom.kernel.records.replay import player_names, read_record, replay_record, retrace
from greenroom.kernel.rules import AnyRules
from greenroom.server.api import messages as m
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.tables.core.setup import BADGES, HUMAN, Seat
from greenroom.server.tables.core.state import Table
from greenroom.store import queries
from greenroom.store.store import Store

MAX_CACHED = 24
MAX_UPLOADS = 100
_UPLOAD_ID = re.compile("[0-9a-f]{32}")


def published_record(table: Table) -> dict[str, Any]:
    match = table.finished_match()
    return rules_of(table.game).published(match.record())


@dataclass(frozen=True, slots=True)
class Replayable:
    game: Game
    match: Match
    seats: tuple[Seat, ...]
    public: bool
    """Whether it may be seen from any seat."""

    def index(self, seat: int | None, open_hands: bool, own_seat: int | None = None) -> m.Replay:
        """Its steps are the moves that showed the viewer something."""
        self.match.view(seat)  # refuses a seat that the game does not have
        steps, events = [], []
        for number, match in enumerate(retrace(self.match)):
            happened = last_move(match)[-1] if number else opening_events(match)
            seen = [event if open_hands else event.seen_by(seat) for event in happened]
            if any(seen) or not number:
                steps.append(m.Step(number, match.scores))
                events += [{**to_json(event), "seq": number} for event in seen if event]
        return m.Replay(
            game=self.game.name,
            seats=[m.SeatState(kind=s.kind, name=s.name, badge=s.badge) for s in self.seats],
            public=self.public,
            own_seat=own_seat,
            components=to_json(rules_of(self.game).components(self.match.view(None))),
            steps=steps,
            events=events,
        )

    def frame(self, move: int, seat: int | None, open_hands: bool) -> m.Frame:
        match = next(islice(retrace(self.match), move, None), None)
        if match is None:
            raise Refusal(ErrorCode.NO_SUCH_MOVE, f"This game has no move {move}.")
        view = match.view(seat)
        hands = [to_json(match.view(other)) for other in range(match.players)] if open_hands else []
        return m.Frame(move, to_json(view), to_json(rules_of(self.game).preview(view)), hands)


class ReplayCache:
    """The finished games and uploaded records that were looked at last."""

    def __init__(self, store: Store, games: Mapping[str, type[AnyRules]]) -> None:
        self._store = store
        self._games = games
        self._cached: OrderedDict[str, Replayable] = OrderedDict()

    async def of_table(self, table_id: str, table: Table) -> Replayable:
        seats = table.setup.seats
        if table.status != "over":
            match = table.started_match()
            if rules_of(table.game).relies_on_memory(match.view(None)):
                raise Refusal(
                    ErrorCode.SECRET, "Memory aids are off, so nobody can look back until the game is over."
                )
            return Replayable(table.game, match, seats, public=False)
        # From the published record, so that a replay shows no more than a download would.
        replay = self._cached.get(table_id) or await asyncio.to_thread(
            lambda: self._replayable(published_record(table), seats)
        )
        return replace(self._keep(table_id, replay), seats=seats)  # a player may have been deleted since

    async def add_upload(self, raw: bytes) -> m.Opened:
        name = hashlib.sha256(raw).hexdigest()[:32]
        replay, encoding = await asyncio.to_thread(self._read, raw)
        packed = await asyncio.to_thread(zlib.compress, raw)
        await self._store.write(partial(queries.keep_upload, name=name, body=packed, most=MAX_UPLOADS))
        self._keep(name, replay)
        return m.Opened(name, encoding)

    async def of_upload(self, name: str) -> Replayable:
        """The database says whether it is still there, as any server may have removed it."""
        if _UPLOAD_ID.fullmatch(name) is not None and await self._store.read(
            partial(queries.has_upload, name=name)
        ):
            if name in self._cached:
                return self._keep(name, self._cached[name])
            if packed := await self._store.read(partial(queries.upload, name=name)):
                replay, _ = await asyncio.to_thread(lambda: self._read(zlib.decompress(packed)))
                return self._keep(name, replay)
        raise Refusal(ErrorCode.NO_SUCH_REPLAY, "That record is no longer open. Open its file again.")

    def _keep(self, name: str, replay: Replayable) -> Replayable:
        self._cached[name] = replay
        self._cached.move_to_end(name)
        if len(self._cached) > MAX_CACHED:
            self._cached.popitem(last=False)
        return replay

    def _read(self, raw: bytes) -> tuple[Replayable, str | None]:
        record, decoded = parse_record(raw, "That file")
        return self._replayable(record, ()), decoded.legacy_encoding

    def _replayable(self, record: object, seats: tuple[Seat, ...]) -> Replayable:
        read = read_record(record)
        game, match = replay_record(read, self._games)
        names = player_names(read) or [f"Player {seat + 1}" for seat in range(match.players)]
        seats = seats or tuple(Seat(HUMAN, BADGES[seat], name) for seat, name in enumerate(names))
        return Replayable(game, match, seats, public=True)
