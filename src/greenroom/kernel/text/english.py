"""Plurals, lists and capitals for messages, hints and reports."""

from collections.abc import Iterable, Sequence


def counted(number: int, noun: str) -> str:
    """As in "1 card" and "1,200 cards"."""
    return f"{number:,} {noun}{'s' * (number != 1)}"


def listed(words: Iterable[str]) -> str:
    """As in "a, b and c". Empty for no words."""
    *others, last = [*words] or [""]
    return f"{', '.join(others)} and {last}" if others else last


def spanned(numbers: Sequence[int]) -> str:
    """As in "2" and "2 to 4"."""
    return f"{numbers[0]} to {numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


def capital(text: str) -> str:
    """With its first letter in upper case, and the rest as it is."""
    return text[:1].upper() + text[1:]
