"""Bots' talk in a table's log: what it rides on, what it survives, and what quietens it."""

from dataclasses import replace

import pytest

from greenroom.bots.talk import policy
from greenroom.bots.talk.lines import ANSWERS, read_lines
from greenroom.games.band_manager.rules import actions as act
from greenroom.server.tables.core import commands as c
from tests.tables.fake_table import FakeTable, person, refused


@pytest.fixture(autouse=True)
def no_dice(monkeypatch):
    """Bots say all that they may."""
    monkeypatch.setattr(policy, "_comes_up", lambda chance, *_: chance > 0)


def said(fake):
    return [line for _, line in fake.table.talk.after(0)]


def an_offer_to_ann(people=1, guest=2):
    """Ann, in seat 0, has called a tour, and `guest` has made her an offer."""
    fake = FakeTable.started("band-manager", people, ["casual"] * (3 - people), backstory=False)
    while fake.actor:
        move(fake, fake.actor, act.Practise())
    fake.play(0, act.GoOnTour())
    offer(fake, guest)
    return fake


def move(fake, seat, *actions):
    if fake.setup.seats[seat].played_by_bot:
        return fake.do(c.BotMove(seat, actions, fake.table.changed_at, 1))
    return fake.play(seat, *actions)


def first(fake, seat, kind):
    return next(action for action in fake.table.match.legal(seat) if isinstance(action, kind))


def offer(fake, seat):
    while not any(isinstance(action, act.MakeOffer) for action in fake.table.match.legal(seat)):
        drafted = fake.table.view(seat).tour.draft.cards
        move(fake, seat, first(fake, seat, act.DraftBadge if drafted else act.DraftCard))
    move(fake, seat, act.MakeOffer())


def turn_down(fake):
    return fake.play(0, first(fake, 0, act.TurnDown))


def next_round(fake):
    fake.play(0, act.GiveUp())
    while fake.actor:
        move(fake, fake.actor, act.Practise())
    fake.play(0, act.GoOnTour())
    offer(fake, 2)


def test_a_remark_takes_no_seq_is_not_chat_and_leaves_the_move_open_to_a_take_back():
    fake = an_offer_to_ann()
    before = fake.table.seq
    assert turn_down(fake) == before + 1
    [(seq, line)] = fake.table.talk.after(0)
    assert (seq, line.seat, line.character, line.kind, line.about) == (
        before + 1,
        2,
        "Tempo",
        "turned_down",
        0,
    )
    assert fake.table.seq == len(fake.log) == seq
    assert not fake.table.chat
    assert fake.table.can_take_back(0)
    assert "Ann" not in fake.log[-1]


def test_no_line_comes_twice_after_a_take_back_or_a_restart():
    fake = an_offer_to_ann()
    turn_down(fake)
    fake.take_back(0)
    for _ in range(4):
        heard = said(fake)
        fake.restart()
        assert said(fake) == heard
        turn_down(fake)
        next_round(fake)
    texts = [line.text for line in said(fake)]
    assert sorted(texts) == sorted(
        read_lines(fake.table.catalog.kinds["band-manager"].talk.lines)["Tempo"]["turned_down"]
    )


def test_small_talk_waits_but_never_keeps_a_kick_from_its_remark():
    fake = an_offer_to_ann()
    turn_down(fake)
    for _ in range(2):
        offer(fake, 2)
        fake.play(0, first(fake, 0, act.Admit))
        fake.play(0, first(fake, 0, act.Kick))
    assert [line.kind for line in said(fake)] == ["turned_down", "kicked"]


def test_a_stand_in_neither_remarks_nor_answers():
    fake = an_offer_to_ann(people=3)
    fake.do(c.HandToBot("cy", 2))
    fake.table = fake.table._replace(setup=fake.setup.with_seat(2, replace(fake.setup.seats[2], name="Fuzz")))
    turn_down(fake)
    fake.do(c.React("ann", "clap"))
    assert said(fake) == []


def test_bots_keep_quiet_for_two_rounds_after_somebody_types():
    fake = an_offer_to_ann(people=2)
    fake.do(c.Say("bo", "Wait for me"))
    fake.restart()
    for _ in range(2):
        turn_down(fake)
        fake.do(c.React("ann", "laugh"))
        assert said(fake) == []
        next_round(fake)
    turn_down(fake)
    assert len(said(fake)) == 1


def test_muting_the_chat_silences_bots_and_reactions():
    fake = an_offer_to_ann()
    fake.do(c.ChangeSettings("ann", muted=True))
    turn_down(fake)
    with refused("muted"):
        fake.do(c.React("ann", "clap"))
    assert said(fake) == []


def test_the_bot_that_has_just_spoken_answers_and_twice_a_turn_at_most():
    fake = an_offer_to_ann()
    turn_down(fake)
    seen = fake.table.seq
    for _ in range(3):
        fake.do(c.React("ann", "sorry"))
    _, *answers = said(fake)
    assert sorted(line.text for line in answers) == sorted(read_lines(ANSWERS)["Tempo"]["sorry"])
    assert [line.text for _, line in fake.table.chat.after(0)] == ["Sorry!"] * 3
    assert fake.table.can_take_back(0)
    assert not fake.table.is_stale(0, seen)


def test_somebody_alone_is_answered_though_they_have_typed_but_not_before_the_start():
    fake = FakeTable("bebop", ["human", "casual"])
    fake.do(c.Join(person("ann")))
    fake.do(c.React("ann", "good_luck"))
    fake.do(c.Start("ann", seed=1))
    fake.do(c.Say("ann", "Hello?"))
    assert said(fake) == []
    fake.do(c.React("ann", "good_luck"))
    assert [line.text for line in said(fake)] == read_lines(ANSWERS)["Fuzz"]["good_luck"]
