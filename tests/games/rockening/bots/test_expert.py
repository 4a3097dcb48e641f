"""The expert and the legend, position by position. Seat 0 has the turn.

By the bots' score a card is worth 10 * wins / (fights + 4) + fights / 10, and 10 more for a core role
that nobody else fills. A rival who has seen five cards has a band worth about 55.
"""

from functools import partial
from itertools import combinations
from random import Random

import pytest

import greenroom
from bench.awkward.rockening import OPPONENTS
from bench.strength.deals import play
from greenroom.bots import coach
from greenroom.bots.arena import Series
from greenroom.games.rockening.bots.evaluator import evaluator_for, price
from greenroom.games.rockening.bots.expert.hands import keep, rate_card, strength
from greenroom.games.rockening.edition.schema import HAND_LIMIT
from greenroom.games.rockening.rules import actions as act
from greenroom.games.rockening.rules.options import Agreed
from greenroom.games.rockening.rules.terms import AUCTION_ACTIONS
from tests.games.rockening.bands import (
    GAME,
    after_trading,
    appeal,
    auction,
    card,
    closing,
    for_sale,
    quartet,
    table,
)
from tests.games.rockening.table import brought

JUDGE = GAME._rules.judge()
SEARCHERS = ("expert", "legend")
SEEDS = range(5)


def advice(match, seat, seed=1, budget=1.0, level="expert"):
    return greenroom.bot(GAME, level, seed, budget).advise(match.view(seat))


def moves(match, seat):
    """What both do under several seeds, which should be one thing where the answer is plain."""
    return {advice(match, seat, seed, level=level).move for seed in SEEDS for level in SEARCHERS}


def regret(match, seat, *move, seed=1):
    return JUDGE.regret(match.view(seat), move, partial(coach.hint, GAME), Random(seed))


def chances(match, seat):
    return JUDGE.chances(match.view(seat), Random(1))


def voting(*hands):
    match = closing(*hands)
    while match.view(None).phase == "line_up":
        seat = match.actors()[0]
        match.play(seat, *advice(match, seat).move)
    return match


# The measure


@pytest.mark.parametrize("size", [1, 3, 5])
def test_its_quick_measure_finds_the_band_that_the_judge_likes_best(size):
    rng = Random(size)
    for _ in range(12):
        roles = [
            " ".join(rng.sample(["vocals", "guitar", "bass", "drums", "keys", f"horn{n}"], 2))
            for n in range(7)
        ]
        cards = [card(two.split()[0] if n % 2 else two, 20, rng.randrange(20)) for n, two in enumerate(roles)]
        best = max(
            appeal(evaluator_for(GAME._rules.ruleset, Agreed()).best_parts(few), "")
            for few in combinations(cards, size)
        )
        assert strength(
            keep(tuple(rate_card(GAME._rules.ruleset, one, Agreed("")) for one in cards), HAND_LIMIT), size
        ) == pytest.approx(best)


# Discards and Deadline


def test_it_gives_up_fights_for_a_better_band():
    # The veteran is worth 3, and the newcomer 6.6. Neither hand is near Deadline.
    veteran, newcomer = card("keys", 30, 0), card("keys", 6, 6)
    match = after_trading([*quartet(), veteran, newcomer])
    assert moves(match, 0) == {(act.Discard(veteran.id), act.EndTurn())}
    assert "Your band will miss this card least" in advice(match, 0).reason


def test_it_calls_deadline_with_a_band_that_more_cards_cannot_better():
    # 46 for roles and 5 * 6.2, with only duds to come.
    match = after_trading([*quartet(20, 10), card("keys", 20, 10)], [card("vocals") for _ in range(9)])
    assert moves(match, 0) == {(act.CallDeadline(),)}
    assert "100 fights" in advice(match, 0).reason


def test_it_waits_with_the_fights_but_no_band():
    # Five singers: 10 + 3 * 3 for roles and 5 * 2, with every role to come.
    match = after_trading([card("vocals", 20) for _ in range(5)], quartet(12, 10) + quartet(12, 10))
    assert moves(match, 0) == {(act.EndTurn(),)}


@pytest.mark.parametrize("level", SEARCHERS)
def test_it_stops_waiting_once_a_game_has_dragged_on(level):
    deck = [card(role, 20, 16) for role in ("vocals", "guitar", "bass", "drums", "keys")]
    match = after_trading([*quartet(20, 2), card("vocals", 20, 2)], deck, band_size=2, round_limit=100)
    assert advice(match, 0, level=level).move == (act.EndTurn(),)
    match._state.turns = 150
    assert advice(match, 0, level=level).move == (act.CallDeadline(),)


# Selling


def test_it_offers_the_card_that_is_worth_more_to_others():
    # It would not make this band, and a rival can use its fights and any of its members.
    bait = card("vocals guitar bass drums", 20, 0)
    match = table([*quartet(10, 8), card("keys", 6, 2), bait])
    match._state.hands[1:] = [(*quartet(), card("keys")) for _ in range(2)]
    assert moves(match, 0) == {(act.Offer(bait.id),)}


def test_it_takes_the_bid_that_fills_a_gap_and_says_so():
    hand, spare = [card(role, 12, 6) for role in ("vocals", "guitar", "bass", "keys")], card("bass", 8, 2)
    match = auction(hand, spare, [card("vocals", 8, 3)], [card("drums", 8, 2)])
    assert moves(match, 0) == {(act.TakeBid(2, 2),)}
    assert "gives your band drums" in advice(match, 0).reason


def test_it_declines_a_fair_price_for_its_only_drummer():
    hand = [card(role, 12, 6) for role in ("vocals", "guitar", "bass", "keys")]
    match = auction(hand, card("drums", 12, 6), [card("vocals", 14, 7)])
    assert moves(match, 0) == {(act.DeclineAll(),)}


def test_no_heap_of_junk_buys_a_good_card_even_if_it_would_help_the_band():
    singers = [card("vocals", 12, 6) for _ in range(4)]
    match = auction(singers, card("vocals", 40, 20), [card("drums", 1), card("bass", 1), card("guitar", 1)])
    assert moves(match, 0) == {(act.DeclineAll(),)}


def test_it_takes_no_promise_and_judges_nobody_who_does():
    match = auction(quartet()[:3], card("vocals"), [card("drums", 30, 20), "a mix"])
    assert moves(match, 0) == {(act.DeclineAll(),)}
    assert "promise" in advice(match, 0).reason
    assert regret(match, 0, act.TakeBid(1, 1)) is None


# Bidding


def test_it_bids_its_spare_for_the_role_that_it_lacks():
    spare = card("bass", 8, 2)
    hand = [*[card(role, 12, 6) for role in ("vocals", "guitar", "bass", "keys")], spare]
    match = for_sale(card("drums", 8, 2), hand)
    assert moves(match, 1) == {(act.AddCard(spare.id), act.MakeBid())}
    match.play(1, *advice(match, 1).move)
    assert advice(match, 1).move == ()


def test_it_passes_on_a_card_that_it_has_no_use_for():
    match = for_sale(card("bass"), [*quartet(12, 6), card("keys", 12, 6)], quartet())
    assert moves(match, 1) == {(act.Pass(),)}


def test_it_does_not_gamble_a_deck_of_treasures_on_a_cheap_card():
    hand = [card(role, 40, 20) for role in ("vocals", "guitar", "bass", "keys", "vocals")]
    assert moves(for_sale(card("drums", 2), hand, quartet(60, 30)), 1) == {(act.Pass(),)}


# The vote


def test_it_votes_for_the_best_other_band_even_when_that_costs_it_the_game():
    match = voting(quartet(12, 6), quartet(12, 7), quartet())
    assert {move[0].seat for move in moves(match, 0)} == {1}
    assert regret(match, 0, act.Vote(2)) is None


# Chances


def test_at_the_vote_the_best_band_is_all_but_sure_and_equal_ones_are_level():
    assert chances(voting(quartet(), quartet(12, 7), quartet()), 0)[1] > 0.99
    level = chances(voting(quartet(12, 7), quartet(12, 7), quartet()), None)
    assert level == pytest.approx((0.5, 0.5, 0), abs=0.01)


def test_before_anybody_has_played_a_seat_has_an_even_chance_on_average():
    # One hand's luck moves it by about 0.12, and so the mean of 48 by 0.02.
    own = [chances(GAME.start(4, seed), seat)[seat] for seed in range(12) for seat in range(4)]
    assert sum(own) / len(own) == pytest.approx(0.25, abs=0.04)


def test_chances_rest_on_what_the_seat_knows():
    strong, weak = table([*quartet(20, 16), card("keys", 20, 16)]), table([card("vocals") for _ in range(5)])
    assert chances(strong, 0)[0] > 0.9
    assert chances(weak, 0)[0] < 0.02
    assert chances(strong, None) == pytest.approx(chances(weak, None))
    assert sum(chances(strong, 1)) == pytest.approx(1)


# Regret


def test_discarding_the_only_drummer_is_regretted_and_the_second_singer_is_not():
    hand = [*quartet(12, 6), card("keys", 12, 6), card("vocals")]
    match = after_trading(hand)
    found = regret(match, 0, act.Discard(hand[3].id))
    assert found.better.move == (act.Discard(hand[5].id), act.EndTurn())
    assert 0.1 < found.cost < 1
    assert found.kind == "discard"
    assert regret(match, 0, act.Discard(hand[5].id)) is None
    assert regret(match, 0, act.Discard(hand[5].id), act.EndTurn()) is None


def test_a_poor_discard_that_leaves_every_role_covered_is_not_called_a_needed_one():
    hand = [*quartet(12, 6), card("keys", 30, 28), card("keys")]
    assert regret(after_trading(hand), 0, act.Discard(hand[4].id)).kind == "weaker_card"


def test_a_call_made_too_soon_and_one_not_made_are_told_apart():
    weak = after_trading([card("vocals", 20) for _ in range(5)], quartet(12, 10) + quartet(12, 10))
    assert regret(weak, 0, act.CallDeadline()).kind == "early_call"
    strong = after_trading([*quartet(20, 6), card("keys", 20, 6)], [card("vocals") for _ in range(9)])
    assert regret(strong, 0, act.EndTurn()).kind == "late_call"


def test_a_trade_that_should_not_be_made_and_one_that_should_are_told_apart():
    hand = [card(role, 12, 6) for role in ("vocals", "guitar", "bass", "keys")]
    poor = auction(hand, card("drums", 12, 6), [card("vocals", 14, 7)])
    assert regret(poor, 0, act.TakeBid(1, 1)).kind == "poor_trade"
    good = auction(hand, card("bass", 8, 2), [card("drums", 12, 6)])
    good.play(2, act.Pass())
    assert regret(good, 0, act.DeclineAll()).kind == "missed_trade"


def test_a_choice_between_equals_is_never_regretted():
    hand = [*quartet(12, 6), card("keys", 12, 6), card("keys", 12, 6)]
    match = after_trading(hand, [card(role, n, n // 2) for n in (2, 20, 30) for role in ("bass", "keys")])
    assert {regret(match, 0, act.Discard(one.id), seed=seed) for one in hand[4:] for seed in SEEDS} == {None}


def test_a_bid_is_judged_when_it_is_made_from_the_draft():
    hand = [*quartet(12, 6), card("keys", 12, 6)]
    match = for_sale(card("vocals"), hand)
    assert regret(match, 1, act.AddCard(hand[3].id)) is None
    match.play(1, act.AddCard(hand[3].id))
    assert regret(match, 1, act.MakeBid()).better.move == (act.Pass(),)
    assert regret(match, 1, act.Promise("a mix"), act.MakeBid()) is None


def test_a_line_up_is_judged_by_its_roles_and_not_its_words():
    hand = [*quartet(), card("keys")]
    match = closing(hand)
    match.play(0, *[act.Cast(one.id, 0) for one in hand], act.NameBand("Awful"))
    assert regret(match, 0, act.Pitch("Do not vote for us.")) is None
    match.play(0, act.Cast(hand[3].id, 0, "vocals"))
    found = regret(match, 0, act.Pitch("Hello."))
    better = found.better.move
    assert found.kind == "line_up"
    assert [action.type for action in better] == ["cast", "pitch"]
    assert better[0] == act.Cast(hand[3].id, 0, "drums")


# Whole games


def test_a_seed_gives_the_same_game_whatever_was_played_before():
    series = Series(GAME, 3, ["expert", "casual", "casual"], 4, {"round_limit": 4})
    first = series.match(0).record()
    series.match(1)
    assert series.match(0).record() == first


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (12, {"round_limit": 1}),
        (3, {"band_size": 1, "theme": "wedding band", "round_limit": 3}),
        (3, {"decks": [brought(fights=0, cards=6)] * 3, "playoff_limit": 2}),
        (3, {"decks": [brought(90, 100, 60), None, brought(cards=60)], "band_size": 3, "round_limit": 3}),
    ],
)
def test_it_plays_any_table_on_any_budget_and_its_judgement_holds_throughout(players, options):
    match, rng = GAME.start(players, seed=2, **options), Random(2)
    while not match.over:
        seat = match.actors()[0]
        view = match.view(seat)
        level = "legend" if seat == 2 else "expert"
        move = (rng.choice(view.legal),) if seat == 1 else advice(match, seat, 1, 0.001, level).move
        if seat == 1 and (found := regret(match, seat, *move)):
            assert 0 < found.cost <= 1
            assert found.kind in JUDGE.mistakes
            match.copy().play(seat, *found.better.move)
        if view.phase != "auction":
            shares = chances(match, rng.choice([seat, None]))
            assert min(shares) >= 0
            assert sum(shares) == pytest.approx(1)
        match.play(seat, *move)


@pytest.mark.parametrize("name", OPPONENTS)
def test_an_awkward_player_neither_stalls_a_game_nor_gets_a_good_card_for_junk(name):
    match = GAME.start(3, seed=3, round_limit=5)
    players = [OPPONENTS[name](GAME, 1), *[greenroom.bot(GAME, "expert", seed, 0.25) for seed in (1, 2)]]
    assert play(match, players, butts_in=0) < 200
    assert match.over
    for trade in [event for event in match.events(None) if event.type == "traded" and event.buyer == 0]:
        assert sum(map(price, trade.shown)) >= 0.75 * price(trade.card)


def test_a_bid_that_changes_under_every_acceptance_only_delays_the_sale():
    hand, drummer = [card(role, 12, 6) for role in ("vocals", "guitar", "bass", "keys")], card("drums", 8, 2)
    match = auction(hand, card("bass", 8, 2), [drummer])
    match.play(2, act.Pass())
    for _ in range(AUCTION_ACTIONS - 2):
        match.play(1, act.MakeBid())
    assert not match.legal(1)
    match.play(0, *advice(match, 0).move)
    assert drummer in match.view(0).hand
