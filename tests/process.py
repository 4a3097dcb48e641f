"""The real `greenroom` command, serving on loopback."""

import re
import subprocess
import sys


class ServerProcess:
    def __init__(self, folder, command=(sys.executable, "-m", "greenroom")):
        self.folder = folder
        self.command = command
        self.port = 0
        self.flags = []
        self.process = None

    def start(self):
        """On the same port and database every time."""
        arguments = ["--no-browser", "--port", str(self.port), "--db", str(self.folder / "greenroom.db")]
        with (self.folder / "server.log").open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, *arguments, *self.flags],
                cwd=self.folder,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        for line in self.process.stdout:
            if found := re.search(r"(http://127\.0\.0\.1:(\d+))/#owner=(\w+)", line):
                self.owner_url, self.url, self.owner_key = found[0], found[1], found[3]
                self.port = int(found[2])
                return self
        raise AssertionError(f"The server did not start:\n{self.errors()}")

    def errors(self):
        return (self.folder / "server.log").read_text()

    def kill(self):
        self.process.kill()
        self._reap()

    def stop(self):
        self.process.terminate()
        return self._reap()

    def _reap(self):
        code = self.process.wait(30)
        self.process.stdout.close()
        return code

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
