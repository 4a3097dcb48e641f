"""The command line. Each command has a module of its own."""

import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import Annotated, NoReturn

import typer

from greenroom.cli.backup import backup, restore
from greenroom.cli.data import data
from greenroom.cli.deck import deck
from greenroom.cli.edition import edition
from greenroom.cli.join import join
from greenroom.cli.lab import lab
from greenroom.cli.output import print_note
from greenroom.cli.replay import replay
from greenroom.cli.serve import serve
from greenroom.cli.simulate import simulate
from greenroom.kernel.errors import GreenroomError

INTERRUPTED = 130

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (serve, simulate, lab, join, replay, backup, restore):
    app.command()(command)
app.add_typer(data, name="data")
app.add_typer(deck, name="deck")
app.add_typer(edition, name="edition")


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"greenroom {version('greenroom')}")
        raise typer.Exit


@app.callback(context_settings={"help_option_names": ["-h", "--help"]})
def _greenroom(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """A game night in one command. With no command, greenroom serves."""


def _with_command(args: Sequence[str]) -> list[str]:
    bare = not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version"))
    return ["serve", *args] if bare else list(args)


def _fail(message: str, status: int) -> NoReturn:
    print_note(f"greenroom: {message}")
    sys.exit(status)


def main(args: Sequence[str] | None = None) -> NoReturn:
    try:
        status = app(
            _with_command(sys.argv[1:] if args is None else args), "greenroom", standalone_mode=False
        )
    except GreenroomError as mistake:
        _fail(str(mistake), 1)
    except (KeyboardInterrupt, typer.Abort):
        sys.exit(INTERRUPTED)
    except Exception as error:
        # Typer exports no base class for its usage errors, and has moved them between packages.
        if not (hasattr(error, "format_message") and hasattr(error, "exit_code")):
            raise
        _fail(error.format_message(), error.exit_code)
    sys.exit(status or 0)
