"""Operations on the small immutable tuples that copies of a state share."""

from functools import lru_cache


def without(items: tuple[int, ...], item: int) -> tuple[int, ...]:
    rest = [*items]
    rest.remove(item)
    return tuple(rest)


def including(items: tuple[int, ...], item: int) -> tuple[int, ...]:
    """In rising order."""
    more = [*items, item]
    more.sort()
    return tuple(more)


@lru_cache(maxsize=4096)
def adjusted(counts: tuple[int, ...], place: int, change: int) -> tuple[int, ...]:
    return (*counts[:place], counts[place] + change, *counts[place + 1 :])


@lru_cache(maxsize=4096)
def in_stock(counts: tuple[int, ...]) -> tuple[int, ...]:
    """The places whose count is not zero."""
    return tuple(place for place, count in enumerate(counts) if count)


@lru_cache(maxsize=4096)
def distinct(items: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(items))
