"""Text as people paste it from a chat, or edit it by hand."""

import re

# A string matches even if it is never closed, so that no text is scanned twice.
_STRING = r'("(?:[^"\\\n]++|\\.?)*+"?)'
_FENCE = re.compile(r"(\s*+)```\w*+")
_COMMENT = re.compile(rf"{_STRING}|//.*+")
_LAST_COMMA = re.compile(rf"{_STRING}|,(?=\s*+[\]}}])")


def clean_text(text: str) -> str:
    """With Unix line ends, and without byte-order marks, a DOS end-of-file mark or a chat's code fence.

    Every line keeps its number.
    """
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    fence = _FENCE.match(text)
    return fence[1] + text[fence.end() :].rstrip().removesuffix("```") if fence else text


def strict_json(text: str) -> str:
    """Without // comments, or a comma before a closing bracket. All else keeps its line and column.

    No JSON5 reader fits: json5 takes minutes for a 10 MB record, and pyjson5 drops repeated keys silently,
    gives no line numbers, and turns a band called 1.10 into 1.1.
    """
    if "//" in text:
        text = _COMMENT.sub(r"\1", text)
    if re.search(r",\s*+[\]}]", text):
        text = _LAST_COMMA.sub(lambda found: found[1] or " ", text)
    return text
