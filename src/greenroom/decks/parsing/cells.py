"""Reading one cell: a count, a list of roles or genres, or a line-up. A bad one raises `BadCell`."""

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


def read_genres(cell: str, exact: bool = False) -> tuple[str, ...]:
    if (data := _json(cell)) is not None:
        texts = _texts(data)
        return tuple(texts) if exact else _tags(texts)
    return _tags([cell]) if cell else ()


def read_roles(cell: str) -> tuple[str, ...]:
    data = _json(cell)
    return _roles(cell if data is None else ",".join(_texts(data)))


@lru_cache(maxsize=1024)
def _roles(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(role_name(role) for tag in _tags([text]) for role in _AND.split(tag)))


def _tags(texts: Iterable[str]) -> tuple[str, ...]:
    tags = (clean_line(tag) for text in texts if not is_blank(text) for tag in _TAGS.split(text))
    return tuple(dict.fromkeys(tag for tag in tags if tag not in _BLANKS))


def read_members(cell: str, exact: bool = False, one: bool = False) -> list[Member]:
    """A line-up. In a column of `one` member each, a comma may be part of the name."""
    if (data := _json(cell)) is not None:
        return _nested_members(data, exact)
    if is_blank(cell):
        return []
    if len(cell) > _MAX_LINE_UP_LENGTH:
        raise BadCell("has a list of members that is far too long")
    if _PLAIN_LINE_UP.fullmatch(cell):  # most cells, and several times faster
        return [Member(clean_line(name), _roles(roles)) for name, roles in _PLAIN_MEMBER.findall(cell)]
    pieces = _PIECES.findall(cell.strip())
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
    return [_member(name) for part in names for name in _split_names(part) if not is_blank(name)]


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
    return match is not None and _are_roles(match[2])


def _member(text: str) -> Member:
    if (match := _BRACKETS.fullmatch(text)) and match[1].strip() and not _SUFFIX.match(match[2]):
        return Member(match[1].strip(), _roles(match[2]))
    if text.count("(") != text.count(")"):
        raise BadCell(f"has a bracket without its partner in {quoted(text)}")
    if dash := _DASH.search(text):
        left, right = text[: dash.start()].strip(), text[dash.end() :]
        if _are_roles(left) and not _are_roles(right):
            return Member(right, _roles(left))
        if dash[0] != " on " or _are_roles(right):
            return Member(left, _roles(right))
    name, _, rest = text.partition(",")
    return Member(name.strip(), _roles(rest)) if rest and _are_roles(rest) else Member(text)


def _are_roles(text: str) -> bool:
    return any(map(known_role, _roles(text)))


def _json(cell: str) -> Any:
    """The list or object in a cell, if it holds one."""
    if not cell.lstrip().startswith(("[", "{")):
        return None
    try:
        return json.loads(cell)
    except (ValueError, RecursionError):
        pass
    if len(cell) < _MAX_LINE_UP_LENGTH and _PYTHON_LIST.fullmatch(cell):
        return [single or double for single, double in re.findall(_PYTHON_TEXT, cell)]
    return None


def _texts(value: Any) -> list[str]:
    if isinstance(value, str):
        return [value]
    if isinstance(value, list) and set(map(type, value)) <= {str}:
        return value
    items = value if isinstance(value, list) else [value]
    if any(isinstance(item, list | dict) for item in items):
        raise BadCell("has a list or object where a name, role or genre belongs")
    return [str(item) for item in items if item is not None]


def _nested_members(data: Any, exact: bool) -> list[Member]:
    members = []
    for item in data if isinstance(data, list) else [data]:
        if isinstance(item, dict):
            members += _keyed_members(item, exact)
        elif isinstance(item, list) and item:
            roles = [role for part in item[1:] for role in _texts(part)]
            members.append(Member(clean_line("".join(_texts(item[:1]))), _roles(",".join(roles))))
        elif item and _json(str(item)) is None:
            members += read_members(str(item), one=True)
    return members


_PARTS = {"name": "name", "member": "name", "artist": "name", "roles": "roles"}
_PARTS |= {"first_name": "first", "last_name": "last"}


def _keyed_members(item: dict[str, Any], exact: bool) -> list[Member]:
    """One member as an object, or several as names with their roles, or roles with their players."""
    if exact and isinstance(item.get("name"), str) and "roles" in item:
        return [Member(item["name"], tuple(_texts(item["roles"])))]
    parts: dict[str, list[str]] = {}
    for key, value in item.items():
        if part := _PARTS.get(meaning_of(key) or ""):
            parts.setdefault(part, []).extend(_texts(value))
    if parts:
        name = " ".join(parts.get("name") or [*parts.get("first", []), *parts.get("last", [])])
        roles = parts.get("roles")
        if roles is None:  # they may be under a key that we do not know
            others = [value for key, value in item.items() if not meaning_of(key) and isinstance(value, str)]
            roles = [value for value in others if _are_roles(value)]
        return [Member(clean_line(name), _roles(",".join(roles)))]
    if any(map(known_role, item)):
        return [
            Member(clean_line(name), _roles(role)) for role, names in item.items() for name in _texts(names)
        ]
    if all(key.islower() for key in item):
        raise BadCell('has a member with no "name"')
    return [Member(clean_line(name), _roles(",".join(_texts(roles)))) for name, roles in item.items()]
