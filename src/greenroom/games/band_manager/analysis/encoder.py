"""Band Manager's observations and masks from the state. `features.py` gives the layout."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, filterfalse
from typing import get_args

from greenroom.games.band_manager.analysis.features import ARRANGING, MOST_ARRANGING, BandFeatures
from greenroom.games.band_manager.analysis.tour_pieces import TourPieces
from greenroom.games.band_manager.rules import flow
from greenroom.games.band_manager.rules.crew import Role
from greenroom.games.band_manager.rules.phases.placements import Placements
from greenroom.games.band_manager.rules.phases.turn import MOST_TURNS
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.state import NEGOTIATION_ACTIONS, BandState, Phase, hands_are_hidden
from greenroom.games.band_manager.rules.terms import Offer
from greenroom.kernel.hooks.encoder import Choices, Encoder, Shares, packed
from greenroom.kernel.hooks.features import multi_hot, one_hot
from greenroom.kernel.memo import Memo
from greenroom.kernel.parts import Action

_TURNS, _ARRANGING_LEFT = Shares(MOST_TURNS), Shares(MOST_ARRANGING)


@dataclass(slots=True)
class _Player:
    made_from: object
    own_fans: bytes
    fans: bytes
    """As the others see them."""
    numbers: bytes


class BandEncoder(Encoder[BandFeatures, BandState]):
    def __init__(self, features: BandFeatures) -> None:
        super().__init__(features)
        self._ruleset = ruleset = features.ruleset
        self._memo = Memo()
        self._unseen: set[str] = set()
        self._kept: dict[int, _Player] = {}
        """By seat, while those cards are the unseen ones."""
        self._tour = TourPieces(ruleset, features.players, features.figures)
        cached = lru_cache(maxsize=4096)
        self._head, self._piles = cached(self._pack_head), cached(self._pack_piles)
        self._holdings, self._card_words = cached(self._pack_holdings), cached(self._spell_cards)
        self._fans, self._picks = Shares(ruleset.edition.fans_to_win), Shares(len(ruleset.slots))
        self._career_deck, self._fan_deck = Shares(len(ruleset.career_cards)), Shares(len(ruleset.fan_cards))
        self._in_a_row = Shares(features.players)
        self._words = [set(name.split()) for name in self.numbers]
        self._finishing = {
            number for name, number in self.numbers.items() if name.split()[0] not in ARRANGING
        }
        for seat, seats in enumerate(self.seats):
            self.number_in_advance(_ready_made(ruleset, seats[1:]), seat)

    def choices(self, state: BandState, seat: int) -> Choices:
        legal, cards = flow.legal(state, seat), self._card_names(state, seat)
        if not isinstance(legal, Placements):
            return self.choices_among(legal, seat, cards)
        (places, spans), placed, undo, others = legal.parts()
        done = [places[at] for slot, card in placed.items() for at in spans[card] if places[at].slot == slot]
        listed = [*others, *[undo[action.slot] for action in done]]
        numbers = self.numbers_of(listed, seat, cards)
        if _arranging_left(state, seat):
            # Like cards fit the same slots, so these numbers hold however such cards swap their names.
            mask = self._memo.get(seat, places, lambda: self.mask_of(self.numbers_of(places, seat, cards)))[:]
            for number in self.numbers_of(done, seat, cards):
                mask[number] = 0
            for number in numbers:
                mask[number] = 1
        else:
            mask = self.mask_of(self._finishing.intersection(numbers))

        def find(number: int) -> Action | None:
            if number in numbers:
                return listed[numbers.index(number)]
            # Of a hand's hundreds of places, only those in the name are tried.
            words = self._words[number]
            named = [
                legal[at]
                for card in cards
                if cards[card] in words
                for at in spans[card]
                if places[at].slot in words
            ]
            return named[0] if self.numbers_of(named, seat, cards) == [number] else None

        return mask, find

    def _card_names(self, state: BandState, seat: int) -> dict[str, str]:
        tour, pile_of = state.tour, self.features.pile_of
        laid = {placed.card for placed in tour.grid.values() if placed.seat == seat} if tour else set()
        drafted = set(tour.drafted_cards[seat].values()) if tour else set()
        cards = sorted(tour.pot if tour and state.phase == "divide" else [*state.hands[seat], *laid])
        # Laying and drafting only change which of the like cards has which word.
        words = self._card_words(*cards)
        for last in filter(None, (laid, drafted)):
            cards.sort(key=last.__contains__)
        cards.sort(key=pile_of.__getitem__)
        return dict(zip(cards, words, strict=True))

    def _spell_cards(self, *cards: str) -> list[str]:
        by_pile = sorted(cards, key=self.features.pile_of.__getitem__)
        return [*self.features.names_by_pile(by_pile).values()]

    def observation(self, state: BandState, seat: int) -> bytearray:
        seats, tour = self.seats[seat], state.tour
        players = self._players(state)
        parts = [self._head(seat, state.phase, state.active, state.swap_with, flow.actors(state))]
        parts += [players[other].own_fans if other == seat else players[other].fans for other in seats]
        parts.append(self._piles(*state.hands[seat]))
        parts += [players[other].numbers for other in seats]
        parts += (
            self._career_deck[len(state.career_deck)],
            self._fan_deck[len(state.fan_deck)],
            self._piles(*state.career_discards, *state.fan_discards, *state.boxed),
            self._in_a_row[state.passes],
            self._in_a_row[state.fanless_turns],
            self._in_a_row[state.idle_turns],
            _TURNS[state.turns],
            self._tour.seen_by(tour, seat),
            _ARRANGING_LEFT[_arranging_left(state, seat)],
            self._piles(*tour.pot) if tour else self._piles(),
            self._picks[tour.picks if tour else 0],
        )
        return bytearray().join(parts)

    def _players(self, state: BandState) -> list[_Player]:
        hidden = hands_are_hidden(state.options, state.phase)
        offers = state.tour.offers if state.tour and hidden else {}
        if state.unseen != self._unseen:
            self._unseen, self._kept = state.unseen.copy(), {}
        players = []
        for seat, hand in enumerate(state.hands):
            inputs = hand[:], state.banked[seat], state.crews[seat], hidden, offers.get(seat)
            player = self._kept.get(seat)
            if player is None or player.made_from != inputs:
                player = self._kept[seat] = self._player(*inputs)
            players.append(player)
        return players

    def _player(
        self,
        hand: list[str],
        banked: tuple[str, ...],
        crew: tuple[Role, ...],
        hidden: bool,
        offer: Offer | None,
    ) -> _Player:
        in_hand, in_bank = self._ruleset.fans_in(hand), self._ruleset.fans_in(banked)
        offered = [placed.card for placed in offer.cards] if offer else []
        shown = filter(offered.__contains__, hand) if hidden else filterfalse(self._unseen.__contains__, hand)
        return _Player(
            made_from=(hand, banked, crew, hidden, offer),
            own_fans=self._fans[in_hand + in_bank],
            fans=self._fans[in_bank if hidden else in_hand + in_bank],
            numbers=self._piles(*shown) + self._holdings(len(hand), banked, crew),
        )

    def _pack_head(
        self, seat: int, phase: Phase, active: int, swap_with: int | None, actors: tuple[int, ...]
    ) -> bytes:
        seats = self.seats[seat]
        whose = one_hot(active, seats) + one_hot(swap_with, seats) + multi_hot(actors, seats)
        return packed(one_hot(phase, get_args(Phase)) + whose)

    def _pack_piles(self, *cards: str) -> bytes:
        return packed(self.features.piles(cards))

    def _pack_holdings(self, hand_size: int, banked: tuple[str, ...], crew: tuple[Role, ...]) -> bytes:
        return packed(self.features.holdings(hand_size, banked, crew))


def _ready_made(ruleset: Ruleset, others: Iterable[int]) -> Iterator[Action]:
    """Those that `legal` lists by the dozen."""
    yield from (*ruleset.take_backs.values(), *ruleset.undrafts.values())
    yield from (*ruleset.place_badges.values(), *ruleset.draft_badges[None])
    for other in others:
        yield from ruleset.asks_for_cards[other].values()
        yield from chain(*ruleset.asks_for_badges[other].values())


def _arranging_left(state: BandState, seat: int) -> int:
    return max(0, state.tour.actions_left[seat] - NEGOTIATION_ACTIONS + MOST_ARRANGING) if state.tour else 0
