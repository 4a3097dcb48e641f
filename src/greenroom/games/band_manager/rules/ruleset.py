"""The edition and rules version of a match, with every card, slot and action on them built once."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from typing import Literal, TypeAlias

from greenroom.games.band_manager.edition.schema import PLAYERS, SUITS, Edition, Pays, Pile, Suit
from greenroom.games.band_manager.rules.actions import (
    AskForBadge,
    AskForCard,
    DraftBadge,
    DraftCard,
    Lay,
    PlaceBadge,
    TakeBack,
    UndraftCard,
)
from greenroom.games.band_manager.rules.crew import Abilities, Role, abilities
from greenroom.kernel.memo import Memo
from greenroom.kernel.parts import Data
from greenroom.kernel.rules import BaseRuleset

Kind: TypeAlias = Suit | Literal["fan", "passion"]
Column: TypeAlias = Suit | Literal["fan"]
Places: TypeAlias = tuple[Sequence[DraftCard | Lay], Mapping[str, range]]
"""Each card of a hand in each slot that takes it, and which of those actions are each card's."""


@dataclass(frozen=True, slots=True)
class Card(Data):
    id: str
    """Kind, value and which copy, as in `hype-2-1`."""
    kind: Kind
    value: int
    title: str


@dataclass(frozen=True, slots=True)
class Slot(Data):
    id: str
    """Column and level, as in `gear-2`."""
    column: Column
    level: int
    pays: Pays

    def __str__(self) -> str:
        return f"level {self.level} {self.column}"

    def takes(self, card: Card) -> bool:
        return card.kind == self.column or (card.kind == "passion" and self.column != "fan")

    def is_left_of(self, card: Card) -> bool:
        """Whether it is in the column just left of a career card's own."""
        suits = card.kind in SUITS and self.column in SUITS
        return suits and SUITS.index(card.kind) - SUITS.index(self.column) == 1


class Ruleset(BaseRuleset[Edition]):
    def __init__(self, edition: Edition, version: int) -> None:
        super().__init__(edition, version)
        self.badge_optional = version >= 2
        """Whether a guest may go without a badge."""
        self.rebuilds_at_once = version >= 2
        """Whether a deck is rebuilt as its last card is drawn, and not when the next is needed."""
        self.guests_propose_names = version >= 2
        self.memo = Memo()
        passion = _cards("passion", edition.passion)
        career = [card for pile in edition.career for card in _cards(pile.suit, pile)]
        fans = [card for pile in edition.fans for card in _cards("fan", pile)]
        self.cards = {card.id: card for card in (*passion, *career, *fans)}
        piles: list[tuple[Kind, Pile]] = [("passion", edition.passion)]
        piles += [(pile.suit, pile) for pile in edition.career]
        piles += [("fan", pile) for pile in edition.fans]
        self.nsfw_cards = {card.id: card for kind, pile in piles for card in _nsfw_cards(kind, pile)}
        """Each takes the id of the card that it replaces, so only the title differs."""
        self.passion_cards = tuple(card.id for card in passion)
        self.career_cards = tuple(card.id for card in career)
        self.fan_cards = tuple(card.id for card in fans)
        self.fans = {card.id: card.value if card.kind == "fan" else 0 for card in self.cards.values()}

        slots = []
        for level, row in enumerate(reversed(edition.grid), 1):
            slots += [
                Slot(f"{suit}-{level}", suit, level, pays) for suit, pays in zip(SUITS, row, strict=True)
            ]
            if level > 1:
                slots.append(Slot(f"fan-{level}", "fan", level, "null"))
        self.slots = {slot.id: slot for slot in slots}
        """From level 1 upward, hype first."""
        self.levels = len(edition.grid)
        self.columns: dict[str, list[str]] = {
            suit: [s.id for s in slots if s.column == suit] for suit in SUITS
        }
        self.level_of = {slot.id: slot.level for slot in slots}
        self.pick_rank = {slot.id: SUITS.index(slot.column) for slot in slots if slot.column != "fan"}
        """By the slot of a badge. The lowest picks first."""
        self._needs: dict[tuple[int, int], tuple[str, ...]] = {}
        self.full_sizes = {len(self.needs(level)) for level in range(1, self.levels + 1)}
        self.abilities: Callable[[tuple[Role, ...]], Abilities] = cache(partial(abilities, edition))

        self.fits = {c.id: tuple(s.id for s in slots if s.takes(c)) for c in self.cards.values()}
        self.stand_in_slots = {
            c.id: tuple(s.id for s in slots if s.is_left_of(c)) for c in self.cards.values()
        }
        """Where only the Understudy can put each card."""
        self.lays = {card: tuple(Lay(card, slot) for slot in fits) for card, fits in self.fits.items()}
        self.drafts = {
            card: tuple(DraftCard(card, slot) for slot in fits) for card, fits in self.fits.items()
        }
        self.take_backs = {slot: TakeBack(slot) for slot in self.slots}
        self.undrafts = {slot: UndraftCard(slot) for slot in self.slots}
        badges = [DraftBadge(slot.id) for slot in slots if slot.column != "fan"]
        self.draft_badges = {
            drafted: tuple(badge for badge in badges if badge.slot != drafted or self.badge_optional)
            for drafted in (None, *self.slots)
        }
        """By the slot that the badge is drafted for. Where a badge is optional, that slot again clears it."""
        self.place_badges = {badge.slot: PlaceBadge(badge.slot) for badge in badges}
        self.asks_for_cards = [
            {slot: AskForCard(seat, slot) for slot in self.slots} for seat in range(PLAYERS[-1])
        ]
        self.asks_for_badges: list[dict[Column | None, list[AskForBadge]]] = [
            {
                chosen: [AskForBadge(seat, suit) for suit in SUITS if suit != chosen]
                for chosen in (None, *SUITS)
            }
            for seat in range(PLAYERS[-1])
        ]
        """By seat, and by the column that it has chosen already."""
        # A hand is the same for many actions of a negotiation.
        self.drafts_of = lru_cache(maxsize=256)(self._drafts_of)
        self.lays_of = lru_cache(maxsize=256)(self._lays_of)

    def _drafts_of(self, *cards: str) -> Places:
        return _places(cards, self.drafts)

    def _lays_of(self, cards: tuple[str, ...], taken: tuple[str, ...]) -> Places:
        if not taken:
            return _places(cards, self.lays)
        return _places(cards, {c: [lay for lay in self.lays[c] if lay.slot not in taken] for c in cards})

    def needs(self, level: int, free_rows: int = 0) -> tuple[str, ...]:
        """The slots that a tour of that level fills, if so many top rows need no fan card."""
        if (level, free_rows) not in self._needs:
            self._needs[level, free_rows] = tuple(
                slot.id
                for slot in self.slots.values()
                if slot.level <= level - free_rows * (slot.column == "fan")
            )
        return self._needs[level, free_rows]

    def column_of(self, badge: str | None) -> Column | None:
        """The column of a badge's slot, if there is a badge."""
        return self.slots[badge].column if badge else None

    def fans_in(self, cards: Iterable[str]) -> int:
        return sum(map(self.fans.__getitem__, cards))

    def card(self, card: str, *, nsfw: bool) -> Card:
        """The card as it is printed in a game with or without the NSFW cards."""
        return self.nsfw_cards[card] if nsfw and card in self.nsfw_cards else self.cards[card]


def _places(cards: Iterable[str], by_card: Mapping[str, Sequence[DraftCard | Lay]]) -> Places:
    actions: list[DraftCard | Lay] = []
    spans = {}
    for card in cards:
        start = len(actions)
        actions += by_card[card]
        spans[card] = range(start, len(actions))
    return actions, spans


def _cards(kind: Kind, pile: Pile) -> list[Card]:
    titles = pile.titles or (kind.capitalize(),)
    return [
        Card(f"{kind}-{pile.value}-{copy + 1}", kind, pile.value, titles[copy % len(titles)])
        for copy in range(pile.count)
    ]


def _nsfw_cards(kind: Kind, pile: Pile) -> list[Card]:
    """They replace the pile's last cards."""
    replaced = _cards(kind, pile)[pile.count - len(pile.nsfw) :]
    return [replace(card, title=title) for card, title in zip(replaced, pile.nsfw, strict=True)]
