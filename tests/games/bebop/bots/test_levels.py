"""The beginner and the skilled bot, the characters' styles at each level, and the kinds of mistake."""

from functools import partial
from random import Random

import pytest

import greenroom
from greenroom.bots import coach
from greenroom.bots.bot import levels
from greenroom.bots.characters import CHARACTERS
from greenroom.games.bebop.rules.actions import Book, Claim, KeepDice, Reroll
from greenroom.games.bebop.rules.state import Booting
from tests.games.bebop.table import GAME, A, B, C, Table

LEVELS = levels(GAME)[1:]
SPENT = {A: "", B: "", C: ""}
ONE_EACH = {A: "basic", B: "basic", C: "basic"}
SEVERAL = "basic " * 5


def move(table, level, character=None):
    [action] = greenroom.bot(table.game, level, seed=1, character=character).choose(table.view)
    return action


def test_a_beginner_takes_3_points_and_gives_a_rival_a_stage_of_8():
    drawing = "Aab [b] A   Bgb Bgb Bgk Bgk\nCpp Cyp -"
    table = Table(drawing, hand="gk rp", supply=SPENT)
    assert move(table, "beginner") == Book("green", "keys", "A3")
    assert move(table, "skilled") == Book("red", "percussion", "A3")


def test_a_beginner_books_at_once_though_a_far_better_hex_is_free():
    table = Table("Bgk Bgk Bgk . - A Cpp", hand="gk pp", supply=ONE_EACH)
    assert move(table, "beginner") == Book("purple", "percussion", "A6")
    assert move(table, "skilled") == Claim("basic", "A4")


@pytest.mark.parametrize(("hand", "expected"), [("gb", Reroll("green", "brass")), ("gk", KeepDice())])
def test_a_beginner_rerolls_a_die_that_matches_nobody_in_its_family(hand, expected):
    table = Table("Bgk Bgk Bgk .", hand=hand, supply=ONE_EACH)
    table.do("claim", tile="basic", hex="A4")
    assert move(table, "beginner") == expected


def test_the_skilled_bot_takes_its_own_2_points_and_leaves_a_rival_9():
    # Everybody else holds yellow keys.
    table = Table("Byk " * 8 + ". - Crp . - . .", hand="rp", supply=ONE_EACH)
    assert move(table, "skilled") == Claim("basic", "A12")
    assert move(table, "expert") == Claim("basic", "A9")


def test_every_character_has_one_of_five_styles():
    styles = GAME._rules.styles
    assert set(styles) == {character.name for character in CHARACTERS}
    assert len(set(styles.values())) == 5


@pytest.mark.parametrize("level", LEVELS)
def test_a_hoarder_keeps_its_special_seats_and_a_show_off_spends_them(level):
    view = GAME.start(3, seed=2).view(None)
    view = GAME.start(3, seed=2).view(view.active)
    assert greenroom.bot(GAME, level, 1, character="Dot").choose(view)[0].tile == "basic"
    if level in ("beginner", "casual"):
        assert greenroom.bot(GAME, level, 1, character="Fuzz").choose(view)[0].tile != "basic"


@pytest.mark.parametrize("level", LEVELS)
def test_a_host_boots_nobody(level):
    table = Table("Bgk Bgk Bgk Bgk Bgk B - . . .", hand="gk", supply=ONE_EACH | {A: "boot"})
    assert move(table, level) == Claim("boot", "A6")
    assert move(table, level, "Jack").hex != "A6"


@pytest.mark.parametrize("level", ["beginner", "casual", "skilled"])
def test_a_blocker_takes_the_hex_that_a_rival_needs(level):
    table = Table("Byk Byk . - Crb . - . .", hand="rp", supply=ONE_EACH)
    assert move(table, level) == Claim("basic", "A6")
    assert move(table, level, "Hiss") == Claim("basic", "A3")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("booter", "their_seat"), [(B, "A3"), (C, "A7")])
def test_a_grudge_holder_boots_back_the_one_who_booted_it(level, booter, their_seat):
    supply = {A: SEVERAL + "boot", B: SEVERAL + "boot", C: SEVERAL + "boot"}
    table = Table("A - B Bgk Bgk - C Cgk Cgk - " + ". " * 14, turn=booter, supply=supply)
    table.claim("boot", "A1")
    if booter == B:
        table.claim("basic", "A24")
    assert table.view.boots == table.game.imagine(table.view, seed=1).view(A).boots == (Booting(A, booter),)
    assert move(table, level, "Wah") == Claim("boot", their_seat)


@pytest.mark.parametrize(
    ("drawing", "hand", "supply", "played", "kind"),
    [
        ("Bgk Bgk Bgk Bgk Bgk . - . .", "gk", "basic", Claim("basic", "A9"), "hex"),
        ("Bgk " * 6 + "() - . . . .", "gk", "basic vip", Claim("basic", "A9"), "special_seat"),
        ("Byk " * 7 + ". - A - . .", "yk rp", "basic", Book("red", "percussion", "A10"), "booked_early"),
        ("Bgk Bgk Bgk A", "gk gb", "", Book("green", "brass", "A4"), "booking"),
        ("Aab [b] A Bgb Bgb Bgk\nCpp Cyp -", "gk rp", "", Book("green", "keys", "A3"), "stage"),
    ],
)
def test_a_regret_names_its_kind_of_mistake(drawing, hand, supply, played, kind):
    table = Table(drawing, hand=hand, supply=ONE_EACH | {A: supply} if supply else SPENT)
    judge = table.game._rules.judge()
    found = judge.regret(table.view, (played,), partial(coach.hint, table.game), Random(1))
    assert found.kind == kind
    assert kind in judge.mistakes
