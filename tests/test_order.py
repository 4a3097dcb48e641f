"""An idle worker takes tests from a busy one, so any test may follow any other."""

import subprocess
import sys


def test_a_worker_can_run_its_own_event_loop_after_the_browser_tests(pytestconfig, tmp_path):
    tests = [
        "tests/browser/accessibility/test_checks.py::test_a_good_screen_passes",
        "tests/cli/test_serve.py::test_lan_says_when_there_is_no_network",
        "tests/browser/shared/test_sound.py::test_each_instrument_is_heard_and_none_drowns_another",
    ]
    options = ["-p", "no:cacheprovider", f"--basetemp={tmp_path}"]
    ran = subprocess.run(
        [sys.executable, "-m", "pytest", *options, *tests],
        cwd=pytestconfig.rootpath,
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 0, ran.stdout
