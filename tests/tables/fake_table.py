"""The table core with no server: commands go through `decide` and `apply`, and time is what the test says."""

from contextlib import contextmanager
from dataclasses import replace
from itertools import chain, count, repeat
from random import Random

import pytest

import greenroom
from greenroom.games import RULES
from greenroom.kernel.game import rules_of
from greenroom.server.errors import Refusal
from greenroom.server.rooms.core import seating
from greenroom.server.tables.core import commands as c
from greenroom.server.tables.core import timing
from greenroom.server.tables.core.decide import Unchanged, decide
from greenroom.server.tables.core.editions.catalog import Catalog
from greenroom.server.tables.core.entries import write_entry
from greenroom.server.tables.core.lobby import new_setup
from greenroom.server.tables.core.setup import Person, knock_id
from greenroom.server.tables.core.state import Table, apply
from greenroom.server.tables.storage import replayed, reporting_damage
from tests.rooms.sample_room import plain, room_of

CATALOG = Catalog(RULES, {})
NAMES = ("ann", "bo", "cy", "di", "ed")


def person(name):
    """Their name serves as their token hash."""
    return Person(name, name.title(), f"profile of {name}")


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as refusal:
        yield
    assert refusal.value.code == code


class FakeTable:
    def __init__(self, game, seats, catalog=CATALOG, **options):
        setup = new_setup(catalog, game, seats, options, "instant", invite="invite", salt="salt")
        self.now, self.catalog = 0.0, catalog
        self.open(setup)

    def open(self, setup):
        self.log, self.dates = [write_entry(setup)], [self.date]
        self.table = timing.opened(Table(self.catalog, setup), self.now)

    @classmethod
    def started(cls, game, people, bots=(), clock="off", seed=1, catalog=CATALOG, **options):
        """Everybody has a socket open, and Ann is the host."""
        fake = cls(game, ["human"] * people + list(bots), catalog, **options)
        for name in NAMES[:people]:
            fake.do(c.Join(person(name)))
            fake.connect(name)
        fake.do(c.ChangeSettings("ann", clock=clock))
        fake.do(c.Start("ann", seed=seed))
        return fake

    @property
    def date(self):
        return 1e9 + self.now

    @property
    def setup(self):
        return self.table.setup

    @property
    def actor(self):
        return self.table.match.actors()[0]

    def name_at(self, seat):
        return self.setup.seats[seat].token_hash

    def do(self, command):
        """Returns the seq that the command is answered with."""
        before = self.table
        decision = decide(before, command, self.now)
        if isinstance(decision, Unchanged):
            return decision.seq
        self.log.append(write_entry(decision.entry))
        self.dates.append(self.date)
        after = timing.dated(before, apply(before, decision.entry, decision.match), decision.entry, self.date)
        self.table = timing.applied(before, after, decision.entry, self.now)
        self.decision = decision
        return self.table.seq

    def wait(self, seconds):
        """With a tick each second, as a server would give."""
        end = self.now + seconds
        while self.now < end:
            self.now = min(end, self.now + 1)
            self.table = timing.tick(self.table, self.now)

    def connect(self, name):
        self.table = timing.connected(self.table, name, self.now)

    def disconnect(self, name):
        self.table = timing.disconnected(self.table, name, self.now)

    def reloaded(self, catalog=None):
        """What the stored log adds up to."""
        rows = zip(count(1), self.log, chain(self.dates, repeat(self.date)))
        with reporting_damage("fake"):
            return replayed(catalog or self.catalog, rows)

    def restart(self, catalog=None):
        self.table = timing.opened(self.reloaded(catalog), self.now)

    def play(self, seat, *actions, key=None, hold_bots=False):
        """By default the first legal action."""
        table, actions = self.table, greenroom.to_json(actions or self.table.match.legal(seat)[:1])
        return self.do(
            c.PlayMove(
                self.name_at(seat), key or f"move {table.seq}", table.seq, actions, table.seq, hold_bots
            )
        )

    def take_back(self, seat):
        return self.do(c.TakeBack(self.name_at(seat), f"back {self.table.seq}", self.table.seq))

    def harmless_move(self, seat):
        return rules_of(self.table.game).default_move(self.table.match.view(seat), Random(self.table.seq))

    def bot_moves(self, seat):
        """As the runner would, for a bot or for a person who is out of time."""
        return self.do(c.BotMove(seat, self.harmless_move(seat), self.table.changed_at, self.table.seq))

    def let_in(self, name, seat, by):
        self.do(c.Knock(person(name)))
        self.do(c.LetIn(by, knock_id(person(name).token_hash), seat))
        self.connect(name)

    def time_left(self, seat):
        return timing.time_left(self.table, seat, self.now)

    def is_absent(self, seat):
        return timing.is_absent(self.table, seat, self.now)

    def notes(self):
        return [plain(text) for _, text in self.table.notes.after(0)]


class FakeRoomTable(FakeTable):
    """Those people play, each with a socket open. All of `NAMES` are in the room, and Ann is its host."""

    def __init__(self, game, people, bots=0, seed=1):
        self.now, self.catalog, self.room = 0.0, CATALOG, room_of(*NAMES)
        self.open(
            *seating.setups_for(self.room, CATALOG, seating.GameRequest(game, people, bots=bots), str, 0)
        )
        for name in people:
            self.connect(name)
        self.do(c.Start("ann", seed=seed))

    def follow(self, room):
        """The room has changed to this."""
        self.room = replace(room, seq=self.room.seq + 1)
        self.do(seating.as_the_room_is(self.room))
