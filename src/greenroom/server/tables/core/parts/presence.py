"""Who has called or connected, and when. `timing` says what that means for the table."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

_MAX_REPORTED = 48  # the largest room, and within what a PostgreSQL notification can hold


@dataclass(frozen=True, slots=True)
class PresenceReport:
    """What one server tells the others of who is at a table. Times are seconds ago."""

    connected: tuple[str, ...]
    watched: bool
    seen: dict[str, float]
    opened: float


@dataclass(frozen=True, slots=True)
class Presence:
    """People go by their token hashes, and None is a spectator."""

    opened_at: float = 0.0
    """Counts as a call from everybody, so that after a restart all have time to come back."""
    seen_at: Mapping[str, float] = field(default_factory=dict)
    sockets: Mapping[str | None, int] = field(default_factory=dict)
    polling_until: Mapping[str, float] = field(default_factory=dict)
    watched_until: float = -math.inf
    reports: Mapping[str, tuple[float, PresenceReport]] = field(default_factory=dict)
    """By server: until when its last report holds, and the report."""

    def after_call(self, person: str, now: float) -> "Presence":
        return replace(self, seen_at={**self.seen_at, person: now})

    def after_poll(self, person: str | None, until: float, by_page: bool) -> "Presence":
        return replace(
            self,
            polling_until=self.polling_until if person is None else {**self.polling_until, person: until},
            watched_until=until if by_page else self.watched_until,
        )

    def after_connect(self, person: str | None) -> "Presence":
        return replace(self, sockets={**self.sockets, person: self.sockets.get(person, 0) + 1})

    def after_disconnect(self, person: str | None, now: float) -> "Presence":
        left = replace(self, sockets={**self.sockets, person: self.sockets[person] - 1})
        return left if person is None else left.after_call(person, now)

    def after_report(self, server: str, report: PresenceReport, now: float, until: float) -> "Presence":
        seen = {
            person: max(self.seen_at.get(person, -math.inf), now - ago) for person, ago in report.seen.items()
        }
        reports = {name: held for name, held in self.reports.items() if now < held[0]}
        return replace(
            self,
            opened_at=min(self.opened_at, now - report.opened),
            seen_at={**self.seen_at, **seen},
            reports={**reports, server: (until, report)},
        )

    def has_socket(self, person: str) -> bool:
        return self.sockets.get(person, 0) > 0

    def is_connected(self, person: str, now: float) -> bool:
        return self._is_connected_here(person, now) or any(person in r.connected for r in self._reports(now))

    def away_for(self, person: str, now: float) -> float:
        return 0.0 if self.has_socket(person) else now - self.seen_at.get(person, self.opened_at)

    def is_watched(self, now: float) -> bool:
        """Whether a person could be following the bots' moves."""
        return self._is_watched_here(now) or any(report.watched for report in self._reports(now))

    def report(self, now: float) -> PresenceReport:
        people = sorted(filter(None, {*self.sockets, *self.seen_at, *self.polling_until}))
        latest = sorted(people, key=lambda person: self.away_for(person, now))[:_MAX_REPORTED]
        return PresenceReport(
            tuple(person for person in people if person in latest and self._is_connected_here(person, now)),
            self._is_watched_here(now),
            {person: round(self.away_for(person, now), 2) for person in latest},
            round(now - self.opened_at, 2),
        )

    def _reports(self, now: float) -> list[PresenceReport]:
        return [report for until, report in self.reports.values() if now < until]

    def _is_connected_here(self, person: str, now: float) -> bool:
        return self.has_socket(person) or now < self.polling_until.get(person, -math.inf)

    def _is_watched_here(self, now: float) -> bool:
        return any(self.sockets.values()) or now < self.watched_until
