"""Hints and their review in drawn positions, and the choices that no bot should ever make."""

from random import Random

import pytest

import greenroom
from greenroom.bots.hints import TurnHints
from greenroom.games.band_manager.rules import actions as act
from tests.games.band_manager.bots.test_expert import EXPERT, FANS_24, kinds
from tests.games.band_manager.table import GAME, A, B, M, Table, name_of, names

SOLO = f"{FANS_24} fan1 hype2 chops0 chops0 riffs0 gear0"


class Coached:
    """A drawn table whose every move is shown to one seat's coach."""

    def __init__(self, table, seat):
        self.match, self.hints = table.match, TurnHints(GAME, seat)
        self.hints.see(self.match)

    def play(self, seat, *move):
        self.match.play(seat, *move)
        self.hints.see(self.match)

    def hint(self):
        return self.hints.hint(self.hints.view)


def test_a_solo_tour_is_seen_through_while_the_others_answer_and_with_a_like_card():
    t = Table(M=SOLO, A="hype3")
    coached = Coached(t, M)
    start, *lays, _ = coached.hint().move
    [planned] = [lay for lay in lays if lay.slot == "chops-1"]
    [twin] = [card for card in t.state.hands[M] if name_of(card) == "chops0" and card != planned.card]
    coached.play(M, start)
    coached.play(M, act.Lay(twin, "chops-1"))
    coached.play(A, act.DraftBadge("hype-1"), act.MakeOffer())
    assert kinds(coached.hint().move) == ["lay", "lay", "lay", "set_out"]
    coached.play(M, *coached.hint().move)
    assert t.match.winners == (M,)


def test_a_hint_still_counts_as_followed_when_the_table_has_moved_on_meanwhile():
    t = Table(M=SOLO)
    coached = Coached(t, M)
    *arranging, _ = coached.hint().move
    coached.play(M, *arranging)
    coached.play(A, act.Decline())
    coached.play(B, act.Decline())
    assert coached.hints.advised((act.SetOut(t.tour.revision, "Mine"),))
    assert not coached.hints.advised((act.GiveUp(),))


def test_what_is_left_of_a_plan_never_undoes_a_step_that_was_made_early():
    t = Table("M0 M0 M0 M0", M=f"{FANS_24} fan1 hype2")
    coached = Coached(t, M)
    for guest in t.tour.unanswered:
        coached.play(guest, act.Decline())
    plan = coached.hint().move
    assert kinds(plan) == ["take_back", "lay", "set_out"]
    coached.play(M, plan[1])
    assert kinds(coached.hint().move) == ["set_out"]


def test_another_seats_private_draft_changes_no_hint():
    coached = Coached(Table(". M1 M1 M1", A="hype3", B="hype1"), A)
    before = coached.hints.view
    coached.play(B, act.DraftBadge("hype-1"))
    assert coached.hints.view is before


def test_a_member_is_not_asked_to_give_a_good_card_for_no_pick_out_of_politeness():
    # The pot is two cards, which go to M and to B. M keeps A's card.
    t = Table("B0*B A2*M M0 M0*A")
    assert kinds(Coached(t, A).hint().move) == ["leave"]


def test_giving_up_a_winning_tour_is_regretted_while_the_hint_is_to_wait():
    t = Table("M4 M0 M0 M0", M="fan3 " * 8, A=f"{FANS_24} fan2 hype1 chops0 riffs0 gear0")
    t.state.tour.unanswered = {A, B}
    hints = Coached(t, M).hints
    found = EXPERT.regret(hints.view, (act.GiveUp(),), hints.hint, Random(1))
    assert (found.better.move, found.cost > 0.7) == ((), True)


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_no_bot_picks_or_keeps_the_worse_of_two_cards_of_a_kind(level):
    cards, checked = GAME._rules.ruleset.cards, set()
    for seed in range(3):
        match = GAME.start(4, seed, entourage=seed == 2)
        casual, bot = (greenroom.bot(GAME, each, seed) for each in ("casual", level))
        while not match.over:
            view = match.view(match.actors()[0])
            move = (bot if view.phase in ("divide", "hand_limit") else casual).choose(view)
            match.play(view.seat, *move)
            for action in move if view.phase in ("divide", "hand_limit") else ():
                card, left = cards[action.card], [one.card for one in view.legal if one not in move]
                alike = [
                    card.value,
                    *[cards[other].value for other in left if cards[other].kind == card.kind],
                ]
                assert card.value == (min if action.type == "discard" else max)(alike)
                checked.add(action.type)
    assert checked == {"pick", "bank", "discard"}


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_a_passion_card_is_kept_over_a_career_card_that_pays_no_more(level):
    t = Table("M0 M0 M0 M0", M="passion hype1 chops4 riffs4 gear4 chops3 riffs3 gear3")
    t.go()
    t.match.play(M, *greenroom.bot(GAME, level, 1).choose(t.match.view(M)))
    assert "passion" in names(t.state.hands[M])


def test_a_hint_counts_the_managers_first_pick_in_the_order_as_the_page_does():
    t = Table("M3*M M2 M2 A1*A")
    assert "You pick third" in Coached(t, A).hint().reason
