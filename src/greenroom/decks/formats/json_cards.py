"""JSON, laid out as a sheet with a row for each card and a column for each key."""

import json
from typing import Any

from greenroom.decks.escape import escape_formula, quote_exact
from greenroom.decks.model import (
    FORMAT,
    HEADER_SEARCH_ROWS,
    MAX_BRACKETS,
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_ROWS,
    VERSION,
    BadDeck,
    Row,
    Sheet,
    add_row,
    too_many_columns,
    too_many_rows,
)
from greenroom.decks.parsing.headers import header_score, meaning_of
from greenroom.decks.strings import clean_line, clean_lines, quoted
from greenroom.kernel.text.pasted import strict_json

_encode = json.JSONEncoder(ensure_ascii=False).encode


def read_json(text: str) -> Sheet:
    try:
        data = _parse(strict_json(text))
        ours = isinstance(data, dict) and data.get("format") == FORMAT
        return _sheet(_exported(data) if ours else _cards_in(data), ours)
    except json.JSONDecodeError as cause:
        place = f"Line {cause.lineno}, column {cause.colno}"
        raise BadDeck(f"{place}: this is not valid JSON ({cause.msg}).") from None
    except RecursionError:
        raise BadDeck("This JSON is nested too deeply to be a deck.") from None


def _parse(text: str) -> Any:
    """One value, or one on each line. Numbers stay as written, for a band called 1.10."""
    if text.count("{") + text.count("[") > MAX_BRACKETS:
        raise too_many_rows()
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=_object)
    try:
        return decoder.decode(text)
    except json.JSONDecodeError as cause:
        if cause.msg != "Extra data":
            raise
    if text.count("\n") > 2 * MAX_ROWS:
        raise too_many_rows()
    values = []
    for number, line in enumerate(text.split("\n")):
        try:
            values += [decoder.decode(line)] if line.strip() else []
        except json.JSONDecodeError as cause:
            if not values:
                return decoder.decode(text)
            raise json.JSONDecodeError(cause.msg, "\n" * number + line, number + cause.pos) from None
    return values


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        for key, value in pairs:
            if fields[key] != value:
                raise BadDeck(f"The key {quoted(key)} is given twice in one object, with different values.")
    return fields


def _exported(data: dict[str, Any]) -> list[Any]:
    if data.get("version") not in (str(VERSION), f"{VERSION}.0"):
        version = quoted(str(data.get("version")))
        raise BadDeck(f"This deck has format version {version}; this Greenroom reads {VERSION}. Upgrade it.")
    if not isinstance(cards := data.get("cards"), list):
        raise BadDeck('This deck has no list of "cards".')
    return cards


def _cards_in(data: Any) -> list[Any]:
    """The list of cards, wherever it is wrapped."""
    if not isinstance(data, dict):
        return data if isinstance(data, list) else []
    if table := _table_in(data):
        return table
    meanings = {meaning_of(key) for key in data}
    is_band = meanings & {"members", "player"} or (_has_record(data) and not _holds_cards(data))
    if is_band and meanings & {"band", "name", "artist"}:
        return [data]
    inner = {key: value for key, value in data.items() if isinstance(value, dict)}
    if inner and len(inner) == len(data) and all(_is_card(v) or _has_record(v) for v in inner.values()):
        return [_keyed_card(key, card) for key, card in inner.items()]
    found = {key: cards for key, value in data.items() if (cards := _cards_in(value))}
    found = {key: cards for key, cards in found.items() if isinstance(cards[0], dict | list)}
    decks = {key: cards for key, cards in found.items() if _is_or_wraps_card(cards[0])} or found
    if len(decks) > 1:
        raise BadDeck(
            f"This has several lists of cards: {', '.join(map(quoted, list(decks)[:5]))}. Keep one."
        )
    return next(iter(decks.values()), [])


def _table_in(data: dict[str, Any]) -> list[Any]:
    """The cards of a data frame, which is saved by columns, or as its header and its rows."""
    if isinstance(data.get("columns"), list) and isinstance(data.get("data"), list):
        return [data["columns"], *data["data"]] if header_score(list(map(_cell, data["columns"]))) > 1 else []
    kinds = set(map(type, data.values()))
    if kinds not in ({list}, {dict}) or header_score(list(data)) < 2:
        return []
    columns = {key: dict(enumerate(cells)) if kinds == {list} else cells for key, cells in data.items()}
    bands = next((cells for key, cells in columns.items() if _shared_field(key) == "band"), {})
    if any(cells.keys() != bands.keys() for cells in columns.values()) or any(
        map(_is_or_wraps_card, bands.values())
    ):
        return []
    return [{key: cells[row] for key, cells in columns.items()} for row in bands]


def _is_card(value: Any) -> bool:
    people = {"members", "member", "player"}
    return isinstance(value, dict) and any(meaning_of(key) in people for key in value)


def _is_or_wraps_card(value: Any) -> bool:
    return _is_card(value) or (isinstance(value, dict) and any(map(_is_card, value.values())))


def _has_record(value: dict[str, Any]) -> bool:
    return any(meaning_of(key) in ("fights", "wins") for key in value)


def _holds_cards(data: dict[str, Any]) -> bool:
    """Whether an object with a name and a record of its own is only the wrapping of a deck."""
    return any(_is_card(value[0]) for value in data.values() if isinstance(value, list) and value)


def _keyed_card(key: str, card: dict[str, Any]) -> dict[str, Any]:
    """The key is the band's name, unless the card has one of its own."""
    return card if any(_shared_field(name) == "band" for name in card) else {"band": key} | card


def _unwrapped(card: dict[str, Any]) -> dict[str, Any]:
    """A card that is the only value of its object."""
    key, inner = next(iter(card.items()))
    return _keyed_card(key, inner) if len(card) == 1 and meaning_of(key) is None and _is_card(inner) else card


def _sheet(cards: list[Any], ours: bool) -> Sheet:
    if len(cards) > MAX_ROWS + HEADER_SEARCH_ROWS:
        raise too_many_rows()
    rows: list[Row] = []
    if cards and all(isinstance(card, list) for card in cards):
        for number, cells in enumerate(cards, 1):
            add_row(rows, number, [_cell(value) for value in cells])
        return Sheet(rows, "JSON")
    if all(isinstance(card, str) for card in cards):
        cards = [{"band": name} for name in cards]
    sheet = Sheet(rows, "JSON", unit="card", keyed=True)
    places: dict[str, int] = {}
    if ours:
        places = {"band": 0, "members": 1, "fights": 2, "wins": 3, "greenroom format": 4}
    for number, card in enumerate(cards, 1):
        if not isinstance(card, dict | None):
            sheet.unreadable[number] = "is not an object with a band and its members"
            rows.append((number, [_encode(card)]))
            continue
        if not card:
            continue
        fields = _as_exported(card) if ours else _flatten(card := _unwrapped(card))
        if ours and (absent := _absent(card)):
            sheet.absent[number] = absent
        for key in [key for key in fields if key not in places]:
            twins = [
                old
                for old in places
                if old not in fields and _shared_field(old) and _shared_field(old) == _shared_field(key)
            ]
            if twins and not ours:
                fields[twins[0]] = fields.pop(key)
            else:
                places[key] = len(places)
            if len(places) > MAX_COLUMNS:
                raise too_many_columns()
        for key, cell in fields.items():
            if _shared_field(key) == "band" and cell.startswith(("[", "{")) and _has_nested_value(card, key):
                sheet.unreadable[number] = "has a list or object where the band's name belongs"
        if len(places) * number > MAX_CELLS:
            raise too_many_columns()
        add_row(rows, number, [fields.get(key, "") for key in places])
    if not places:
        raise BadDeck("This JSON has no list of cards.")
    rows.insert(0, (0, list(places)))
    return sheet


def _absent(card: dict[str, Any]) -> set[str]:
    members = card.get("members")
    has_roles = isinstance(members, list) and all(isinstance(m, dict) and "roles" in m for m in members)
    return ({"genres", "flavour"} - card.keys()) | (set() if has_roles else {"roles"})


def _shared_field(key: str) -> str | None:
    """Equal for keys that different cards use for one thing."""
    meaning = meaning_of(key)
    if meaning in ("band", "name", "artist"):
        return "band"
    return meaning if meaning in ("members", "fights", "wins", "losses", "genres", "flavour") else None


def _has_nested_value(card: Any, key: str) -> bool:
    return any(isinstance(value, list | dict) for name, value in card.items() if name.lower() == key.lower())


def _flatten(card: dict[str, Any]) -> dict[str, str]:
    """Lift out groups such as "stats". Keys that differ only in case or spacing share a column."""
    fields: dict[str, str] = {}
    for key, value in card.items():
        group = isinstance(value, dict) and meaning_of(key) not in (
            "members",
            "member",
            "player",
            "roles",
            "genres",
        )
        for name, cell in (
            _flatten(value).items() if group and header_score(list(value)) else [(key, _cell(value))]
        ):
            if group and meaning_of(name) == "name" and (meaning_of(key) or not _is_card(value)):
                name = key
            name = name.strip().lower() if name.istitle() or name.isupper() else name.strip()
            fields[f"{key} {name}" if name in fields else name] = cell
    return fields


def _as_exported(card: dict[str, Any]) -> dict[str, str]:
    """The cells that the card has in our CSV, so that one reader serves both."""
    fields = {"greenroom format": str(VERSION)}
    for key, value in card.items():
        cell = _cell(value)
        if key in ("band", "id", "flavour"):
            cell = quote_exact(cell, clean_lines if key == "flavour" else clean_line)
        fields["greenroom id" if key == "id" else key] = escape_formula(cell) if "'" in cell else cell
    return fields


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return value
    return "" if value is None or value == [] else _encode(value)
