"""The worker processes that think for bots and the coach, and read files, so that no table waits for that."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Callable, Hashable
from enum import Enum
from functools import partial
from random import Random
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from greenroom.bots.bot import bot
from greenroom.bots.pool import cores
from greenroom.kernel.game import Game, rules_of
from greenroom.kernel.match import Match
from greenroom.kernel.parts import Action, View
from greenroom.server.bots.fair_queue import FairQueue
from greenroom.server.bots.parcels import NotKept, PackedMatch, Parcel, game_parcel, kept
from greenroom.server.bots.process import Worker, WorkerLost
from greenroom.server.bots.shared_answers import SharedAnswers
from greenroom.server.tables.core.editions.text import BULKY, TableEdition
from greenroom.server.tables.core.state import Table

STAND_IN = "stand-in"
OUT_OF_TIME = "out-of-time"
"""In place of a level: who is asked for the move of an absent person, and of a late one."""

WORKERS = min(4, max(2, cores() - 1))
"""For bots' moves, and as many again for hints."""
LEGENDS = WORKERS // 2
"""How many legends think at once."""
CALL_TIMEOUT = 60.0
BULK_TIMEOUT = 600.0
"""Seconds after which a worker is taken to hang, and is ended."""
MIN_BUDGET = 0.02

T = TypeVar("T")
P = TypeVar("P")
Ts = TypeVarTuple("Ts")


class Lane(Enum):
    """A kind of work: whose workers do it, and how much of its share of them one call uses up."""

    MOVE = "play", 1
    EXPERT = "play", 16
    LEGEND = "legends", 1
    HINT = "hints", 1
    REPLAY = "look back", 1
    REVIEW = "look back", 8
    EDITION = "editions", 1
    BALANCE = "balance", 1
    BULK = "bulk", 1
    """Whatever is about a large file or a very long game, and may hold its worker for seconds."""
    BULKY_PLAY = "bulky play", 1
    """The moves and hints of such games, which wait for no file."""


_LANES = {"expert": Lane.EXPERT, "legend": Lane.LEGEND}


class Job(NamedTuple):
    """How a call queues."""

    lane: Lane
    owner: Hashable = None
    """Within a lane, owners take turns."""
    size: int = 0
    """The bytes that it has to read."""


class _Crew:
    """Workers with one queue. Each starts when it is first needed."""

    def __init__(self, size: int, niceness: int) -> None:
        self.workers = [Worker(niceness) for _ in range(size)]
        self._free = list(self.workers)
        self._queue: FairQueue[tuple[Callable[[], Any], float, asyncio.Future[Any]]] = FairQueue()
        self._working: set[asyncio.Task[None]] = set()

    async def run(self, call: Callable[[], T], flow: Hashable, cost: int, seconds: float) -> T:
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.put((call, seconds, answer), flow, cost)
        if self._free:
            # The one that was used last is warm, and the others need never start.
            self._working.add(task := asyncio.create_task(self._work(self._free.pop())))
            task.add_done_callback(self._working.discard)
        try:
            return await answer
        finally:
            del answer  # or a failure's traceback would be a cycle, which holds whatever the caller has

    async def _work(self, worker: Worker) -> None:
        try:
            # A call that waited for this one to start could have had another worker long before.
            if not worker.started and any(other.started for other in self.workers):
                await asyncio.gather(worker.run(int, CALL_TIMEOUT), return_exceptions=True)
            while self._queue:
                await _answer(worker, *self._queue.take())
        finally:
            self._free.append(worker)

    async def close(self) -> None:
        for task in self._working:
            task.cancel()
        await asyncio.gather(*self._working, return_exceptions=True)
        while self._queue:
            self._queue.take()[-1].cancel()
        for worker in self.workers:
            worker.end()


async def _answer(worker: Worker, call: Callable[[], T], seconds: float, answer: asyncio.Future[T]) -> None:
    if answer.cancelled():
        return
    try:
        try:
            result = await worker.run(call, seconds)
        except WorkerLost:  # it may have died before it was asked
            result = await worker.run(call, seconds)
        if not answer.cancelled():
            answer.set_result(result)
    except Exception as error:
        if not answer.cancelled():
            answer.set_exception(error.with_traceback(None))
    finally:
        answer.cancel()  # if it is still open, the server is stopping


class BotWorkerPool:
    def __init__(self, full_strength: bool = False) -> None:
        # A call cannot be interrupted, but a process can, so long calls have workers of their own.
        self._crews = {
            "hints": _Crew(WORKERS, 6),  # a person is waiting, so they get more of a core than a bot
            "play": _Crew(WORKERS, 10),
            "legends": _Crew(LEGENDS, 12),
            "look back": _Crew(1, 13),
            "bulky play": _Crew(1, 13),
            "editions": _Crew(1, 13),
            "bulk": _Crew(1, 16),
            "balance": _Crew(1, 19),
        }
        self._full_strength = full_strength
        self._asked = Counter[str]()
        """The calls that each crew has been asked for."""
        self._preparing: asyncio.Task[int] | None = None
        self._packed = SharedAnswers(most=64)
        self.answers = SharedAnswers(most=2048)
        """For callers to keep answers in."""

    def prepare_for_hints(self) -> None:
        """Starts a worker for them, so that the first hint does not wait for that."""
        self._preparing = self._preparing or asyncio.create_task(self.run(Job(Lane.HINT), int))

    def _budget(self, lane: Lane) -> float:
        """It falls under load, so that people are not kept waiting."""
        crew = lane.value[0]
        return max(MIN_BUDGET, min(1.0, len(self._crews[crew].workers) / (self._asked[crew] + 1)) ** 2)

    async def choose(
        self,
        edition: TableEdition,
        level: str,
        view: View,
        character: str | None,
        *,
        in_full: bool = False,
        seed: int | None = None,
    ) -> list[Action]:
        """With `in_full`, a busy server has the table wait rather than have its bot think less."""
        job = Job(_LANES.get(level, Lane.MOVE), size=edition.size)
        budget = 1.0 if in_full or self._full_strength else self._budget(job.lane)
        return await self.run_on(job, game_parcel(edition), _choose, level, view, budget, character, seed)

    async def run_on_match(
        self, lane: Lane, table_id: str, table: Table, function: Callable[[Game, Match, *Ts], T], *args: *Ts
    ) -> T:
        """`function(game, match, *args)`, for the table as it is now."""
        pack, game = partial(PackedMatch.of, table.started_match()), game_parcel(table.edition_in_play)
        packed = await self._packed.get((table_id, table.changed_at), pack)
        # Hints are one flow, the oldest first.
        looks_back = lane is not Lane.HINT
        job = Job(lane, table_id if looks_back else None, packed.size + game.size)
        return await self.run_on(job, game, _with_match, packed, looks_back, function, *args)

    async def run_on(self, job: Job, parcel: Parcel[P], function: Callable[[P, *Ts], T], *args: *Ts) -> T:
        """`function(what the parcel holds, *args)`."""
        call = partial(_with_parcel, parcel.key, parcel.size, function, args)
        try:
            return await self.run(job, call, None)
        except NotKept:
            return await self.run(job, call, await parcel.fetch())

    async def run(self, job: Job, function: Callable[[*Ts], T], *args: *Ts) -> T:
        """`function(*args)`, in a worker. All of them must pickle."""
        crew = job.lane.value[0]
        bulky = Lane.BULKY_PLAY if crew in ("play", "legends", "hints") else Lane.BULK
        lane = job.lane if job.size <= BULKY else bulky
        self._asked[crew] += 1
        try:
            return await self._in_worker(partial(function, *args), lane, job.owner)
        finally:
            self._asked[crew] -= 1

    async def _in_worker(self, call: Callable[[], T], lane: Lane, owner: Hashable) -> T:
        (crew, cost), seconds = lane.value, BULK_TIMEOUT if lane is Lane.BULK else CALL_TIMEOUT
        return await self._crews[crew].run(call, (lane, owner), cost, seconds)

    async def close(self) -> None:
        if self._preparing:
            self._preparing.cancel()
            await asyncio.gather(self._preparing, return_exceptions=True)
        for crew in self._crews.values():
            await crew.close()


def _with_parcel(
    key: str, size: int, function: Callable[..., T], args: tuple[Any, ...], build: Callable[[], Any] | None
) -> T:
    return function(kept(key, size, build), *args)


def _with_match(
    game: Game, packed: PackedMatch, keep: bool, function: Callable[[Game, Match, *Ts], T], *args: *Ts
) -> T:
    unpack = partial(packed.unpack, game)
    return function(game, kept((game, packed), packed.size, unpack) if keep else unpack(), *args)


def _choose(
    game: Game, level: str, view: View, budget: float, character: str | None, seed: int | None
) -> list[Action]:
    if level in (STAND_IN, OUT_OF_TIME):
        strategy = rules_of(game).stand_in if level == STAND_IN else rules_of(game).default_move
        return list(strategy(view, Random(secrets.randbits(64))))
    return bot(game, level, seed, budget, character=character).choose(view)
