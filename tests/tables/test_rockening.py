"""Clocks and crossing moves in the Rockening, where people act while they are not waited for."""

import pytest

import greenroom
from greenroom.games.rockening.rules import actions as act
from greenroom.server.tables.core import commands as c
from greenroom.server.tables.core import timing
from greenroom.server.tables.core.drafts import drafted_move, new_draft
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


def test_only_the_presenter_is_timed_and_each_has_three_times_the_allowance(fake):
    order = presenters(fake)
    fake.wait(30)
    fake.play(order[1], act.NameBand("Waiting"))
    assert [fake.time_left(seat) for seat in order] == [90, None, None]
    fake.wait(90)
    fake.bot_moves(order[0])
    assert [fake.time_left(seat) for seat in order] == [None, 120, None]
    fake.wait(120)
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


def test_the_vote_has_the_usual_allowance_again(fake):
    for seat in presenters(fake):
        fake.play(seat, *fake.harmless_move(seat))
    assert [fake.time_left(seat) for seat in range(3)] == [40] * 3


def band_of(fake, seat):
    casts = [act.Cast(card.id, 0, "spoons") for card in view(fake, seat).hand]
    return [*casts, act.NameBand("Mine"), act.Pitch("Half a thou")]


def draft(fake, seat, actions):
    return new_draft(fake.table, fake.name_at(seat), fake.table.seq, greenroom.to_json(actions))


def test_a_draft_waits_for_its_turn_and_is_spent_by_a_move(fake):
    first, second, _ = presenters(fake)
    band = band_of(fake, second)
    saved = draft(fake, second, band)
    assert drafted_move(fake.table, saved) == []
    fake.play(first, *fake.harmless_move(first))
    assert drafted_move(fake.table, saved) == band
    fake.play(second, act.NameBand("On second thoughts"))
    assert drafted_move(fake.table, saved) == []


def test_a_draft_outlasts_somebody_else_s_take_back(fake):
    first, second, _ = presenters(fake)
    saved = draft(fake, first, band := band_of(fake, first))
    fake.play(second, act.NameBand("Oops"))
    fake.take_back(second)
    assert drafted_move(fake.table, saved) == band


def test_a_draft_lapses_with_its_auction(fake):
    seller = fake.actor
    first, second, *_ = view(fake, seller).hand
    fake.play(seller, act.Offer(first.id))
    saved = draft(fake, fake.actor, bid := [act.AddBlind(), act.MakeBid()])
    assert drafted_move(fake.table, saved) == bid
    fake.play(seller, act.DeclineAll(), act.Offer(second.id))
    assert drafted_move(fake.table, saved) == []


def test_an_illegal_draft_is_not_played(fake):
    first, *_ = presenters(fake)
    assert drafted_move(fake.table, draft(fake, first, band_of(fake, first)[1:])) == []


def test_a_draft_outlasts_its_author_but_never_passes_to_another_person(fake):
    first, second, _ = presenters(fake)
    saved = draft(fake, first, band := band_of(fake, first))
    fake.do(c.Leave(fake.name_at(first)))
    assert drafted_move(fake.table, saved) == band
    fake.let_in("di", first, by=fake.name_at(second))
    assert drafted_move(fake.table, saved) == []


def test_typing_is_a_sign_of_life_that_buys_no_time():
    fake = FakeTable.started("rockening", 3, clock="relaxed", round_limit=1)
    first, *_ = presenters(fake)
    fake.wait(100)
    fake.table = timing.drafted(fake.table, first, fake.now)
    fake.wait(119)
    assert (fake.is_absent(first), fake.time_left(first)) == (False, 360 - 219)
    fake.wait(1)
    assert fake.is_absent(first)


def test_an_untouched_line_up_goes_in_as_the_page_showed_it(fake):
    first, *_ = presenters(fake)
    shown = fake.table.game._rules.preview(view(fake, first)).line_up.band
    fake.wait(120)
    fake.bot_moves(first)
    assert view(fake).bands == (shown,)
