"""The casual bot, position by position. Seat 0 has the turn; fights and wins are as written."""

from statistics import median

import pytest

import greenroom
from greenroom.bots.arena import Series
from greenroom.games.rockening.edition.roles import role_of
from greenroom.games.rockening.rules import actions as act
from greenroom.games.rockening.rules.terms import Part
from tests.games.rockening.bands import GAME, appeal, auction, card, closing, quartet, table


def advice(match, seat, seed=1):
    return greenroom.bot(GAME, "casual", seed).advise(match.view(seat))


def move(match, seat):
    return advice(match, seat).move


def fielded(match, seat):
    """The roles that it gives, by card."""
    return {action.card: action.text for action in move(match, seat) if action.type == "cast"}


# The measure


@pytest.mark.parametrize(
    ("text", "role"),
    [("Drummer", "drums"), ("lead guitar", "guitar"), ("Bass Guitar", "bass"), ("Tuba", "tuba")],
)
def test_a_role_is_known_by_any_usual_name(text, role):
    assert role_of(text) == role


def test_the_measure_worked_by_hand():
    # 16 fights and 5 wins: 10 * 5 / 20 for the record and 4 * 16 / 40 for experience, so 4.1 a card.
    singer, second, tuba = card("vocals", 16, 5, "folk"), card("vocals", 16, 5), card("tuba", 16, 5)
    assert appeal([Part(singer, 0, "Singer")], "") == 14.1
    assert appeal([Part(singer, 0, "vocals")], "best folk trio") == 18.1
    assert appeal([Part(singer, 0, "vocals"), Part(second, 0, "vocals")], "") == 18.2
    assert appeal([Part(tuba, 0, "tuba")], "") == 10.1
    assert appeal([Part(tuba, 0, "tuba")], "Tubas of doom") == 12.1
    assert appeal([Part(tuba, 0, "drums")], "") == 7.1
    assert appeal([Part(tuba, 0, "banjo")], "") == 4.1
    assert appeal([Part(tuba, 0, "genius")], "") == 10.1


# Building a band


def test_it_fills_each_role_from_the_card_that_can():
    hand = [card("vocals drums"), card("vocals"), card("guitar bass"), card("guitar"), card("vocals keys")]
    assert list(fielded(closing(hand), 0).values()) == ["drums", "vocals", "bass", "guitar", "keys"]


def test_it_drops_the_second_bass_player():
    extra = card("bass", 3)
    match = table([*quartet(), card("keys", 1), extra])
    match._state.phase = "discard"
    assert move(match, 0) == (act.Discard(extra.id), act.EndTurn())


@pytest.mark.parametrize(
    ("theme", "kept"), [("best polka act", 0), ("Wedding band", 1), ("songs about geese", 2), ("", 3)]
)
def test_it_keeps_what_fits_the_theme(theme, kept):
    hand = [
        card("vocals", genre="polka"),
        card("vocals", genre="disco"),
        card("vocals", name="The Geese"),
        card("vocals", wins=1),
    ]
    dropped = {action.card for action in move(closing(hand, theme=theme, band_size=1), 0)}
    assert dropped == {other.id for other in hand} - {hand[kept].id}


def test_it_finishes_a_line_up_that_somebody_began():
    hand = [card("vocals drums"), card("vocals drums")]
    match = closing(hand)
    match.play(0, act.Cast(hand[1].id, 0, "vocals"), act.NameBand("Half Done"))
    assert [action.type for action in move(match, 0)] == ["cast", "pitch"]
    assert fielded(match, 0) == {hand[0].id: "drums"}


def test_its_pitches_are_short_varied_and_about_its_band():
    hand = quartet()
    match = closing(hand)
    moves = [advice(match, 0, seed).move for seed in range(20)]
    pitches = {move[-1].text for move in moves}
    assert len(pitches) >= 15
    assert len({move[-2].text for move in moves}) >= 8
    assert all(len(text) < 250 and any(c.members[0].name in text for c in hand) for text in pitches)


# Trading


def test_it_offers_a_spare_card_and_no_other():
    spare, keys = card("bass", 2), card("keys")
    assert move(table([*quartet(), keys, spare]), 0) == (act.Offer(spare.id),)
    assert move(table([*quartet(), keys]), 0) == (act.EndTurn(),)


def test_it_takes_the_bid_that_fills_its_gap():
    hand = [card(role) for role in ("vocals", "guitar", "bass", "keys", "bass")]
    match = auction(hand, card("bass"), [card("guitar", 6)], [card("drums")])
    assert move(match, 0) == (act.TakeBid(2, 2),)


@pytest.mark.parametrize(
    "junk",
    [[card("drums", 1)], [card("drums", 1) for _ in range(4)], [1], [9], [card("drums", 2), 9]],
    ids=["a card", "four cards", "a blind card", "nine blind cards", "both"],
)
def test_it_is_not_talked_out_of_a_good_card_even_as_a_spare(junk):
    hand = [card(role, 45, 20) for role in ("vocals", "guitar", "bass", "keys", "vocals")]
    assert move(auction(hand, card("bass", 40, 12), junk), 0) == (act.DeclineAll(),)


def test_it_does_not_weaken_its_band_for_a_fair_price():
    assert move(auction(quartet()[:3], card("drums"), [card("bass", 5)]), 0) == (act.DeclineAll(),)


def test_it_takes_no_bid_with_a_promise():
    star = card("drums", 30, 10)
    assert move(auction(quartet(), card("bass"), [star]), 0) == (act.TakeBid(1, 1),)
    refused = advice(auction(quartet(), card("bass"), [star, "a crate of beer"]), 0)
    assert refused.move == (act.DeclineAll(),)
    assert "promise" in refused.reason


def test_as_seller_it_hears_everybody_but_can_go_on_without_them():
    match = auction(quartet(), card("bass"), [card("keys", 9)])
    assert GAME._rules.bot_waits_for(match.view(0)) == (2,)
    assert GAME._rules.bot_waits_for(match.view(2)) == ()
    assert move(match, 0) == (act.TakeBid(1, 1),)


def bidding(hand, offered):
    match = table([*quartet(), offered], hand)
    match.play(0, act.Offer(offered.id))
    return match


def test_it_bids_a_spare_for_a_missing_role_and_then_stands():
    spare = card("bass", 3)
    match = bidding([*quartet()[:3], card("keys"), spare], card("drums"))
    assert move(match, 1) == (act.AddCard(spare.id), act.MakeBid())
    match.play(1, *move(match, 1))
    assert move(match, 1) == ()


def test_it_bids_blind_when_it_needs_every_card():
    assert move(bidding(quartet(9)[:3], card("drums")), 1) == (act.AddBlind(), act.MakeBid())


def test_it_passes_on_what_it_has_already():
    assert move(bidding([*quartet(), card("keys")], card("bass", 2)), 1) == (act.Pass(),)


def test_it_bids_no_good_card_for_a_bad_one():
    hand = [card("bass", 40, 15) for _ in range(5)]
    match = bidding(hand, card("drums", 1))
    match._state.decks[1] = (card("bass", 50, 20),)
    assert move(match, 1) == (act.Pass(),)


def test_it_leaves_out_a_promise_that_a_person_drafted():
    match = bidding(quartet(9)[:3], card("drums"))
    match.play(1, act.Promise("my bicycle"))
    match.play(1, *move(match, 1))
    assert [(bid.blind, bid.promise) for bid in match.view(0).auction.bids] == [(1, "")]


# Deadline


def test_it_calls_deadline_when_ahead_and_able():
    assert move(table(quartet(25, 8)), 0) == (act.CallDeadline(),)
    assert move(table(quartet(24, 8)), 0) == (act.EndTurn(),)


def test_it_waits_with_the_fights_but_no_band():
    assert move(table([card("bass", 50), card("bass", 50)]), 0) == (act.EndTurn(),)


def test_it_waits_when_it_has_seen_better_hands():
    match = table(quartet(25, 8), *([*quartet(40, 30), card("keys", 40, 30)] for _ in range(2)))
    assert move(match, 0) == (act.CallDeadline(),)
    for seat in (1, 2):
        match._state.show(seat, match._state.hands[seat])
    assert move(match, 0) == (act.EndTurn(),)


# Voting


def test_it_votes_for_the_best_other_band_and_says_why_after_the_reveal():
    match = closing(quartet(30, 9), quartet(), [card("bass"), card("bass")])
    for seat in match.view(None).contenders:
        match.play(seat, *move(match, seat))
    for seat in range(2):
        match.play(seat, *move(match, seat))
    reason = match.view(0).vote.text
    assert reason not in str(greenroom.to_json([match.view(2), match.events(2)]))
    match.play(2, *move(match, 2))
    votes = match.view(None).results[0].votes
    assert [vote.choice for vote in votes] == [1, 0, 0]
    assert votes[0].text == reason
    assert any(f"of {role}" in reason for role in ("vocals", "guitar", "drums"))
    assert "has won 9 of 30 fights" in votes[2].text


# Whole games


def test_casual_games_are_short_and_mostly_have_a_trade_but_never_a_promise():
    matches = list(map(Series(GAME, 4, ["casual"], seed=2).match, range(12)))
    assert 4 <= median(match.turns / 4 for match in matches) <= 10
    assert sum(any(event.type == "traded" for event in match.events(None)) for match in matches) > 6
    bids = [event.bid for match in matches for event in match.events(None) if event.type == "bid_made"]
    assert not any(bid.promise for bid in bids)


@pytest.mark.parametrize("theme", ["", "heavy metal"])
def test_it_fields_the_best_band_among_random_players(theme):
    series, best = Series(GAME, 4, ["casual", "random", "random", "random"], 2, {"theme": theme}), 0
    for number in range(10):
        bands = [event.band for event in series.match(number).events(None) if event.type == "band_shown"]
        winner = max(bands[:4], key=lambda band: appeal(band.parts, theme))
        best += series.seating(number)[winner.seat] == "casual"
    assert best >= 8
