"""Plurals, lists and capitals for messages, hints and reports."""

from collections.abc import Iterable


def counted(number: int, noun: str) -> str:
    """As in "1 card" and "1,200 cards"."""
    return f"{number:,} {noun}{'s' * (number != 1)}"


def listed(words: Iterable[str]) -> str:
    """As in "a, b and c". Empty for no words."""
    *others, last = [*words] or [""]
    return f"{', '.join(others)} and {last}" if others else last


def capital(text: str) -> str:
    """With its first letter in upper case, and the rest as it is."""
    return text[:1].upper() + text[1:]
