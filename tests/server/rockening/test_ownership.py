"""Many games among a few people, with mishaps: every card has one owner, whom the logged trades explain."""

import random
from collections import Counter

import pytest

import greenroom
from greenroom.kernel.game import rules_of
from greenroom.kernel.match import last_move
from greenroom.server.errors import Refusal
from greenroom.server.tables.core.commands import BotMove, ChangeSettings, PlayMove
from greenroom.store.errors import StoreError
from tests.server.clients import ok
from tests.server.rockening.collectors import Collector, lobby

HOUSE = None


class Club:
    def __init__(self, server, api, seed):
        self.server, self.rng = server, random.Random(seed)
        self.members = [Collector(api, f"Member{n}") for n in range(6)]
        self.owners = {card: member.name for member in self.members for card in member.ids()}
        self.owed = Counter()
        self.games = {}
        """By table: the collector and person at each seat, and the stakes."""
        self.seen = Counter()

    def open_table(self):
        members = self.rng.sample(self.members, self.rng.choice([2, 3]))
        stakes = self.rng.choice(["keeps"] * 5 + ["practice"])
        for member in members:
            ok(member.call("POST", "/top-up"))
            self.owners |= dict.fromkeys(member.ids(show="deck") - self.owners.keys(), member.name)
        table, people = lobby(
            members, ["random"] * (3 - len(members)), stakes=stakes, round_limit=2, playoff_limit=0
        )
        ok(people[0].call("PATCH", body={"paused": True}))  # the test moves the bots, in a seeded order
        busy = stakes == "keeps" and any(c["held_by"] for m in members for c in m.cards(show="deck"))
        assert people[0].call("POST", "/start").status_code == (409 if busy else 200)
        self.seen["second table" if busy else stakes] += 1
        if not busy:
            self.games[table.id] = {"members": members, "people": people, "stakes": stakes}

    def choose(self, view):
        """Keen to trade, so that most turns have one."""
        legal = {}
        for action in greenroom.to_json(view.legal):
            legal.setdefault(action["type"], []).append(action)
        for kind in ("take_bid", "offer"):
            if kind in legal:
                return [self.rng.choice(legal[kind])]
        if "add_card" in legal and self.rng.random() < 0.8:
            extras = [*legal.get("add_blind", []), {"type": "promise", "text": "A pie"}]
            extras = [extra for extra in extras if self.rng.random() < 0.4]
            return [self.rng.choice(legal["add_card"]), *extras, {"type": "make_bid"}]
        return None

    def move(self, table_id):
        table = self.server.table(table_id)
        seat = table.match.actors()[0]
        view = table.match.view(seat)
        harmless = greenroom.to_json(rules_of(table.game).default_move(view, self.rng))
        try:
            self.send(table_id, seat, self.choose(view) or harmless)
        except Refusal as refusal:
            self.seen[refusal.code] += 1
            if refusal.code not in ("cannot_trade", "no_promises"):
                raise
            self.send(table_id, seat, harmless)

    def send(self, table_id, seat, actions):
        table = self.server.table(table_id)
        sitting, seq, changed_at = table.setup.seats[seat], table.seq, table.changed_at

        def attempt():
            if sitting.played_by_bot:
                # A bot's move has no id, so the same one again is refused if the first reached the disk.
                bot_move = BotMove(seat, [*map(table.game.action, actions)], changed_at)
                try:
                    self.server.execute(table_id, bot_move)
                except Refusal as refusal:
                    if refusal.code != "stale":
                        raise
            else:
                self.server.execute(table_id, PlayMove(sitting.token_hash, f"move-{seq}", seq, actions))

        if actions[0]["type"] == "take_bid" and self.rng.random() < 0.5:
            # A command that succeeds first, so that the failure meets the trade's own write.
            self.server.execute(table_id, ChangeSettings(table.setup.host))
            self.server.fail_next_write(reaching_disk=self.rng.random() < 0.5)
            with pytest.raises(StoreError):
                attempt()
            self.seen["failed write"] += 1
            if self.rng.random() < 0.15:
                self.server.restart()
                self.seen["restart"] += 1
        attempt()
        if actions[0]["type"] == "take_bid":
            attempt()
            self.count_trade(table_id)

    def count_trade(self, table_id):
        game = self.games[table_id]
        if game["stakes"] != "keeps":
            return
        names = [member.name for member in game["members"]] + [HOUSE]
        (trade,) = last_move(self.server.match(table_id))[-1]
        seller, buyer = names[trade.seller], names[trade.buyer]
        paid = [(card, buyer, seller) for card in trade.shown + trade.blind]
        for card, giver, taker in [(trade.card, seller, buyer), *paid]:
            assert self.owners.get(card.id, HOUSE) == giver
            self.owners[card.id] = taker
        self.owed[seller] += bool(trade.promise)
        self.seen["trade"] += 1

    def step(self):
        if len(self.games) < 2 and (not self.games or self.rng.random() < 0.1):
            return self.open_table()
        table_id = self.rng.choice(list(self.games))
        game, luck = self.games[table_id], self.rng.random()
        seats = self.server.table(table_id).setup.seats
        here = [number for number, seat in enumerate(seats) if seat.token_hash]
        if luck < 0.008:
            for number in here:
                ok(game["people"][number].call("PUT", "/abandon"))
            self.seen["abandoned"] += 1
        elif luck < 0.025 and game["stakes"] == "keeps":
            ok(game["members"][self.rng.choice(here)].call("DELETE", f"/holds/{table_id}"))
            self.seen["left"] += 1
        else:
            self.move(table_id)
        if (log := self.server.table(table_id)).status == "over":
            self.seen["finished"] += log.match.over
            del self.games[table_id]
            self.check()
        return None

    def check(self):
        for member in self.members:
            cards = member.cards()
            expected = sorted(card for card, owner in self.owners.items() if owner == member.name)
            assert sorted(owned["card"]["id"] for owned in cards) == expected
            assert {owned["held_by"] for owned in cards} <= {None, *self.games}
            assert member.profile()["owed"] == self.owed[member.name]
        house = self.server.sql(
            "SELECT id FROM rockening_cards WHERE owner IS NULL AND received_from IS NOT NULL"
        )
        assert {card for (card,) in house} == {card for card, owner in self.owners.items() if owner is HOUSE}


def test_every_card_has_exactly_one_owner(server, api):
    club = Club(server, api, seed=1)
    for _ in range(900):
        club.step()
    club.check()
    mishaps = ("finished", "abandoned", "left", "second table", "failed write", "restart", "cannot_trade")
    assert [mishap for mishap in mishaps if not club.seen[mishap]] == []
    assert club.seen["keeps"] >= 10
    assert club.seen["trade"] >= 40
