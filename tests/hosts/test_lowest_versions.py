"""The README's command for all systems, with the lowest versions that pyproject.toml allows."""

import json
import os
import re
import shlex
import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version
from uv import find_uv_bin

from tests.clones import ROOT, clone, run
from tests.process import ServerProcess
from tests.test_install import check_server

# One process for them all, as each would take a second to start.
COMMANDS = """
import contextlib, importlib.metadata, json, shutil, sys
import greenroom.server.alerts.sender, wakepy
from greenroom.server.ratings.rating import Outcome, Rating, rating_after
from greenroom.cli import main
from greenroom.store.database import open_database

assert rating_after(Rating(1000), Outcome(True, [], ["casual"]), {"casual": 1000}).mu > 1000
open_database(shutil.copy("tests/store/released/0003.db", "old.db")).dispose()
for line in (
    "--help", "serve --help", "simulate --help", "data list --help", "deck check --help",
    "simulate bebop --games 1 --bots random", "deck check tests/decks/samples/european-excel.csv",
    "data delete games --days 0 --yes --db old.db", "restore tests/store/released/0003.db --db new.db",
    "backup copy.db --db old.db", "data list rooms --db copy.db", "simulate",
):
    try:
        with contextlib.redirect_stdout(sys.stderr):
            main(line.split())
    except SystemExit as ending:
        assert ending.code == (2 if line == "simulate" else 0), line
print(json.dumps({each.name: each.version for each in importlib.metadata.distributions()}))
"""


def test_uvx_serves_a_clone_with_the_lowest_versions(tmp_path, monkeypatch):
    source = clone(tmp_path / "a clone & more")
    command = shlex.split(re.search(r"(?m)^uvx .*", (ROOT / "README.md").read_text())[0])
    monkeypatch.setenv("PATH", f"{Path(find_uv_bin()).parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("UV_RESOLUTION", "lowest-direct")
    monkeypatch.setenv("UV_PYTHON", sys.executable)

    installed = json.loads(run(*command[:-1], "python", "-c", COMMANDS, cwd=source))
    versions = {canonicalize_name(name): Version(version) for name, version in installed.items()}
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    needed = [each for each in map(Requirement, declared) if not each.marker or each.marker.evaluate()]
    floors = {canonicalize_name(each.name): Version(next(iter(each.specifier)).version) for each in needed}
    assert {name: versions[name] for name in floors} == floors
    check_server(ServerProcess(source, command))
