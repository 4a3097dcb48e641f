"""What is built from a state must equal what is built from the seat's view, which holds no secret."""

import copy
import pickle
from itertools import cycle, product
from random import Random

import numpy as np
import pytest

import greenroom
from greenroom.adapters._numbered_game import NumberedGame
from greenroom.games import RULES
from tests.conformance.playthrough import STYLES
from tests.editions.files import SAMPLES
from tests.versions import versions_of

CREW = [["understudy"], ["lawyer"], ["booker"], []]
SHORT = {"round_limit": 1, "playoff_limit": 1}
# Large decks, in which some cards have more members than are described.
CHOIRS = [
    [
        {"band": f"Choir {n}", "members": [{"name": "Ada"}] * (n % 11 + 1), "fights": 30, "wins": n}
        for n in range(30)
    ]
] * 3

BAND_MANAGER = [
    (3, None, {"quick": True, "nsfw": True, "entourage": True}, 2),
    (4, None, {"crew": CREW, "backstory": False, "memory_aids": False}, 1),
    (5, "two-levels.toml", {}, 2),
    (3, "two-levels.toml", {"memory_aids": False}, 2),
    (3, "two-levels.toml", {}, 1),
]
BEBOP = [
    (2, None, {}, 2),
    (2, None, {"board": "tight", "memory_aids": False}, 1),
    (3, None, {"board": "tight"}, 2),
    (4, None, {}, 1),
    (2, "one-board.toml", {}, 1),
    (4, "one-board.toml", {}, 2),
]
ROCKENING = [
    (3, None, {"theme": "wedding band", "band_size": 2, "round_limit": 4}, 2),
    (3, None, {"decks": CHOIRS, **SHORT}, 1),
    (4, "eight-bands.toml", {"theme": "a party", "theme_genres": "folk", "round_limit": 3}, 1),
    (4, "eight-bands.toml", {}, 2),
]
TABLES = {"band-manager": BAND_MANAGER, "bebop": BEBOP, "rockening": ROCKENING}
CROWDS = list(zip(range(5, 13), cycle(range(1, 6)), cycle(versions_of("rockening"))))


def check(numbered, match, seat, rng):
    view = match.view(seat)
    legal = numbered.legal(view)
    seen, mask = numbered.observe(match, seat), numbered.mask(match, seat)
    assert (seen.dtype, mask.dtype, len(mask)) == (np.float32, np.int8, len(numbered.names))
    if seen.tobytes() != (expected := numbered.observation(view)).tobytes():
        pytest.fail(
            f"{[name for name, at in numbered.pieces.items() if (seen != expected)[at].any()]} differ"
        )
    assert np.flatnonzero(mask == 1).tolist() == numbered.offered(view, legal)
    assert mask.sum() == np.count_nonzero(mask)
    # Legal numbers and their neighbours, which are often illegal.
    for near in rng.sample(sorted(legal), min(2, len(legal))) or [0]:
        for number in near, (near + 1) % len(mask):
            if number in legal:
                assert numbered.numbered_action(match, seat, number) == legal[number]
            else:
                with pytest.raises(greenroom.IllegalMove, match="not legal now"):
                    numbered.numbered_action(match, seat, number)


def positions(numbered, seed):
    """A whole game, with every action of a move played alone."""
    match, bot, rng, met = numbered.start(seed), greenroom.bot(numbered.game, seed=seed), Random(seed), set()
    yield match
    while not match.over:
        seat, move = STYLES["unruly"](match, bot, rng, met)
        for action in move:
            met.add(action.type)
            match.play(seat, action)
            yield match


@pytest.mark.parametrize(
    ("name", "players", "edition", "options", "rules"),
    [(name, *table) for name, tables in TABLES.items() for table in tables],
)
def test_every_seat_gets_what_its_view_gives(name, players, edition, options, rules):
    numbered, rng = (
        NumberedGame(greenroom.load(name, edition and SAMPLES / edition, rules=rules), players, options),
        Random(1),
    )
    for match, seat in ((match, seat) for match in positions(numbered, rules) for seat in range(players)):
        check(numbered, match, seat, rng)


@pytest.mark.parametrize(("players", "band_size", "rules"), CROWDS)
def test_so_does_a_seat_at_a_large_table(players, band_size, rules):
    options = {"band_size": band_size, **SHORT}
    numbered, rng = NumberedGame(greenroom.load("rockening", rules=rules), players, options), Random(1)
    for match, seat in zip(positions(numbered, players), cycle(range(players))):
        check(numbered, match, seat, rng)


@pytest.mark.parametrize("name", greenroom.GAMES)
def test_matches_may_be_taken_in_any_order(name):
    """Random play among the offered actions also runs a negotiator out of the ones that arrange."""
    numbered, rng, met = NumberedGame(greenroom.load(name), None, {}), Random(1), []
    for seed in (1, 2):
        match = numbered.start(seed)
        while not match.over and len(met) < 150 * seed:
            seat = match.actors()[0]
            number = rng.choice(np.flatnonzero(numbered.mask(match, seat)))
            match.play(seat, numbered.numbered_action(match, seat, number))
            met.append((match.copy(), seat))
    rng.shuffle(met)
    for match, seat in met:
        check(numbered, match, seat, rng)


def test_a_hand_may_be_larger_than_what_is_described():
    numbered = NumberedGame(greenroom.load("rockening"), 3, {"decks": CHOIRS})
    match, rng = numbered.start(1), Random(1)

    def play(seat, *names):
        for name in names:
            match.play(seat, numbered.numbered_action(match, seat, numbered.names.index(name)))

    [seller] = match.actors()
    play(seller, "offer #1")
    play((seller + 1) % 3, *["add_blind"] * 18, "make_bid")
    play(seller, "take_bid +1")
    assert len(match.view(seller).hand) > 16
    for seat in range(3):
        check(numbered, match, seat, rng)


@pytest.mark.parametrize("name", greenroom.GAMES)
def test_each_array_is_its_callers_own(name):
    numbered, handed = NumberedGame(greenroom.load(name), None, {}), []
    for _, match in zip(range(40), positions(numbered, 1), strict=False):
        for make in numbered.observe, numbered.mask:
            array = make(match, match.actors()[0])
            handed.append((array, array.copy()))
            make(match, match.actors()[0]).fill(7)
            assert np.array_equal(make(match, match.actors()[0]), handed[-1][1])
    assert all(np.array_equal(array, then) for array, then in handed)


@pytest.mark.parametrize("name", greenroom.GAMES)
def test_a_game_needs_no_encoder(name, monkeypatch):
    monkeypatch.setattr(RULES[name], "encoder", None)
    numbered = NumberedGame(greenroom.load(name), None, {})
    match = numbered.start(1)
    check(numbered, match, match.actors()[0], Random(1))


@pytest.mark.parametrize(
    ("name", "clone"),
    [*product(greenroom.GAMES, [copy.deepcopy]), ("bebop", lambda it: pickle.loads(pickle.dumps(it)))],
)
def test_a_copy_works_after_use(name, clone):
    numbered = NumberedGame(greenroom.load(name), None, {})
    match = numbered.start(1)
    numbered.observe(match, 0)
    check(*clone((numbered, match)), match.actors()[0], Random(1))


def test_a_seat_is_checked_as_the_match_checks_it():
    numbered = NumberedGame(greenroom.load("bebop"), 2, {})
    match = numbered.start(1)
    check(numbered, match, np.int64(1), Random(1))
    for seat, make in product((-1, 2, True), (numbered.observe, numbered.mask)):
        with pytest.raises(greenroom.GreenroomError, match="There is no seat"):
            make(match, seat)
