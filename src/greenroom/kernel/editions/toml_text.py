"""TOML as people write it. `tomllib` parses it; this adds hints for mistakes, and the line of a value.

The tokeniser is ours because `tomllib` and tomlkit keep no line numbers, and toml-rs, which does, crashes
the process on deeply nested brackets.
"""

import re
import tomllib
from collections.abc import Iterator
from importlib import resources
from typing import Any, NamedTuple

from greenroom.kernel.editions.location import KeyPath
from greenroom.kernel.errors import BadEdition
from greenroom.kernel.text.pasted import clean_text
from greenroom.kernel.text.plain import printable

_MAX_DOTS = 10
"""The limit for one dotted key. The time and memory that `tomllib` takes grow with its square."""

# A string matches even if it is never closed, so that no text is scanned twice.
_TOKEN = re.compile(
    r'"""(?:[^"\\]++|\\.?|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\[^\n]?)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+"
    r"|[\n\[\]{}=,.]"
    r"""|[^ \t\n\[\]{}=,.#"']++""",
    re.DOTALL,
)

_HINTS = (
    ("[\u2018\u2019\u201c\u201d]", "", 'Put text in straight quotes ("), not curly ones.'),
    ("", "overwrite|twice", "A key or [heading] may stand only once; a pile or band has [[two brackets]]."),
    ("", "Unclosed", "A comma or a closing bracket is missing here or on the line before."),
    ("", "Illegal character|Unterminated", "A closing quote may be missing."),
    ("", "Invalid value", 'Text goes in quotes, as in "fan".'),
)


class _Token(NamedTuple):
    text: str
    line: int


def clean_toml(text: str) -> str:
    """As `clean_text`, and without the no-break spaces that copying from a page puts between values."""
    text = clean_text(text)
    if "\xa0" not in text:
        return text
    return _TOKEN.sub(lambda found: found[0] if found[0][0] in "\"'" else found[0].replace("\xa0", " "), text)


def parse(text: str, name: str) -> dict[str, Any]:
    if text.lstrip().startswith("{\\rtf"):
        raise BadEdition(
            f"{name} was saved as rich text (RTF). Save it as plain text: "
            "in TextEdit, choose Make Plain Text from the Format menu."
        )
    dots = 0
    for token in _tokens(text):
        dots = 0 if token.text in ("\n", "=", ",") else dots + (token.text == ".")
        if dots > _MAX_DOTS:
            raise BadEdition(f"{name}, line {token.line}: too many dots stand outside quotes.")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise BadEdition(f"{name}: this is not valid TOML: its brackets are nested too deeply.") from None
    except ValueError as cause:
        reason = printable(str(cause))
    where = re.search(r" \(at line (\d+), column (\d+)\)$", reason)
    if lone := _lone_triple_quote(text):
        raise BadEdition(
            f"{name}, line {lone.line}: this triple quote ({lone.text[:3]}) is not closed, "
            "or was never opened. Text of several lines, such as a map, needs one before it and one after it."
        )
    line = ""
    if where:
        line = text.split("\n")[int(where[1]) - 1]
        name, reason = f"{name}, line {where[1]}, column {where[2]}", reason[: where.start()]
    hints = (hint for mark, cause, hint in _HINTS if re.search(mark, line) and re.search(cause, reason))
    raise BadEdition(f"{name}: this is not valid TOML: {reason[:200]}. {next(hints, '')}".rstrip())


def _lone_triple_quote(text: str) -> _Token | None:
    """One that runs to the end of the file, or up to the quote that opens the next value."""
    for token in _tokens(text):
        if (quote := token.text[:3]) in ('"""', "'''"):
            inside = token.text[3:]
            if not inside.endswith(quote) or inside[:-3].rstrip().endswith("="):
                return token
    return None


def line_of(text: str, keys: KeyPath) -> int | None:
    """The line of a value in valid TOML or, if it is not there, that of the nearest thing around it."""
    lines = _LineIndex(text).lines
    return next((lines[keys[:depth]] for depth in range(len(keys), 0, -1) if keys[:depth] in lines), None)


def _tokens(text: str) -> Iterator[_Token]:
    line = 1
    for found in _TOKEN.finditer(text):
        if not found[0].startswith("#"):
            yield _Token(found[0], line)
        line += found[0].count("\n")


class _LineIndex:
    def __init__(self, text: str) -> None:
        self.lines: dict[KeyPath, int] = {}
        self._entries: dict[KeyPath, int] = {}
        """How often each [[heading]] has come so far."""
        self._tokens = _tokens(text)
        self._next = _Token("\n", 0)
        table: KeyPath = ()
        while self._skip("\n"):
            if self._next.text == "[":
                table = self._heading()
            else:
                self._pair(table)

    def _take(self) -> _Token:
        taken, self._next = self._next, next(self._tokens, _Token("", 0))
        return taken

    def _skip(self, *marks: str) -> str:
        """Skip those tokens, and return the next one, which is empty at the end of the file."""
        while self._next.text in marks:
            self._take()
        return self._next.text

    def _key(self, keys: KeyPath) -> KeyPath:
        while True:
            text, line = self._take()
            keys += tuple(tomllib.loads(f"{text} = 0")) if text[0] in "\"'" else (text,)
            self.lines.setdefault(keys, line)
            if self._take().text != ".":
                return keys
            if keys in self._entries:
                keys += (self._entries[keys] - 1,)

    def _heading(self) -> KeyPath:
        line, repeats = self._take().line, self._next.text == "["
        self._skip("[")
        keys = self._key(())
        self._skip("]")
        if repeats:
            self._entries[keys] = self._entries.get(keys, 0) + 1
            keys += (self._entries[keys] - 1,)
        self.lines[keys] = line
        return keys

    def _pair(self, table: KeyPath) -> None:
        self._value(self._key(table))

    def _value(self, keys: KeyPath) -> None:
        text, line = self._take()
        self.lines.setdefault(keys, line)
        if text in ("[", "{"):
            index = 0
            while self._skip("\n", ",") not in ("]", "}", ""):
                if text == "[":
                    self._value((*keys, index))
                else:
                    self._pair(keys)
                index += 1
            self._take()
        elif text.startswith(('"""', "'''")):
            rows = (number for number, row in enumerate(text[3:-3].split("\n"), line) if row.strip())
            self.lines.update(((*keys, index), number) for index, number in enumerate(rows))
        else:
            while self._next.text not in ("\n", ",", "]", "}", ""):  # the rest of a fraction or a time
                self._take()


def read_packaged(package: str, name: str) -> dict[str, Any]:
    """A file of our own that is shipped in that package."""
    return tomllib.loads(resources.files(package).joinpath(name).read_text(encoding="utf-8"))
