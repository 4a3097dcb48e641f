"""The whole state of a match. Piles are tuples of frozen cards, so copies and views share them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple, TypeAlias

from greenroom.games.rockening.edition.cards import Card
from greenroom.games.rockening.rules.options import Agreed
from greenroom.games.rockening.rules.ruleset import Ruleset
from greenroom.games.rockening.rules.terms import (
    BallotKind,
    Bid,
    CastVote,
    Draft,
    LineUp,
    Phase,
    Result,
    Stage,
    SuperBand,
)
from greenroom.kernel.chance import Chance
from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.memo import Memo
from greenroom.kernel.parts import State

Pile: TypeAlias = tuple[Card, ...]


class Sighting(NamedTuple):
    """A card seen in a hand. It outlasts a discard, since nobody else sees which card went."""

    card: Card
    witness: int | None
    """The one other seat that saw it, or None for everybody."""
    discards: int
    """How many discards its holder had made by then."""


@dataclass(slots=True)
class Auction:
    card: Card
    unanswered: tuple[int, ...]
    bids: list[Bid | None]
    drafts: list[Draft]
    actions_left: list[int]

    def copy(self) -> "Auction":
        return Auction(self.card, self.unanswered, self.bids[:], self.drafts[:], self.actions_left[:])


@dataclass(slots=True, kw_only=True)
class RockState(State):
    ruleset: Ruleset
    options: Agreed
    deadline: int
    """The fights that allow the call."""
    phase: Phase = "turn"
    stage: Stage = "open"
    waiting: tuple[int, ...] = ()
    first: int = 0
    active: int = 0
    has_discarded: bool = False
    offered: tuple[str, ...] = ()
    """The cards put up for trade in this turn."""
    trade_only: bool = False
    """Whether this turn is that of a player who is out of the playoff."""
    decks: list[Pile]
    """Each is sorted by id, so that its order gives nothing away."""
    hands: list[Pile]
    discards: list[Pile]
    flipped: list[Pile]
    sightings: list[tuple[Sighting, ...]]
    auction: Auction | None = None
    revisions: int = 0
    """The last number given to a bid. None is used twice in a game."""
    caller: int | None = None
    to_play: tuple[int, ...] = ()
    """Who has a turn after this one, in the last round or a playoff."""
    contenders: tuple[int, ...] = ()
    """Who can still win once Deadline is called, in turn order from the caller."""
    playoffs: int = 0
    line_ups: list[LineUp]
    bands: tuple[SuperBand, ...] = ()
    presented: tuple[int, ...] = ()
    """Whose bands have been shown in this round."""
    ballot: BallotKind | None = None
    votes: list[CastVote | None]
    results: tuple[Result, ...] = ()
    viewed: Memo = field(default_factory=Memo, compare=False, repr=False)
    """The parts of the last views, which the next ones reuse."""

    def copy(self) -> "RockState":
        return RockState(
            players=self.players,
            turns=self.turns,
            ballots=self.ballots,
            winners=self.winners,
            ending=self.ending,
            ruleset=self.ruleset,
            options=self.options,
            deadline=self.deadline,
            phase=self.phase,
            stage=self.stage,
            waiting=self.waiting,
            first=self.first,
            active=self.active,
            has_discarded=self.has_discarded,
            offered=self.offered,
            trade_only=self.trade_only,
            decks=self.decks[:],
            hands=self.hands[:],
            discards=self.discards[:],
            flipped=self.flipped[:],
            sightings=self.sightings[:],
            auction=self.auction.copy() if self.auction else None,
            revisions=self.revisions,
            caller=self.caller,
            to_play=self.to_play,
            contenders=self.contenders,
            playoffs=self.playoffs,
            line_ups=self.line_ups[:],
            bands=self.bands,
            presented=self.presented,
            ballot=self.ballot,
            votes=self.votes[:],
            results=self.results,
            viewed=self.viewed.copy(),
        )

    def draw(self, seat: int, chance: Chance) -> Card:
        deck = self.decks[seat]
        ids = [card.id for card in deck]
        place = ids.index(chance.draw(ids[:], "deck", seat))
        self.decks[seat] = deck[:place] + deck[place + 1 :]
        return deck[place]

    def in_hand(self, seat: int, card_id: str) -> Card:
        for card in self.hands[seat]:
            if card.id == card_id:
                return card
        raise IllegalMove("That card is not in your hand.")

    def show(self, seat: int, cards: Iterable[Card], witness: int | None = None) -> None:
        """Note that these cards have been seen in that seat's hand."""
        discards, seen = len(self.discards[seat]), {it.card.id: it for it in self.sightings[seat]}
        for card in cards:
            seen[card.id] = Sighting(card, witness, discards)
        self.sightings[seat] = tuple(seen.values())

    def stop_waiting_for(self, seat: int) -> None:
        self.waiting = tuple([other for other in self.waiting if other != seat])


@cache
def turn_order(start: int, players: int) -> tuple[int, ...]:
    """Every seat, from that one. Play passes to the right, which is the next lower seat."""
    return tuple((start - step) % players for step in range(players))


def fights_in(cards: Iterable[Card]) -> int:
    return sum([card.fights for card in cards])


def without(cards: Pile, gone: Card) -> Pile:
    return tuple([card for card in cards if card.id != gone.id])


def by_id(cards: Iterable[Card]) -> Pile:
    return tuple(sorted(cards, key=lambda card: card.id))
