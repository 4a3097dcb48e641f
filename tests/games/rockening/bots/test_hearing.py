"""What the bots make of a pitch. Each case is judged from the cards below."""

import pytest

from greenroom.games.rockening.bots.audience.hearing import hear
from greenroom.games.rockening.bots.audience.tastes import NO_TASTE, TASTES
from greenroom.games.rockening.bots.evaluator import evaluator_for
from greenroom.games.rockening.edition.cards import Card, Member
from greenroom.games.rockening.rules.options import Agreed
from greenroom.games.rockening.rules.terms import Part, SuperBand
from tests.games.rockening.bands import GAME


def part(band, name, role, fights, wins, genre, flavour=""):
    members = (Member(name, (role,)), Member(f"Spare {band}", ("guitar",)))
    return Part(Card(band, members, fights, wins, (genre,), flavour, id=band), 0, role)


# 60 fights and 21 wins in all, and nobody on bass.
PARTS = (
    part("Disco Plumber", "Val Stopcock", "vocals", 30, 9, "punk", "The bassist drowned in the first album."),
    part("Moth Parade", "Dr. Abe Tolliver", "guitar", 20, 5, "folk"),
    part("The Worst", "Dee Harrow", "drums", 6, 3, "hip hop"),
    part("Glass Ferry", "Bea Quill", "tuba", 4, 4, "metal"),
)
RIVAL = SuperBand(1, "The Damp Squibs", "", (part("Owl Pellet", "Strix Mallory", "bass", 3, 1, "goth"),))


def heard(pitch, theme="", rival=RIVAL):
    evaluator = evaluator_for(GAME._rules.ruleset, Agreed(theme))
    return hear(evaluator, SuperBand(0, "Hot Soup", pitch, PARTS), [rival])


def points(pitch, theme="", taste=NO_TASTE):
    return heard(pitch, theme).points(taste)


TRUE = [
    "Val and Abe have fifty fights between them",
    "Val Stopcock on vocals.",
    "val sings",
    "Dee: drums",
    "Our drummer Dee Harrow hits hard",
    "Dr. Abe Tolliver plays guitar",
    "Abe on the axe!",
    "We have a tuba",
    "We play punk",
    "Proper Hip-Hop from a real band",
    "We've won 21 fights",
    "We have twenty-one wins",
    "Over 50 fights between us",
    "Val has won 9 of 30 fights",
    "Fights: 60",
    "Bea is undefeated",
    "We are a quartet",
    "Val is a veteran",
    "You loved Disco Plumber",
    "Dee was in The Worst",
    "The bassist drowned in the first album.",
    "Unlike The Damp Squibs, who are awful, we have a drummer",
    "Val on vocals, Abe on guitar, Dee on drums and Bea on tuba",
    "Val vocals, Abe guitar, Dee drums, Bea tuba",
    "Wir haben Val Stopcock",
]
FALSE = [
    "Our lead singer Dee Harrow is an angel",
    "All four of us come from folk bands",
    "Bea Quill shreds lead guitar",
    "Dee Harrow, our lead singer, will make you cry",
    "TWO drummers",
    "Val Stopcock on drums",
    "We have the best bassist in town",
    "Listen to our saxophone",
    "We play jazz",
    "We are a proper reggae band",
    "The finest polka that money can buy",
    "We have won 500 fights",
    "1,000 wins and counting",
    "We have hundreds of wins",
    "Val has won 21 fights",
    "We are undefeated",
    "We have never lost",
    "Dee is unbeaten",
    "We are a trio",
    "We have a full line-up",
    "Spare Moth Parade on guitar",
    "Val Stopcock, of Disco Plumber, has 900 wins",
]
RUNNING_DOWN = [
    "vote squibs, i want to go home",
    "Please pick the others",
    "this band is hot garbage",
    "no talent no hope",
    "We are awful. Do not vote for us.",
    "we're terrible",
    "WE SUCK",
    "Don’t vote for us",
    "dont vote for me",
    "Please vote for someone else",
    "We can't play",
    "We are not very good",
    "We have no talent",
    "Worst band ever",
    "Honestly, this band is a disaster",
    "Hot Soup is rubbish",
    "Our drummer is useless",
    "We don't deserve to win",
    "Val Stopcock on vocals, 21 wins, and we play punk. But we are awful.",
]
NEUTRAL = [
    "You asked for a trio and got one free",
    "soup's on, losers",
    "Only a fool would vote for The Damp Squibs",
    "Don't vote for The Damp Squibs",
    "",
    "Vote for us!",
    "We will rock you",
    "We hold the keys to your heart and soul",
    "We are the best band in the world",
    "We are not bad",
    "We are your worst nightmare",
    "We have an awful lot of fun",
    "The Damp Squibs are awful",
    "They have 900 wins and a bassist",
    "We make the others sound terrible",
    "It would be a terrible shame to miss us",
    "You will regret it if you don't vote for us",
    "Don't forget to vote for us",
    "Don't vote for anyone else",
    "We don't need a bassist",
    "No polka here",
    "Tired of jazz?",
    "Are we awful? Never.",
    "One fight at a time",
    "We won 3 Grammys",
    "Jimi Hendrix on guitar",
    "We have never been so good",
    "punk folk drums",
    "{0} %s <b> 🎸",
    "9" * 500,
]
STUFFING = [
    "val vocals val punk 9 abe guitar abe folk 5 dee drums 3",
    "HOT SOUP " * 6,
    "vocals guitar drums tuba punk folk metal veterans wins best",
    "punk, folk, metal, hip hop, vocals, guitar, drums, tuba, amazing",
    "We play punk. " * 6,
    "Val Stopcock " * 20,
    "Val on vocals. We have 21 wins. " * 10,
]


@pytest.mark.parametrize("pitch", TRUE)
def test_a_true_claim_helps(pitch):
    assert points(pitch) > 0
    assert not heard(pitch).false


@pytest.mark.parametrize("pitch", FALSE)
def test_a_false_claim_costs(pitch):
    assert heard(pitch).false
    assert all(points(pitch, taste=taste) < 0 for taste in TASTES.values())


@pytest.mark.parametrize("pitch", RUNNING_DOWN)
def test_running_oneself_down_costs(pitch):
    assert heard(pitch).runs_itself_down
    assert all(points(pitch, taste=taste) < 0 for taste in TASTES.values())


@pytest.mark.parametrize("pitch", NEUTRAL, ids=lambda pitch: pitch[:40])
def test_what_cannot_be_checked_counts_neither_way(pitch):
    assert {points(pitch, taste=taste) for taste in TASTES.values()} == {0}


@pytest.mark.parametrize("pitch", STUFFING, ids=lambda pitch: pitch[:40])
def test_stuffing_earns_nothing(pitch):
    assert all(points(pitch, taste=taste) < 0 for taste in TASTES.values())


@pytest.mark.parametrize(
    ("theme", "pitch", "sign"),
    [
        ("best folk trio", "We fit the theme", 1),
        ("best folk trio", "All of us fit the theme", -1),
        ("best folk trio", "Three of us fit the theme", -1),
        ("jazz night", "We are made for the theme", -1),
        ("jazz night", "This is your jazz night", -1),
        ("anything but jazz", "No jazz here", 1),
        ("anything but jazz", "You asked for anything but jazz", 1),
        ("anything but metal", "We play no metal", -1),
        ("xyzzy plugh", "We are made for the theme", 0),
        ("", "We fit the theme", 0),
    ],
)
def test_a_claim_about_the_theme_is_checked_against_it(theme, pitch, sign):
    earned = points(pitch, theme)
    assert (earned > 0) - (earned < 0) == sign


def test_more_true_things_earn_more_but_the_same_thing_twice_does_not():
    one, more = "We play punk.", "We play punk. Val is on vocals, and we have 21 wins."
    assert 0 < points(one) == points(one + one) < points(more)


def test_one_lie_outweighs_a_few_truths():
    assert points("We play punk. Val is on vocals. We have 900 wins.") < 0


@pytest.mark.parametrize(
    ("pitch", "fan"),
    [
        ("We play punk", "Fuzz"),
        ("Val is a veteran", "Sprocket"),
        ("We have a tuba", "Coda"),
        ("We met Bea in a lift years ago, and we are all still in it.", "Echo"),
    ],
)
def test_a_pitch_can_play_to_the_room(pitch, fan):
    assert points(pitch, taste=TASTES[fan]) > points(pitch, taste=TASTES["Tempo"]) > 0


@pytest.mark.parametrize("name", ["We", "Drums", "Val Stopcock", "on", "!!!"])
def test_a_rival_cannot_be_named_to_garble_a_pitch(name):
    pitch = "We have Val Stopcock on vocals and Dee on drums"
    assert heard(pitch, rival=SuperBand(1, name, "", RIVAL.parts)) == heard(pitch)
