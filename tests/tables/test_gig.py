"""A gig's table: its luck follows from the secret and the day, and from nothing that a table keeps."""

import pickle
from dataclasses import replace

import pytest

import greenroom
from greenroom.games import RULES
from greenroom.server.tables.core import commands as c
from greenroom.server.tables.core.editions.catalog import Catalog
from greenroom.server.tables.core.gig import bots_seed, day_key
from greenroom.server.tables.core.setup import GigTie
from tests.tables.fake_table import FakeTable, person, refused

CATALOG = Catalog(RULES, {}, "the server's secret")
DAY = "2027-01-01"


def gig(game="bebop", day=DAY, number=1, catalog=CATALOG, seed=1):
    fake = FakeTable(game, ["human", "casual", "casual"], catalog)
    fake.open(replace(fake.setup, gig=GigTie(day, number)))
    fake.do(c.Join(person("ann")))
    fake.do(c.Start("ann", seed=seed))
    return fake


def play(fake, moves, between=lambda: None):
    """The fake table gives each move a seed of its own, by its seq, which a gig must ignore."""
    bot, taken_back = greenroom.bot(fake.table.game, seed=1), 0
    for _ in range(moves):
        move = bot.choose(fake.table.view(seat := fake.actor))
        if seat == 0:
            fake.play(0, *move)
            if between() and fake.table.can_take_back(0):
                fake.take_back(0)
                fake.play(0, *move)
                taken_back += 1
        else:
            fake.do(c.BotMove(seat, move, fake.table.changed_at, fake.table.seq))
    return taken_back


@pytest.mark.parametrize("game", greenroom.GAMES)
def test_restarts_take_backs_and_the_number_of_the_try_change_nothing(game):
    plain, troubled = gig(game), gig(game, number=2, seed=2)
    play(plain, 25)
    assert play(troubled, 25, lambda: troubled.restart() or True)
    record = plain.table.match.record()
    assert sum(bool(move["chance"]) for move in record["moves"]) >= 2
    assert troubled.table.match.record() == record
    assert bots_seed(troubled.table) == bots_seed(plain.table)


def test_another_day_or_another_server_has_other_luck_and_other_bots():
    tables = [it.table for it in (gig(), gig(day="2027-01-02"), gig(catalog=Catalog(RULES, {}, "another")))]
    assert len({tuple(table.match.record()["chance"]) for table in tables}) == 3
    assert len(set(map(bots_seed, tables))) == 3
    assert bots_seed(FakeTable.started("bebop", 2).table) is None


def test_the_match_that_bots_and_the_coach_are_given_cannot_foresee_a_roll():
    play(fake := gig(), 6)
    while not (rerolls := [it for it in fake.table.match.legal(fake.actor) if it.type == "reroll"]):
        play(fake, 1)
    pickled = pickle.dumps(fake.table.match)
    assert day_key(CATALOG, "bebop", DAY, "luck") not in pickled
    assert len({pickle.loads(pickled).play(fake.actor, rerolls[0])[0].after for _ in range(8)}) > 1


def test_a_log_opens_without_the_secret():
    play(fake := gig(), 10)
    assert fake.reloaded(Catalog(RULES, {})).match.record() == fake.table.match.record()


def test_its_seats_and_clock_are_fixed_and_its_pace_is_not():
    fake = gig()
    for command in (
        c.Knock(person("bo")),
        c.HandToBot("ann", 0),
        c.ChangeSettings("ann", clock="daily"),
        c.NextGame("ann", "this", "next"),
    ):
        with refused("in_gig"):
            fake.do(command)
    for command in (c.ChangeSettings("ann", options={"board": "tight"}), c.ChangeSeat("ann", 1, "random")):
        with refused("started"):
            fake.do(command)
    fake.do(c.ChangeSettings("ann", pace="slow", clock="off"))
    assert fake.setup.pace == "slow"
