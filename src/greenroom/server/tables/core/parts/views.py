"""The views of a table's latest match. Clocks, orders, bots and every socket ask for the same few."""

from typing import Any

from greenroom.kernel.match import Match


class ViewCache:
    """A table's matches are never played on, so one that is the same object has the same views."""

    __slots__ = ("_latest",)

    def __init__(self) -> None:
        self._latest: tuple[Match | None, dict[int | None, Any]] = None, {}

    def of(self, match: Match, seat: int | None) -> Any:
        known, views = self._latest
        if known is not match:
            self._latest = match, (views := {})
        if (view := views.get(seat)) is None:
            view = views[seat] = match.view(seat)
        return view
