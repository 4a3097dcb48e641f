"""Positions written as text.

A card is a letter and its fights, such as `a40`, which is also its id. Seats are A, B, C and so on from 0.
Play passes to the right, so at a table of three A is followed by C and then B.
"""

import pytest

import greenroom
from greenroom.games.rockening.edition.cards import Card, Member
from greenroom.games.rockening.rules import actions as act
from greenroom.games.rockening.rules.state import by_id

GAME = greenroom.load("rockening")
GAMES = {1: greenroom.load("rockening", rules=1), 2: GAME}
A, B, C, D, E = range(5)
NAMES = "ABCDE"


def card(name):
    members = (Member(f"Singer {name}", ("vocals",)), Member(f"Drummer {name}", ("drums", "oboe")))
    return Card(f"Band {name}", members, int(name[1:]), 0, id=name)


def pile(text):
    return tuple(map(card, text.split()))


def names(cards):
    return " ".join(sorted(card.id for card in cards))


def refused(why):
    return pytest.raises(greenroom.IllegalMove, match=why)


def brought(wins=0, fights=1, cards=10, **more):
    """A deck for `decks=` whose cards are all alike, so that any draw shows the same record."""
    band = {"band": "Same Again", "members": [{"name": "Sam", "roles": ["bass"]}]}
    return [{**band, "fights": fights, "wins": wins, **more} for _ in range(cards)]


class Table:
    """A has drawn. A hand that is not given is `b1 b2 b3`, and a deck is nine cards of no fights."""

    rules = 2
    """The version of a table that names none. The `rules` fixture changes it."""

    def __init__(self, players=3, decks=None, rules=None, **given):
        self.game = GAMES[rules or self.rules]
        hands = [given.pop(name, f"{name}1 {name}2 {name}3".lower()) for name in NAMES[:players]]
        self.match = self.game.start(players, seed=1, **given)
        state = self.match._state
        state.hands = list(map(pile, hands))
        usual = [" ".join(f"{letter}{'0' * n}" for n in range(1, 10)) for letter in "vwxyz"[:players]]
        state.decks = [by_id(pile(deck)) for deck in decks or usual]
        state.first, state.active, state.waiting = A, A, (A,)

    def view(self, seat=None):
        return self.match.view(seat)

    def preview(self, seat):
        return self.game._rules.preview(self.view(seat))

    @property
    def phase(self):
        return self.view().phase

    @property
    def actors(self):
        return self.match.actors()

    def hand(self, seat):
        return names(self.view(seat).hand)

    def can(self, seat):
        return {action.type for action in self.match.legal(seat)}

    def play(self, seat, *move):
        self.before = self.match.copy()
        self.events = self.match.play(seat, *move)

    def told(self, seat, kind):
        """The last move's events of that type, as the seat saw them."""
        return [event.seen_by(seat) for event in self.events if event.type == kind]

    def offer(self, name, seat=A):
        self.play(seat, act.Offer(name))
        return self

    def bid(self, seat, cards="", blind=0, promise=""):
        terms = [*map(act.AddCard, cards.split()), *[act.AddBlind()] * blind, act.Promise(promise)]
        self.play(seat, act.ClearDraft(), *terms, act.MakeBid())
        return self

    def taking(self, bidder):
        [bid] = [bid for bid in self.view().auction.bids if bid.seat == bidder]
        return act.TakeBid(bidder, bid.revision)

    def decline(self):
        self.play(self.view().active, act.DeclineAll())
        return self

    def take(self, bidder):
        self.play(self.view().active, self.taking(bidder))
        return self

    def discard(self, seat, cards):
        self.play(seat, *map(act.Discard, cards.split()))
        return self

    def end_turn(self):
        """Discards the newest cards, if any must go. Returns whose turn it was."""
        seat = self.view().active
        going = () if self.view().trade_only else self.view(seat).hand[5:]
        self.play(seat, *[act.Discard(card.id) for card in going], act.EndTurn())
        return seat

    def call(self):
        self.play(self.view().active, act.CallDeadline())
        return self

    def play_out(self):
        """Ends turns until there are none left. Returns who had them."""
        seats = []
        while self.phase in ("turn", "discard"):
            seats.append(self.end_turn())
        return seats

    def pitch(self, *seats):
        """Those seats, or else all that have yet to, in turn."""
        for seat in seats or [seat for seat in self.view().contenders if self.can(seat)]:
            casts = [act.Cast(card.id, 0) for card in self.view(seat).hand]
            self.play(seat, *casts, act.NameBand(f"The {NAMES[seat]}s"), act.Pitch("We rock."))
        return self

    def vote(self, choices):
        """`"BCA"` is A for B, B for C and C for A."""
        for seat, choice in enumerate(choices):
            self.play(seat, act.Vote(NAMES.index(choice)))
        return self


def lining_up(players=3, **given):
    """A has called Deadline with two cards, and the last round is over."""
    table = Table(players, A="a50 e50", **given).call()
    table.play_out()
    return table


def voting(players=3, **given):
    return lining_up(players, **given).pitch()


def playoff(**given):
    """A and B tie twice at a table of four."""
    return voting(4, **given).vote("BAAB").vote("BAAB")
