"""`greenroom data`: list and delete old games, rooms, editions and collections."""

import time
from typing import TYPE_CHECKING, Annotated, TypeAlias

import typer

from greenroom.cli.output import AsJson, print_json, print_line
from greenroom.cli.serve import Database, place_of
from greenroom.kernel.codec import to_json
from greenroom.kernel.errors import GreenroomError, unknown

if TYPE_CHECKING:
    from greenroom.server.retention.old_data import Kept, Kind

data = typer.Typer(help="List and delete old games, rooms, editions and collections.", no_args_is_help=True)

KindName: TypeAlias = Annotated[
    str, typer.Argument(metavar="KIND", help="games, rooms, editions or collections.")
]
_DAYS = typer.Option(min=0, max=100_000, help="Only those that have not been used for this many days.")


@data.command("list")
def list_data(
    kind: KindName, days: Annotated[int, _DAYS] = 0, db: Database = None, as_json: AsJson = False
) -> None:
    """List them, the longest unused first. The server can keep running."""
    found = _unused(_kind(kind), days, place_of(db))
    if as_json:
        return print_json(to_json(found))
    for each in found:
        print_line(f"{each.id} {time.strftime('%Y-%m-%d', time.localtime(each.used_at))} {each.about}")
    return print_line(f"{kind.capitalize()}: {len(found)}")


@data.command("delete")
def delete_data(
    kind: KindName,
    ids: Annotated[list[str] | None, typer.Argument(help="From `greenroom data list`.")] = None,
    days: Annotated[int | None, _DAYS] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    db: Database = None,
) -> None:
    """Delete those named, or all that are older than --days. With SQLite, stop the server first."""
    from greenroom.store.database import failing_as, open_database

    if bool(ids) == (days is not None):
        raise GreenroomError("Give either the ids to delete, or --days.")
    chosen, place = _kind(kind), place_of(db)
    found = [each.id for each in _unused(chosen, days or 0, place)]
    if missing := [each for each in ids or () if each not in found]:
        raise GreenroomError(f"There is no {missing[0]!r} among the {kind}, so nothing was deleted.")
    doomed = list(dict.fromkeys(ids or found))
    if doomed and not yes and not typer.confirm(f"Delete {len(doomed)} of the {kind} for good?"):
        raise GreenroomError("Nothing was deleted.")
    engine = open_database(place)
    try:
        with failing_as(f"Cannot delete those {kind}"), engine.begin() as connection:
            for each in doomed:
                chosen.delete(connection, each)
    finally:
        engine.dispose()
    print_line(f"{kind.capitalize()} deleted: {len(doomed)}")


def _kind(name: str) -> "Kind":
    from greenroom.server.api.extension import kinds_of
    from greenroom.server.extensions import EXTENSIONS

    if name not in (kinds := kinds_of(EXTENSIONS)):
        raise GreenroomError(unknown("kind of data", name, kinds))
    return kinds[name]


def _unused(kind: "Kind", days: int, place: str) -> list["Kept"]:
    from greenroom.server.durations import DAY
    from greenroom.store.backup import snapshot
    from greenroom.store.database import failing_as, revision_of, shown
    from greenroom.store.errors import StoreError
    from greenroom.store.schema import REVISION

    with failing_as(f"Cannot read the database at {shown(place)}"), snapshot(place) as connection:
        if revision_of(connection) != REVISION:
            raise StoreError("it is from an earlier Greenroom. Start the server once, which upgrades it")
        return kind.unused_since(connection, time.time() - days * DAY)
