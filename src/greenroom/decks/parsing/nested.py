"""Members, roles and genres in JSON, however they are wrapped. A member whose name is missing gets ""."""

from typing import Any

from greenroom.decks.parsing.cells import BadCell, are_roles, json_in, read_line_up, split_roles, split_tags
from greenroom.decks.parsing.headers import meaning_of
from greenroom.decks.parsing.role_names import known_role
from greenroom.decks.strings import clean_line, lookup_key, vocabulary
from greenroom.games.rockening.edition.cards import Member

_PARTS = {"name": "name", "member": "name", "artist": "name", "roles": "roles"}
_PARTS |= {"first_name": "first", "last_name": "last"}
_WRAPPERS = vocabulary("data, item, items, list, values, node, nodes, edges, results, attributes, fields")
_TEXT_KEYS = ("label", "value", "text", "#text", "type")


def read_genres(cell: str, exact: bool = False) -> tuple[str, ...]:
    if (data := json_in(cell)) is not None:
        texts = _texts(data)
        return tuple(texts) if exact else split_tags(texts)
    return split_tags([cell]) if cell else ()


def read_roles(cell: str) -> tuple[str, ...]:
    data = json_in(cell)
    return split_roles(cell) if data is None else _roles(data)


def read_members(cell: str, exact: bool = False, one: bool = False) -> list[Member]:
    """A line-up. In a column of `one` member each, a comma may be part of the name."""
    data = json_in(cell)
    return read_line_up(cell, one, exact) if data is None else _members(data, exact)


def _roles(value: Any) -> tuple[str, ...]:
    return split_roles(",".join(_texts(value)))


def _texts(value: Any) -> list[str]:
    if isinstance(value, str):
        return [value]
    if isinstance(value, list):
        return [text for item in value for text in _texts(item)]
    if not isinstance(value, dict):
        return [] if value is None else [str(value)]
    if all(isinstance(flag, bool) for flag in value.values()):
        return [key for key, flag in value.items() if flag]
    named = [key for key in value if meaning_of(key) in ("name", "member", "roles", "genres")]
    keys = named or [key for key in _TEXT_KEYS if key in value] or [k for k in value if _is_nested(value[k])]
    if not named and len(keys) != 1:
        raise BadCell("has a list or object where a name, role or genre belongs")
    return _texts(value[keys[0]])


def _is_nested(value: Any) -> bool:
    return isinstance(value, list | dict)


def _has_object(value: Any) -> bool:
    return any(isinstance(item, dict) for item in (value if isinstance(value, list) else [value]))


def _members(data: Any, exact: bool = False) -> list[Member]:
    members = []
    for item in data if isinstance(data, list) else [data]:
        if isinstance(item, dict):
            members += _keyed_members(item, exact)
        elif isinstance(item, list) and item:
            if isinstance(item[0], dict):
                members += _members(item)
            else:
                members.append(Member(clean_line("".join(_texts(item[0]))), _roles(item[1:])))
        elif item and json_in(str(item)) is None:
            members += read_line_up(str(item), one=True)
        else:
            members.append(Member(""))
    return members


def _keyed_members(item: dict[str, Any], exact: bool) -> list[Member]:
    """One member as an object, or several as names with their roles, or roles with their players."""
    if exact and isinstance(item.get("name"), str) and "roles" in item:
        return [Member(item["name"], tuple(_texts(item["roles"])))]
    parts: dict[str, list[Any]] = {}
    for key, value in item.items():
        if part := _PARTS.get(meaning_of(key) or ""):
            parts.setdefault(part, []).append(value)
    roles = _roles(parts.get("roles"))
    if parts and "roles" not in parts:  # they may be under a key that we do not know
        others = [value for key, value in item.items() if not meaning_of(key) and isinstance(value, str)]
        roles = _roles([value for value in others if are_roles(value)])
    if parts.keys() - {"roles"}:
        members = _named(parts)
    elif not parts and any(map(known_role, item)):
        members = [
            Member(member.name, split_roles(role) + member.roles)
            for role, players in item.items()
            for member in _people(players)
        ]
    elif not (members := _wrapped(item)):
        if parts or all(key.islower() for key in item):
            return [Member("", roles)]
        members = [Member(clean_line(name), _roles(its)) for name, its in item.items()]
    return [Member(member.name, member.roles + roles) for member in members] if roles else members


def _named(parts: dict[str, list[Any]]) -> list[Member]:
    name = next(filter(None, parts.get("name", [])), "")
    if _is_nested(name):
        return _people(name)
    first, last = (" ".join(_texts(parts.get(half))) for half in ("first", "last"))
    if not name or (last and not first and last not in str(name)):
        name = f"{name or first} {last}"
    return [Member(clean_line(str(name)))]


def _people(value: Any) -> list[Member]:
    return _members(value) if _has_object(value) else [Member(clean_line(name)) for name in _texts(value)]


def _wrapped(item: dict[str, Any]) -> list[Member]:
    """The members one level down: under a key such as "node" or "data", or each under an id."""
    keys = [key for key in item if meaning_of(key) == "members" or lookup_key(key) in _WRAPPERS]
    members = [member for key in keys if _is_nested(item[key]) for member in _members(item[key])]
    if not members:
        inner = [value for key, value in item.items() if meaning_of(key) is None and isinstance(value, dict)]
        members = [member for member in _members(inner) if member.name or member.roles]
    # If there are only roles down there, the keys are the names.
    names = [member.name for member in members if member.name and member.name != known_role(member.name)]
    return members if names else []
