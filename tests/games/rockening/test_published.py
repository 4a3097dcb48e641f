"""The record that anybody may have."""

import json

import pytest

import greenroom
from greenroom.games.rockening.rules import actions as act
from tests.games.rockening.table import GAME, brought


def own_deck(owner):
    return [
        {**band, "band": f"<{owner}{number}>", "id": f"<{owner}-{number}>", "photo": f"snap-{number}.webp"}
        for number, band in enumerate(brought("abc".index(owner), 2, cards=20))
    ]


@pytest.fixture(scope="module", params=["own decks", "starter decks", "both"])
def match(request):
    """A game that opens with a trade for a blind card and a promise, beside a promise only drafted."""
    decks = {"own decks": [own_deck(owner) for owner in "abc"], "both": [own_deck("a"), None, brought()]}
    match = GAME.start(3, seed=2, round_limit=2, decks=decks.get(request.param))
    [seller] = match.actors()
    match.play(seller, act.Offer(match.view(seller).hand[0].id))
    buyer, other = match.actors()
    match.play(other, act.Promise("my PRIVATE thought"))
    match.play(buyer, act.AddBlind(), act.Promise("my PRIVATE debt"), act.MakeBid())
    match.play(seller, act.TakeBid(buyer, 1))
    bot = greenroom.bot(GAME, "casual", 1)
    while not match.over:
        seat = match.actors()[0]
        match.play(seat, *bot.choose(match.view(seat)))
    return match


def published(match):
    return json.dumps(GAME._rules.published(match.record()))


def test_it_replays_to_the_same_result(match):
    again = greenroom.replay(json.loads(published(match)))
    assert (again.ending, again.winners, again.scores) == (match.ending, match.winners, match.scores)
    assert [event.type for event in again.events(None)] == [event.type for event in match.events(None)]
    for seat in range(3):
        assert [card.band for card in again.view(seat).hand] == [card.band for card in match.view(seat).hand]
    assert next(event for event in again.events(None) if event.type == "traded").promise == "(a promise)"


def test_it_holds_no_promise_or_photo_and_leaves_the_record_alone(match):
    record = match.record()
    text = json.dumps(GAME._rules.published(record))
    assert "PRIVATE" not in text
    assert "snap-" not in text
    assert record == match.record()
    assert "PRIVATE" in json.dumps(record)


def test_it_holds_no_undrawn_card(match):
    text, undrawn = published(match), [card for seat in range(3) for card in match.view(seat).deck]
    assert undrawn
    assert not [card for card in undrawn if card.id in text or (card.photo and card.band in text)]
    again = greenroom.replay(json.loads(text))
    assert [card.band for seat in range(3) for card in again.view(seat).deck] == ["(undrawn)"] * len(undrawn)
