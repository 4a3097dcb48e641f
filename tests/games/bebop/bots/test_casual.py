"""The casual bot, in small positions and over whole games. bench/casual.py measures it on many more."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

import greenroom
from greenroom.bots.arena import Series, summarise
from greenroom.games.bebop.bots.casual.player import advise
from greenroom.games.bebop.edition.pieces import BASIC, DIE_NUMBER, FEATURES, TILES
from greenroom.games.bebop.edition.schema import BOARDS, Plan
from greenroom.games.bebop.rules.actions import (
    Book,
    Claim,
    KeepDice,
    Perform,
    Reroll,
    TakeFromBag,
    TakeFromQueue,
)
from greenroom.games.bebop.rules.phases import seats
from greenroom.games.bebop.rules.ruleset import Ruleset
from greenroom.games.bebop.rules.state import empty_state
from greenroom.games.bebop.rules.view import view_of

GAME = greenroom.load("bebop")
LAWN = "2 2 2 2 2 2 2 2 2 2 2 2"
ME, RIVAL = 0, 1


def dice(*names):
    return sorted(DIE_NUMBER[colour][face] for colour, face in map(str.split, names))


def position(row, hand, booked=(), mine=(), theirs=(), stage_tokens=(), phase="turn", supply=("basic",) * 5):
    """Two players on one row of hexes, A1 onward. `booked` has (owner, hex, die); the rest are open seats."""
    edition = GAME._rules.edition
    plans = replace(edition.boards, roomy=Plan(title="Test", map=row))
    state = empty_state(Ruleset(replace(edition, boards=plans), 1).board("roomy", 2), memory_aids=True)
    numbers = state.board.numbers
    state.markers = [5, 5, 5]  # a feature pays 6, and then 5
    state.stage_tokens = [tuple(map(FEATURES.index, bill.split())) for bill in stage_tokens]
    for owner, name, die in booked:
        state.hands[owner] = dice(die)
        seats.claim(state, owner, BASIC, numbers[name], [])
        seats.book(state, owner, *dice(die), numbers[name])
    for owner, names in ((RIVAL, theirs), (ME, mine)):
        for name in names:
            seats.claim(state, owner, BASIC, numbers[name], [])
    state.hands[ME], state.phase = dice(*hand), phase
    state.set_supply(ME, [*map(supply.count, TILES)])
    return state


def advice(state):
    return advise(state.board, view_of(state, ME), Random(1))


def choice(state):
    (action,) = advice(state).move
    return action


GREENS = [(RIVAL, "A1", "green keys"), (RIVAL, "A2", "green keys"), (RIVAL, "A3", "green keys")]
HAND = ["green keys", "red brass", "aqua brass"]


def test_it_claims_beside_a_family_that_it_can_join():
    assert choice(position(LAWN, HAND, GREENS)) == Claim("basic", "A4")


def test_it_books_the_die_that_scores_most_and_says_so():
    said = advice(position(LAWN, ["green brass", "green keys", "red keys"], GREENS, mine=["A4"]))
    assert said.move == (Book("green", "keys", "A4"),)
    assert said.reason == "The green keys on A4 scores 4 in a family."


def test_it_wins_a_stage_with_the_right_face():
    hand = ["red brass", "aqua keys", "purple percussion"]
    said = advice(
        position("2 S2 2 2", hand, [(RIVAL, "A1", "green keys")], mine=["A3"], stage_tokens=["brass"])
    )
    assert said.move == (Book("red", "brass", "A3"),)
    assert said.reason == "The red brass on A3 sets off a stage, where I score 6."


def test_it_claims_beside_the_stage_that_its_dice_suit():
    state = position("2 S2 2 2 2 2 2 S2 2", ["red brass"] * 3, stage_tokens=["keys", "brass"])
    assert choice(state).hex in ("A7", "A9")


@pytest.mark.parametrize(
    ("face", "expected"), [("brass", Reroll("green", "brass")), ("keys", KeepDice())], ids=["wrong", "right"]
)
def test_it_rerolls_only_a_face_that_does_not_suit(face, expected):
    hand = [f"green {face}", "red keys", "aqua keys"]
    assert choice(position(LAWN, hand, GREENS, mine=["A4"], phase="reroll")) == expected


@pytest.mark.parametrize(
    ("offered", "expected"),
    [("green keys", TakeFromQueue("green", "keys")), ("yellow keys", TakeFromBag())],
    ids=["useful", "useless"],
)
def test_it_takes_a_useful_die_or_tries_the_bag(offered, expected):
    state = position(LAWN, HAND[1:], GREENS, mine=["A4"], phase="take")
    state.queue, state.bag = dice("red keys", "aqua brass", offered), ["green"] * 5
    assert choice(state) == expected


def test_it_has_its_own_stage_perform_while_the_rating_is_high():
    booked = [(RIVAL, "A1", "green keys"), (ME, "A5", "red keys"), (ME, "A3", "aqua brass")]
    state = position("2 S2 2 S2 2", HAND, booked, stage_tokens=["keys", "keys"], phase="order")
    assert choice(state) == Perform("A4")


def test_it_boots_a_rival_from_the_best_hex():
    state = position(LAWN, HAND, GREENS, theirs=["A4"], supply=("basic", "boot"))
    assert choice(state) == Claim("boot", "A4")


def test_it_takes_a_vip_hex_that_reaches_a_family():
    assert choice(position("2 2 2 V2 2 2", HAND, GREENS, supply=("basic", "vip"))) == Claim("vip", "A4")


def test_it_goes_backstage_to_reach_a_family():
    state = position("2 2 2 S2 2 2", HAND, GREENS, stage_tokens=[""], supply=("basic", "backstage_pass"))
    state.empty_backstage = (state.board.numbers["A4"],)
    assert choice(state) == Claim("backstage_pass", "A4")


def test_it_saves_a_power_that_would_bring_nothing():
    state = position("2 2 2 2 2 V2", HAND, theirs=["A1"], supply=("basic", "vip", "boot", "insta_book"))
    assert choice(state).tile == "basic"


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("players", GAME.players)
def test_it_beats_random_players(players, board):
    series = Series(GAME, players, ["casual", *["random"] * (players - 1)], 1, {"board": board})
    assert summarise(series.results(4)).wins["casual"] == 1


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("players", GAME.players)
def test_most_stages_perform_and_every_power_is_used(players, board):
    series = Series(GAME, players, ["casual"], 1, {"board": board})
    performed, powers = [], set()
    for match in map(series.match, range(6)):
        end = match.view(None)
        hexes = GAME._rules.components(end).hexes
        performed += [not tokens for tokens in end.stages.values()]
        events = [event for event in match.events(None) if event.type in ("claimed", "booted", "booked")]
        for event, following in pairwise(events):
            if event.type == "claimed":
                again = following.seat == event.seat and event.tile in ("insta_book", "double_claim")
                if again or following.type == "booted" or hexes[event.hex].kind != "normal":
                    powers.add(event.tile)
    assert 0.7 <= sum(performed) / len(performed) <= 0.95
    assert powers == set(TILES) - {"basic"}
