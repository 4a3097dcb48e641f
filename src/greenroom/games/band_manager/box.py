"""An edition unpacked: every card and slot by name, and the actions on them, built once."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from greenroom.games.band_manager.actions import DraftBadge, DraftCard, Lay
from greenroom.games.band_manager.edition import SUITS, Edition, Pays, Pile, Suit
from greenroom.kernel.parts import Data

Kind: TypeAlias = Suit | Literal["fan", "passion"]
Column: TypeAlias = Suit | Literal["fan"]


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


@dataclass(frozen=True, slots=True)
class Components(Data):
    cards: dict[str, Card]
    slots: dict[str, Slot]
    fans_to_win: int
    hand_limit: int


class Box:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition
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
        self.needs = tuple(tuple(s.id for s in slots if s.level <= top) for top in range(self.levels + 1))
        """The slots that a tour of each level fills."""

        self.fits = {c.id: tuple(s.id for s in slots if s.takes(c)) for c in self.cards.values()}
        self.lays = {card: tuple(Lay(card, slot) for slot in fits) for card, fits in self.fits.items()}
        self.drafts = {
            card: tuple(DraftCard(card, slot) for slot in fits) for card, fits in self.fits.items()
        }
        self.draft_badges = tuple(DraftBadge(slot.id) for slot in slots if slot.column != "fan")

    def fans_in(self, cards: Iterable[str]) -> int:
        return sum(map(self.fans.__getitem__, cards))

    def card(self, card: str, *, nsfw: bool) -> Card:
        """The card as it is printed in a game with or without the NSFW cards."""
        return self.nsfw_cards[card] if nsfw and card in self.nsfw_cards else self.cards[card]

    def components(self) -> Components:
        return Components(self.cards, self.slots, self.edition.fans_to_win, self.edition.hand_limit)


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
