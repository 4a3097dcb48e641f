import pytest

from greenroom.server.errors import RateLimited
from greenroom.server.hosting import limits
from greenroom.server.hosting.limits import RateLimiter
from greenroom.server.hosting.settings import Limits


def taken(limiter):
    for count in range(100):
        try:
            limiter.spend("chat", "Ann")
        except RateLimited:
            return count
    raise AssertionError("There was no refusal.")


def test_an_allowance_refills_at_its_rate_up_to_ten_seconds_worth(monkeypatch):
    limiter, counts = RateLimiter(Limits(chat=2)), []
    for now in (0, 0.4, 0.5, 3.5, 1000):
        monkeypatch.setattr(limits, "monotonic", lambda now=now: now)
        limiter.prune()
        counts.append(taken(limiter))
    assert counts == [20, 0, 1, 6, 20]


def test_a_closed_socket_makes_room():
    limiter = RateLimiter(Limits(sockets=1))
    for _ in range(2):
        with limiter.socket("a"), limiter.socket("b"), pytest.raises(RateLimited), limiter.socket("a"):
            pass


@pytest.mark.parametrize(
    ("host", "address"),
    [
        ("192.0.2.7", "192.0.2.7"),
        ("::ffff:192.0.2.7", "192.0.2.7"),
        ("2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64"),
        ("fe80::1%eth0", "fe80::/64"),
        ("not:an\x1baddress", "unknown"),
        ("\x1b[2Jforged", "unknown"),
    ],
)
def test_whose_address_it_is(host, address):
    assert RateLimiter(Limits()).address_of({"client": (host, 1)}) == address
