"""Reads the whole numbers that callers pass as seats, seeds and player counts."""

import operator
from typing import Any


def whole(value: Any) -> int | None:
    """The value as a plain int, if it is a whole number: numpy's are, `True` and `3.0` are not."""
    try:
        return None if isinstance(value, bool) else int(operator.index(value))
    except TypeError:
        return None
