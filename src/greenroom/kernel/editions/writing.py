"""An edition's data as a TOML file that a person can read and change."""

from typing import Any

import tomlkit


def edition_toml(data: dict[str, Any]) -> str:
    """`data` is as `edition_data` gives it."""
    document = tomlkit.document()
    document.add(tomlkit.comment("Open this in the workshop, or run: greenroom edition check FILE"))
    # Whatever comes after a [heading] belongs to it, so those go last.
    for key, value in sorted(_given(data), key=lambda pair: isinstance(pair[1], dict)):
        document.add(key, _spread_out(value))
    return document.as_string()


def _given(table: dict[str, Any]) -> list[tuple[str, Any]]:
    """TOML has no null, and whatever may be empty may be left out."""
    return [(key, value) for key, value in table.items() if value not in (None, [], "")]


def _spread_out(value: Any) -> Any:
    """A table gets a heading, and a list of rows or tables gets a line for each."""
    if isinstance(value, dict):
        table = tomlkit.table(is_super_table=all(isinstance(it, dict) for _, it in _given(value)))
        for key, item in sorted(_given(value), key=lambda pair: isinstance(pair[1], dict)):
            table.add(key, _spread_out(item))
        return table
    if isinstance(value, list) and isinstance(value[0], list | dict):
        return _array(value).multiline(True)
    if isinstance(value, str) and "\n" in value:
        # TOML drops a line break after the opening quote, so the first row can line up with the rest.
        quoted = tomlkit.string(value, multiline=True).as_string()
        return tomlkit.value(f'"""\n{quoted[3:]}' if value[0] != "\n" else quoted)
    return value


def _array(items: list[Any]) -> tomlkit.items.Array:
    array = tomlkit.array()
    array.extend(map(_inline, items))
    return array


def _inline(value: Any) -> Any:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _inline(item) for key, item in _given(value)})
        return table
    return _array(value) if isinstance(value, list) else value
