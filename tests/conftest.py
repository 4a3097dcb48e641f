import gc
import importlib
import shlex
import signal
import sys
import tempfile
import textwrap

import pytest

from greenroom import cli
from greenroom.bots import own
from tests.postgres import Postgres
from tests.seeding.sitecustomize import seed_secrets


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    seed_secrets(monkeypatch.setattr)


@pytest.fixture
def run(capsys):
    """A command line, in this process. Gives its exit status, standard output and standard error."""

    def run(line):
        with pytest.raises(SystemExit) as stop:
            cli.main(shlex.split(line))
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def own_bot(tmp_path, monkeypatch):
    """Writes the module `mine` into a new working folder, which also takes any view that a fault saves."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))

    def forget():
        sys.modules.pop("mine", None)
        own._find.cache_clear()
        importlib.invalidate_caches()

    def write(source):
        (tmp_path / "mine.py").write_text(textwrap.dedent(source))
        forget()

    yield write
    forget()


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(params=["sqlite", "postgresql"])
def either_database(request, tmp_path):
    """The place of a new database, of each kind in turn."""
    if request.param == "sqlite":
        return str(tmp_path / "greenroom.db")
    return request.getfixturevalue("postgres").new_database()


def pytest_configure():
    """A shell's background job ignores Ctrl-C, and so would the commands that the tests interrupt."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    """By now every large library is imported, and the collector would walk them all again and again."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 20)
