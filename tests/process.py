"""The real `greenroom` command, serving on loopback."""

import os
import re
import subprocess
import sys
from collections import Counter
from dataclasses import fields
from pathlib import Path

from greenroom.server.hosting.settings import Limits
from tests.seeding import sitecustomize

UNLIMITED = [f"--limit={limit.name}=999999999" for limit in fields(Limits)]
"""For programs that play faster than people do."""

_starts = Counter()


def seeding():
    """What a server's environment needs to be seeded. Only a test's server is."""
    if not (test := os.environ.get("PYTEST_CURRENT_TEST")):
        return {}
    _starts[test] += 1
    folders = [str(Path(sitecustomize.__file__).parent), os.environ.get("PYTHONPATH")]
    return {
        "PYTHONPATH": os.pathsep.join(filter(None, folders)),
        "TEST_START": f"{sitecustomize.SEED} {test} {_starts[test]}",
    }


class ServerProcess:
    def __init__(self, folder, command=(sys.executable, "-m", "greenroom"), database=None, flags=()):
        self.folder = folder
        self.command = command
        self.port = 0
        self.database = database or str(folder / "greenroom.db")
        self.flags = list(flags)
        self.process = None
        self.running = False

    def launch(self):
        """On the same port and database every time."""
        arguments = ["--no-browser", "--port", str(self.port), "--db", self.database]
        self.process = self._launch([*arguments, *self.flags])

    def start(self):
        """Returns once it serves."""
        self.launch()
        for line in self.process.stdout:
            if found := re.search(r"(http://127\.0\.0\.1:(\d+))/#owner=(\w+)", line):
                self.owner_url, self.url, self.owner_key = found[0], found[1], found[3]
                self.port = int(found[2])
                self.running = True
                return self
        raise AssertionError(f"The server did not start:\n{self.errors()}")

    def _launch(self, arguments):
        with (self.folder / "server.log").open("a") as log:
            command, env = [*self.command, *arguments], {**os.environ, **seeding()}
            return subprocess.Popen(
                command, cwd=self.folder, env=env, stdout=subprocess.PIPE, stderr=log, text=True
            )

    def errors(self):
        return (self.folder / "server.log").read_text()

    def wait_for_log(self, text):
        command = ["tail", "-n", "+1", "-f", self.folder / "server.log"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as tail:
            try:
                next(line for line in tail.stdout if text in line)
            finally:
                tail.kill()

    def kill(self):
        self.process.kill()
        self._reap()

    def stop(self):
        self.process.terminate()
        return self._reap()

    def _reap(self):
        self.running = False
        code = self.process.wait(30)
        self.process.stdout.close()
        return code

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
