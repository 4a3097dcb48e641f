"""Revealing and dividing the spoils, clearing the grid, and the hand limit."""

import pytest

from tests.games.band_manager.table import A, B, M, Table, names, refused

EXAMPLE = """
    Mp   A3   B2 B0   M4
    M2*M A1*A M0 B3*B
"""
TEN_CARDS = "fan1 fan2 fan3 hype0 hype0 hype0 hype0 hype0 hype0 passion"


def count(spoils):
    """Fan cards and career cards."""
    fans = sum(card.startswith("fan") for card in spoils)
    return fans, len(spoils) - fans


def test_worked_example_spoils():
    assert count(Table(EXAMPLE).go()) == (6, 6)


@pytest.mark.parametrize(
    ("grid", "pays"),
    [
        ("M2 M0 M0 M0", (2, 0)),
        ("M0 M1 M0 M0", (0, 1)),
        ("Mp Mp Mp Mp", (1, 3)),
        ("M0 M0 M0 M0 M4 \n M0 M0 M0 M0", (0, 0)),
        ("M1 M1 M1 M1 M1 \n" * 3 + "M1 M1 M1 M1", (10, 6)),
    ],
)
def test_a_card_pays_its_value_in_what_its_slot_pays(grid, pays):
    assert count(Table(grid).go()) == pays


def test_a_shared_tour_may_pay_nothing():
    t = Table("M0 A0*A M0 M0")
    assert t.go() == ()
    assert (t.hand(A), t.phase, t.match.actors()) == ("chops0", "turn", (A,))


def test_an_empty_deck_is_rebuilt_from_its_discards():
    t = Table("M2 A2*A M0 M0")
    t.piles(fan_deck="fan4", fan_discards="fan1 fan1", career_deck="gear4", career_discards="hype3 hype3")
    assert names(t.go()) == "fan1 fan4 gear4 hype3"
    view = t.match.view(None)
    assert (view.fan_deck, view.fan_discards, view.career_deck, view.career_discards) == (1, (), 1, ())


def piles_of(t):
    view = t.match.view(None)
    return view.fan_deck, len(view.fan_discards), view.career_deck, len(view.career_discards)


@pytest.mark.parametrize(
    ("rules", "dealt", "cleared"), [(1, (0, 2, 0, 3), (0, 2, 0, 6)), (2, (2, 0, 3, 0), (2, 0, 3, 3))]
)
def test_from_version_2_a_deck_is_rebuilt_as_its_last_card_is_drawn(rules, dealt, cleared):
    """So the cards of this tour miss the new deck."""
    t = Table("M1 A1*A M0 M0", rules=rules)
    t.piles(
        fan_deck="fan4", fan_discards="fan1 fan1", career_deck="gear4", career_discards="hype3 hype3 hype2"
    )
    assert names(t.go()) == "fan4 gear4"
    assert piles_of(t) == dealt
    rebuilt = [event.deck for event in t.match.events(None) if event.type == "reshuffled"]
    assert rebuilt == (["fan", "career"] if rules == 2 else [])
    t.divide()
    assert piles_of(t) == cleared


@pytest.mark.parametrize(("rules", "left"), [(1, (0, 2)), (2, (2, 0))])
def test_practice_that_draws_the_last_card_rebuilds_the_deck_too(rules, left):
    t = Table(rules=rules)
    t.piles(career_deck="gear4", career_discards="hype3 hype3")
    t.practise()
    assert (t.hand(M), piles_of(t)[2:]) == ("gear4", left)


@pytest.mark.parametrize("rules", [1, 2])
def test_a_deck_that_ran_out_with_no_discards_is_rebuilt_when_a_card_is_next_needed(rules):
    t = Table("M1 A1*A M0 M0", rules=rules, A="hype1 chops0 riffs0 gear0")
    t.piles(career_deck="gear4")
    t.go()
    t.divide()
    assert piles_of(t)[2:] == (0, 3)
    t.do(A, "go_on_tour")
    for card in ("hype1", "chops0", "riffs0", "gear0"):
        t.do(A, "lay", card=card, slot=f"{card[:-1]}-1")
    t.do(A, "set_out", revision=t.tour.revision, text="")
    assert piles_of(t)[2:] == (0, 7)  # that tour paid no career card
    t.practise()
    assert piles_of(t)[2:] == (6, 0)


def test_with_no_discards_either_the_pot_is_what_there_is_and_not_the_grid():
    t = Table(EXAMPLE)
    t.piles(fan_deck="fan1", career_deck="")
    assert names(t.go()) == "fan1"


@pytest.mark.parametrize(
    ("grid", "players", "order"),
    [
        pytest.param(EXAMPLE, 3, "M M A B M A B M A B M A", id="worked example picks"),
        pytest.param("A2*A B2*B C1*C D1*D", 5, "M A B C D A", id="worked example five on tour"),
        pytest.param("M2*B A2 M1*M M1*A", 3, "M B M A B M", id="by column and not by seat"),
        pytest.param("M1 M1 M1 M1*A", 3, "M A A A", id="a manager with no badge picks once"),
    ],
)
def test_the_manager_picks_first_and_then_the_badges_from_hype_to_gear(grid, players, order):
    t = Table(grid, players)
    t.go()
    assert t.divide() == order


def test_a_pick_is_compulsory_in_turn_and_from_the_pot():
    t = Table("M1 A1*A M0 M0")
    t.piles(fan_deck="fan2", career_deck="gear4")
    t.go()
    assert (t.can(M), t.can(A)) == ({"pick"}, set())
    with refused("not your pick"):
        t.do(A, "pick", card="fan2")
    with refused("not in the pot"):
        t.do(M, "pick", card="fan4")
    t.do(M, "pick", card="gear4")
    assert (t.hand(M), names(t.tour.pot)) == ("gear4", "fan2")


def test_a_solo_manager_takes_the_whole_pot_and_loses_every_card_laid():
    t = Table("M2 M1 M0 M0")
    t.piles(fan_deck="fan1 fan4", career_deck="gear4")
    t.go()
    assert (t.hand(M), t.match.scores, t.match.actors()) == ("fan1 fan4 gear4", (5, 0, 0), (A,))


def about_to_win():
    t = Table("M0 M0 M0 M0 . \n M3 M0*A M0 M0", A="fan4 fan4 fan4 fan1")
    t.state.banked[A] = tuple(t.take("fan4 fan4 fan4"))
    assert t.match.scores[A] == 25
    t.offer(A, "chops-1", {"fan-2": "fan1"})
    t.admit(A)
    assert t.match.scores == (0, 24, 0)
    t.piles(fan_deck="fan1 fan2 fan3")
    t.go()
    t.do(M, "pick", card="fan1")
    return t


def test_worked_example_26_fans_play_on():
    t = about_to_win()
    t.do(A, "pick", card="fan2")
    assert (t.match.scores[A], t.match.over) == (26, False)


def test_worked_example_instant_win():
    t = about_to_win()
    t.do(A, "pick", card="fan3")
    assert (t.match.ending, t.match.winners, t.match.scores, t.match.turns) == ("fans", (A,), (1, 27, 0), 1)
    assert names(t.tour.pot) == "fan2"


def test_a_solo_tour_wins_before_the_hand_limit():
    t = Table("M1 M4 M0 M0", M="fan4 fan4 fan4 fan4 fan4 fan3 fan3")
    t.piles(fan_deck="fan2")
    t.go()
    assert (t.match.winners, t.match.scores[M]) == ((M,), 28)


def test_a_badged_card_goes_to_the_badges_owner_and_the_rest_are_discarded():
    t = Table("""
        Bp   M1   B0 B0   A4
        M2*A Ap*M M0 M3*B
    """)
    t.piles(fan_deck="", career_deck="")
    boxed = len(t.match.view(None).boxed)
    t.go()
    assert [t.hand(seat) for seat in (M, A, B)] == ["passion", "hype2", "gear3"]
    view = t.match.view(None)
    assert (names(view.career_discards), names(view.fan_discards)) == ("chops1 gear0 riffs0 riffs0", "fan4")
    assert len(view.boxed) == boxed + 1


def test_worked_example_hand_limit():
    t = Table("M0 M0*A M0 M0", M=TEN_CARDS, A="gear0 " * 11)
    t.go()
    assert (t.phase, t.match.actors(), t.can(A)) == ("hand_limit", (M,), set())
    boxed = len(t.match.view(None).boxed)
    t.do(M, "discard", card="hype0")
    t.do(M, "discard", card="passion")
    assert t.phase == "hand_limit"
    t.do(M, "bank", card="fan3")
    view = t.match.view(M)
    assert [player.hand_size for player in view.players] == [7, 12, 0]
    assert (view.phase, names(view.players[M].banked), view.scores[M]) == ("turn", "fan3", 6)
    assert (names(view.career_discards), len(view.boxed)) == ("gear0 hype0 hype0 riffs0", boxed + 1)
    with refused("cannot do that now"):
        t.do(M, "bank", card="fan2")


@pytest.mark.parametrize(("grid", "kind"), [(". . . .", "give_up"), (None, "practise")])
def test_worked_example_no_hand_limit_after_giving_up_or_practice(grid, kind):
    t = Table(grid, M=TEN_CARDS)
    t.do(M, kind)
    assert (len(t.match.view(M).hand), t.match.actors()) == (11, (A,))


@pytest.mark.parametrize(("badge", "phase"), [("", "turn"), ("*M", "hand_limit")])
def test_seven_cards_are_within_the_limit_and_the_badged_card_counts(badge, phase):
    t = Table(f"M0{badge} M0*A M0 M0", M="fan1 " * 7)
    t.state.banked[M] = tuple(t.take("fan2 fan2"))
    t.go()
    assert t.phase == phase


def test_fans_are_banked_and_other_cards_discarded_never_the_other_way():
    t = Table("M0 M0 M0 M0", M=TEN_CARDS)
    t.go()
    with refused("banked, not discarded"):
        t.do(M, "discard", card="fan1")
    with refused("Only fan cards"):
        t.do(M, "bank", card="hype0")
