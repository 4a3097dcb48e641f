"""Escaping for our CSV export, so that text imports unchanged and no spreadsheet runs it as a formula."""

import json
import re
from collections.abc import Callable

# A spreadsheet set to another separator starts cells after these marks too, whatever the quotes say.
_FORMULA_START = r"""['" \xa0]*[=+\-@＝＋－＠]"""
_AUTO_CONVERTED = r"""'*(?:[\t\n]|(?:0\d+|\d{10,}|\d+[-./:eE][-./:\d]+|\d+%|(?i:true|false))\Z)"""
_ESCAPE = re.compile(rf"(?:\A(?={_AUTO_CONVERTED})|(?:\A|(?<=[,;\t\n]))(?={_FORMULA_START}))")
_UNESCAPE = re.compile(rf"(?:\A'(?={_AUTO_CONVERTED})|(?:\A|(?<=[,;\t\n]))'(?={_FORMULA_START}))")


def escape_formula(cell: str) -> str:
    """Put an apostrophe before whatever a spreadsheet would run, or turn into a number or date."""
    return _ESCAPE.sub("'", cell)


def unescape_formula(cell: str) -> str:
    return _UNESCAPE.sub("", cell) if "'" in cell else cell


def quote_exact(text: str, clean_line: Callable[[str], str]) -> str:
    """The text itself, or as a JSON string if reading it would change it."""
    return text if unquote_exact(text, clean_line) == text else json.dumps(text, ensure_ascii=False)


def unquote_exact(cell: str, clean_line: Callable[[str], str]) -> str:
    if cell.startswith('"') and cell.endswith('"'):
        try:
            text: str = json.loads(cell)
        except ValueError:
            return clean_line(cell)
        # Text that needed no quoting was typed with its quotation marks, and keeps them.
        if unquote_exact(text, clean_line) != text:
            return text
    return clean_line(cell)
