"""The standard set, decks, options and the draw for first player."""

from collections import Counter

import pytest

import greenroom
from greenroom.games.rockening.edition.schema import starter_deck
from greenroom.kernel.chance import SeededChance
from tests.games.rockening.table import GAME, A, B, C, Table, brought

EDITION = GAME._rules.edition
FIGHTS = sorted(band.fights for band in EDITION.bands)


def flips(match):
    return [len(player.flipped) for player in match.view(None).players]


def test_the_standard_set_has_its_stated_spread():
    assert len({band.band for band in EDITION.bands}) == len(FIGHTS) == 120
    spans = [(1, 3), (4, 7), (8, 12), (13, 19)]
    assert [sum(low <= fights <= high for fights in FIGHTS) for low, high in spans] == [26, 38, 25, 16]
    assert FIGHTS[105:] == [20, 21, 22, 23, 24, 25, 26, 28, 30, 32, 35, 38, 44, 53, 60]


def test_the_standard_set_is_varied():
    assert {len(band.members) for band in EDITION.bands} >= {1, 2, 3, 4}
    assert len({genre for band in EDITION.bands for genre in band.genres}) >= 20
    roles = {role for band in EDITION.bands for member in band.members for role in member.roles}
    assert roles > {"vocals", "guitar", "bass", "drums", "keys"}


def test_a_starter_deck_has_a_card_from_each_run_of_six_and_a_fair_best_five():
    decks = [starter_deck(EDITION, SeededChance(seed)) for seed in range(60)]
    for deck in decks:
        fights = sorted(band.fights for band in deck)
        assert len(set(deck)) == len(deck) == 20
        assert all(count in FIGHTS[6 * run : 6 * run + 6] for run, count in enumerate(fights))
        assert 115 <= sum(fights[-5:]) <= 135
    assert len(set(decks)) == 60


def test_every_copy_has_its_own_identity_at_a_table_of_twelve():
    match = GAME.start(12, seed=1)
    views = [match.view(seat) for seat in range(12)]
    cards = [card for view in views for card in view.hand + view.deck + view.players[view.seat].flipped]
    assert len({card.id for card in cards}) == len(cards) == 240
    assert max(Counter(card.band for card in cards).values()) > 1
    assert all(card.standard for card in cards)


@pytest.mark.parametrize("players", [2, 13])
def test_three_to_twelve_play(players):
    with pytest.raises(greenroom.GreenroomError, match="3 to 12"):
        GAME.start(players)


def test_three_cards_in_secret_then_the_best_fourth_goes_first_and_draws():
    match = GAME.start(3, seed=1, decks=[brought(1, 3), brought(1, 2), brought(4, 10)])
    assert match.actors() == (B,)
    sizes = [(player.hand_size, player.deck_size) for player in match.view(None).players]
    assert (sizes, flips(match)) == ([(3, 6), (4, 5), (3, 6)], [1, 1, 1])
    assert [len(event.cards) for event in match.events(A) if event.type == "dealt"] == [3, 0, 0]


def test_only_those_tied_at_an_exact_fraction_draw_again():
    record = GAME.start(3, seed=1).record()
    # The draws are written out, and C's second card has a perfect record.
    decks = [
        [{**band, "id": f"{name}{number}"} for number, band in enumerate(deck)]
        for name, deck in zip("abc", [brought(2, 3), brought(66, 100), brought(4, 6)], strict=True)
    ]
    decks[C][4]["wins"] = 6
    draws = ["a0", "a1", "a2", "b0", "b1", "b2", "c0", "c1", "c2", "a3", "b3", "c3", "a4", "c4", "c5"]
    match = greenroom.replay({**record, "options": {"decks": decks}, "chance": draws})
    assert (flips(match), match.actors()) == ([2, 1, 2], (C,))
    own = match.view(C)
    assert [card.id for card in own.hand + own.deck] == ["c0", "c1", "c2", "c5", "c6", "c7", "c8", "c9"]


def test_no_fights_counts_as_nought():
    assert GAME.start(3, seed=1, decks=[brought(0, 0), brought(0, 9), brought(1, 99)]).actors() == (C,)
    assert flips(GAME.start(3, seed=1, decks=[brought(0, 0), brought(0, 9), brought(0, 1)])) == [5, 5, 5]


def test_chance_decides_once_a_tied_deck_is_down_to_two():
    decks = [brought(1, 1, cards=7), brought(0, 1, cards=6), brought(1, 1, cards=20)]
    matches = [GAME.start(3, seed=seed, decks=decks) for seed in range(12)]
    assert all(flips(match) == [2, 1, 2] for match in matches)
    assert {match.view(None).first for match in matches} == {A, C}


def test_play_passes_to_the_next_lower_seat():
    table = Table(4)
    assert [table.end_turn() for _ in range(6)] == [0, 3, 2, 1, 0, 3]


def test_the_options_and_their_defaults_are_known_to_all():
    options = greenroom.to_json(GAME.start(3, seed=1).view(None).options)
    assert options == {
        "theme": "",
        "band_size": 5,
        "round_limit": 20,
        "playoff_limit": 10,
        "theme_genres": "",
    }
    options = GAME.start(3, seed=1, theme=" folk trio ", band_size=3).view(None).options
    assert (options.theme, options.band_size) == ("folk trio", 3)


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("band_size", 0),
        ("band_size", 6),
        ("theme", "x" * 101),
        ("theme", "\x1b[2J"),
        ("round_limit", 0),
        ("playoff_limit", -1),
    ],
)
def test_a_bad_option_is_named(option, value):
    with pytest.raises(greenroom.GreenroomError, match=option):
        GAME.start(3, **{option: value})


def test_a_seat_plays_the_deck_that_it_brings_or_else_a_starter():
    mine = [{**band, "id": f"mine-{number}"} for number, band in enumerate(brought(cards=6))]
    match = GAME.start(3, seed=1, decks=[mine, None, brought(cards=60)])
    views = [match.view(seat) for seat in range(3)]
    owned = [view.hand + view.deck + view.players[view.seat].flipped for view in views]
    assert sorted(card.id for card in owned[A]) == [f"mine-{number}" for number in range(6)]
    assert [len({card.id for card in cards}) for cards in owned] == [6, 20, 60]
    assert [{card.standard for card in cards} for cards in owned] == [{False}, {True}, {False}]


@pytest.mark.parametrize(
    ("decks", "why"),
    [
        ([None, None], "one for each of the 3 seats, not 2"),
        ([], "one for each of the 3 seats, not 0"),
        ([None, brought(cards=5), None], "6 to 60 cards; seat 1's has 5"),
        ([None, None, brought(cards=61)], "6 to 60 cards; seat 2's has 61"),
        ([brought(3, 2), None, None], r"seat 0, card 1: 'Same Again' has more wins \(3\) than fights \(2\)"),
        ([brought(0, -1), None, None], "needs 0 to 100,000 fights"),
        ([brought(band=" "), None, None], "has no name"),
        ([brought(members=[]), None, None], "needs 1 to 20 members"),
        ([brought(flavour="\x00"), None, None], "control character"),
        ([brought(id="twin"), None, None], "card 2: .* has the id 'twin'"),
        ([brought(id=""), None, None], "has an id that is not"),
        ([brought(colour="red"), None, None], "colour"),
        ([brought(0, "many"), None, None], "fights"),
        ("deck.csv", "decks"),
    ],
)
def test_bad_decks_are_refused_with_the_cause(decks, why):
    with pytest.raises(greenroom.GreenroomError, match=why):
        GAME.start(3, decks=decks)
