"""Time the import of a large deck in every format: python bench/deck_import.py [--rows N]"""

import argparse
import csv
import io
import json
import sys
import time
from collections.abc import Iterator, Sequence

from openpyxl import Workbook

from greenroom.decks import read_deck, write_csv, write_json
from greenroom.games.rockening.edition.cards import Card, Member

SECONDS = 5
ROLES = ("vocals", "guitar", "drums")
Table = Sequence[Sequence[object]]


def delimited(table: Table, separator: str = ",") -> str:
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(table)
    return out.getvalue()


def workbook(table: Table) -> bytes:
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in table:
        sheet.append(list(row))
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def files(rows: int) -> Iterator[tuple[str, bytes | str, int]]:
    """Each format's name, a file of that many rows, and the cards in it."""
    cards = [
        Card(
            f"Café {n}",
            tuple(Member(f"Zoé {r.title()}son {n}", (r,)) for r in ROLES),
            n % 60,
            n % 6,
            id=f"c{n}",
        )
        for n in range(rows)
    ]
    by_card: list[Sequence[object]] = [("Band", "Members", "Fights", "Wins")]
    by_role: list[Sequence[object]] = [("Band", *ROLES, "Fights", "Wins")]
    by_member: list[Sequence[object]] = [("Band", "Member", "Role", "Fights", "Wins")]
    nested = []
    for card in cards:
        members = "; ".join(f"{member.name} ({member.roles[0]})" for member in card.members)
        by_card.append((card.band, members, card.fights, card.wins))
        by_role.append((card.band, *(member.name for member in card.members), card.fights, card.wins))
        by_member += [(card.band, m.name, m.roles[0], card.fights, card.wins) for m in card.members]
        people = [{"name": member.name, "instrument": member.roles[0]} for member in card.members]
        nested.append({"name": card.band, "members": people, "fights": card.fights, "wins": card.wins})
    yield "CSV, a row per card", delimited(by_card).encode(), rows
    yield "CSV, Windows-1252", delimited(by_card, ";").encode("cp1252"), rows
    yield "CSV, roles as columns", delimited(by_role).encode(), rows
    yield "TSV, a row per member", delimited(by_member[: rows + 1], "\t").encode("utf-16"), -(-rows // 3)
    yield "pasted cells", delimited(by_card, "\t"), rows
    yield "xlsx, a row per card", workbook(by_card), rows
    yield "xlsx, roles as columns", workbook(by_role), rows
    yield "nested JSON", json.dumps(nested).encode(), rows
    yield "our CSV", write_csv(cards).encode(), rows
    yield "our JSON", write_json(cards).encode(), rows


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=30_000)
    rows = parser.parse_args().rows
    misses = 0
    print(f"{rows:,} rows; the target is under {SECONDS} s")
    for name, data, expected in files(rows):
        start, busy = time.perf_counter(), time.process_time()
        count = len(read_deck(data).cards)
        seconds, busy = time.perf_counter() - start, time.process_time() - busy
        met = seconds < SECONDS and count == expected
        misses += not met
        print(
            f"  {name:<24}{count:>8,} cards{seconds:6.2f} s ({busy:.2f} s of CPU)  {'ok' if met else 'MISS'}"
        )
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
