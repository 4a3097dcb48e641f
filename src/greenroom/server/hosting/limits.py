"""How much one client may ask. Twelve friends behind one router never meet these."""

import logging
import math
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
from time import monotonic
from typing import Literal, NamedTuple, TypeAlias

from starlette.types import Scope

from greenroom.server.durations import HOUR
from greenroom.server.errors import ErrorCode, RateLimited, Refusal
from greenroom.server.hosting.settings import Limits

logger = logging.getLogger(__name__)

Rate: TypeAlias = Literal["requests", "moves", "chat", "tables", "joins", "files", "guesses", "all_guesses"]

BURST = 10
"""For how many seconds an allowance that is given by the second can be saved up."""


class _RateRule(NamedTuple):
    seconds: int
    code: ErrorCode
    what: str


_RATES: Mapping[Rate, _RateRule] = {
    "requests": _RateRule(1, ErrorCode.TOO_FAST, "requests a second from one address"),
    "moves": _RateRule(1, ErrorCode.TOO_FAST, "moves and changes a second from one seat"),
    "chat": _RateRule(1, ErrorCode.TOO_FAST, "chat lines a second from one seat"),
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
    full_at: float = 0.0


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
        self._buckets: dict[tuple[Rate, str], _Bucket] = {}
        self._sockets: Counter[str] = Counter()
        self._reported: set[tuple[str, str]] = set()
        self._client_address = lru_cache(1024)(_client_address)

    def address_of(self, scope: Scope) -> str:
        return self._client_address((scope.get("client") or ("",))[0])

    def spend(self, rate: Rate, who: str, count: int = 1) -> None:
        """`who` is an address, a person or a seat's token hash. All of `count` is taken, or none."""
        rule, allowed, now = _RATES[rate], getattr(self.limits, rate), monotonic()
        a_second = allowed / rule.seconds
        most = a_second * max(rule.seconds, BURST)
        bucket = self._buckets.get((rate, who)) or self._buckets.setdefault((rate, who), _Bucket(most, now))
        bucket.left, bucket.at = min(most, bucket.left + (now - bucket.at) * a_second), now
        if bucket.left < count:
            self._report(rate, "A seat" if "seat" in rule.what.split()[-1:] else who)
            message = f"This server takes at most {allowed} {rule.what}."
            raise RateLimited(rule.code, message, math.ceil((count - bucket.left) / a_second))
        bucket.left -= count
        bucket.full_at = now + (most - bucket.left) / a_second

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

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self._sockets[address] >= self.limits.sockets:
            self._report("sockets", address)
            message = f"This server takes at most {self.limits.sockets} open sockets from one address."
            raise RateLimited(ErrorCode.TOO_MANY_SOCKETS, message, BURST)
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1

    def prune(self) -> None:
        now = monotonic()
        self._buckets = {key: bucket for key, bucket in self._buckets.items() if bucket.full_at > now}
        self._sockets = +self._sockets
        self._reported.clear()

    def _report(self, limit: str, who: str) -> None:
        """Once until the next `prune`, so that a flood of requests does not flood the log."""
        if (limit, who) not in self._reported:
            self._reported.add((limit, who))
            logger.warning("%s is over the limit on %s", who, limit)
