"""The Rockening's observations and masks from the state. `features.py` gives the layout.

Most actions only draft a bid, so the parts that describe cards are kept until those cards change.
"""

from functools import lru_cache
from typing import get_args

from greenroom.games.rockening.analysis.features import HAND_PLACES, RockFeatures
from greenroom.games.rockening.edition.schema import HAND_LIMIT
from greenroom.games.rockening.rules import flow
from greenroom.games.rockening.rules.phases.ballot import scores
from greenroom.games.rockening.rules.state import Pile, RockState, Sighting
from greenroom.games.rockening.rules.terms import (
    AUCTION_ACTIONS,
    LINE_UP_CHANGES,
    NO_DRAFT,
    BallotKind,
    Phase,
    Stage,
)
from greenroom.kernel.hooks.encoder import FLAGS, Choices, Encoder, Shares, packed
from greenroom.kernel.hooks.features import one_hot
from greenroom.kernel.memo import Memo

_HAND_SIZES, _BLIND = Shares(HAND_PLACES), Shares(HAND_LIMIT)
_ACTIONS_LEFT, _CHANGES_LEFT = Shares(AUCTION_ACTIONS), Shares(LINE_UP_CHANGES)


class RockEncoder(Encoder[RockFeatures, RockState]):
    def __init__(self, features: RockFeatures) -> None:
        super().__init__(features)
        self._memo = Memo()
        cached = lru_cache(maxsize=4096)
        self._head, self._pile = cached(self._pack_head), cached(self._pack_pile)
        self._deck_sizes, self._votes = Shares(features.deck_size), Shares(features.players)
        self._no_cards = self._pile((), 1)

    def choices(self, state: RockState, seat: int) -> Choices:
        hand = state.hands[seat]
        cards = self._memo.get(
            ("names", seat), hand, lambda: {card.id: f"#{place}" for place, card in enumerate(hand, 1)}
        )
        return self.choices_among(flow.legal(state, seat), seat, cards)

    def observation(self, state: RockState, seat: int) -> bytearray:
        kept, hand, deck, line_up = self._memo.get, state.hands[seat], state.decks[seat], state.line_ups[seat]
        parts = [
            self._head(
                state.phase, state.stage, state.ballot, state.has_discarded, state.turns, state.playoffs
            ),
            kept(("hand", seat), hand, lambda: self._hand(hand)),
            kept(("deck", seat), deck, lambda: self._pack_pile(deck, self.features.deck_size)),
        ]
        points = scores(state)
        for other in self.seats[seat]:
            parts += (
                FLAGS[other in state.waiting],
                FLAGS[other in state.to_play],
                FLAGS[other in state.contenders],
                FLAGS[other == state.active],
                FLAGS[other == state.caller],
                _HAND_SIZES[len(state.hands[other])],
                self._deck_sizes[len(state.decks[other])],
                self._deck_sizes[len(state.discards[other])],
                self._votes[points[other]],
                self._shown(state, other)[seat],
            )
        parts += self._auction(state, seat)
        parts += (
            kept(
                ("members", seat), (hand, line_up.parts), lambda: packed(self.features.members(hand, line_up))
            ),
            FLAGS[line_up.name is not None],
            _CHANGES_LEFT[line_up.changes_left],
        )
        return bytearray().join(parts)

    def _hand(self, hand: Pile) -> bytes:
        cards = b"".join([self._pile((card,), 1) for card in hand[:HAND_PLACES]])
        return cards + self._no_cards * (HAND_PLACES - len(hand)) + self._pack_pile(hand, HAND_LIMIT)

    def _shown(self, state: RockState, holder: int) -> list[bytes]:
        """By observer, the cards that were seen in that hand, and its band."""
        sightings, discards = state.sightings[holder], len(state.discards[holder])

        def make() -> list[bytes]:
            band = self._memo.get(
                ("band", holder), state.bands, lambda: packed(self.features.band(state.bands, holder))
            )
            shown = [self._sighted(sightings, discards, None) + band] * state.players
            for witness in {sighting.witness for sighting in sightings if sighting.witness is not None}:
                shown[witness] = self._sighted(sightings, discards, witness) + band
            return shown

        return self._memo.get(("shown", holder), (sightings, discards, state.bands), make)

    def _sighted(self, sightings: tuple[Sighting, ...], discards: int, seat: int | None) -> bytes:
        seen = [sighting for sighting in sightings if sighting.witness in (None, seat)]
        held = tuple([sighting.card for sighting in seen if sighting.discards == discards])
        maybe_held = tuple([sighting.card for sighting in seen if sighting.discards != discards])
        return self._pile(held, HAND_LIMIT) + self._pile(maybe_held, HAND_LIMIT)

    def _auction(self, state: RockState, seat: int) -> list[bytes]:
        """The pieces `on_offer`, `bids` and `draft`."""
        auction = state.auction
        parts = [self._pile((auction.card,), 1) if auction else self._no_cards]
        for other in self.seats[seat]:
            if auction and (bid := auction.bids[other]):
                parts += FLAGS[True], FLAGS[False], self._pile(bid.cards, HAND_LIMIT), _BLIND[bid.blind]
            else:
                passed = auction is not None and other != state.active and other not in auction.unanswered
                parts += FLAGS[False], FLAGS[passed], self._no_cards, _BLIND[0]
        draft, left = (auction.drafts[seat], auction.actions_left[seat]) if auction else (NO_DRAFT, 0)
        hand = state.hands[seat][:HAND_PLACES]
        parts += [FLAGS[card.id in draft.cards] for card in hand]
        parts += FLAGS[False] * (HAND_PLACES - len(hand)), _BLIND[draft.blind], _ACTIONS_LEFT[left]
        return parts

    def _pack_head(
        self,
        phase: Phase,
        stage: Stage,
        ballot: BallotKind | None,
        discarded: bool,
        turns: int,
        playoffs: int,
    ) -> bytes:
        return packed(
            one_hot(phase, get_args(Phase))
            + one_hot(stage, get_args(Stage))
            + one_hot(ballot, get_args(BallotKind))
            + self.features.turn(discarded, turns, playoffs)
        )

    def _pack_pile(self, cards: Pile, full: int) -> bytes:
        return packed(self.features.pile(cards, full))
