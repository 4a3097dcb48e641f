"""A significant `dask scheduler` and two `dask worker` processes, on loopback."""

import json
import re
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from distributed import Client

from greenroom.kernel.errors import GreenroomError
from greenroom.lab.job import variants_of
from greenroom.lab.simulation import dask_cluster
from tests.lab.runs import JOB, after_games, files_of

ON_LOOPBACK = "--host 127.0.0.1 --no-dashboard --dashboard-address 127.0.0.1:0"


@pytest.fixture
def dask():
    """Starts a command, and gives its process and the address that it logs."""
    with ExitStack() as stack:

        def start(line, says):
            command = [sys.executable, "-m", "dask", *line.split(), *ON_LOOPBACK.split()]
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.PIPE, text=True))
            stack.callback(process.kill)
            log = ""
            while not (found := re.search(rf"{says}:\s+(tcp://127\.0\.0\.1:\d+)\n", log)):
                log += (said := process.stderr.readline())
                assert said, log
            return process, found[1]

        yield start


def test_the_results_are_the_same_though_a_worker_is_killed(run, dask, monkeypatch, undisturbed):
    scheduler, address = dask("scheduler --port 0", "Scheduler at")
    line = f"worker {address} --nthreads 1 --no-nanny --local-directory ."
    workers = {at: process for process, at in (dask(line, "Start worker at") for _ in range(2))}
    with Client(address, set_as_default=False) as onlooker:
        onlooker.wait_for_workers(2)

        def kill_a_busy_worker():
            playing, holding = onlooker.processing(), onlooker.has_what()
            busy = next(at for at in workers if playing[at] or holding[at])
            workers[busy].kill()
            workers[busy].wait()

        after_games(monkeypatch, 10, kill_a_busy_worker)
        status, _, err = run(f"{JOB} --scheduler {address}")
        assert status == 0, err
        assert files_of() == undisturbed
        assert len(onlooker.nthreads()) == 1

    def lose_the_scheduler():
        scheduler.kill()
        scheduler.wait()

    after_games(monkeypatch, 1, lose_the_scheduler)
    status, _, err = run(f"{JOB} --scheduler {address}")
    assert (status, "Traceback" in err) == (1, False)
    assert f"The Dask scheduler at {address} was lost." in err
    assert Path("report.progress").exists()


def test_an_address_where_no_scheduler_listens(run, monkeypatch):
    monkeypatch.setattr(dask_cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        status, _, err = run(f"{JOB} --scheduler 127.0.0.1:{silent.getsockname()[1]}")
    assert (status, err.count("\n")) == (1, 1)
    assert "Cannot reach a Dask scheduler" in err


def test_a_worker_with_other_code_refuses_to_play():
    with pytest.raises(GreenroomError, match="another version of Greenroom"):
        variants_of(json.dumps({"code": "older"}))
