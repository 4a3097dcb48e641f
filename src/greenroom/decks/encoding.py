"""Bytes to text, for files that do not say how they were saved."""

import codecs
import re
from itertools import pairwise

from greenroom.decks.model import BadDeck

_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32"),
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
    (codecs.BOM_UTF8, "UTF-8"),
)
_LATIN = ("Windows-1252", "Windows-1250", "Mac-Roman", "CP850", "Windows-1254", "Windows-1257")
_OTHER = ["cp1251", "koi8_r", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "gb18030", "big5", "cp949"]
_ALPHABETS = [
    set(letters)
    for letters in (
        *("äöüßé", "àâæçéèêëîïôœùûü", "áéíñóúü", "áàâãçéêíóôõú", "àèéìòù", "åäöé", "æøåé", "áðéíóúýþæö"),
        *(
            "ąćęłńóśźż",
            "áčďéěíňóřšťúůýž",
            "áéíóöőúüű",
            "čćđšž",
            "ăâîşţ",
            "çğıöşü",
            "āčēģīķļņšūž",
            "ąčęėįšųūž",
        ),
    )
]
_WORDS = re.compile(rb"[A-Za-z\x80-\xff]+")
_PUNCTUATION = re.compile("^[‘“„«¡¿£€]+|[’”“»…®™°²]+$|[’–—\xa0•·×]")
_ADVICE = 'Save it as "CSV UTF-8" or as xlsx.'


def decode(data: bytes) -> tuple[str, str, list[str]]:
    """The text, the name of its encoding, and a warning if that is a guess."""
    if name := _declared(data):
        try:
            return data.decode(name), name, []
        except UnicodeDecodeError as cause:
            line = data[: cause.start].decode(name, "replace").count("\n") + 1
            raise BadDeck(f"Line {line} is damaged: it is not {name} like the rest. {_ADVICE}") from None
    try:
        return data.decode(), "UTF-8", []
    except UnicodeDecodeError as cause:
        line = data.count(b"\n", 0, cause.start) + 1
    sample = [row for row in data[:2_000_000].splitlines() if not row.isascii()][:500]
    if b"\0" not in data:
        words = {word for word in _WORDS.findall(b" ".join(sample)[:100_000]) if not word.isascii()}
        if sum(_is_utf8(word) for word in words) * 4 > len(words):
            raise BadDeck(f"Line {line} is not UTF-8, though other lines are. {_ADVICE}")
        odd, name = min(((_oddities(words, name), name) for name in _LATIN), key=lambda pair: pair[0])
        if odd * 3 > len(words):
            name = _other_script(b"\n".join(sample)) or name
        try:
            text = data.decode(name)
        except UnicodeDecodeError:
            raise BadDeck(f"Cannot tell the encoding of line {line}. {_ADVICE}") from None
        guess = f"The file is not UTF-8, and was read as {name}. Do the names look wrong? {_ADVICE}"
        return text, name, [guess] if odd or name != _LATIN[0] else []
    raise BadDeck("This is not a spreadsheet or text. Use CSV, TSV, xlsx or JSON.")


def _declared(data: bytes) -> str | None:
    for mark, name in _MARKS:
        if data.startswith(mark):
            return name
    even, odd = data[:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) > max(len(data[:2000]) // 20, 4 * min(even, odd)):
        return "UTF-16-BE" if even > odd else "UTF-16-LE"
    return None


def _is_utf8(word: bytes) -> bool:
    return "\ufffd" not in word.decode(errors="replace")


def _oddities(words: set[bytes], encoding: str) -> int:
    """How many words belong to no language. Detectors need more text than a few accented names."""
    count = 0
    for raw in words:
        word = _PUNCTUATION.sub("", raw.decode(encoding, "replace"))
        accented = [letter for letter in word.replace("İ", "I").lower() if not letter.isascii()]
        count += (
            not any(alphabet.issuperset(accented) for alphabet in _ALPHABETS)
            or len(accented) == len(word) > 1
            or any(a.islower() and b.isupper() and not b.isascii() for a, b in pairwise(word))
        )
    return count


def _other_script(sample: bytes) -> str | None:
    from charset_normalizer import from_bytes  # slow to load, and seldom needed

    words = b" ".join(word for word in re.split(rb'[,;\t\n"() ]', sample) if not word.isascii())
    best = from_bytes(words, cp_isolation=_OTHER).best()
    return best.encoding if best else None
