"""`greenroom backup` and `greenroom restore`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from greenroom.cli.output import print_line
from greenroom.cli.serve import Database, place_of
from greenroom.kernel.text.english import counted

if TYPE_CHECKING:
    from greenroom.store.backup import FindUnreadable


def backup(
    file: Annotated[Path, typer.Argument(help="A new file to write.")],
    db: Database = None,
    salvage: Annotated[
        bool, typer.Option("--salvage", help="Leave out whatever is damaged, and list it.")
    ] = False,
) -> None:
    """Copy all games and collections to a file, and check the copy. The server can keep running."""
    from greenroom.store import backup

    if salvage:
        count, lost = backup.salvage(place_of(db), file, finder())
    else:
        count, lost = backup.back_up(place_of(db), file, finder()), []
    for each in lost:
        print_line(f"Left out: {each}")
    done = "Salvaged" if lost else "Backed up"
    print_line(f"{done} {counted(count, 'table')} to {file}. Keep it private: it holds every hand.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file from `greenroom backup`.")], db: Database = None
) -> None:
    """Check a backup, and copy it into a new SQLite file or an empty PostgreSQL database."""
    from greenroom.store.backup import restore

    print(f"Restored {counted(restore(file, place_of(db), finder()), 'table')}.")


def finder() -> "FindUnreadable":
    from greenroom.games import RULES
    from greenroom.server.api.extension import unreadable_in
    from greenroom.server.extensions import EXTENSIONS

    return partial(unreadable_in, games=RULES, extensions=EXTENSIONS)
