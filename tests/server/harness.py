"""A real server on a thread, with handles on its clock, its pauses and its disk."""

import asyncio
import pickle
import queue
import threading
from contextlib import AsyncExitStack

import greenroom
from greenroom.games import RULES
from greenroom.server.bots.workers import BotWorkerPool
from greenroom.server.bulk import BulkWork, read_at
from greenroom.server.extensions import EXTENSIONS
from greenroom.server.hosting.addresses import Address, listen_on
from greenroom.server.hosting.settings import Settings
from greenroom.server.running import running
from greenroom.server.tables.core import timing
from greenroom.server.tables.core.commands import PlayMove
from greenroom.store.errors import StoreError
from tests.databases import sql
from tests.server.clients import PATIENCE


class ServerThread:
    def __init__(self, database):
        self.database = database
        self.port = 0
        self.settings = Settings()
        self.games = RULES
        self.wifi = ["127.0.0.2"]
        """What the server takes for this machine's network addresses."""

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        self.wait_for(self._loop.shutdown_default_executor())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def start(self):
        listening = listen_on("127.0.0.1", self.port)
        self.port = listening.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._stack = AsyncExitStack()
        server = running(listening, self.database, self.settings, self.games, EXTENSIONS, self._addresses)
        self.services = self.wait_for(self._stack.enter_async_context(server))
        self.owner_key = self.services.owner_key

    def _addresses(self):
        return [each if isinstance(each, Address) else Address(each, "wlan0") for each in self.wifi]

    def stop(self):
        self.wait_for(self._stack.aclose())

    def restart(self):
        self.stop()
        self.start()

    def wait_for(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def runtime(self, table_id):
        return self.wait_for(self.services.tables.get(table_id))

    def table(self, table_id):
        return self.runtime(table_id).table

    def execute(self, table_id, command):
        return self.wait_for(self.runtime(table_id).execute(command))

    def match(self, table_id):
        return self.table(table_id).match

    def sql(self, statement, *values):
        return sql(self.database, statement, *values)

    def bots_rest(self, table_id):
        """Wait until the bots have nothing to do before somebody calls."""

        async def rest():
            tables = self.services.tables
            await tables.bots(await tables.get(table_id))._task

        self.wait_for(rest())

    def bots_held_back(self, table_id, waits):
        """Have the bots look at the table as it now is: how long they then wait, or None if they rest."""

        async def look():
            tables = self.services.tables
            runner = tables.bots(await tables.get(table_id))
            await runner.stop()
            waits.forget()
            runner.wake()
            while waits.begun.empty() and not runner._task.done():
                await asyncio.sleep(0)
            return None if waits.begun.empty() else waits.begun.queue[0][0]

        return self.wait_for(look())

    def stop_clock(self, table_id):
        """That table goes by the returned clock."""
        clock, runtime = Clock(), self.runtime(table_id)

        async def stop():
            runtime.now = lambda: clock.now
            runtime.table = timing.opened(runtime.table, clock.now)

        self.wait_for(stop())
        return clock

    def fail_next_write(self, reaching_disk=False):
        store = self.services.store

        async def write(job):
            del store.write
            if reaching_disk:
                await store.write(job)
            raise StoreError("disk I/O error")

        store.write = write

    def hold_next_write(self):
        """Two events: the write has been asked for, and it may go on."""
        store, asked, allowed = self.services.store, threading.Event(), threading.Event()

        async def write(job):
            del store.write
            asked.set()
            await asyncio.to_thread(allowed.wait, PATIENCE)
            return await store.write(job)

        store.write = write
        return asked, allowed

    def casual_move(self, table_id, seat):
        table = self.table(table_id)
        return greenroom.to_json(greenroom.bot(table.game, seed=1).choose(table.match.view(seat)))

    def play_out(self, people):
        """Play a table of people to its end, as casual bots would."""
        runtime = self.runtime(people[0].table_id)

        async def play():
            bot = greenroom.bot(runtime.table.game, seed=1)
            while not (table := runtime.table).match.over:
                seat = table.match.actors()[0]
                actions = greenroom.to_json(bot.choose(table.match.view(seat)))
                person = table.setup.seats[seat].token_hash
                await runtime.execute(PlayMove(person, f"out-{table.seq}", table.seq, actions))

        self.wait_for(play())


class Clock:
    now = 0.0


class WorkersInPlace(BotWorkerPool):
    """Seeded, and quicker to start than worker processes."""

    async def _in_worker(self, call, lane, owner):
        await asyncio.sleep(0)
        return call()


class BulkInPlace(BulkWork):
    """Quicker to start than a worker process. What would not pickle fails here too."""

    async def warm(self, module):
        pass

    async def _in_process(self, job):
        return await asyncio.to_thread(read_at, self._place, pickle.loads(pickle.dumps(job)))


class Waits:
    """Stands in for the bots' timer: a wait ends when it is cut short or the test ends it."""

    def __init__(self):
        self.begun = queue.Queue()

    async def __call__(self, event, seconds):
        if not seconds or event.is_set():
            return
        loop, elapsed = asyncio.get_running_loop(), asyncio.Event()
        self.begun.put((seconds, lambda: loop.call_soon_threadsafe(elapsed.set)))
        tasks = [asyncio.create_task(either.wait()) for either in (event, elapsed)]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()

    def next(self):
        """The next wait's length, and a function that ends it."""
        return self.begun.get(timeout=PATIENCE)

    def forget(self):
        self.begun = queue.Queue()
