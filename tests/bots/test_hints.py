"""The coach agrees with itself, over whole games in which seat 0 takes every hint."""

import re
from dataclasses import replace
from random import Random

import pytest

import greenroom
from greenroom.bots import coach
from greenroom.kernel.hooks.expert import HINT_LIMIT, wordless
from tests.bots.test_coach import after, whole_review

TABLES = [
    ("band-manager", 5, 3, {}),
    ("band-manager", 3, 2, {"entourage": True, "quick": True}),
    ("bebop", 2, 1, {}),
    ("rockening", 3, 1, {"theme": "wedding band", "round_limit": 6}),
]
IN_ANY_ORDER = {"lay", "take_back", "draft_card", "bank", "discard", "add_card", "add_blind", "cast"}


def by_hand(move, rng):
    """That move as a person might make it: each run of like actions in any order, and in their own words."""
    runs = []
    for action in move:
        if hasattr(action, "text") and action.type != "cast":
            action = replace(action, text="My own words")
        if runs and action.type == runs[-1][0].type and action.type in IN_ANY_ORDER:
            runs[-1].insert(rng.randrange(len(runs[-1]) + 1), action)
        else:
            runs.append([action])
    return [action for run in runs for action in run]


def followed(name, players, seed, options):
    """The game, the finished match, its hints, and the rest of each plan beside the hint at that point."""
    game, rng, hints, midway = greenroom.load(name), Random(seed), [], []
    match, bot = game.start(players, seed, **options), greenroom.bot(game, "casual", seed)
    while not match.over:
        if seat := match.actors()[0]:
            match.play(seat, *bot.choose(match.view(seat)))
            continue
        hints.append(coach.next_hint(game, match, 0))
        *steps, last = actions = by_hand(hints[-1].move, rng)
        for done, action in enumerate(steps, 1):
            match.play(0, action)
            midway.append((actions[done:], coach.next_hint(game, match, 0).move))
        match.play(0, last)
        if 0 not in match.actors() and match.legal(0):
            midway.append(([], coach.next_hint(game, match, 0).move))
    return game, match, hints, midway


@pytest.fixture(scope="module", params=TABLES, ids=lambda table: f"{table[0]}-{table[1]}")
def obedient(request):
    return followed(*request.param)


def test_no_hinted_move_is_faulted(obedient):
    game, match, _, _ = obedient
    assert whole_review(game, match, 0)[1] == []


def test_halfway_through_a_hint_the_next_is_the_rest_of_it(obedient):
    game, _, _, midway = obedient
    assert midway or game.name == "bebop"
    for rest, hinted in midway:
        assert sorted(map(repr, map(wordless, hinted))) == sorted(map(repr, map(wordless, rest)))


def test_every_reason_is_in_whole_sentences_that_fit_a_phone(obedient):
    for hint in obedient[2]:
        assert len(hint.reason) <= HINT_LIMIT
        assert re.fullmatch(r"[A-Z].* .*\.", hint.reason)
        assert not re.search(r"\b0 (pick|point|of the \d+ cards)|_|\bI\b", hint.reason)


def test_in_bebop_a_claim_says_truly_what_becomes_of_the_die_that_it_names():
    game = greenroom.load("bebop")
    match, bot, seen = game.start(2, 4), greenroom.bot(game, "casual", 4), set()
    while not match.over:
        seat = match.actors()[0]
        if seat or match.view(0).phase not in ("turn", "second_claim"):
            match.play(seat, *bot.choose(match.view(seat)))
            continue
        hint, hand = coach.hint(game, match.view(0)), match.view(0).players[0].dice
        match.play(0, *hint.move)
        if match.view(0).phase == "reroll" and (
            said := re.search(r"(reroll|There) your (\w+) (\w+)", hint.reason)
        ):
            [then], named = coach.hint(game, match.view(0)).move, said.groups()[1:]
            rolls_it = then.type == "reroll" and (then.colour, then.face) == named
            has_another = [(die.colour, die.face) for die in hand].count(named) > 1
            assert rolls_it if said[1] == "reroll" else has_another or not rolls_it
            seen.add(said[1])
    assert seen == {"reroll", "There"}


@pytest.mark.parametrize(("name", "options"), [("band-manager", {}), ("rockening", {"round_limit": 6})])
def test_careless_moves_are_faulted_and_the_better_move_is_the_hint(name, options):
    game, rng = greenroom.load(name), Random(1)
    match, bot = game.start(3, 1, **options), greenroom.bot(game, "casual", 1)
    while not match.over:
        view = match.view(seat := match.actors()[0])
        is_careless = seat == 0 and view.phase in ("divide", "turn", "discard", "trim", "line_up")
        match.play(seat, *([rng.choice(view.legal)] if is_careless else bot.choose(view)))
    _, mistakes = whole_review(game, match, 0)
    assert len(mistakes) >= 2
    for mistake in mistakes:
        position = after(match, mistake.move).copy(seed=1)
        hint = coach.next_hint(game, position, 0)
        if (
            hint.move[0].type == "offer"
        ):  # the better move is then the hint that follows an auction with no bid
            position.play(0, *hint.move)
            for seat, kind in ((1, "pass"), (2, "pass"), (0, "decline_all")):
                position.play(seat, game.action({"type": kind}))
            hint = coach.next_hint(game, position, 0)
        assert mistake.regret.better == hint
