"""The drafts that the page fills in."""

from itertools import product
from random import Random

import pytest

from tests.games.band_manager.table import GAME, A, B, M, Table, name_of


def suggest(match, seat):
    return match._rules.preview(match.view(seat)).suggestion


def follow(t, seat):
    move = suggest(t.match, seat).move
    t.match.play(seat, *move)
    return {action.type for action in move}


def dealt(seed):
    """Two cards of each suit and a fan card, at least, shared out at random."""
    rng = Random(seed)
    cards = [f"{suit}{rng.choice('00112')}" for suit, _ in product(("hype", "chops", "riffs", "gear"), "ab")]
    cards += ["fan1", *rng.sample(["passion", "hype3", "chops0", "riffs1", "gear0", "fan2"], seed % 7)]
    rng.shuffle(cards)
    return Table(**{name: " ".join(cards[seat::3]) for seat, name in enumerate("MAB")})


@pytest.mark.parametrize("seed", range(20))
def test_four_suggestions_make_a_tour_of_three_on_two_levels(seed):
    t = dealt(seed)
    t.do(M, "go_on_tour")
    assert follow(t, M) == {"lay"}
    for guest in (A, B):
        assert follow(t, guest) <= {"draft_card", "draft_badge"}
        assert suggest(t.match, guest) is None
        t.do(guest, "make_offer")
    tours = t.match._rules.preview(t.match.view(M)).tours
    t.match.play(M, *max(tours, key=lambda tour: (len(tour.outlook.shares), len(tour.grid))).move)
    assert (len(t.tour.grid), t.tour.guests) == (9, (A, B))
    assert t.go()


def test_it_never_kicks_even_a_member_who_brings_nothing():
    t = Table("M3*A M1 M0 .", M="gear0")
    assert "kick" not in follow(t, M)
    assert "agree" in t.can(A)


def test_an_offer_is_drafted_even_where_the_bot_would_stay_out():
    t = Table("M3 M1 M0 .", M="fan4 fan4 fan4 fan4 fan4 fan4 fan1", A="gear1")
    assert "stay out" in suggest(t.match, A).reason
    follow(t, A)
    assert [placed.slot for placed in t.match.view(A).tour.draft.cards] == ["gear-1"]


def test_an_offer_replaces_a_poor_draft():
    t = Table("M3 M1 M0 .", A="gear1 hype0")
    t.draft(A, "hype-4", {"gear-3": "gear1", "hype-4": "hype0"})
    follow(t, A)
    t.do(A, "make_offer")
    t.admit(A)
    assert t.shows("M3 M1 M0 A1*A")


def test_the_pick_is_the_most_fans():
    t = Table("M2*M M1 M0 A0*A")
    t.piles(fan_deck="fan1 fan4", career_deck="gear0")
    t.go()
    assert [name_of(action.card) for action in suggest(t.match, M).move] == ["fan4"]
    assert suggest(t.match, A) is None


def test_the_pick_is_a_fan_card_before_any_career_card_as_the_deal_supposed():
    t = Table("M1*M M1 M0 A0*A")
    t.piles(fan_deck="fan1", career_deck="gear4")
    t.go()
    assert [name_of(action.card) for action in suggest(t.match, M).move] == ["fan1"]


def test_the_hand_limit_banks_big_fans_and_drops_weak_cards():
    t = Table("M0 M0 M0 M0", M="hype3 hype2 hype0 chops2 riffs2 gear2 gear3 fan1 fan4")
    t.go()
    follow(t, M)
    assert t.hand(M) == "chops2 fan1 gear2 gear3 hype2 hype3 riffs2"


def test_the_trade_is_for_the_strongest_card():
    match = GAME.start(3, seed=1, backstory=False, quick=True)
    [trade] = suggest(match, match.actors()[0]).move
    assert (trade.suit, trade.value) == ("gear", 4)


def test_the_choice_of_a_turn_is_left_to_the_player():
    assert suggest(Table(M="hype1").match, M) is None


def test_a_slower_player_may_compete_for_the_last_slot():
    t = Table("M3 M1 M0 .", A="gear1", B="gear1")
    t.offer(A, "gear-1", {"gear-1": "gear1"})
    assert "competes" in suggest(t.match, B).reason
    follow(t, B)
    assert [placed.slot for placed in t.match.view(B).tour.draft.cards] == ["gear-1"]
