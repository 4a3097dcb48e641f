"""An immutable list of things in the order of their seqs. Adding to it copies nothing."""

from dataclasses import dataclass, field
from itertools import takewhile
from typing import Generic, TypeVar

from rpds import List

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Timeline(Generic[T]):
    _newest_first: "List[tuple[int, T]]" = field(default_factory=List)
    last_seq: int = 0

    def plus(self, seq: int, item: T) -> "Timeline[T]":
        return Timeline(self._newest_first.push_front((seq, item)), seq)

    def without_last(self) -> "Timeline[T]":
        rest = self._newest_first.drop_first()
        return Timeline(rest, next((seq for seq, _ in rest), 0))

    def after(self, seq: int) -> list[tuple[int, T]]:
        """Oldest first."""
        if seq >= self.last_seq:
            return []
        return list(takewhile(lambda pair: pair[0] > seq, self._newest_first))[::-1]

    def __len__(self) -> int:
        return len(self._newest_first)
