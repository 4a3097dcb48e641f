"""The expert, in positions whose best move is plain, and over whole games."""

from functools import partial
from random import Random

import pytest

import greenroom
from greenroom.bots.arena import Series, summarise
from greenroom.games.bebop.bots.expert.majorities import drops_left
from greenroom.games.bebop.edition.schema import BOARDS
from greenroom.games.bebop.rules.actions import (
    Book,
    Claim,
    KeepDice,
    Perform,
    Reroll,
    TakeFromBag,
    TakeFromQueue,
)
from tests.games.bebop.odd_editions import ODD_EDITIONS
from tests.games.bebop.table import GAME, A, B, C, Table, load

SPENT = {A: "", B: "", C: ""}
"""Nobody has a seat left to place."""
ONE_EACH = {A: "basic", B: "basic", C: "basic"}


def expert(game):
    return game._rules.expert(game._rules)


def advice(table, budget=1, level="expert"):
    said = greenroom.bot(table.game, level, seed=1, budget=budget).advise(table.view)
    return *said.move, said.reason


def regret(table, *move):
    judge = expert(table.game)
    return judge.regret(table.view, move, partial(judge.advise, rng=Random(1), budget=1), Random(1))


def chances(table, seat=None):
    return expert(table.game).chances(table.match.view(seat), Random(1))


@pytest.mark.parametrize("budget", [0.001, 1, 1000])
def test_it_books_the_die_that_scores_most_and_takes_the_banner(budget):
    table = Table("Bgk Bgk Bgk A - Cgb Cgb Cgb Cgb*", hand="gk gb rk", supply=SPENT)
    reason = "It scores 4 points and takes the green banner."
    assert advice(table, budget) == (Book("green", "keys", "A4"), reason)


def test_it_prefers_a_stage_of_8_to_a_family_of_3():
    table = Table(
        """
        Bap [b] A   Bgk Bgk
          Cpp Cyp -
        """,
        hand="gk rb",
        supply=SPENT,
    )
    reason = "It sets off stage A2 for 8 points and 1 token."
    assert advice(table) == (Book("red", "brass", "A3"), reason)


def test_it_does_not_link_a_rivals_family_to_a_stage_that_it_would_win():
    # The green scores 3, but brings B's two brass to the stage: B 8. The red keeps A's one brass ahead: A 8.
    table = Table(
        """
        Aab [b] A   Bgb Bgb Bgk Bgk
          Cpp Cyp -
        """,
        hand="gk rp",
        supply=SPENT,
    )
    assert advice(table)[0] == Book("red", "percussion", "A3")


def test_it_gives_up_a_point_now_for_a_majority_at_the_end():
    # Keys scores 2. Brass scores 1, and leads the banner family in brass for A's four tokens.
    table = Table("Bgk Bgp A", hand="gk gb", supply=SPENT, tokens={A: "bbbb"})
    assert advice(table)[0] == Book("green", "brass", "A3")


def test_at_the_end_it_plays_for_the_win_and_not_for_points():
    # B holds a yellow keys. A's own would score 3, but link the families for B to score 6: 9 to 10.
    # The green scores 1, and B's then 3: 7 each, and A has a token.
    table = Table(
        """
        Cyk Cyk A   B   Cyk Cyk
          -  Cgp -
        """,
        hand="yk gk",
        supply=SPENT,
        points={A: 6, B: 4},
        tokens={A: "b"},
    )
    assert advice(table)[0] == Book("green", "keys", "A3")
    assert chances(table)[A] > 0.8


def test_it_claims_the_hex_where_its_die_scores():
    table = Table("Bgk Bgk Bgk Bgk . . . .", hand="gk", supply=ONE_EACH)
    assert advice(table) == (Claim("basic", "A5"), "There your green keys would score 5 points.")


@pytest.mark.parametrize("level", ["expert", "legend"])
def test_it_claims_the_hex_that_a_rival_needs(level):
    # Everybody else holds yellow keys.
    table = Table("Byk Byk Byk Byk Byk . . . .", hand="rp", supply=ONE_EACH)
    reason = "Otherwise a rival’s yellow keys could score 6 points there."
    assert advice(table, level=level) == (Claim("basic", "A6"), reason)


@pytest.mark.parametrize(("cell", "tile"), [("B", "boot"), ("()", "vip"), ("[]", "backstage_pass")])
def test_it_uses_a_power_to_reach_a_family(cell, tile):
    drawing = f"Bgk Bgk Bgk Bgk Bgk {cell} Cpp\n- - - - Cap Crp"
    table = Table(drawing, hand="gk rp", supply={A: f"basic {tile}", B: "basic", C: "basic"})
    assert advice(table) == (Claim(tile, "A6"), "There your green keys would score 6 points.")


@pytest.mark.parametrize(("hand", "expected"), [("gb", Reroll("green", "brass")), ("gk", KeepDice())])
def test_it_rerolls_only_a_face_that_does_not_suit(hand, expected):
    table = Table("Bgk Bgk Bgk .", hand=hand, supply=ONE_EACH)
    table.do("claim", tile="basic", hex="A4")
    action, reason = advice(table)
    assert action == expected
    assert hand == "gk" or reason == "If it comes up keys, on A4 it would score 4 points."


@pytest.mark.parametrize(
    ("family", "expected"),
    [("Bpb Bpb Bpb Bpb", TakeFromQueue("purple", "brass")), ("Bgk Bgk Bgk Bgk", TakeFromBag())],
)
def test_it_takes_the_die_that_its_seat_wants_or_tries_the_bag(family, expected):
    # The queue holds aqua keys, purple brass, red percussion and red keys.
    table = Table(f"{family} A - A", hand="yp yp yp", supply=ONE_EACH)
    table.book("yp", "A7")
    assert advice(table)[0] == expected


def test_it_has_its_own_stage_perform_while_the_rating_is_high():
    table = Table(
        """
        Bab [b] A   [b] Apb
          Byb Crp Cap Cgp
        """,
        hand="gk",
        supply=SPENT,
    )
    table.book("gk", "A3")
    assert advice(table) == (
        Perform("A4"),
        "Stages that go later may pay less. In this order you score 8 points.",
    )


def test_a_blunder_is_regretted_by_what_it_costs():
    # With the keys A wins by 4 to 3, and with the brass it loses by 1 to 3.
    table = Table("Bgk Bgk Bgk A", hand="gk gb", supply=SPENT, points={B: 3})
    found = regret(table, Book("green", "brass", "A4"))
    assert found.better.move == (Book("green", "keys", "A4"),)
    assert found.better.reason == "It scores 4 points."
    assert 0.5 < found.cost <= 1


def test_the_same_blunder_costs_little_in_a_game_that_is_won():
    table = Table("Bgk Bgk Bgk A", hand="gk gb", supply=SPENT, points={A: 30})
    assert regret(table, Book("green", "brass", "A4")).cost < 0.01


def test_a_move_as_good_as_the_best_is_not_regretted():
    table = Table(". Bgk Bgk Bgk .", hand="gk", supply=ONE_EACH)
    assert [regret(table, Claim("basic", name)) for name in ("A1", "A5")] == [None, None]


def test_the_second_action_of_a_move_is_judged_too():
    table = Table("Bgk Bgk Bgk Bgk Bgk .", hand="gk", supply=ONE_EACH)
    found = regret(table, Claim("basic", "A6"), Reroll("green", "keys"))
    assert found.better.move == (Claim("basic", "A6"), KeepDice())


def test_chances_count_what_the_last_booking_will_bring():
    behind = Table("Bgk Bgk Bgk A", hand="rk", supply=SPENT, points={B: 8})
    assert chances(behind)[B] > 0.95
    stage = Table("Bap [b] A\nCpp Cyp -", hand="rb", supply=SPENT, points={B: 2})
    assert chances(stage)[A] > 0.95


@pytest.mark.parametrize("players", [2, 3, 4])
def test_chances_start_about_even(players):
    for seed in range(3):
        odds = expert(GAME).chances(GAME.start(players, seed).view(None), Random(1))
        assert odds == pytest.approx([1 / players] * players, abs=0.1)


@pytest.mark.parametrize(("players", "board", "budget"), [(2, "tight", 1), (3, "roomy", 0.001)])
@pytest.mark.parametrize("edition", ODD_EDITIONS)
def test_through_a_game_it_is_legal_repeats_itself_and_regrets_none_of_its_moves(
    edition, players, board, budget
):
    game = load(ODD_EDITIONS[edition])
    match, reviewer, rng = game.start(players, seed=5, board=board), expert(game), Random(5)
    hint = partial(reviewer.advise, rng=rng, budget=budget)
    while not match.over:
        seat = match.actors()[0]
        view = match.view(seat)
        if seat:
            match.play(seat, rng.choice(view.legal))
            continue
        said = greenroom.bot(game, "expert", seed=1, budget=budget).advise(view)
        assert said == greenroom.bot(game, "expert", seed=1, budget=budget).advise(view)
        assert reviewer.regret(view, said.move, hint, rng) is None
        assert sum(reviewer.chances(view, rng)) == pytest.approx(1)
        found = reviewer.regret(view, (rng.choice(view.legal),), hint, rng)
        assert found is None or (found.better.move == said.move and 0 <= found.cost <= 1)
        match.play(seat, *said.move)


@pytest.mark.parametrize("board", BOARDS)
def test_it_beats_the_casual_bot(board):
    series = Series(GAME, 2, ["expert", "casual"], 1, {"board": board})
    assert summarise(series.results(10)).wins["expert"] >= 0.8


@pytest.mark.parametrize(("rules", "fewer"), [(1, 0), (2, 1)])
def test_it_expects_no_drop_from_a_feature_that_goes_unscored(rules, fewer):
    def keys_drops(listener):
        drawing = f"{listener} -  -  Ayk\n  [k]  A  [k]\nBap  -  -  Cpp"
        table = Table(drawing, rules=rules)
        table.book("gb", "B2")
        return drops_left(table.match._state)[2]

    assert keys_drops("Ark") - keys_drops("Arp") == pytest.approx(fewer)
