"""Exports, which import again to exactly the same cards."""

import csv
import io
import json
from collections.abc import Iterable

from greenroom.decks.escape import escape_formula, quote_exact
from greenroom.decks.model import FORMAT, VERSION
from greenroom.decks.parsing.cells import BadCell
from greenroom.decks.parsing.nested import read_genres, read_members
from greenroom.decks.strings import clean_line, clean_lines
from greenroom.games.rockening.edition.cards import Band, Card

_HEADER = ("Band", "Members", "Fights", "Wins", "Genres", "Flavour", "Greenroom id", "Greenroom format")


def write_json(cards: Iterable[Band]) -> str:
    lines = ",\n".join(f"  {_json(_fields(card))}" for card in cards)
    return f'{{"format": "{FORMAT}", "version": {VERSION}, "cards": [\n{lines}\n]}}\n'


def write_csv(cards: Iterable[Band]) -> str:
    """The text starts with a byte-order mark, without which Excel misreads UTF-8."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(_HEADER)
    for card in cards:
        texts = [quote_exact(card.band, clean_line), _members_cell(card), _genres_cell(card)]
        texts += [
            quote_exact(card.flavour, clean_lines),
            quote_exact(card.id, clean_line) if isinstance(card, Card) else "",
        ]
        band, members, *rest = map(escape_formula, texts)
        writer.writerow([band, members, card.fights, card.wins, *rest, VERSION])
    return "\ufeff" + out.getvalue()


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _fields(card: Band) -> dict[str, object]:
    return {
        "band": card.band,
        "members": [{"name": member.name, "roles": member.roles} for member in card.members],
        "fights": card.fights,
        "wins": card.wins,
        "genres": card.genres,
        "flavour": card.flavour,
    } | ({"id": card.id} if isinstance(card, Card) else {})


def line_up_text(card: Band) -> str:
    return "; ".join(f"{m.name} ({', '.join(m.roles)})" if m.roles else m.name for m in card.members)


def _members_cell(card: Band) -> str:
    """As a person would write it, unless that would be read as something else."""
    plain = line_up_text(card)
    try:
        if tuple(read_members(plain, exact=True)) == card.members:
            return plain
    except BadCell:
        pass
    return _json(_fields(card)["members"])


def _genres_cell(card: Band) -> str:
    plain = ", ".join(card.genres)
    try:
        if read_genres(plain, exact=True) == card.genres:
            return plain
    except BadCell:
        pass
    return _json(card.genres)
