"""Clocks and crossing moves in the Rockening, where people act while they are not waited for."""

import pytest

import greenroom
from greenroom.games.rockening.rules import actions as act
from greenroom.server.tables.core import commands as c
from tests.tables.fake_table import FakeTable, refused


@pytest.fixture
def fake():
    return FakeTable.started("rockening", 3, clock="brisk", round_limit=1)


def view(fake, seat=None):
    return fake.table.match.view(seat)


def presenters(fake):
    """Plays on to the line-ups."""
    while view(fake).phase != "line_up":
        fake.play(fake.actor, *fake.harmless_move(fake.actor))
    return view(fake).contenders


def send(fake, seat, seen, *actions):
    """A move that was chosen when the table stood at `seen`."""
    fake.do(c.PlayMove(fake.name_at(seat), f"sent at {fake.table.seq}", seen, greenroom.to_json(actions)))


def test_a_bid_for_one_card_is_refused_if_it_arrives_in_the_auction_of_the_next(fake):
    seller = fake.actor
    first, second, *_ = view(fake, seller).hand
    seen = fake.play(seller, act.Offer(first.id))
    bidder = fake.actor
    fake.wait(30)
    fake.play(seller, act.DeclineAll(), act.Offer(second.id))
    with refused("stale"):
        send(fake, bidder, seen, act.AddBlind(), act.MakeBid())
    assert fake.time_left(bidder) == 40


def test_only_the_presenter_is_timed_and_each_has_the_whole_allowance(fake):
    order = presenters(fake)
    fake.wait(30)
    fake.play(order[1], act.NameBand("Waiting"))
    assert [fake.time_left(seat) for seat in order] == [10, None, None]
    fake.wait(10)
    fake.bot_moves(order[0])
    assert [fake.time_left(seat) for seat in order] == [None, 40, None]
    fake.wait(40)
    fake.bot_moves(order[1])
    assert view(fake).bands[1].name == "Waiting"


def test_preparing_and_presenting_may_cross_either_way(fake):
    first, second, third = presenters(fake)
    seen = fake.table.seq
    send(fake, second, seen, act.NameBand("Before"))
    send(fake, first, seen, *fake.harmless_move(first))
    send(fake, third, seen, act.NameBand("After"))
    assert view(fake).presented == (first,)
    assert [view(fake, seat).line_up.name for seat in (second, third)] == ["Before", "After"]
