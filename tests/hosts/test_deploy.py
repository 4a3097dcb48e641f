"""The deployment files are linted, and their commands run on loopback, with no container and no systemd."""

import json
import os
import re
import shlex
import shutil
import socket
import ssl
import subprocess
import sys
import sysconfig
import time
from contextlib import contextmanager
from pathlib import Path
from string import Template

import httpx
import pytest
import trustme
import yaml

from greenroom.store.backup import snapshot
from tests.browser.helpers.people import required
from tests.clones import ROOT, clone, run
from tests.process import ServerProcess
from tests.server.clients import Api, ok
from tests.test_install import check_page

DEPLOY = ROOT / "deploy"
UNITS = ("greenroom.service", "greenroom-backup.service", "greenroom-backup.timer")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


class Service(ServerProcess):
    """Runs a command as it is given."""

    def __init__(self, folder, command, env):
        super().__init__(folder, command)
        self.env = env

    def _launch(self, arguments):
        with (self.folder / "server.log").open("a") as log:
            return subprocess.Popen(self.command, env=self.env, stdout=subprocess.PIPE, stderr=log, text=True)


def moved(text, root, port):
    """With the same files under another root, and loopback in place of every interface."""
    text = re.sub(r"/(opt|var/lib)/greenroom", rf"{root}\g<0>", text)
    return text.replace("0.0.0.0", "127.0.0.1").replace("4747/", f"{port}/").replace("=4747", f"={port}")


def test_the_dockerfile_and_the_compose_file_are_well_formed():
    assert run(ROOT / "web/node_modules/.bin/dockerfile-utils", "lint", ROOT / "Dockerfile") == ""
    run(sys.executable, "-m", "check_jsonschema", "--builtin-schema=compose-spec", DEPLOY / "compose.yaml")


def build_context(folder):
    """A clone, less what .dockerignore leaves out."""
    rules = [line for line in (ROOT / ".dockerignore").read_text().splitlines() if line[0] != "#"]
    assert rules[0] == "*"
    return clone(folder, *(rule[1:] for rule in rules if rule[0] == "!"))


def build(dockerfile, context):
    """Runs its RUN lines, and gives its other instructions. pip borrows the tests' libraries."""
    image = {"ENV": {"PYTHONPATH": sysconfig.get_path("purelib")}}
    # pip reads its last setting backwards.
    borrowing = {"PIP_NO_DEPS": "1", "PIP_IGNORE_INSTALLED": "1", "PIP_NO_BUILD_ISOLATION": "0"}
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for instruction, rest in re.findall(r"(?m)^([A-Z]+) (.*)", dockerfile.replace("\\\n", "")):
        if instruction == "RUN":
            as_me = rest.replace("-o 4747 -g 4747", f"-o {os.getuid()} -g {os.getgid()}")
            run("sh", "-c", as_me, cwd=context, env=os.environ | path | image["ENV"] | borrowing)
        elif instruction == "ENV":
            name, value = Template(rest).substitute(os.environ).split("=", 1)
            image["ENV"][name] = value
        else:
            image[instruction] = json.loads(rest[rest.index("[") :]) if "[" in rest else rest
    return image


@contextmanager
def caddy(folder, env):
    """With the test's own certificate, so that it asks nobody for one."""
    program, authority = required(shutil.which("caddy"), "Caddy"), trustme.CA()
    authority.issue_cert("localhost").private_key_and_cert_chain_pem.write_to_path(folder / "site.pem")
    site = (
        (DEPLOY / "Caddyfile").read_text().replace(" {\n", " {\nbind 127.0.0.1\ntls site.pem site.pem\n", 1)
    )
    (folder / "Caddyfile").write_text("{\nadmin off\nauto_https off\n}\n" + site)
    authority.configure_trust(trust := ssl.create_default_context())
    env = {**env, "HOME": str(folder)}
    with subprocess.Popen(
        [program, "run"], cwd=folder, env=env, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            assert any("serving initial configuration" in line for line in process.stderr)
            yield trust
        finally:
            process.kill()


def test_the_image_s_commands_build_a_server_that_compose_s_commands_serve_with_tls(tmp_path):
    port, domain = free_port(), f"localhost:{free_port()}"
    image = build(
        moved((ROOT / "Dockerfile").read_text(), tmp_path, port), build_context(tmp_path / "source")
    )
    shutil.rmtree(tmp_path / "source")
    chosen = {"GREENROOM_DOMAIN": domain, "GREENROOM_PASSPHRASE": "purple banjo", "TZ": "Europe/London"}
    compose = moved((DEPLOY / "compose.yaml").read_text(), tmp_path, port)
    compose = re.sub(r"\$\{(\w+).*?\}", lambda found: chosen[found[1]], compose)
    services = yaml.safe_load(compose.replace("greenroom:4747", f"127.0.0.1:{port}"))["services"]
    ours, env = services["greenroom"], image["ENV"] | services["greenroom"]["environment"]
    assert ours["volumes"] == [f"games:{image['VOLUME']}"]
    assert set(image["CMD"]) <= set(ours["command"])

    def is_healthy():
        return subprocess.run(image["HEALTHCHECK"], env=env, capture_output=True).returncode == 0

    with (
        Service(tmp_path, image["ENTRYPOINT"] + ours["command"], env) as server,
        caddy(tmp_path, services["caddy"]["environment"]) as trust,
        httpx.Client(base_url=f"https://{domain}", verify=trust, trust_env=False) as http,
    ):
        assert is_healthy()
        check_page(http)
        headers = {"Origin": f"https://{domain}", "Authorization": f"Bearer {'0123456789abcdef' * 2}"}
        assert http.post("/api/rooms", json={"name": "Ana"}, headers=headers).status_code == 403
        room = ok(
            http.post("/api/rooms", json={"name": "Ana", "passphrase": "purple banjo"}, headers=headers)
        )
        assert room["url"] == f"https://{domain}/{room['code']}"
    assert (server.process.returncode, is_healthy()) == (0, False)
    assert (Path(image["VOLUME"]) / "greenroom.db").exists()


@pytest.fixture
def units(tmp_path):
    """Copies of them, for a Greenroom that is installed under tmp_path."""
    (tmp_path / "opt").mkdir()
    (tmp_path / "opt/greenroom").symlink_to(sys.prefix)
    port = free_port()
    for name in UNITS:
        (tmp_path / name).write_text(moved((DEPLOY / name).read_text(), tmp_path, port))
    return [tmp_path / name for name in UNITS]


def test_systemd_finds_no_fault_in_the_units(units):
    analyze = required(shutil.which("systemd-analyze"), "systemd-analyze")
    done = subprocess.run([analyze, "verify", "--man=no", *units], capture_output=True, text=True)
    ours = [line for line in done.stderr.splitlines() if "greenroom" in line]
    assert (done.returncode, ours) == (0, [])


def commands_of(unit):
    """And their environment, as systemd would give them."""

    def values(key):
        return re.findall(rf"(?m)^{key}=(.*)", unit.read_text())

    for folder in values("StateDirectory")[0].split():
        (unit.parent / "var/lib" / folder).mkdir(parents=True, exist_ok=True)
    env = dict(each.split("=") for each in values("Environment"))
    env |= {"PATH": os.defpath, "GREENROOM_DOMAIN": "games.example", "GREENROOM_PASSPHRASE": ""}
    lines = (Template(line.replace("%%", "%")).substitute(env) for line in values("ExecStart"))
    return [shlex.split(line) for line in lines], env


def test_the_units_commands_serve_and_keep_two_weeks_of_backups(units, tmp_path):
    (serve,), env = commands_of(units[0])
    nightly, backup_env = commands_of(units[1])
    backups = tmp_path / "var/lib/greenroom/backups"
    for name, days in {"daily-old.db": 14.5, "daily-recent.db": 13.5, "mine.db": 99}.items():
        (backups / name).touch()
        os.utime(backups / name, (time.time() - days * 86_400,) * 2)
    with Service(tmp_path, serve, env) as server, Api(server) as api:
        assert (
            api.table("bebop", ["human"] * 2).invitation["watch_url"].startswith("https://games.example/#/")
        )
        for command in nightly:
            run(*command, env=backup_env)
    assert server.process.returncode == 0
    new, *kept = sorted(backups.iterdir())
    assert [path.name for path in kept] == ["daily-recent.db", "mine.db"]
    with snapshot(str(new)) as backup:
        assert backup.exec_driver_sql("SELECT game FROM tables").scalars().all() == ["bebop"]
