"""Reading one cell: a count, roles, genres or a line-up, as typed. A bad one raises `BadCell`."""

import html.entities
import json
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from greenroom.decks.parsing.headers import meaning_of
from greenroom.decks.parsing.role_names import known_role, role_name
from greenroom.decks.strings import clean_line, quoted
from greenroom.games.rockening.edition.cards import Member


class BadCell(Exception):
    """Its message continues a sentence that starts with the band's name, as in "has no members"."""


_BLANKS = {"", "-", "--", "–", "—", "?", "n/a"}
DITTO = {'"', "''", "〃", "”", "ditto"}
_NO_COUNT = _BLANKS | {"na", "nan", "null", "none", "unknown", "tbd"} | DITTO
_COUNT = re.compile(r"['+]?(\d{1,9}|\d{1,3}(?:[ ',]\d{3})+)(?:[.,]0{1,2}|[.,]0{4,})?(?: ?([^\W\d]+))?")
_EXPONENT = re.compile(r"\d(?:[.,]\d{1,9})?e\+?0?\d")
_RECORD = re.compile(r"(\d{1,9}) ?w? ?[-–:] ?(\d{1,9}) ?l?(?: ?[-–:] ?(\d{1,9}) ?[dt]?)?")
_TAGS = re.compile(r"[,;/|\n、，；،؛]")
_AND = re.compile(r" (?:and|&|\+) ", re.IGNORECASE)
_PIECES = re.compile(
    r"[(\[（][^()\[\]（）]*[)\]）]|[;|\n；؛•]|[,、，،]| (?:and|&|\+|/) |[^(\[（;|\n；؛•,、，، ]+|."
)
_PLAIN_MEMBER = re.compile(r"(\w[\w'.-]*+(?: (?!(?:and|on) )\w[\w'.-]*+)*+)(?: \(([\w ,/]*+)\))?")
_PLAIN_LINE_UP = re.compile(rf"(?:(?!and |\d){_PLAIN_MEMBER.pattern}(?:; |\Z))+")
_MAX_LINE_UP_LENGTH = 15_000
_BRACKETS = re.compile(r"(.*)[(\[（]([^()\[\]（）]*)[)\]）]\.?")
_BRACKET = re.compile(r"[()\[\]（）]")
_MAX_DEPTH = 50
_ENTITY = re.compile(r"&(#\w{1,7}|\w{2,8})\Z")
_BULLET = re.compile(r"^(?:and|[-*&–]|\d\d?[.)]) ")
_DASH = re.compile(r" [-–—=] |[:：] ?| on ")
_SUFFIX = re.compile(r"(?:jr|sr|ii|iii|iv|esq|phd)\b", re.IGNORECASE)
_PYTHON_TEXT = r"""'([^'\\]*)'|"([^"\\]*)\""""
_PYTHON_LIST = re.compile(rf"\[(?:(?:{_PYTHON_TEXT})(?:, ?)?)+\]")
_STRONG_SEPARATORS = frozenset(";|\n；؛•")
_WEAK_SEPARATORS = frozenset([",", "、", "，", "،", " and ", " & ", " + ", " / "])


def is_blank(cell: str) -> bool:
    return cell.strip().lower() in _BLANKS


def read_count(cell: str, what: str) -> int | None:
    if cell.isdecimal() and len(cell) < 10:
        return int(cell)
    text = unicodedata.normalize("NFKC", clean_line(cell)).lower()
    if text in _NO_COUNT:
        return None
    if _EXPONENT.fullmatch(text) and (number := float(text.replace(",", "."))).is_integer():
        return int(number)
    match = _COUNT.fullmatch(text) if len(text) < 30 else None
    # "2,000" is ambiguous: the comma may be a decimal mark.
    if not match or re.fullmatch(r"\d+,000", match[1]) or (match[2] and meaning_of(match[2]) != what):
        raise BadCell(f"has {quoted(cell)} for {what}; write a whole number from 0 up, in digits only")
    return int(re.sub(r"\D", "", match[1]))


def read_win_loss(cell: str) -> tuple[int, int, int] | None:
    """Wins, losses and draws."""
    if is_blank(cell):
        return None
    match = _RECORD.fullmatch(clean_line(cell).lower())
    if not match or (match[3] and re.search(r"\b(?:19|20)\d\d\b", cell)):  # a record turned into a date
        raise BadCell(f"has {quoted(cell)} for its record; write wins and losses, as 9-33")
    return int(match[1]), int(match[2]), int(match[3] or 0)


def has_stray_bracket(text: str) -> bool:
    return _BRACKET.search(text) is not None and any(
        sum(map(text.count, opening)) != sum(map(text.count, closing))
        for opening, closing in (("(（", ")）"), ("[", "]"))
    )


@lru_cache(maxsize=1024)
def split_roles(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(role_name(role) for tag in split_tags([text]) for role in _AND.split(tag)))


def split_tags(texts: Iterable[str]) -> tuple[str, ...]:
    tags = (clean_line(tag) for text in texts if not is_blank(text) for tag in _TAGS.split(text))
    return tuple(dict.fromkeys(tag for tag in tags if tag not in _BLANKS))


def read_line_up(cell: str, one: bool = False, exact: bool = False) -> list[Member]:
    """In a column of `one` member each, a comma may be part of the name. A missing name is ""."""
    if is_blank(cell):
        return []
    if len(cell) > _MAX_LINE_UP_LENGTH:
        raise BadCell("has a list of members that is far too long")
    if _PLAIN_LINE_UP.fullmatch(cell):  # most cells, and several times faster
        return [Member(clean_line(name), split_roles(roles)) for name, roles in _PLAIN_MEMBER.findall(cell)]
    pieces = _PIECES.findall(cell.strip())
    if "&" in cell and not exact:
        pieces = _with_whole_entities(pieces)
    marks = _WEAK_SEPARATORS - {","} if one else _WEAK_SEPARATORS
    if not _STRONG_SEPARATORS.isdisjoint(pieces):
        marks = frozenset()
    names = [""]
    for piece in pieces:
        closed = names[-1].rstrip().endswith((")", "]", "）"))
        if piece in _STRONG_SEPARATORS or (piece in _WEAK_SEPARATORS and closed):
            names.append("")
        elif closed and piece[0].isalnum() and _ends_with_roles(names[-1]):
            names.append(piece)
        else:
            names[-1] += f"\0{piece}\0" if piece in marks else piece
    return [_member(name, exact) for part in names for name in _split_names(part) if not is_blank(name)]


def _with_whole_entities(pieces: list[str]) -> list[str]:
    """The semicolon of "&amp;", in text from a web page, separates nobody."""
    whole: list[str] = []
    for piece in pieces:
        entity = _ENTITY.search(whole[-1]) if whole and piece == ";" else None
        if entity and (entity[1].startswith("#") or f"{entity[1]};" in html.entities.html5):
            whole[-1] += piece
        else:
            whole.append(piece)
    return whole


def _split_names(part: str) -> list[str]:
    """Split at the marked commas, except before a "Jr." or a further role."""
    first, *rest = part.split("\0")
    names = [first]
    for mark, text in zip(rest[::2], rest[1::2], strict=False):
        is_role = known_role(text) and (text.strip() != "Viola" or _DASH.search(names[-1]))
        if is_role or _SUFFIX.match(text.strip()):
            names[-1] += mark + text
        else:
            names.append(text)
    return [_BULLET.sub("", clean_line(name)) for name in names]


def _ends_with_roles(text: str) -> bool:
    match = _BRACKETS.fullmatch(text[-200:].strip())
    return match is not None and are_roles(match[2])


def _member(text: str, exact: bool) -> Member:
    if (match := _BRACKETS.fullmatch(text)) and match[1].strip() and not _SUFFIX.match(match[2]):
        return Member(match[1].strip(), split_roles(match[2]))
    if match and not exact and not match[1].strip() and are_roles(match[2]):
        return Member("", split_roles(match[2]))
    if dash := _DASH.search(text):
        left, right = text[: dash.start()].strip(), text[dash.end() :]
        if are_roles(left) and not are_roles(right):
            return Member(right, split_roles(left))
        if dash[0] != " on " or are_roles(right):
            return Member(left, split_roles(right))
    name, _, rest = text.partition(",")
    return Member(name.strip(), split_roles(rest)) if rest and are_roles(rest) else Member(text)


def are_roles(text: str) -> bool:
    return any(map(known_role, split_roles(text)))


def json_in(cell: str) -> Any:
    """The list or object in a cell, if it holds one."""
    if not cell.lstrip().startswith(("[", "{")):
        return None
    try:
        data = json.loads(cell)
    except (ValueError, RecursionError):
        pass
    else:
        if cell.count("[") + cell.count("{") > _MAX_DEPTH and _is_too_deep(data):
            raise BadCell("has lists or objects that are nested too deeply")
        return data
    if len(cell) < _MAX_LINE_UP_LENGTH and _PYTHON_LIST.fullmatch(cell):
        return [single or double for single, double in re.findall(_PYTHON_TEXT, cell)]
    return None


def _is_too_deep(data: Any) -> bool:
    level = [data]
    for _ in range(_MAX_DEPTH):
        level = [
            item.values() if isinstance(item, dict) else item
            for item in level
            if isinstance(item, list | dict)
        ]
        level = [inner for item in level for inner in item]
    return bool(level)
