"""Games step by step. A running one is shown only as the asking seat knew it."""

import asyncio
import hashlib
import re
import zlib
from collections import OrderedDict
from dataclasses import dataclass
from itertools import islice

from greenroom.games import RULES
from greenroom.kernel.codec import to_json
from greenroom.kernel.game import Game, rules_of
from greenroom.kernel.match import Match, last_move, opening_events
from greenroom.kernel.records.files import parse_record
from greenroom.kernel.records.replay import read_record, replay_record, retrace
from greenroom.server import messages as m
from greenroom.server.refusal import Refusal
from greenroom.server.setup import BADGES, HUMAN, Seat
from greenroom.server.table import Table
from greenroom.store import queries
from greenroom.store.store import Store

KEPT = 24
UPLOADS = 100
_UPLOAD = re.compile("[0-9a-f]{32}")


@dataclass(frozen=True, slots=True)
class Reel:
    game: Game
    match: Match
    seats: tuple[Seat, ...]
    public: bool
    """Whether it may be seen from any seat."""

    def index(self, seat: int | None, open_hands: bool) -> m.Replay:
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
            components=to_json(rules_of(self.game).components(self.match.view(None))),
            steps=steps,
            events=events,
        )

    def frame(self, move: int, seat: int | None, open_hands: bool) -> m.Frame:
        match = next(islice(retrace(self.match), move, None), None)
        if match is None:
            raise Refusal(404, "no_such_move", f"This game has no move {move}.")
        view = match.view(seat)
        hands = [to_json(match.view(other)) for other in range(match.players)] if open_hands else []
        return m.Frame(move, to_json(view), to_json(rules_of(self.game).preview(view)), hands)


class Reels:
    """The finished games and uploaded records that were looked at last."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._reels: OrderedDict[str, Reel] = OrderedDict()

    async def of_table(self, table: Table) -> Reel:
        seats = table.log.setup.seats
        if table.log.status != "over":
            return Reel(table.log.game, table.started(), seats, public=False)
        if table.id in self._reels:
            return self._keep(table.id, self._reels[table.id])
        # From the published record, so that a replay shows no more than a download would.
        return self._keep(table.id, await asyncio.to_thread(lambda: _reel(table.published_record(), seats)))

    async def add_upload(self, raw: bytes) -> m.Opened:
        name = hashlib.sha256(raw).hexdigest()[:32]
        reel, encoding = await asyncio.to_thread(_uploaded, raw)
        self._keep(name, reel)
        packed = await asyncio.to_thread(zlib.compress, raw)
        await self._store.write(lambda connection: queries.keep_upload(connection, name, packed, UPLOADS))
        return m.Opened(name, encoding)

    async def upload(self, name: str) -> Reel:
        if _UPLOAD.fullmatch(name):
            if name in self._reels:
                return self._keep(name, self._reels[name])
            if packed := await self._store.read(lambda connection: queries.upload(connection, name)):
                reel, _ = await asyncio.to_thread(lambda: _uploaded(zlib.decompress(packed)))
                return self._keep(name, reel)
        raise Refusal(404, "no_such_replay", "That record is no longer open. Open its file again.")

    def _keep(self, name: str, reel: Reel) -> Reel:
        self._reels[name] = reel
        self._reels.move_to_end(name)
        if len(self._reels) > KEPT:
            self._reels.popitem(last=False)
        return reel


def _uploaded(raw: bytes) -> tuple[Reel, str | None]:
    record, decoded = parse_record(raw, "That file")
    return _reel(record, ()), decoded.legacy_encoding


def _reel(record: object, seats: tuple[Seat, ...]) -> Reel:
    game, match = replay_record(read_record(record), RULES)
    nameless = tuple(Seat(HUMAN, BADGES[seat], f"Player {seat + 1}") for seat in range(match.players))
    return Reel(game, match, seats or nameless, public=True)
