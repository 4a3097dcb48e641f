"""How the levels and the characters' styles differ, position by position. Seat 0 has the turn."""

import pytest

import greenroom
from greenroom.bots.bot import levels
from greenroom.bots.characters import CHARACTERS
from greenroom.games.rockening.bots.audience.hearing import FOR_FACTS, hear
from greenroom.games.rockening.bots.audience.tastes import NO_TASTE
from greenroom.games.rockening.bots.casual.pitches import _STORIES
from greenroom.games.rockening.bots.evaluator import evaluator_for
from greenroom.games.rockening.bots.styles import STYLES
from greenroom.games.rockening.rules import actions as act
from greenroom.games.rockening.rules.options import Agreed
from greenroom.games.rockening.rules.terms import Part, SuperBand
from tests.games.rockening.bands import GAME, after_trading, auction, card, closing, for_sale, quartet

LADDER = levels(GAME)[1:]
EVALUATOR = evaluator_for(GAME._rules.ruleset, Agreed())


def move(level, match, seat=0, character=None):
    return tuple(greenroom.bot(GAME, level, 1, character=character).choose(match.view(seat)))


def test_a_beginner_throws_away_its_only_drummer_for_a_card_with_more_fights():
    drummer, singer = card("drums", 3, 2), card("vocals", 9)
    match = after_trading([*quartet(10, 3)[:3], card("keys", 10, 3), drummer, singer])
    assert move("beginner", match)[0] == act.Discard(drummer.id)
    assert move("casual", match)[0] == act.Discard(singer.id)


def test_a_beginner_casts_one_card_at_a_time_and_ends_up_with_two_singers():
    match = closing([card("vocals drums"), card("vocals"), card("guitar"), card("bass")])
    roles = {level: [a.text for a in move(level, match) if a.type == "cast"] for level in LADDER[:2]}
    assert roles["beginner"] == ["vocals", "vocals", "guitar", "bass"]
    assert roles["casual"] == ["drums", "vocals", "guitar", "bass"]


def test_a_beginner_keeps_the_parts_that_a_person_has_cast():
    hand = [card("vocals drums"), card("vocals")]
    match = closing(hand)
    match.play(0, act.Cast(hand[0].id, 1))
    assert [a for a in move("beginner", match) if a.type == "cast"] == [act.Cast(hand[1].id, 0, "vocals")]


def test_the_skilled_bot_keeps_a_winner_where_the_casual_one_keeps_fights():
    # The veteran is worth 3, and the newcomer 6.6.
    veteran, newcomer = card("keys", 30, 0), card("keys", 6, 6)
    match = after_trading([*quartet(12, 6), veteran, newcomer])
    assert move("casual", match)[0] == act.Discard(newcomer.id)
    assert move("skilled", match)[0] == act.Discard(veteran.id)


@pytest.mark.parametrize("level", LADDER)
def test_every_level_pitches_well_enough_for_full_marks(level):
    match = closing([card(role, 20, 10, "funk") for role in ("vocals", "guitar", "bass", "drums", "tuba")])
    match.play(0, *move(level, match))
    assert hear(EVALUATOR, match.view(0).bands[0], ()).points(NO_TASTE) == FOR_FACTS[-1]


@pytest.mark.parametrize("story", _STORIES)
def test_each_of_the_bots_stories_is_heard_as_one(story):
    singer = card("vocals")
    pitch = story.format(who="Player", card=singer.band) + " No refunds."
    band = SuperBand(0, "Us", pitch, (Part(singer, 0, "vocals"),))
    assert "story" in {claim.kind for claim in hear(EVALUATOR, band, ()).true}


# Styles


def test_each_characters_line_tells_its_style_and_its_taste():
    assert list(STYLES) == [character.name for character in CHARACTERS]
    assert GAME._rules.styles["Dot"] == (
        "Hates to part with a card. Likes ambient, jam, comedy and polka. Soft spot: a good story."
    )


def band():
    return [card(role, 12, 5) for role in ("vocals", "guitar", "bass", "drums", "keys")]


@pytest.mark.parametrize("level", LADDER)
def test_a_hoarder_takes_fewer_bids_than_a_neutral_bot_and_a_generous_one_more(level):
    *rest, drummer, keys = band()
    records = [(10, 4), (11, 4), (11, 5), (12, 5), (13, 6), (13, 7), (14, 8)]
    matches = [auction([*rest, keys], drummer, [card("drums", *record)]) for record in records]
    hoarder, neutral, generous = (
        sum(move(level, match, character=name)[0].type == "take_bid" for match in matches)
        for name in ("Dot", None, "Jack")
    )
    assert hoarder < neutral < generous


@pytest.mark.parametrize("level", LADDER)
def test_a_gambler_bids_blind_cards_more_often(level):
    hand = [*band()[:3], card("keys", 12, 5), card("drums", 4, 1)]
    deck = [card("guitar", 10, 5) for _ in range(9)]
    matches = [for_sale(card("drums", fights, 2), hand, deck) for fights in range(4, 16, 2)]
    neutral, gambler = (
        sum(act.AddBlind() in move(level, match, 1, name) for match in matches) for name in (None, "Fuzz")
    )
    assert gambler > neutral


@pytest.mark.parametrize("level", LADDER)
def test_a_hasty_bot_calls_deadline_with_a_weaker_band_than_a_patient_one(level):
    deck = [card(role, 20, 12) for role in ("vocals", "guitar", "bass", "drums", "keys", "tuba")]
    matches = [
        after_trading([*quartet(20, wins), card(fifth, 20, wins)], deck)
        for fifth in ("vocals", "keys")
        for wins in range(0, 13, 2)
    ]
    hasty, neutral, patient = (
        sum(move(level, match, character=name) == (act.CallDeadline(),) for match in matches)
        for name in ("Tempo", None, "Coda")
    )
    assert hasty >= neutral >= patient
    assert hasty > patient
