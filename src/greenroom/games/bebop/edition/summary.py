"""An edition in lines of text."""

from collections import Counter

from greenroom.games.bebop.edition.layout import Layout
from greenroom.games.bebop.edition.pieces import FEATURES, TILES
from greenroom.games.bebop.edition.schema import BoardName, Edition

_MARKS = {"normal": "", "vip": "V", "stage": "S"}


def summary(edition: Edition) -> list[str]:
    seats = ", ".join(f"{count} {tile}" for tile, count in zip(TILES, edition.seats.counts(), strict=True))
    faces, set_ups = (
        Counter(edition.faces),
        [edition.set_up.of(players) for players in edition.set_up.counts()],
    )
    lines = [
        f"Each player: {edition.starting_dice} dice to start, and {edition.open_seats} open seats at most.",
        f"Seats: {seats}.",
        f"A die's faces: {', '.join(f'{faces[feature]} {feature}' for feature in FEATURES)}.",
        f"Rating track: {' '.join(map(str, edition.rating_track))}.",
        "",
        _row("Players", edition.set_up.counts()),
        _row("Dice of each colour", [set_up.dice for set_up in set_ups]),
        _row("Booking queue", [set_up.queue for set_up in set_ups]),
        _row("Tokens of each feature", [set_up.tokens for set_up in set_ups]),
        _row("First rating", [edition.rating_track[set_up.marker_space - 1] for set_up in set_ups]),
    ]
    for name in edition.boards.names():
        lines += ["", *_board(edition, name)]
    return [*lines, "", "S is a stage space, V a VIP hex; the figure is the fewest players who use the hex."]


def _board(edition: Edition, name: BoardName) -> list[str]:
    boards = [Layout(edition, name, players) for players in edition.set_up.counts()]
    rows: dict[int, str] = {}
    for spot in boards[-1].hexes:
        mark = f"{_MARKS[spot.kind]}{spot.players}"
        rows[spot.y] = rows.get(spot.y, spot.id[0]).ljust(3 + 2 * spot.x) + f"{mark:>2}"
    return [
        f"{edition.boards.of(name).title} (the option board={name})",
        "",
        *(rows.get(y, "") for y in range(min(rows), max(rows) + 1)),
        "",
        _row("Players", edition.set_up.counts()),
        _row("Normal hexes", [len(board.normal) for board in boards]),
        _row("VIP hexes", [len(board.vip) for board in boards]),
        _row("Stages", [len(board.stages) for board in boards]),
    ]


def _row(label: str, figures: list[int]) -> str:
    return f"{label:<22}" + "".join(f"{figure:>5}" for figure in figures)
