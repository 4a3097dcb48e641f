"""The legend: its arithmetic, its caches, and its play. bench/strength measures how well it plays."""

import gzip
import json
from dataclasses import replace
from functools import partial
from random import Random

import pytest

import greenroom
from greenroom.bots import coach
from greenroom.games.bebop.bots.legend.evaluation import Evaluation
from greenroom.games.bebop.bots.legend.network import ROW_SCALE, TOP_SCALE, network_for, weights_file
from greenroom.games.bebop.rules.actions import Book, Claim, KeepDice, Reroll, TakeFromBag, TakeFromQueue
from tests.games.bebop.odd_editions import ODD_EDITIONS, changed
from tests.games.bebop.table import GAME, A, B, C, Table, load

ONE_EACH = {A: "basic", B: "basic", C: "basic"}


def advice(table, budget=1):
    said = greenroom.bot(table.game, "legend", seed=1, budget=budget).advise(table.view)
    return *said.move, said.reason


def at_random(match, seed):
    """The match before each move."""
    rng = Random(seed)
    while not match.over:
        yield match
        seat = match.actors()[0]
        match.play(seat, rng.choice(match.legal(seat)))


@pytest.mark.parametrize("players", [2, 4])
def test_the_packed_integers_give_what_plain_arithmetic_does(players):
    assert weights_file(players).stat().st_size < 100_000
    weights, rng = json.loads(gzip.decompress(weights_file(players).read_bytes())), Random(1)
    network, pools, plain = network_for(players), [], []
    for layer, rows in zip((network.tokens, network.dice, network.tiles), weights["items"], strict=True):
        table = [rng.randrange(len(slot)) for slot in rows["table"]]
        seats = [[rng.randrange(len(slot)) for slot in rows["any"]] for _ in range(players)]
        pools.append(network.rectified(layer.table(table) + sum(map(layer.seat, range(players), seats))))

        def picked(part, values, rows=rows):
            return [slot[value] for slot, value in zip(rows[part], values, strict=True)]

        shared = picked("table", table) + [row for values in seats for row in picked("any", values)]
        units = [zip(*shared, *picked("own", values), strict=True) for values in seats]
        plain.append([[max(0, sum(unit)) / ROW_SCALE for unit in theirs] for theirs in units])

    def points(seat):
        units = [unit for kind in plain for unit in kind[seat]]
        columns = zip(*(row for kind in weights["top"] for row in kind), strict=True)
        *dense, direct = [sum(a * b for a, b in zip(units, one, strict=True)) for one in columns]
        top = zip(dense, weights["bias"], weights["out"], strict=True)
        return (direct + sum(max(0, unit + bias) * out / TOP_SCALE for unit, bias, out in top)) / TOP_SCALE

    assert network.points(pools, 1) == pytest.approx([*map(points, range(players))])


@pytest.mark.parametrize("players", [2, 3])
def test_a_cached_forecast_equals_a_fresh_one(players):
    match = GAME.start(players, seed=3)
    fresh = partial(Evaluation, network_for(players), match._state.board, ())
    reused = fresh()
    for position in at_random(match, 3):
        if position._state.phase != "order":
            assert reused.forecast(position._state) == fresh().forecast(position._state)


@pytest.mark.parametrize("budget", [0.001, 1, 10])
def test_it_claims_the_hex_where_its_die_scores(budget):
    table = Table("Bgk Bgk Bgk Bgk . . . .", hand="gk", supply=ONE_EACH)
    assert advice(table, budget) == (Claim("basic", "A5"), "There your green keys would score 5 points.")


@pytest.mark.parametrize(("cell", "tile"), [("B", "boot"), ("()", "vip"), ("[]", "backstage_pass")])
def test_it_uses_a_power_to_reach_a_family(cell, tile):
    table = Table(f"{'Bgk ' * 7} {cell} Cpp\n{'- ' * 6} Cap Crp", hand="gk", supply=ONE_EACH | {A: tile})
    assert advice(table) == (Claim(tile, "A8"), "There your green keys would score 8 points.")


@pytest.mark.parametrize("level", ["expert", "legend"])
def test_it_says_why_a_vip_seat_goes_on_a_normal_hex(level):
    table = Table("Bgk Bgk Bgk Bgk Bgk . - ()", hand="gk", supply=ONE_EACH | {A: "vip"})
    said = greenroom.bot(table.game, level, seed=1).advise(table.view)
    assert said.move == (Claim("vip", "A6"),)
    assert said.reason == "There your green keys would score 6 points. No free VIP hex is as good."


def test_it_does_not_link_a_rivals_family_to_a_stage_that_it_would_win():
    # The green scores 3, but brings B's two brass to the stage: B 8. The red keeps A's one brass ahead: A 8.
    table = Table("Aab [b] A   Bgb Bgb Bgk Bgk\nCpp Cyp -", hand="gk rp", supply=ONE_EACH | {A: ""})
    assert advice(table)[0] == Book("red", "percussion", "A3")


@pytest.mark.parametrize(("hand", "expected"), [("gb", Reroll("green", "brass")), ("gk", KeepDice())])
def test_it_rerolls_only_a_face_that_does_not_suit(hand, expected):
    table = Table("Bgk Bgk Bgk Bgk .", hand=hand, supply=ONE_EACH)
    table.do("claim", tile="basic", hex="A5")
    assert advice(table)[0] == expected


def test_it_takes_the_die_that_its_seat_wants():
    table = Table("Bpb Bpb Bpb Bpb A - A", hand="yp yp yp", supply=ONE_EACH)
    table.book("yp", "A7")
    assert advice(table)[0] == TakeFromQueue("purple", "brass")


@pytest.mark.parametrize("level", ["skilled", "expert", "legend"])
def test_dice_behind_a_screen_are_not_drawn_from_an_empty_bag(level):
    table = Table("Bgk Bgk Bgk Bgk A - A", players=2, hand="yp yp yp", supply=ONE_EACH)
    table.book("yp", "A7")
    unseen = dict.fromkeys(table.view.unseen, 0) | {"green": 3}
    view = replace(table.view, bag=0, unseen=unseen)
    assert table.game._rules.strategy(level, 1, None)(view, Random(1)).move != (TakeFromBag(),)


def test_it_is_the_coach_and_regrets_a_blunder():
    table = Table("Bgk Bgk Bgk Bgk Bgk Bgk . - . .", hand="gk", supply=ONE_EACH)
    judge = table.game._rules.judge()
    assert type(judge) is table.game._rules.legend
    found = judge.regret(table.view, (Claim("basic", "A9"),), partial(coach.hint, table.game), Random(1))
    assert found.better.move == (Claim("basic", "A7"),)
    assert 0.1 < found.cost < 1


@pytest.mark.parametrize("players", [2, 3, 4])
def test_chances_start_about_even(players):
    for seed in range(3):
        odds = GAME._rules.judge().chances(GAME.start(players, seed).view(None), Random(1))
        assert odds == pytest.approx([1 / players] * players, abs=0.1)


BIG_HANDS = changed(
    ("starting_dice = 3", "starting_dice = 8"),
    ("open_seats = 3", "open_seats = 6"),
    ("basic = 11", "basic = 5"),
)


@pytest.mark.parametrize("edition", [*ODD_EDITIONS.values(), BIG_HANDS], ids=[*ODD_EDITIONS, "big hands"])
def test_it_plays_any_edition(edition):
    game = load(edition)
    bot, judge = greenroom.bot(game, "legend", seed=1, budget=0.3), game._rules.judge()
    for number, match in enumerate(at_random(game.start(2, seed=5, board="tight", memory_aids=False), 5)):
        seat = match.actors()[0]
        if number % 5 == 0:
            match.copy().play(seat, *bot.choose(match.view(seat)))
        assert sum(judge.chances(match.view(1 - seat), Random(1))) == pytest.approx(1)
