import json
import multiprocessing
import os
import re
import shutil
import signal
import subprocess
import sys
from base64 import b64decode
from contextlib import suppress
from pathlib import Path

import pytest

from greenroom.lab import job
from greenroom.lab.progress import Progress
from greenroom.lab.run import OutputFiles, Run
from greenroom.lab.simulation import rows
from greenroom.lab.simulation.workers import Workers
from tests.lab.runs import GAMES, JOB, after_games, files_of

PROGRESS = Path("report.progress")
RELEASED = sorted(Path(__file__).with_name("released").glob("*/*.progress"))


def ctrl_c(*_):
    raise KeyboardInterrupt


@pytest.fixture
def stopped(run, monkeypatch):
    """JOB after Ctrl-C, and a second one that skips its report. Gives the number of games that are kept."""
    with monkeypatch.context() as patch:
        after_games(patch, 5, ctrl_c)
        patch.setattr(Run, "write", ctrl_c)
        assert run(f"{JOB} --workers 1")[0] == 130
    return PROGRESS.read_bytes().count(b"\n") - 1


def test_running_again_plays_only_the_rest_even_after_a_torn_write(run, stopped, monkeypatch, undisturbed):
    PROGRESS.write_bytes(PROGRESS.read_bytes()[:-20])
    played, row_of = [], rows.row_of
    monkeypatch.setattr(
        rows, "row_of", lambda series, number: played.append(number) or row_of(series, number)
    )
    status, _, err = run(f"{JOB} --workers 1".replace("--seed 3", ""))
    assert f"Resuming after {stopped - 1} games, with seed 3." in err
    assert played == list(range(stopped - 1, GAMES))
    assert (status, files_of(), PROGRESS.exists()) == (0, undisturbed, False)


@pytest.mark.parametrize("saved", RELEASED, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_released_progress_file_resumes_and_its_games_equal_ours(saved):
    """If a game's bots change, its `bots_version` must rise, or its runs would be mixed in silence."""
    header, *games = saved.read_bytes().splitlines(keepends=True)
    ours = job.Job.of(job.Job(**json.loads(header)["job"]).variants())
    progress = Progress(Path(shutil.copy(saved, PROGRESS)), ours)
    assert (ours.rules, progress.games, len(games)) == (1, 2, 2)
    if progress.earlier_games != 2:
        for line, released in zip(rows.play_batch(ours.text(), 0, 2)[0].splitlines(), games, strict=True):
            [row], [theirs] = json.loads(line), json.loads(released)
            # A topic that is newer than the release is read from the later games alone.
            assert row | {"readings": {key: row["readings"][key] for key in theirs["readings"]}} == theirs
    assert PROGRESS.read_bytes().splitlines(keepends=True)[1:] == games


def test_the_command_finishes_a_released_run_under_its_own_rules(run):
    shutil.copy(RELEASED[0].with_stem("bebop"), PROGRESS)
    status, out, err = run("lab bebop --games 3 --out report.html")
    assert (status, "Resuming after 2 games, with seed 3. It plays rules version 1." in err) == (0, True), err
    page, table = files_of()
    assert table.count("\n") == 1 + 3
    assert all("rules version 1" in text and "earlier Greenroom" not in text for text in (out, page))


def test_games_of_a_releases_other_bots_are_kept_and_named_through_a_second_stop(run, monkeypatch):
    line = "lab rockening --games 5 --workers 1 --out report.html"
    shutil.copy(RELEASED[0].with_stem("rockening"), PROGRESS)
    assert "Games 0 to 1 were played by an earlier Greenroom" in run(f"{line} --games 2")[1]
    assert "Games worth watching" not in files_of()[0]

    shutil.copy(RELEASED[0].with_stem("rockening"), PROGRESS)
    with monkeypatch.context() as patch:
        after_games(patch, 3, ctrl_c)
        patch.setattr(Run, "write", ctrl_c)
        assert run(line)[0] == 130
    result = json.loads(run(f"{line} --json")[1])
    assert (result["rules"], result["games"], result["earlier_games"]) == (1, 5, 2)
    assert min(game["game"] for game in result["odd_games"]) >= 2
    assert "Games 0 to 1 were played by an earlier Greenroom" in files_of()[0]


def test_a_run_resumes_only_under_the_rules_version_that_it_began_with(run, monkeypatch):
    with monkeypatch.context() as patch:
        after_games(patch, 1, ctrl_c)
        patch.setattr(Run, "write", ctrl_c)
        assert run(f"{JOB} --workers 1 --rules 1")[0] == 130
    assert "another rules version (1)" in run(f"{JOB} --rules 2")[2]
    assert json.loads(run(f"{JOB} --games 4 --workers 2 --json")[1])["rules"] == 1
    records = re.findall(r"application/json;base64,([^\"]+)", files_of()[0])
    assert {json.loads(b64decode(record))["rules"] for record in records} == {1}


def test_another_job_is_refused_and_nothing_is_lost(run, stopped, monkeypatch):
    saved = PROGRESS.read_bytes()
    for flags, cause in [
        ("--seed 4", "another seed (3)"),
        ("--players 3", "another number of players (2)"),
        ("--bots casual", 'other bots (["random"])'),
        ("--set board=tight", "other options"),
        ("--compare-set board=tight", "another edition or comparison"),
    ]:
        status, _, err = run(f"{JOB} {flags}")
        assert (status, cause in err) == (1, True), err
    monkeypatch.setattr(job, "source_fingerprint", lambda: "another")
    assert "another version of Greenroom" in run(JOB)[2]
    assert PROGRESS.read_bytes() == saved


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps({"format": 2}) + "\n", "needs a newer Greenroom"),
        ("My notes", "not the progress of a run"),
        ("[]\n", "not the progress of a run"),
    ],
)
def test_a_file_that_cannot_be_resumed_is_left_alone(run, text, cause):
    PROGRESS.write_text(text)
    status, _, err = run(JOB)
    assert (status, cause in err, PROGRESS.read_text()) == (1, True, text)


def test_two_runs_cannot_share_a_report(run):
    with OutputFiles(Path("report.html")).locked():
        assert "Another run is writing report.html" in run(JOB)[2]


def test_a_killed_worker_stops_the_run_with_its_games_kept(run, monkeypatch):
    after_games(monkeypatch, 1, lambda: multiprocessing.active_children()[-1].kill())
    status, _, err = run(f"{JOB} --games 100000 --workers 2")
    assert status == 1
    assert "A worker process was killed" in err
    assert "are kept in report.progress" in err


@pytest.mark.skipif(os.name != "posix", reason="Ctrl-C is sent to a process group")
def test_ctrl_c_at_a_terminal_ends_the_workers_and_writes_what_is_finished():
    command = [sys.executable, "-m", "greenroom", *JOB.split(), "--games", "1000000", "--workers", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as lab:
        try:
            while lab.poll() is None and not (PROGRESS.exists() and PROGRESS.read_bytes().count(b"\n") > 3):
                with suppress(subprocess.TimeoutExpired):
                    lab.wait(0.05)
            os.killpg(lab.pid, signal.SIGINT)
            err = lab.stderr.read()  # it ends only once the workers have closed it too
            assert (lab.wait(), "Traceback" in err) == (130, False), err
        finally:
            lab.kill()
    page, table = files_of()
    kept = table.count("\n") - 1
    assert f"{kept:,} of 1,000,000 games are kept" in err
    assert f"Stopped after {kept:,} of 1,000,000 games" in page


def test_only_a_few_batches_exist_at_a_time_and_none_is_long():
    class Counting(Workers):
        waiting = most_waiting = 0

        def count(self):
            return 2

        def start(self, task, job_text, start, stop):
            self.waiting += 1
            self.most_waiting = max(self.most_waiting, self.waiting)
            return lambda: self.finish(range(start, stop))

        def finish(self, games):
            self.waiting -= 1
            return games, 0.01 * len(games)

    workers = Counting()
    batches = list(workers.batches("", 7, 100_000))
    assert [game for batch in batches for game in batch] == list(range(7, 100_000))
    assert (workers.most_waiting, max(map(len, batches)), len(batches[-1])) == (8, 50, 1)
