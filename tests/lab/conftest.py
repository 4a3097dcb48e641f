import pytest

from greenroom import cli
from tests.lab.runs import JOB, files_of


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def undisturbed(tmp_path_factory):
    """The report and rows of JOB, played at one go in one process."""
    report = tmp_path_factory.mktemp("undisturbed") / "report.html"
    with pytest.raises(SystemExit, match="0"):
        cli.main([*JOB.split()[:-1], str(report), "--workers", "1"])
    return files_of(report)
