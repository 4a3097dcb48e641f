"""The steps of the page "Adding a game", taken in a copy of the project."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import greenroom
from tests.process import ServerProcess
from tests.server.clients import Api, ok

ROOT = Path(__file__).parents[2]


def add_encore(project):
    shutil.copytree(Path(greenroom.__file__).parent, project / "src/greenroom")
    shutil.copytree(ROOT / "tests/conformance", project / "tests/conformance")
    shutil.copy(ROOT / "tests/versions.py", project / "tests")
    shutil.copy(ROOT / "pyproject.toml", project)
    shutil.copytree(ROOT / "examples/encore", project / "src/greenroom/games/encore")
    shutil.copy(ROOT / "examples/encore_probe.py", project / "tests/conformance/probes/encore.py")
    registry = project / "src/greenroom/games/__init__.py"
    named = "from greenroom.games.encore import Encore\n\\1Encore, "
    text, changes = re.subn(r"^(_KINDS.* = \()", named, registry.read_text(), flags=re.MULTILINE)
    assert changes == 1
    registry.write_text(text)


def test_a_new_game_conforms_and_works_in_the_lab_and_the_server(tmp_path, monkeypatch):
    add_encore(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "src"))

    def python(line):
        environment = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        command = [sys.executable, "-m", *line.split()]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    passed = re.search(r"(\d+) passed", python("pytest tests/conformance/test_conformance.py -k encore"))
    assert int(passed[1]) >= 15

    line = "greenroom lab encore --games 400 --seed 1 --compare-set head_start=true --workers 1 --json"
    topics = json.loads(python(f"{line} --out encore.html"))["topics"]
    assert set(topics["sets"]) == {"A boo", "A bow"}
    assert topics["place"]["1st"]["change"]["size"] < 0
    assert "How often does the crowd boo?" in (tmp_path / "encore.html").read_text(encoding="utf-8")

    with ServerProcess(tmp_path) as server, Api(server) as api:
        (host,) = api.table("encore", ["human", "casual"], options={"head_start": True}).started()
        end = host.play_until(lambda state: state["status"] == "over", lambda state: state["legal"][-1:])
        assert max(end["view"]["scores"]) >= 30
        opened = ok(api.http.post("/api/records", json=ok(host.call("GET", "/record"))))
        ok(api.http.get(f"/api/records/{opened['id']}/replay/1"))
    assert server.errors() == ""
