"""The Rockening's numbered actions and observations.

Decks differ from table to table, so an observation describes a card by its figures and roles, and an action
names it by its place in the hand: `#1` is the first.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import product
from typing import Any, get_args

from greenroom.games.rockening.edition.cards import MOST_MEMBERS, Card, Member
from greenroom.games.rockening.edition.roles import CORE_ROLES, role_of
from greenroom.games.rockening.edition.schema import HAND_LIMIT
from greenroom.games.rockening.edition.themes import Theme
from greenroom.games.rockening.rules.terms import (
    AUCTION_ACTIONS,
    LINE_UP_CHANGES,
    NO_DRAFT,
    BallotKind,
    LineUp,
    Part,
    Phase,
    Stage,
    SuperBand,
)
from greenroom.games.rockening.rules.view import RockView
from greenroom.kernel.hooks.features import Features, Observation, multi_hot, one_hot, scaled

_ACTIONS_WITHOUT_FIELDS = (
    "decline_all end_turn call_deadline add_blind remove_blind promise clear_draft make_bid pass "
    "name_band pitch"
)
HAND_PLACES = 16
"""How many cards of a hand are described one by one. Only a large blind bid makes a hand bigger."""
_MEMBER_PLACES = 8
_ROLES = len(CORE_ROLES) + 1


class RockFeatures(Features[RockView]):
    def __init__(self, rules: Any, opening: RockView) -> None:
        super().__init__(rules, opening)
        self._options = opening.options
        self._deadline, self._version = opening.deadline, opening.rules
        self._traits = lru_cache(maxsize=4096)(partial(_traits, opening.options.read_theme()))
        decks = [p.hand_size + p.deck_size + p.discard_count + len(p.flipped) for p in opening.players]
        self._cards, self.deck_size = sum(decks), max(decks)

    def action_names(self) -> Iterator[str]:
        yield from _ACTIONS_WITHOUT_FIELDS.split()
        yield from (f"{kind} {other}" for kind, other in product(("take_bid", "vote"), self.other_seats()))
        for place, member in product(range(1, self._options.band_size + 1), range(MOST_MEMBERS)):
            yield f"cast #{place} {member}"
        for place in range(1, self._cards + 1):
            yield from (f"{kind} #{place}" for kind in ("offer", "discard", "add_card", "remove_card"))

    def field_text(self, view: RockView, field: str, value: Any) -> str:
        if field == "card":
            return f"#{[card.id for card in view.hand].index(value) + 1}"
        return super().field_text(view, field, value)

    def max_actions(self) -> int:
        rounds = self._options.round_limit + 1 + self._options.playoff_limit
        # A turn has an auction for each card in hand, and a round at most one line-up and two ballots.
        auctions = self._cards if self._version > 1 else 1
        turn = auctions * self.players * AUCTION_ACTIONS + LINE_UP_CHANGES + 2 * HAND_LIMIT
        return rounds * self.players * turn + self._cards

    def observation(self, view: RockView) -> Observation:
        seats, auction = self.seats(view), view.auction
        draft = auction.draft if auction else NO_DRAFT
        hand = _padded(view.hand, HAND_PLACES)
        return {
            "phase": one_hot(view.phase, get_args(Phase)),
            "stage": one_hot(view.stage, get_args(Stage)),
            "ballot": one_hot(view.ballot, get_args(BallotKind)),
            "turn": self.turn(view.has_discarded, view.turns, view.playoffs),
            "hand": [number for card in hand for number in self.pile([card] if card else [], 1)],
            "hand_total": self.pile(view.hand, HAND_LIMIT),
            "deck": self.pile(view.deck, self.deck_size),
            "players": [number for seat in seats for number in self._player(view, seat)],
            "on_offer": self.pile([auction.card] if auction else [], 1),
            "bids": [number for seat in seats for number in self._bid(view, seat)],
            "draft": [
                *multi_hot(draft.cards, [card and card.id for card in hand]),
                *scaled([draft.blind], HAND_LIMIT),
                *scaled([auction.actions_left if auction else 0], AUCTION_ACTIONS),
            ],
            "members": list(self.members(view.hand, view.line_up)),
            "line_up": [
                float(view.line_up.name is not None),
                *scaled([view.line_up.changes_left], LINE_UP_CHANGES),
            ],
        }

    def turn(self, has_discarded: bool, turns: int, playoffs: int) -> list[float]:
        return [
            float(has_discarded),
            *scaled([turns], self.players * self._options.round_limit),
            *scaled([playoffs], self._options.playoff_limit),
        ]

    def _player(self, view: RockView, seat: int) -> Iterator[float]:
        player = view.players[seat]
        for group in (view.actors, view.to_play, view.contenders, (view.active,), (view.caller,)):
            yield float(seat in group)
        yield from scaled([player.hand_size], HAND_PLACES)
        yield from scaled([player.deck_size, player.discard_count], self.deck_size)
        yield from scaled([view.scores[seat]], self.players)
        yield from self.pile(player.held, HAND_LIMIT) + self.pile(player.maybe_held, HAND_LIMIT)
        yield from self.band(view.bands, seat)

    def band(self, bands: Iterable[SuperBand], seat: int) -> Iterator[float]:
        parts: Sequence[Part] = next((band.parts for band in bands if band.seat == seat), ())
        yield from self.pile([part.card for part in parts], HAND_LIMIT)
        yield from _roles(part.role for part in parts)

    def _bid(self, view: RockView, seat: int) -> Iterator[float]:
        auction = view.auction
        bid = next((bid for bid in auction.bids if bid.seat == seat), None) if auction else None
        yield from (float(bid is not None), float(auction is not None and seat in auction.passed))
        yield from self.pile(bid.cards if bid else (), HAND_LIMIT)
        yield from scaled([bid.blind if bid else 0], HAND_LIMIT)

    def members(self, hand: Sequence[Card], line_up: LineUp) -> Iterator[float]:
        """For those who could be in the band: their usual role, and whether they are cast."""
        cast = {(part.card.id, part.member) for part in line_up.parts}
        for card in _padded(hand, self._options.band_size):
            members: Sequence[Member] = card.members[:_MEMBER_PLACES] if card else ()
            for place, member in enumerate(members):
                yield from (*_roles(member.roles[:1]), float((card and card.id, place) in cast))
            yield from [0.0] * (_ROLES + 1) * (_MEMBER_PLACES - len(members))

    def pile(self, cards: Sequence[Card], full: int) -> list[float]:
        """How many cards, how many fit the theme and can fill each role, and their fights and wins."""
        if not cards:
            return [0.0] * (_ROLES + 4)
        traits = [self._traits(card) for card in cards]
        counts = len(cards), *map(sum, zip(*traits, strict=True))
        record = sum(card.fights for card in cards), sum(card.wins for card in cards)
        return scaled(counts, full) + scaled(record, self._deadline * max(1, 2 * full / HAND_LIMIT))


def _traits(theme: Theme, card: Card) -> list[float]:
    return [float(theme.fit(card) > 0), *_roles(role for member in card.members for role in member.roles)]


def _padded(cards: Sequence[Card], count: int) -> list[Card | None]:
    return [*cards, *[None] * count][:count]


def _roles(roles: Iterable[str]) -> list[float]:
    """Each core role, and then any other."""
    played = set(map(role_of, roles))
    return [*multi_hot(played, CORE_ROLES), float(not played.issubset(CORE_ROLES))]
