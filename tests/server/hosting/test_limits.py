import asyncio
from contextlib import ExitStack, suppress

import pytest

from greenroom.server.errors import RateLimited
from greenroom.server.hosting import limits
from greenroom.server.hosting.limits import RateLimiter
from greenroom.server.hosting.settings import Limits, Settings
from tests.server.clients import ok, refused
from tests.server.rooms.friends import Friend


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


def opened(stack, limiter, keys):
    count = 0
    for key in keys:
        with suppress(RateLimited):
            stack.enter_context(limiter.socket("club", key))
            count += 1
    return count


def test_neither_spectators_nor_one_player_can_use_up_the_players_sockets():
    limiter, players = RateLimiter(Limits()), [f"key {number}" for number in range(500)]
    for _ in range(2):
        with ExitStack() as stack:
            assert [opened(stack, limiter, keys) for keys in ([None] * 500, ["Ann"] * 500, players)] == [
                200,
                10,
                190,
            ]
    with ExitStack() as stack:
        assert opened(stack, limiter, ["Ann"] * 500) == 210


def test_silent_sockets_make_way_for_a_new_one():
    limiter = RateLimiter(Limits(sockets=2))

    async def greet(hello):
        async with limiter.greeting("club"):
            await hello.wait()

    async def arrive():
        hello = asyncio.Event()
        oldest, *others = [asyncio.create_task(greet(hello)) for _ in range(3)]
        with pytest.raises(RateLimited, match="at most 2 open sockets"):
            await oldest
        hello.set()
        assert await asyncio.gather(*others) == [None, None]

    asyncio.run(arrive())


def test_a_burst_at_one_place_leaves_joins_for_others_and_all_places_together_are_bounded(monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: 0)
    limiter, counts = RateLimiter(Limits()), [0] * 8
    for place in range(8):
        with suppress(RateLimited):
            while counts[place] < 2000:
                limiter.spend("joins", "club", place=str(place))
                counts[place] += 1
        limiter.prune()
    assert counts == [600, 100, 100, 100, 100, 100, 100, 0]


def test_at_one_address_a_crowd_at_one_table_or_room_keeps_nobody_from_another(server, api, monkeypatch):
    monkeypatch.setattr(limits, "JOINS_A_PLACE", 3)
    server.settings = Settings(limits=Limits(sockets=2, joins=20))
    server.restart()
    mobbed, other = (api.table("bebop", ["human", "casual"]) for _ in range(2))
    [player], host, other_host = mobbed.started(), Friend(api, "Ann").host(), Friend(api, "Bo").host()
    with mobbed.spectator.live() as first, mobbed.spectator.live() as second:
        assert first.next("state") and second.next("state")  # noqa: PT018
        with mobbed.spectator.live() as third:
            assert third.ending() == ("too_many_sockets", 4429)
        with player.live() as at_table, host.live() as in_room:
            assert (at_table.next("state")["seat"], in_room.next("room")["id"]) == (0, host.room_id)

    for number in range(20):
        knock = {"name": "Cy", "invite": mobbed.invitation["invite"], "key": f"key {number}"}
        answer = mobbed.spectator.call("POST", "/knocks", knock)
    assert "for other tables and rooms" in refused(answer, 429, "too_fast")
    code = host.code
    for number in range(10):
        answers = (
            Friend(api, f"Di {number}").ask_to_join(code),
            Friend(api, "TV").call("POST", "/rooms/watch", {"code": code}),
        )
    assert all(refused(answer, 429, "too_fast") for answer in answers)
    ok(other.ask_to_join("Ed"))
    other_host.invite("Flo")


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
