"""Positions for the bots, whose cards are given by their roles and records. Seat 0 has the turn."""

from itertools import count

import greenroom
from greenroom.games.rockening.bots.evaluator import evaluator_for
from greenroom.games.rockening.edition.cards import Card, Member
from greenroom.games.rockening.rules import actions as act
from greenroom.games.rockening.rules.options import Agreed

GAME = greenroom.load("rockening")
CORE = ("vocals", "guitar", "bass", "drums")
_numbers = count()


def appeal(parts, theme):
    return evaluator_for(GAME._rules.ruleset, Agreed(theme)).appeal(parts)


def card(roles, fights=4, wins=0, genre=None, name=None):
    """A member for each role."""
    number = next(_numbers)
    members = tuple(Member(f"Player {number} of {role}", (role,)) for role in roles.split())
    return Card(name or f"Band {number}", members, fights, wins, (genre,) if genre else (), id=f"id{number}")


def quartet(fights=4, wins=0):
    return [card(role, fights, wins) for role in CORE]


def table(*hands, **options):
    """Three seats with these hands, and decks of one dull card each."""
    match = GAME.start(3, seed=1, **options)
    state = match._state
    state.hands = [tuple(hand) for hand in (*hands, quartet(), quartet())][:3]
    state.decks = [(card("vocals"),) for _ in range(3)]
    state.active, state.waiting = 0, (0,)
    return match


def auction(hand, offered, *bids):
    """Seat 0 offers a card. Seats 1 and 2 bid the cards, the number of blind cards or the promise given."""
    shown = [[part for part in bid if isinstance(part, Card)] for bid in bids]
    match = table([*hand, offered], *([*cards, card("vocals")] for cards in shown))
    match._state.decks[1] = tuple(card("vocals", 1) for _ in range(9))
    match.play(0, act.Offer(offered.id))
    for seat, bid in enumerate(bids, 1):
        for part in bid:
            if isinstance(part, int):
                match.play(seat, *[act.AddBlind()] * part)
            else:
                match.play(seat, act.Promise(part) if isinstance(part, str) else act.AddCard(part.id))
        match.play(seat, act.MakeBid())
    return match


def closing(*hands, **options):
    """The last round is over, and each seat has those cards."""
    match = table(*hands, **options)
    match._state.decks = [()] * 3
    for seat in (0, 2, 1):
        match.play(seat, act.EndTurn())
    return match


def after_trading(hand, deck=None, **options):
    match = table(hand, **options)
    match._state.phase = "discard"
    if deck:
        match._state.decks = [tuple(deck), *[tuple(card("vocals") for _ in range(9)) for _ in range(2)]]
    return match


def for_sale(offered, hand, deck=()):
    """Seat 0 offers a card to seat 1, who has that hand and deck."""
    match = table([*quartet(), offered], hand)
    match._state.decks[1] = tuple(deck)
    match.play(0, act.Offer(offered.id))
    return match
