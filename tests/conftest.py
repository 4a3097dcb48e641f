import shlex

import pytest

from greenroom import cli


@pytest.fixture
def run(capsys):
    """A command line, in this process. Gives its exit status, standard output and standard error."""

    def run(line):
        with pytest.raises(SystemExit) as stop:
            cli.main(shlex.split(line))
        return stop.value.code, *capsys.readouterr()

    return run
