"""The pieces `grid`, `members` and `draft` of Band Manager's observations, which are mostly zeros."""

from array import array
from collections.abc import Callable, Iterable

from greenroom.games.band_manager.edition.schema import SUITS
from greenroom.games.band_manager.rules.ruleset import Card, Ruleset
from greenroom.games.band_manager.rules.state import Tour

_FIGURES = 3
"""The numbers that describe a card on a slot."""
_STANDINGS = 5
"""Whether a seat is the manager, is a guest, has agreed, has yet to answer and is out of actions."""


class TourPieces:
    def __init__(self, ruleset: Ruleset, players: int, figures: Callable[[Card], Iterable[float]]) -> None:
        self._figures = {card.id: array("f", figures(card)) for card in ruleset.cards.values()}
        self._slots = {slot: place for place, slot in enumerate(ruleset.slots)}
        slots = len(self._slots)
        self._cards = _FIGURES * slots
        terms = self._cards + slots
        # Where each part starts, within a member's numbers.
        self._badge = _STANDINGS + slots
        self._offer = self._badge + slots
        self._asked_slot = self._offer + terms
        self._asked_column = self._asked_slot + slots
        member = self._asked_column + len(SUITS)
        self._members = [
            [self._cards + (other - seat) % players * member for other in range(players)]
            for seat in range(players)
        ]
        """By observer, where each seat's numbers start."""
        self._draft = self._cards + players * member
        self._zeros = array("f", [0]) * (self._draft + terms)

    def seen_by(self, tour: Tour | None, seat: int) -> bytes:
        if tour is None:
            return self._zeros.tobytes()
        numbers, members, slots = self._zeros[:], self._members[seat], self._slots
        spent = [other for other, left in enumerate(tour.actions_left) if not left]
        for place, group in enumerate(((tour.manager,), tour.guests, tour.agreed, tour.unanswered, spent)):
            for other in group:
                numbers[members[other] + place] = 1
        for slot, placed in tour.grid.items():
            self._put(numbers, 0, slot, placed.card)
            numbers[members[placed.seat] + _STANDINGS + slots[slot]] = 1
        for other, slot in tour.badges.items():
            numbers[members[other] + self._badge + slots[slot]] = 1
        for other, offer in tour.offers.items():
            start = members[other] + self._offer
            for placed in offer.cards:
                self._put(numbers, start, placed.slot, placed.card)
            if offer.badge:
                numbers[start + self._cards + slots[offer.badge]] = 1
        for other, request in tour.asked.items():
            if request.slot:
                numbers[members[other] + self._asked_slot + slots[request.slot]] = 1
            if request.column:
                numbers[members[other] + self._asked_column + SUITS.index(request.column)] = 1
        for slot, card in tour.drafted_cards[seat].items():
            self._put(numbers, self._draft, slot, card)
        if badge := tour.drafted_badges[seat]:
            numbers[self._draft + self._cards + slots[badge]] = 1
        return numbers.tobytes()

    def _put(self, numbers: "array[float]", start: int, slot: str, card: str) -> None:
        at = start + _FIGURES * self._slots[slot]
        numbers[at : at + _FIGURES] = self._figures[card]
