import asyncio
import io
import os
import select
import signal
import socket
import subprocess
import sys
import webbrowser
from functools import partial

import pytest

import greenroom
from greenroom.cli import main
from greenroom.server import running
from greenroom.server.hosting import addresses, process
from greenroom.server.hosting.network import Network
from greenroom.store import database
from tests.process import ServerProcess
from tests.server.clients import PATIENCE, Api, bearer, ok

GAME = greenroom.load(greenroom.GAMES[0])


def against_bots(api):
    (host,) = api.table(GAME.name, ["human"] + ["casual"] * (GAME.players[0] - 1)).started()
    host.play_until(lambda state: state["view"]["turns"] >= 2)
    return host


def test_a_killed_server_comes_back_with_every_seat_move_and_key(tmp_path):
    with ServerProcess(tmp_path) as server, Api(server) as api:
        lobby = api.table(GAME.name, ["human"] * GAME.players[0])
        people = api.table(GAME.name, ["human"] * GAME.players[0]).started()
        mover = people[people[0].state()["actors"][0]]
        everybody, move, key = [lobby.join("Ann"), *people], mover.next_move(), server.owner_key
        answer = ok(mover.send(move))
        before = [person.state(since=0) for person in everybody]
        server.kill()
        server.start()
        assert ok(mover.send(move)) == answer
        assert [person.state(since=0) for person in everybody] == before
        assert not ok(api.http.get("/api/owner/wifi", headers=bearer(key)))["open"]
    assert server.errors() == ""


def test_no_worker_outlives_a_killed_server(tmp_path):
    with ServerProcess(tmp_path) as server, Api(server) as api:
        host = against_bots(api)
        # Workers inherit the server's output, so it ends only when the last of them has.
        with os.fdopen(os.dup(server.process.stdout.fileno()), "rb", buffering=0) as output:
            server.kill()
            while True:
                assert select.select([output], [], [], PATIENCE)[0], "A worker is still running."
                if not output.read(4096):
                    break
        server.start()
        host.play_until(lambda state: state["view"]["turns"] >= 5)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "SIGTERM"])
def test_a_signal_stops_the_server_quietly_with_a_game_under_way(tmp_path, monkeypatch, number):
    monkeypatch.setattr(subprocess, "Popen", partial(subprocess.Popen, process_group=0))
    with ServerProcess(tmp_path) as server, Api(server) as api, against_bots(api).live() as line:
        line.next("state")
        # A terminal signals the workers too.
        (os.killpg if number == signal.SIGINT else os.kill)(server.process.pid, number)
        assert server.process.wait(PATIENCE) == 0
    assert server.errors() == ""
    left = {path.name for path in tmp_path.iterdir()}
    assert left - {"greenroom.db.lock"} == {"greenroom.db", "server.log"}


def mistake(tmp_path, *arguments):
    command = [sys.executable, "-m", "greenroom", "--no-browser", *map(str, arguments)]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
    return done.stderr


def test_a_busy_port_gets_a_clear_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        message = mistake(tmp_path, "--port", port, "--db", "games.db")
    assert f"Port {port} is in use" in message
    assert "--port" in message
    assert list(tmp_path.iterdir()) == []


def test_a_bad_database_gets_a_clear_message(tmp_path):
    (tmp_path / "essay.txt").write_text("A year's work.\n" * 100)
    assert "essay.txt: file is not a database" in mistake(tmp_path, "--port", 0, "--db", "essay.txt")


@pytest.fixture
def serve(tmp_path, monkeypatch, capsys):
    """Runs the command until it opens the browser. Whatever it asks to bind, it gets loopback."""
    asked, opened, listen_on, start = [], [], addresses.listen_on, running.running

    def listen(host, port):
        asked.append((host, port))
        return listen_on("127.0.0.1", 0)

    def open_browser(address):
        opened.append(address)
        os.kill(os.getpid(), signal.SIGINT)

    def run(*arguments, wifi=()):
        class AsAsked(Network):
            def __init__(self, *arguments):
                super().__init__(*arguments)
                self.host = asked[0][0]

        found = [addresses.Address(ip, f"eth{number}") for number, ip in enumerate(wifi)]
        monkeypatch.setattr(running, "Network", AsAsked)
        monkeypatch.setattr(running, "running", partial(start, find_addresses=lambda: found))
        with pytest.raises(SystemExit) as ending:
            main(arguments)
        output = capsys.readouterr()
        return ending.value.code, asked, opened, output.out + output.err

    # These would set the collector, the log and the threads' turns for every later test.
    monkeypatch.setattr(process, "prepare", lambda verbose: None)
    monkeypatch.setattr(process, "tune", lambda _: None)
    monkeypatch.setattr(addresses, "listen_on", listen)
    monkeypatch.setattr(webbrowser, "open", open_browser)
    monkeypatch.setattr(database.platformdirs, "user_data_path", lambda name, **_: tmp_path / name)
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    yield run
    for number, handler in handlers.items():
        signal.signal(number, handler)


def test_plain_greenroom_serves_loopback_from_the_data_folder_and_opens_the_page(serve, tmp_path):
    status, asked, (address,), output = serve(wifi=["127.0.0.2"])
    assert (status, asked) == (0, [("127.0.0.1", 4747)])
    assert address.startswith("http://127.0.0.1:")
    assert "/#owner=" in address
    assert address in output
    assert "Only this machine can connect" in output
    assert str(tmp_path / "greenroom" / "greenroom.db") in output
    assert (tmp_path / "greenroom" / "greenroom.db").exists()


def test_lan_listens_everywhere_and_prints_a_qr_code(serve):
    status, asked, (address,), output = serve("--lan", wifi=["127.0.0.2"])
    assert (status, asked) == (0, [("0.0.0.0", 4747)])
    assert address.startswith("http://127.0.0.1:")
    assert "Friends on your wifi open http://127.0.0.2:" in output
    assert "█" in output
    assert output.count("#owner=") == 1


def test_the_link_address_is_offered_chosen_and_remembered(serve):
    def output(*flags):
        return serve("--lan", *flags, wifi=["127.0.0.2", "127.0.0.3"])[-1]

    assert "try --link-address with 127.0.0.3 (eth1)." in output()
    assert "open http://127.0.0.3:" in output("--link-address", "eth1")
    assert output("--link-address", "eth2") == (
        "greenroom: This machine has no address 'eth2'. It has 127.0.0.2 (eth0), 127.0.0.3 (eth1).\n"
    )
    assert "open http://127.0.0.3:" in output()
    assert "open http://127.0.0.2:" in output("--link-address", "auto")


@pytest.mark.parametrize("flag", [("--host", "games.example"), ("--public-url", "https://games.example")])
def test_the_link_address_excludes_any_other_address(serve, flag):
    status, asked, _, output = serve("--link-address", "eth0", *flag)
    assert (status, asked) == (1, [])
    assert flag[0] in output


def test_the_server_starts_where_output_has_a_windows_code_page(serve, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stdout", output := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert serve("--lan", "--db", str(tmp_path / "Łucja.db"), wifi=["127.0.0.2"])[0] == 0
    assert b"?ucja.db. Ctrl-C" in output.buffer.getvalue()


def test_the_command_keeps_the_machine_awake_for_its_games(serve, monkeypatch):
    watched = []

    async def stay_awake(progress, now):
        watched.append(progress())
        await asyncio.Event().wait()

    monkeypatch.setattr(running, "stay_awake", stay_awake)
    serve()
    assert watched == [set()]


def test_lan_says_when_there_is_no_network(serve):
    assert "on no network" in serve("--lan")[-1]


def test_lan_and_host_exclude_each_other(serve):
    assert serve("--lan", "--host", "127.0.0.1") == (
        1,
        [],
        [],
        "greenroom: Give --host or --lan, not both.\n",
    )
