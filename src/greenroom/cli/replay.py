"""`greenroom replay`: check a record by playing it again."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from greenroom import games
from greenroom.cli.output import AsJson, print_json, print_line, print_note, print_table
from greenroom.kernel.errors import BadRecord
from greenroom.kernel.match import Match
from greenroom.kernel.records.files import parse_record
from greenroom.kernel.records.replay import player_names, read_record
from greenroom.kernel.text.english import counted
from greenroom.kernel.text.plain import read_bytes


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game's record, as JSON.")],
    as_json: AsJson = False,
) -> None:
    """Check a saved record by playing it again."""
    record, decoded = parse_record(read_bytes(file, BadRecord), str(file))
    if warning := decoded.warning():
        print_note(f"Warning: {file}: {warning}")
    try:
        match = games.replay(record)
    except BadRecord as cause:
        raise BadRecord(f"{file}: {cause}") from None
    names = player_names(read_record(record))
    if not as_json:
        _report(record, match, names)
        return
    print_json(
        {
            "game": record["game"],
            "rules": record["rules"],
            "players": match.players,
            "options": dict(sorted(record["options"].items())),
            "moves": len(record["moves"]),
            "turns": match.turns,
            "over": match.over,
            "ending": match.ending,
            "winners": match.winners,
            "scores": match.scores,
            "actors": match.actors(),
        }
        | ({"names": names} if names else {})
    )


def _report(record: dict[str, Any], match: Match, names: tuple[str, ...] | None) -> None:
    print_line(
        f"{games.RULES[record['game']].title}, {match.players} players, rules version {record['rules']}"
    )
    options = ", ".join(f"{name}={json.dumps(value)}" for name, value in sorted(record["options"].items()))
    print_line(f"Edition: {record['edition'].get('name', 'unnamed')}. Options: {options or 'none'}.")
    played = f"{counted(match.turns, 'turn')} and {counted(len(record['moves']), 'move')}"
    if match.over:
        print_line(f"Ended by {match.ending} after {played}.")
    else:
        print_line(f"Unfinished after {played}; waiting for seat {', '.join(map(str, match.actors()))}.")
    rows = [
        [str(s), str(score), "wins" if s in match.winners else ""] for s, score in enumerate(match.scores)
    ]
    if names:
        rows = [[seat, name, *rest] for name, (seat, *rest) in zip(names, rows, strict=True)]
    print_table(["Seat", *(["Player"] if names else []), "Score", ""], rows)
