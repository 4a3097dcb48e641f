"""The message for a missing `research` extra."""

from collections.abc import Iterator
from contextlib import contextmanager

from greenroom.kernel.errors import GreenroomError


class MissingExtra(GreenroomError, ImportError):
    pass


@contextmanager
def research_extra(adapter: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as missing:
        raise MissingExtra(
            f"{adapter} needs {missing.name}, which is not installed. "
            "Install it with: pip install 'greenroom[research]'",
            name=missing.name,
        ) from None
