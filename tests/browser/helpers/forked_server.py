"""The skipping server, forked from a process that has its imports and schemas ready.

Each test still gets a process of its own, in a tenth of the time. `tests/cli` and `tests/operating` start
the command afresh.
"""

import multiprocessing
import os
from pathlib import Path

from greenroom.bots.talk import policy
from greenroom.server import running
from greenroom.server.bots import process
from greenroom.server.bots.workers import BotWorkerPool
from tests import skipping_server
from tests.process import ServerProcess, seeding
from tests.seeding.sitecustomize import seed_secrets
from tests.server.harness import BulkInPlace

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.browser.helpers.warm_server"])


def _fork_bot_workers():
    """Now, while there is no socket or database for them to inherit. Spawned ones import everything again."""
    process.give_way = lambda niceness: None  # or browsers, which keep every core busy, would starve them
    pool = BotWorkerPool()
    for crew in pool._crews.values():
        for worker in crew.workers:
            worker.start("fork")
    running.BotWorkerPool = lambda full_strength: pool


def _talks(chance, *_):
    """Bots say nothing, so that no line comes between a test and its screen, or else all that they may."""
    return chance > 0 and Path("talkative").exists()


def _serve(folder, arguments, env, output):
    os.chdir(folder)
    os.environ.update(env)
    if env:  # only a test's server is seeded
        seed_secrets()
    os.dup2(output.fileno(), 1)
    os.dup2(os.open("server.log", os.O_WRONLY | os.O_APPEND | os.O_CREAT), 2)
    _fork_bot_workers()
    running.BulkWork = BulkInPlace
    policy._comes_up = _talks
    skipping_server.serve(arguments)


class _Fork:
    """As much of a `Popen` as the tests use."""

    def __init__(self, folder, arguments):
        reading, writing = _FORKS.Pipe(duplex=False)
        with reading, writing:
            self._process = _FORKS.Process(target=_serve, args=(folder, arguments, seeding(), writing))
            self._process.start()
            self.stdout = os.fdopen(os.dup(reading.fileno()))
        self.kill, self.terminate = self._process.kill, self._process.terminate

    def wait(self, seconds):
        self._process.join(seconds)
        assert self._process.exitcode is not None, "The server does not stop."
        return self._process.exitcode


class ForkedServer(ServerProcess):
    def let_bots_talk(self):
        (self.folder / "talkative").touch()

    def _launch(self, arguments):
        return _Fork(self.folder, arguments)
