"""A real PostgreSQL of the tests' own, on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import threading
from itertools import count

import psycopg

from scripts.get_programs import find_postgres
from tests.browser.helpers.people import required


class Postgres:
    def __init__(self):
        self._programs = required(find_postgres(), "PostgreSQL server")
        self._numbers = count()
        self._process = None

    def __enter__(self):
        self._folder = tempfile.mkdtemp(prefix="greenroom-postgres-")
        self._as_user = {"cwd": self._folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(self._folder, "nobody")
            self._as_user["user"] = "nobody"
        options = ["--auth=trust", "--username=greenroom", "--encoding=UTF8", "--locale=C", "--no-sync"]
        command = [self._programs / "initdb", *options, "data"]
        subprocess.run(command, check=True, capture_output=True, **self._as_user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        # -F skips syncs, which only a crash of the whole machine would miss.
        options = ["-F", "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        command = [self._programs / "postgres", *options]
        self._process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **self._as_user)
        said = []
        for line in self._process.stderr:
            said.append(line)
            if "ready to accept connections" in line:
                threading.Thread(target=_drain, args=(self._process.stderr,), daemon=True).start()
                return
        raise AssertionError(f"PostgreSQL did not start:\n{''.join(said)}")

    def stop(self):
        """As in a crash: nothing is tidied up, and the next start recovers from the log."""
        if self._process.poll() is None:
            self._process.send_signal(signal.SIGQUIT)
            self._process.wait(30)

    def new_database(self):
        """Its URL. It is an empty schema, which is many times quicker to make than a database."""
        name = f"games_{next(self._numbers)}"
        url = f"postgresql://greenroom:secret-word@127.0.0.1:{self.port}/postgres"
        with psycopg.connect(url) as connection:
            connection.execute(f"CREATE SCHEMA {name}")
        return f"{url}?options=-csearch_path%3D{name}"


def _drain(stream):
    with stream:
        stream.read()
