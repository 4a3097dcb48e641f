"""How much one client may ask. Twelve friends behind one router never meet these."""

import asyncio
import logging
import math
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import ExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
from time import monotonic
from typing import Literal, NamedTuple, TypeAlias

from starlette.types import Scope

from greenroom.server.durations import HOUR, MINUTE
from greenroom.server.errors import ErrorCode, RateLimited, Refusal
from greenroom.server.hosting.settings import Limits

logger = logging.getLogger(__name__)

Rate: TypeAlias = Literal[
    "requests", "moves", "chat", "reactions", "tables", "joins", "files", "guesses", "all_guesses"
]

BURST = 10
"""For how many seconds an allowance that is given by the second can be saved up."""
JOINS_A_PLACE = 100
"""An hour. A table or room that has had these from an address leaves half of that address's to others."""
SOCKETS_A_KEY = 10
"""More than these count as spectators'."""


class _RateRule(NamedTuple):
    seconds: int
    code: ErrorCode
    what: str


_RATES: Mapping[Rate, _RateRule] = {
    "requests": _RateRule(1, ErrorCode.TOO_FAST, "requests a second from one address"),
    "moves": _RateRule(1, ErrorCode.TOO_FAST, "moves and changes a second from one seat"),
    "chat": _RateRule(1, ErrorCode.TOO_FAST, "chat lines a second from one seat"),
    "reactions": _RateRule(MINUTE, ErrorCode.TOO_FAST, "reactions a minute from one seat"),
    "tables": _RateRule(HOUR, ErrorCode.TOO_MANY_TABLES, "new tables and rooms an hour from one address"),
    "joins": _RateRule(HOUR, ErrorCode.TOO_FAST, "new seats and collections an hour from one address"),
    "files": _RateRule(HOUR, ErrorCode.TOO_FAST, "uploads an hour from one address"),
    "guesses": _RateRule(HOUR, ErrorCode.TOO_FAST, "wrong codes an hour from one address"),
    "all_guesses": _RateRule(HOUR, ErrorCode.TOO_FAST, "wrong codes an hour in all"),
}


@dataclass(slots=True)
class _Bucket:
    left: float
    at: float
    most: float
    a_second: float

    def left_at(self, now: float) -> float:
        return min(self.most, self.left + (now - self.at) * self.a_second)

    def take(self, count: int, now: float) -> None:
        self.left, self.at = self.left_at(now) - count, now


def _client_address(host: str) -> str:
    """An IPv6 client counts as its whole /64. A proxy may pass on anything as the address."""
    try:
        address = ip_address(host.partition("%")[0])
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((address, 64), strict=False))
    return str(address)


class RateLimiter:
    """A token bucket for each limit and client. Each server counts for itself, in memory."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._buckets: dict[tuple[str, str], _Bucket] = {}
        self._sockets: Counter[tuple[str, str]] = Counter()
        """By address, and by "spectators", "players" or a key."""
        self._greeting: dict[str, dict[asyncio.Timeout, None]] = {}
        """Each address's sockets that have yet to say hello, the oldest first."""
        self._reported: set[tuple[str, str]] = set()
        self._client_address = lru_cache(1024)(_client_address)

    def address_of(self, scope: Scope) -> str:
        return self._client_address((scope.get("client") or ("",))[0])

    def spend(self, rate: Rate, who: str, count: int = 1, place: str = "") -> None:
        """`who` is an address, a person or a seat's token hash. All of `count` is taken, or none.

        Joins name the table or room that they are for. Those that are for neither count as one place.
        """
        rule, allowed, now = _RATES[rate], getattr(self.limits, rate), monotonic()
        bucket = self._buckets.get((rate, who)) or self._add(rate, who, allowed, rule.seconds, now)
        if (lacking := count - bucket.left_at(now)) > 0:
            self._report(rate, "A seat" if "seat" in rule.what.split()[-1:] else who)
            message = f"This server takes at most {allowed} {rule.what}."
            raise RateLimited(rule.code, message, math.ceil(lacking / bucket.a_second))
        if rate == "joins":
            self._spend_share(bucket, who, place, now)
        bucket.take(count, now)

    def _spend_share(self, joins: _Bucket, address: str, place: str, now: float) -> None:
        name = f"joins at {place}"
        share = self._buckets.get((name, address)) or self._add(name, address, JOINS_A_PLACE, HOUR, now)
        if (own := share.left_at(now)) >= 1:
            share.take(1, now)
        elif (spare := joins.left_at(now) - joins.most / 2) < 1:
            self._report("joins", address)
            message = (
                f"This server takes at most {self.limits.joins} {_RATES['joins'].what}, "
                "and keeps the rest of them for other tables and rooms."
            )
            wait = min((1 - own) / share.a_second, (1 - spare) / joins.a_second)
            raise RateLimited(ErrorCode.TOO_FAST, message, math.ceil(wait))

    def _add(self, name: str, who: str, allowed: int, seconds: int, now: float) -> _Bucket:
        most = allowed * max(1, BURST / seconds)
        return self._buckets.setdefault((name, who), _Bucket(most, now, most, allowed / seconds))

    @contextmanager
    def guess(self, address: str) -> Iterator[None]:
        """A try at a code. It is paid for first, so that many at once gain nothing. A right one is free."""
        payers: Mapping[Rate, str] = {"guesses": address, "all_guesses": "The server"}
        with ExitStack() as refunds:
            for rate, who in payers.items():
                self.spend(rate, who)
                refunds.callback(self._refund, rate, who)
            try:
                yield
            except Refusal as refusal:
                if refusal.code is ErrorCode.NO_SUCH_ROOM:
                    refunds.pop_all()
                raise

    def _refund(self, rate: Rate, who: str) -> None:
        if bucket := self._buckets.get((rate, who)):
            bucket.left += 1

    @asynccontextmanager
    async def greeting(self, address: str) -> AsyncIterator[None]:
        """The wait for a socket's hello. With too many the oldest goes, as a page says hello at once."""
        waiting = self._greeting.setdefault(address, {})
        if len(waiting) >= self.limits.sockets:
            del waiting[oldest := next(iter(waiting))]
            oldest.reschedule(0)
        try:
            async with asyncio.timeout(None) as wait:
                waiting[wait] = None
                yield
        except TimeoutError:
            raise self._too_many_sockets(address) from None
        finally:
            waiting.pop(wait, None)

    @contextmanager
    def socket(self, address: str, key: str | None = None) -> Iterator[None]:
        """`key` has opened a seat or a room. Such sockets have an allowance that spectators cannot use."""
        most, taken = self.limits.sockets, self._sockets
        if key and taken[address, "players"] < most and taken[address, f"key {key}"] < SOCKETS_A_KEY:
            counted = [(address, "players"), (address, f"key {key}")]
        elif taken[address, "spectators"] < most:
            counted = [(address, "spectators")]
        else:
            raise self._too_many_sockets(address)
        self._sockets.update(counted)
        try:
            yield
        finally:
            self._sockets.subtract(counted)

    def _too_many_sockets(self, address: str) -> RateLimited:
        self._report("sockets", address)
        message = f"This server takes at most {self.limits.sockets} open sockets from one address."
        return RateLimited(ErrorCode.TOO_MANY_SOCKETS, message, BURST)

    def prune(self) -> None:
        now = monotonic()
        self._buckets = {
            key: bucket for key, bucket in self._buckets.items() if bucket.left_at(now) < bucket.most
        }
        self._greeting = {address: waiting for address, waiting in self._greeting.items() if waiting}
        self._sockets = +self._sockets
        self._reported.clear()

    def _report(self, limit: str, who: str) -> None:
        """Once until the next `prune`, so that a flood of requests does not flood the log."""
        if (limit, who) not in self._reported:
            self._reported.add((limit, who))
            logger.warning("%s is over the limit on %s", who, limit)
