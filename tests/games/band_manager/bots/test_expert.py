"""The expert's choices in positions where the best move is plain."""

from functools import partial
from random import Random

import pytest

import greenroom
from greenroom.bots import coach
from greenroom.games.band_manager.bots.expert import BandExpert
from greenroom.games.band_manager.bots.expert.forecast import Forecast
from tests.games.band_manager.table import GAME, A, B, C, M, Table, name_of, names

EXPERT = BandExpert(GAME._rules)
FANS_24 = "fan4 fan4 fan4 fan4 fan4 fan4"


def move_of(t, seat, budget=1.0):
    """Let the expert move for that seat."""
    advice = greenroom.bot(GAME, "expert", seed=1, budget=budget).advise(t.match.view(seat))
    assert advice.reason
    t.match.play(seat, *advice.move)
    return advice.move


def kinds(move):
    return [action.type for action in move]


def said(move, kind):
    return {action.seat: action.text for action in move if action.type == kind}


def regret(t, seat, kind, **fields):
    return EXPERT.regret(
        t.match.view(seat), (t.action(seat, kind, **fields),), partial(coach.hint, GAME), Random(1)
    )


def dividing(fans, career, **hands):
    """M picks first, then A, then B, from one fan card and two career cards."""
    t = Table("M1 A1*A B1*B M0", **hands)
    state, fans, career = t.state, t.take(fans), t.take(career)
    state.fan_deck, state.fan_discards = fans, tuple(state.fan_deck)
    state.career_deck, state.career_discards = career, tuple(state.career_deck)
    t.go()
    return t


@pytest.mark.parametrize("budget", [0.001, 1.0])
def test_it_takes_a_sure_win_alone(budget):
    # Two fan cards are worth at least the two fans that it lacks.
    t = Table(M=f"{FANS_24} fan1 hype2 chops0 riffs0 gear0", A="hype3 chops3", B="riffs3 gear3")
    move_of(t, M, budget)
    assert t.match.winners == (M,)


def test_no_company_is_worth_a_sure_win():
    # Alone it takes four fan cards. With any guest it takes fewer, and may fall short.
    t = Table("M4 M0 M0 M0", players=4, M="fan3 " * 7 + "fan2", A="hype3", B="chops0", C="riffs0")
    t.offer(A, "hype-1", {"hype-1": "hype3"})
    t.offer(B, "chops-1", {"chops-1": "chops0"})
    t.offer(C, "riffs-1", {"riffs-1": "riffs0"})
    move_of(t, M)
    assert t.match.winners == (M,)


def test_it_tours_two_levels_when_one_cannot_win():
    # Level 1 pays 3 cards, at most 9 of the 12 fans that it lacks. Level 2 pays 9 cards for a fan 1.
    cards = "hype3 hype3 chops3 chops0 riffs0 riffs0 gear0 gear0"
    rival = "fan4 fan4 fan4 fan3 fan3 fan3 fan3 fan2 hype1 chops0 riffs0 gear0"  # who wins next turn
    t = Table(M=f"fan4 fan4 fan4 fan2 fan1 {cards}", A=rival)
    lays = {action.slot: name_of(action.card) for action in move_of(t, M) if action.type == "lay"}
    assert (lays["hype-1"], lays["hype-2"], lays["chops-2"], lays["fan-2"]) == (
        "hype3",
        "hype3",
        "chops3",
        "fan1",
    )


def test_it_practises_when_no_tour_can_be_filled():
    assert kinds(move_of(Table(M="hype1", A="hype0", B="hype0"), M)) == ["practise"]


def test_it_invites_the_others_when_they_hold_what_it_lacks():
    t = Table(M="hype2 chops1", A="riffs2", B="gear2")
    assert kinds(move_of(t, M)) == ["go_on_tour", "lay", "lay"]


def test_it_turns_down_a_badge_that_would_take_its_best_card_for_nothing():
    t = Table("M4 M0 M0 .", A="chops0", B="gear2")
    t.offer(A, "hype-1")
    t.offer(B, "gear-1", {"gear-1": "gear2"})
    assert said(move_of(t, M), "turn_down") == {A: "Bring a card and we can talk."}
    assert t.shows("M4*M M0 M0 B2*B")


def test_it_prefers_the_fair_badge_of_two_equal_cards():
    t = Table("M4 M0 M0 .", A="gear1", B="gear1")
    t.offer(A, "hype-1", {"gear-1": "gear1"})
    t.offer(B, "gear-1", {"gear-1": "gear1"})
    assert said(move_of(t, M), "turn_down") == {A: "Your badge takes more than you bring."}
    assert t.tour.guests == (B,)


def test_it_takes_no_guest_who_would_win():
    t = Table("M3 M0 M0 .", A=f"{FANS_24} fan2 gear3")
    t.offer(A, "gear-1", {"gear-1": "gear3"})
    move = move_of(t, M)
    assert said(move, "turn_down") == {A: "You're too close to winning."}
    assert kinds(move)[-1] == "give_up"


def test_it_asks_for_the_card_that_it_lacks_and_says_why():
    t = Table("M2 M1 . .", A="riffs2 gear1")
    t.offer(A, "riffs-1", {"riffs-1": "riffs2"})
    assert said(move_of(t, M), "ask_for_card") == {A: "I have no card to spare for that slot."}
    assert t.tour.asked[A].slot == "gear-1"


def test_it_offers_its_best_card_under_its_own_badge_so_that_it_comes_back():
    t = Table(". M1 M1 M1", A="hype3")
    t.do(M, "ask_for_card", seat=A, slot="hype-1")
    move_of(t, A)
    offer = t.tour.offers[A]
    assert (names(placed.card for placed in offer.cards), offer.badge) == ("hype3", "hype-1")


def test_it_leaves_a_tour_that_would_win_the_manager_the_game():
    # The first pick is a fan card, and any is enough.
    t = Table("M1 A3*A M3 M3", M=f"{FANS_24} fan2")
    [leave] = move_of(t, A)
    assert (leave.type, leave.text) == ("leave", "I won't hand somebody the game.")


def test_it_agrees_to_a_tour_that_wins_it_the_game():
    # It takes the second fan card of three, and any is enough.
    t = Table("M3*A M0 M0 M0", A=f"{FANS_24} fan2")
    assert kinds(move_of(t, A)) == ["agree"]


def test_it_leaves_a_deal_that_takes_its_best_cards_for_nothing():
    # A would give up three 4s, and M take one of them home and pick first twice.
    t = Table("A4*M A4 A4 M0*A")
    assert kinds(move_of(t, A)) == ["leave"]


def test_it_picks_the_fans_that_win_over_a_better_card():
    t = dividing("fan1", "hype4 chops4", M=f"{FANS_24} fan2")
    move_of(t, M)
    assert t.match.winners == (M,)


def test_it_picks_the_fans_that_the_next_picker_would_win_with():
    t = dividing("fan1", "hype4 chops4", A=f"{FANS_24} fan2")
    assert name_of(move_of(t, M)[0].card) == "fan1"


def test_it_picks_a_hype_4_over_one_fan_early_on():
    assert name_of(move_of(dividing("fan1", "hype4 chops0"), M)[0].card) == "hype4"


def test_it_picks_the_one_card_that_its_winning_solo_tour_lacks():
    t = dividing("fan1", "gear0 chops1", M="fan4 fan4 fan4 fan4 fan4 fan2 hype4 chops0 riffs0")
    t.state.banked[M] = tuple(card for card in t.state.hands[M] if card.startswith("fan"))
    t.state.hands[M] = [card for card in t.state.hands[M] if not card.startswith("fan")]
    assert name_of(move_of(t, M)[0].card) == "gear0"


def test_over_the_limit_it_banks_its_big_fans_and_keeps_its_best_cards():
    t = Table("M0 M0 M0 M0", M="hype3 chops2 riffs2 gear2 hype1 chops1 fan1 fan3 fan4")
    t.go()
    move_of(t, M)
    assert names(t.state.banked[M]) == "fan3 fan4"


def test_in_the_quick_game_it_trades_for_a_strong_card():
    match = GAME.start(3, seed=1, backstory=False, quick=True)
    [trade] = greenroom.bot(GAME, "expert", seed=1).choose(match.view(match.actors()[0]))
    assert trade.type == "trade_in"


def test_its_forecast_of_a_tour_has_the_true_odds_of_an_instant_win():
    # It lacks 3 fans, and 12 of the 54 cards in the deck are 3s. The rest are 24 1s and 18 2s.
    t = Table("M1 M0 M0 M0", M=FANS_24)
    view = t.match.view(M)
    split = Forecast(t.state.ruleset, view, EXPERT.weights).fan_pots.split(1, [], [M], view.scores)
    assert split.wins == [pytest.approx(12 / 54, abs=0.011), 0, 0]
    assert split.fans[M] == [pytest.approx((24 + 2 * 18) / 42, abs=0.03)]


def test_before_anything_has_happened_everybody_has_the_same_chance():
    assert EXPERT.chances(GAME.start(4, seed=1).view(None), Random(1)) == pytest.approx([0.25] * 4)


def test_chances_follow_fans_and_cards():
    t = Table(players=4, M="", A="fan4 fan4", B="fan4 fan4 hype3 chops2 riffs0 gear0")
    m, a, b, c = EXPERT.chances(t.match.view(None), Random(1))
    assert b > a > max(m, c)
    assert m + a + b + c == pytest.approx(1)


def test_a_sure_solo_tour_outweighs_a_lead():
    t = Table(M="fan3 " * 8 + "hype4 chops0 riffs0 gear0", A=f"{FANS_24} fan2")
    assert EXPERT.chances(t.match.view(B), Random(1))[M] > 0.85


def test_passing_up_a_sure_win_is_regretted():
    t = Table(M="fan3 " * 8 + "hype4 chops0 riffs0 gear0", A=f"{FANS_24} fan2 hype1 chops0 riffs0 gear0")
    found = regret(t, M, "practise")
    assert found.cost > 0.7  # A wins next
    t.match.play(M, *found.better.move)
    assert t.match.winners == (M,)


def test_leaving_a_rival_the_winning_pick_is_regretted_and_taking_it_is_not():
    t = dividing("fan1", "hype4 chops4", M="fan3 " * 7, A=f"{FANS_24} fan2")
    assert name_of(regret(t, M, "pick", card="hype4").better.move[0].card) == "fan1"
    assert regret(t, M, "pick", card="fan1") is None


def test_agreeing_to_lose_is_regretted_and_leaving_is_not():
    t = Table("M1 A3*A M0 M0", M=f"{FANS_24} fan2", A="fan3 " * 8 + "hype3 riffs0 gear0")
    assert kinds(regret(t, A, "agree", revision=t.tour.revision).better.move) == ["leave"]
    assert regret(t, A, "leave") is None


def test_a_close_call_or_a_step_that_can_be_undone_is_not_regretted():
    t = dividing("fan1", "riffs0 gear0")
    t.do(M, "pick", card="fan1")
    assert regret(t, A, "pick", card="riffs0") is None
    assert regret(t, A, "pick", card="gear0") is None
    assert regret(Table(". . . .", M="hype4 hype0"), M, "lay", card="hype0", slot="hype-4") is None


def test_it_leaves_a_manager_who_lays_no_card_and_stays_with_one_who_does():
    [leave] = move_of(Table("A3*A A0 B1*B B0*M"), A)
    assert (leave.type, leave.text) == ("leave", "Lay a card of your own and we can talk.")
    assert kinds(move_of(Table("A3*A A0 B1*B M0*M"), A)) == ["agree"]


def test_it_puts_up_with_a_manager_who_lays_no_card_for_a_sure_win():
    assert kinds(move_of(Table("A3*A A0 B1*B B0*M", A=f"{FANS_24} fan2"), A)) == ["agree"]


def test_each_regret_names_its_kind_of_mistake():
    ready = "fan3 " * 8 + "hype4 chops0 riffs0 gear0"
    giving_away = Table("M1 A3*A M0 M0", M=f"{FANS_24} fan2", A="fan3 " * 5)
    robbed = Table("A4*M A4 A4 M0*A")
    invited = Table(". M3 M3 M3", A="hype4")
    invited.do(M, "ask_for_card", seat=A, slot="hype-1")
    over_the_limit = Table("M0 M0 M0 M0", M="hype4 chops0 chops0 riffs0 riffs0 gear0 gear0 fan1")
    over_the_limit.go()
    found = {
        "missed_win": regret(Table(M=ready, A=f"{FANS_24} fan2 hype1 chops0 riffs0 gear0"), M, "practise"),
        "helped_winner": regret(giving_away, A, "agree", revision=giving_away.tour.revision),
        "poor_deal": regret(robbed, A, "agree", revision=robbed.tour.revision),
        "missed_tour": regret(invited, A, "decline"),
        "weak_pick": regret(dividing("fan4", "riffs0 gear0"), M, "pick", card="gear0"),
        "hand_limit": regret(over_the_limit, M, "discard", card="hype4"),
    }
    assert {kind: one and one.kind for kind, one in found.items()} == {kind: kind for kind in EXPERT.mistakes}
