"""How our own CSV keeps text exact and keeps a spreadsheet from running it. Each step has its inverse."""

import json
import re
from collections.abc import Callable

# A spreadsheet set to another separator starts cells after these marks too, whatever the quotes say.
_RUNS = r"""['" \xa0]*[=+\-@＝＋－＠]"""
_CHANGES = r"""'*(?:[\t\n]|(?:0\d+|\d{10,}|\d+[-./:eE][-./:\d]+|\d+%|(?i:true|false))\Z)"""
_GUARD = re.compile(rf"(?:\A(?={_CHANGES})|(?:\A|(?<=[,;\t\n]))(?={_RUNS}))")
_UNGUARD = re.compile(rf"(?:\A'(?={_CHANGES})|(?:\A|(?<=[,;\t\n]))'(?={_RUNS}))")


def guard(cell: str) -> str:
    """Put an apostrophe before whatever a spreadsheet would run, or turn into a number or date."""
    return _GUARD.sub("'", cell)


def unguard(cell: str) -> str:
    return _UNGUARD.sub("", cell) if "'" in cell else cell


def keep(text: str, tidy: Callable[[str], str]) -> str:
    """The text itself, or as a JSON string if reading it would change it."""
    return text if restore(text, tidy) == text else json.dumps(text, ensure_ascii=False)


def restore(cell: str, tidy: Callable[[str], str]) -> str:
    if cell.startswith('"') and cell.endswith('"'):
        try:
            text: str = json.loads(cell)
        except ValueError:
            return tidy(cell)
        # Ordinary words in quotation marks keep them.
        if restore(text, tidy) != text:
            return text
    return tidy(cell)
