"""Each style changes a close choice, at every level, and none throws away a win."""

from itertools import product

import pytest

import greenroom
from greenroom.bots.characters import CHARACTERS
from tests.games.band_manager.bots.test_expert import FANS_24, dividing, kinds
from tests.games.band_manager.bots.test_levels import move_of
from tests.games.band_manager.table import GAME, A, B, M, Table, name_of

LEVELS = ["beginner", "casual", "skilled", "expert", "legend"]


def test_every_character_has_one_of_five_styles():
    styles = GAME._rules.styles
    assert (set(styles), len(set(styles.values()))) == ({one.name for one in CHARACTERS}, 5)


def test_everybody_sees_who_last_kicked_a_player():
    t = Table("M1 A1*A B1*B M0")
    t.do(M, "kick", seat=A)
    t.do(B, "leave")
    t.do(M, "give_up")
    view = t.match.view(B)
    assert [player.kicked_by for player in view.players] == [None, M, None]
    assert GAME.imagine(view, seed=1).view(B) == view


def offered_a_thin_deal(**hands):
    """A picks one career card, and its own comes back."""
    return Table("M1*M M0 M1 A1*A", **hands)


@pytest.mark.parametrize("level", LEVELS)
def test_a_grudge_is_against_the_kicker_alone(level):
    t = offered_a_thin_deal()
    t.state.kicked_by[A] = B
    assert kinds(move_of(t, A, level, "Wah")) == ["agree"]
    t.state.kicked_by[A] = M
    assert [kinds(move_of(t, A, level, who)) for who in (None, "Wah")] == [["agree"], ["leave"]]


@pytest.mark.parametrize("level", LEVELS)
def test_a_blocker_leaves_only_the_leaders_tour(level):
    assert kinds(move_of(offered_a_thin_deal(M="fan1", B="fan2"), A, level, "Hiss")) == ["agree"]
    t = offered_a_thin_deal(M="fan2", B="fan1")
    assert [kinds(move_of(t, A, level, who)) for who in (None, "Hiss")] == [["agree"], ["leave"]]


@pytest.mark.parametrize("level", LEVELS)
def test_a_host_admits_guests_whom_others_turn_down(level):
    admitted = {None: set(), "Jack": set()}
    for hype, badge in product(range(5), ("hype-1", "chops-1", "gear-1")):
        t = Table(f"M{hype} M2 M0 .", M="gear0", A="gear0")
        t.offer(A, badge, {"gear-1": "gear0"})
        for who, cases in admitted.items():
            cases.update([(hype, badge)] * ("admit" in kinds(move_of(t, M, level, who))))
    assert admitted[None] < admitted["Jack"]


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_hoarder_picks_a_card_where_others_pick_fans(level):
    t = dividing("fan3", "hype2 riffs0")
    assert [name_of(move_of(t, M, level, who)[0].card) for who in (None, "Dot")] == ["fan3", "hype2"]


@pytest.mark.parametrize("level", LEVELS)
def test_a_show_off_adds_rows_that_others_save(level):
    added = {None: set(), "Fuzz": set()}
    for chops, riffs, fan in product(range(4), (0, 2), (1, 2, 3)):
        t = Table("M2 M0 M0 M0", M=f"hype0 chops{chops} riffs{riffs} gear0 fan{fan}")
        for who, cases in added.items():
            slots = [action.slot for action in move_of(t, M, level, who) if action.type == "lay"]
            cases.update([(chops, riffs, fan)] * ("fan-2" in slots))
    assert added[None] < added["Fuzz"]


@pytest.mark.parametrize("level", LEVELS)
def test_no_dislike_outweighs_a_sure_win(level):
    t = Table("M3*A M0 M0 M0", A=f"{FANS_24} fan2")
    t.state.kicked_by[A] = M
    assert kinds(move_of(t, A, level, "Wah")) == ["agree"]


def test_an_expert_says_that_it_holds_a_grudge():
    t = offered_a_thin_deal()
    t.state.kicked_by[A] = M
    [leave] = greenroom.bot(GAME, "expert", 1, character="Wah").choose(t.match.view(A))
    assert leave.text == "I don't tour with people who kick me out."
