"""Bytes to text, for decks, editions and records."""

import codecs
import re
from dataclasses import dataclass

from greenroom.kernel.errors import GreenroomError
from greenroom.kernel.text.plain import printable

_DISPLAY_NAMES = {"utf-8-sig": "UTF-8", "mac-roman": "Mac-Roman"}
# Python lists these as text encodings, but they are not character sets.
_NOT_CHARSETS = {"charmap", "idna", "punycode", "raw-unicode-escape", "undefined", "unicode-escape"}


@dataclass(frozen=True, slots=True)
class DecodedText:
    text: str
    encoding: str
    """A name to show, such as "Windows-1252". `decode` accepts it too."""
    detected: bool

    @property
    def legacy_encoding(self) -> str | None:
        """The encoding, unless it is Unicode."""
        return None if self.encoding.startswith("UTF-") else self.encoding

    def example(self) -> str | None:
        """Quotes the first word by which a legacy encoding can be judged, with its line."""
        first = self.legacy_encoding and re.search(r"[^\x00-\x7f]", self.text)
        if not first:
            return None
        at = first.start()
        before = re.split(r"\W", self.text[max(0, at - 20) : at])[-1]
        after = re.split(r'[ \t\r\n,;|"]', self.text[at : at + 20])[0]
        return f'"{printable(before + after)}" in line {_line_count(self.text[:at])}'

    def warning(self, advice: str = "save it as UTF-8") -> str | None:
        """Names a detected legacy encoding, which may be wrong, and quotes a word to judge it by."""
        if not (self.detected and self.legacy_encoding):
            return None
        gives = f", which gives {example}" if (example := self.example()) else ""
        return f"The file is not Unicode, and was read as {self.encoding}{gives}. If that is wrong, {advice}."


def decode(data: bytes, name: str, error: type[GreenroomError], encoding: str | None = None) -> DecodedText:
    """A file's text, in the given encoding or else the detected one. Messages call the file `name`."""
    codec = _detect(data) if encoding is None else codec_name(encoding, error)
    if codec is None:
        raise error(f"{name} is not plain text: it has binary data or control characters.")
    label = _DISPLAY_NAMES.get(codec) or codec.upper().replace("CP125", "Windows-125")
    try:
        text = data.decode(codec)
    except UnicodeDecodeError as cause:
        line = _line_count(cause.object[: cause.start].decode(codec, "replace"))
        advice = "Save the file as UTF-8" if encoding is None else "Choose another encoding"
        raise error(f"{name}, line {line}: this is not {label} text. {advice}.") from None
    # ASCII is valid UTF-8, whichever superset of it chardet named.
    is_ascii = encoding is None and data.isascii() and text.isascii() and len(text) == len(data)
    return DecodedText(text, "UTF-8" if is_ascii else label, detected=encoding is None)


def codec_name(encoding: str, error: type[GreenroomError]) -> str:
    """Python's name for an encoding that a person chose."""
    try:
        codec = codecs.lookup(encoding).name
        if codec not in _NOT_CHARSETS:
            "".encode(codec)  # refuses codecs such as base64 and zlib
            return codec
    except (LookupError, ValueError):
        pass
    raise error(
        f"There is no text encoding {encoding[:40]!r}. Give a name such as UTF-8, Windows-1250 or Mac-Roman."
    )


def _detect(data: bytes) -> str | None:
    import chardet  # slow to load, and most programs read no file

    # chardet would take the Ctrl-Z that ends a short DOS file for binary data. By default it
    # reads only the first 200 kB, and the first accented letter may come later.
    found = chardet.detect(
        data.rstrip(b"\x1a"), encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=len(data) + 1
    )["encoding"]
    return found and codecs.lookup(found).name


def _line_count(text: str) -> int:
    return (text.count("\n") or text.count("\r")) + 1
