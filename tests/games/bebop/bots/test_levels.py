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


@pytest.mark.parametrize(("reds", "hexes"), [(4, {"A1", "A10"}), (11, {"A17"})])
def test_the_skilled_bot_miscounts_a_close_call_but_not_a_plain_one(reds, hexes):
    # The first hex would score 4, and the second 5 or 12. It has one seat left.
    table = Table(f". Bgk Bgk Bgk - {'Brk ' * reds} .", hand="gk rk", supply=ONE_EACH)
    bots = [greenroom.bot(table.game, "skilled", seed) for seed in range(8)]
    chosen = {bot.choose(table.view)[0].hex for bot in bots}
    assert chosen & {"A1", f"A{reds + 6}"} == hexes


def test_every_character_has_one_of_five_styles():
    styles = GAME._rules.styles
    assert set(styles) == {character.name for character in CHARACTERS}
    assert len(set(styles.values())) == 5


@pytest.mark.parametrize("level", LEVELS)
def test_a_hoarder_keeps_its_special_seats_and_a_show_off_spends_them(level):
    match = GAME.start(3, seed=2)
    view = match.view(match.actors()[0])
    assert greenroom.bot(GAME, level, 1, character="Dot").choose(view)[0].tile == "basic"
    if level in ("beginner", "casual"):
        assert greenroom.bot(GAME, level, 1, character="Fuzz").choose(view)[0].tile != "basic"


@pytest.mark.parametrize("level", LEVELS)
def test_a_host_boots_nobody(level):
    table = Table("Bgk Bgk Bgk Bgk Bgk B - . . .", hand="gk", supply=ONE_EACH | {A: "boot"})
    assert move(table, level) == Claim("boot", "A6")
    assert move(table, level, "Jack").hex != "A6"


@pytest.mark.parametrize("level", ["beginner", "casual"])
def test_of_two_like_hexes_a_blocker_takes_the_one_that_a_rival_needs_and_a_host_leaves_it(level):
    # Everybody else holds yellow keys.
    table = Table("Byk Byk Byk Byk . Crp - Crp . - . .", hand="rp", supply=ONE_EACH)

    def hexes(character):
        bots = [greenroom.bot(table.game, level, seed, character=character) for seed in range(8)]
        return {bot.choose(table.view)[0].hex for bot in bots}

    assert (hexes(None), hexes("Hiss"), hexes("Jack")) == ({"A5", "A9"}, {"A5"}, {"A9"})


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("booter", "their_seat"), [(B, "A3"), (C, "A7")])
def test_a_grudge_holder_boots_back_the_one_who_booted_it(level, booter, their_seat):
    supply = {A: SEVERAL + "boot", B: SEVERAL + "boot", C: SEVERAL + "boot"}
    table = Table("A - B Bgk Bgk - C Cgk Cgk - " + ". " * 14, turn=booter, supply=supply)
    table.claim("boot", "A1")
    if booter == B:
        table.claim("basic", "A24")
    assert table.view.boots == table.game.imagine(table.view, seed=1).view(A).boots == (Booting(A, booter),)
    # The skilled bot's miscounts may put it off for a turn.
    bots = [
        greenroom.bot(table.game, level, seed, character="Wah")
        for seed in range(1 + 3 * (level == "skilled"))
    ]
    assert {claim.hex for bot in bots for claim in bot.choose(table.view) if claim.tile == "boot"} == {
        their_seat
    }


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
