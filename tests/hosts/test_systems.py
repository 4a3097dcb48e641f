"""What differs on other systems, imitated on this one."""

import ctypes
import io
import mimetypes
import re
import sqlite3
import subprocess
import sys
from collections import defaultdict
from pathlib import PurePosixPath
from types import SimpleNamespace

import httpx
import pytest

from greenroom import GreenroomError
from greenroom.bots import pool
from greenroom.cli import output
from greenroom.lab.run import OutputFiles
from greenroom.server.api.app import CONTENT_TYPES, PAGE
from greenroom.server.bots import process as worker
from greenroom.server.hosting import process
from greenroom.store.database import open_database
from tests import openspiel
from tests.clones import ROOT
from tests.server.harness import ServerThread


def test_windows_gets_libuv_s_loop_and_neither_of_python_s(monkeypatch):
    monkeypatch.setattr(process, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setitem(sys.modules, "winloop", SimpleNamespace(new_event_loop=lambda: "winloop's"))
    monkeypatch.setitem(sys.modules, "uvloop", None)
    assert process.new_event_loop() == "winloop's"


def test_a_worker_on_windows_lowers_its_priority_class(monkeypatch):
    asked = []
    kernel32 = SimpleNamespace(SetPriorityClass=lambda handle, to: asked.append((handle.value, to)))
    monkeypatch.setattr(worker, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0x4000, raising=False)
    monkeypatch.delattr("os.nice")
    worker.give_way(10)
    assert asked == [(ctypes.c_void_p(-1).value, 0x4000)]


def test_the_page_has_its_content_types_whatever_the_registry_says(tmp_path, monkeypatch):
    registry = mimetypes.MimeTypes()
    for suffix in CONTENT_TYPES:
        registry.add_type("text/plain", suffix)
    monkeypatch.setattr(mimetypes, "_db", registry)
    files = {path.suffix: path.relative_to(PAGE).as_posix() for path in PAGE.rglob("*.*")}
    assert {".css", ".js"} < files.keys() <= CONTENT_TYPES.keys()
    with ServerThread(str(tmp_path / "games.db")) as server, httpx.Client(trust_env=False) as http:
        for suffix, name in files.items():
            answer = http.get(f"{server.url}/{name.removesuffix('index.html')}")
            assert answer.headers["content-type"].partition(";")[0] == CONTENT_TYPES[suffix]


def test_no_asset_has_a_name_that_a_browser_may_have_cached_under_a_wrong_type():
    """Those names had a hash of eight characters of base 64."""
    hashed = [path.name for path in (PAGE / "assets").iterdir()]
    assert len(hashed) > 20
    assert [name for name in hashed if not re.search(r"-[0-9a-f]{8}\.\w+$", name)] == []


def test_no_two_files_or_imports_differ_only_in_letter_case():
    """On Windows and macOS, an import of `./Board` would find `board.ts`."""
    spellings = defaultdict(set)
    for name in subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines():
        for path in (re.sub(r"\.(tsx?|js)$", "", name), *map(str, PurePosixPath(name).parents)):
            spellings[path.lower()].add(path)
    assert [names for names in spellings.values() if len(names) > 1] == []


def test_a_pool_on_windows_is_no_larger_than_windows_allows(monkeypatch):
    sizes = []

    def executor(size, *_):
        sizes.append(size)
        return SimpleNamespace(submit=lambda task: None, shutdown=lambda: None)

    monkeypatch.setattr(pool, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(pool, "ProcessPoolExecutor", executor)
    with pool.Pool(64):
        assert sizes == [61]


def test_output_to_a_pipe_on_windows_replaces_the_letters_that_it_lacks(run, tmp_path, monkeypatch):
    open_database(str(tmp_path / "games.db")).dispose()
    monkeypatch.setattr(sys, "stdout", piped := io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True))
    assert run(f"backup {tmp_path}/Łódź.db --db {tmp_path}/games.db")[0] == 0
    output.print_table(["Łeb"], [["Ła"]])
    assert re.search(r"\?ód\?\.db.*\?eb.*\?a", piped.buffer.getvalue().decode("cp1252"), re.DOTALL)


def test_a_lab_s_file_that_a_spreadsheet_holds_open_is_named(tmp_path):
    denied = PermissionError(13, "Access is denied", "lab.csv.part", 5, "lab.csv")
    with (
        pytest.raises(GreenroomError, match=r"^Cannot write lab\.csv: Access is denied\.$"),
        OutputFiles(tmp_path / "lab.html").locked(),
    ):
        raise denied


def test_an_old_sqlite_is_named_before_anything_is_written(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(GreenroomError, match=r"has SQLite 3\.34\.1, and Greenroom needs 3\.35 or later"):
        open_database(str(tmp_path / "games.db"))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("system", "machine", "python", "ci", "outcome"),
    [
        ("linux", "x86_64", "3.11", "true", pytest.fail),
        ("darwin", "arm64", "3.14", "true", pytest.fail),
        ("linux", "x86_64", "3.11", "", pytest.skip),
        ("darwin", "x86_64", "3.11", "true", pytest.skip),
        ("win32", "ARM64", "3.13", "true", pytest.skip),
    ],
)
def test_ci_skips_openspiel_only_where_it_has_no_wheel(monkeypatch, system, machine, python, ci, outcome):
    has_wheel = openspiel.has_wheel(sys_platform=system, platform_machine=machine, python_version=python)
    monkeypatch.setattr(openspiel, "has_wheel", lambda: has_wheel)
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    monkeypatch.setenv("CI", ci)
    with pytest.raises((pytest.fail.Exception, pytest.skip.Exception)) as ended:
        openspiel.need_openspiel()
    assert ended.type is outcome.Exception
