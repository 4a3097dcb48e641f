"""A member's proposal for the band's name."""

import pytest

import greenroom
from tests.games.band_manager.table import GAME, A, B, M, Table, refused

TOUR = "M2*M A1*A M1 M0"


def test_it_changes_no_terms_and_is_the_name_unless_the_manager_gives_another():
    t = Table(TOUR)
    t.agree(A)
    before = t.match.view(A)
    [event] = t.do(A, "propose_name", text=" The <Tags> ")
    after = t.match.view(A)
    assert (event.type, event.seat, event.text) == ("name_proposed", A, "The <Tags>")
    assert (after.actors, after.legal, after.tour.agreed) == (before.actors, before.legal, (A,))
    assert (after.tour.revision, after.tour.actions_left) == (before.tour.revision, before.tour.actions_left)
    other = t.match.copy()
    assert other.play(M, t.action(M, "set_out", revision=t.tour.revision, text="Mine"))[0].band == "Mine"
    t.match.play(M, *greenroom.bot(GAME, seed=1).choose(t.match.view(M)))
    assert t.tour.band == "The <Tags>"


def test_a_name_goes_with_its_member():
    t = Table("M2 M1 M1 M0*A")
    t.do(A, "propose_name", text="Gone")
    t.do(M, "kick", seat=A)
    assert t.set_out()[0].band != "Gone"


@pytest.mark.parametrize(
    ("seat", "text", "why"),
    [
        (B, "Us", "Only a member"),
        (M, "Us", "you are the band manager"),
        (A, " ", "Type a name"),
        (A, "x" * 41, "40 characters"),
        (A, "a\x1b", "plain text"),
    ],
)
def test_a_bad_proposal_is_refused(seat, text, why):
    with refused(why):
        Table(TOUR).do(seat, "propose_name", text=text)


def test_nobody_can_go_on_proposing_even_by_joining_again():
    t = Table(TOUR)
    for text in "abc":
        t.do(A, "propose_name", text=text)
    t.do(A, "leave")
    t.do(A, "make_offer")
    t.admit(A)
    with refused("3 names"):
        t.do(A, "propose_name", text="d")


def test_rules_version_1_has_no_proposals():
    with refused("version 1"):
        Table(TOUR, rules=1).do(A, "propose_name", text="Us")


@pytest.mark.parametrize("level", ["random", "casual"])
def test_bots_negotiate_as_if_nothing_had_been_said(level):
    t = Table("M2*M A1*A M1 .", M="gear1 hype0", B="gear2 gear0 riffs1")
    quiet = t.match.copy()
    t.do(A, "propose_name", text="Us")
    for seed in range(10):
        bot = greenroom.bot(GAME, level, seed=seed)
        for seat in (M, A, B):
            assert bot.choose(t.match.view(seat)) == bot.choose(quiet.view(seat))


def test_a_record_keeps_it():
    match, bot = GAME.start(3, seed=1), greenroom.bot(GAME, seed=1)
    while not ((tour := match.view(None).tour) and tour.guests and not tour.band):
        match.play(seat := match.actors()[0], *bot.choose(match.view(seat)))
    match.play(tour.guests[0], GAME.action({"type": "propose_name", "text": "Us"}))
    [name] = greenroom.replay(match.record()).view(None).tour.proposed_names
    assert (name.seat, name.text) == (tour.guests[0], "Us")
