"""Two stopwatches for each seat. `timing` says when they run and start again."""

from collections.abc import Mapping
from typing import NamedTuple


class Clocks(NamedTuple):
    read_at: float = 0.0
    """The time up to which the seconds below are counted."""
    running: bool = False
    waited_for: frozenset[int] = frozenset()
    used: Mapping[int, float] = {}
    """Seconds spent on the current decision."""
    silent: Mapping[int, float] = {}
    """Seconds of being waited for since the last sign of life, over any number of decisions."""
    refunds: tuple[float, ...] = ()
    """For each step that can be taken back, the seconds that it gave back to its seat."""
    held_since: float | None = None
    """When the last move that others could see was made, if it asked the bots to wait."""

    def used_by(self, seat: int, now: float) -> float:
        return self.used.get(seat, 0.0) + self._uncounted(seat, now)

    def silent_for(self, seat: int, now: float) -> float:
        return self.silent.get(seat, 0.0) + self._uncounted(seat, now)

    def read(self, now: float) -> "Clocks":
        """With the time up to now counted in, as it must be before anything else is changed."""
        used, silent = {**self.used}, {**self.silent}
        for seat in self.waited_for:
            used[seat], silent[seat] = self.used_by(seat, now), self.silent_for(seat, now)
        return self._replace(read_at=now, used=used, silent=silent)

    def _uncounted(self, seat: int, now: float) -> float:
        return now - self.read_at if self.running and seat in self.waited_for else 0.0
