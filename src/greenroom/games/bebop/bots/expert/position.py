"""A position with its evaluation: the board, and the best use of each hand on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import mul
from typing import TypeAlias

from greenroom.games.bebop.bots.expert.hand_value import HandValue
from greenroom.games.bebop.bots.expert.majorities import Majorities
from greenroom.games.bebop.bots.expert.weights import Weights
from greenroom.games.bebop.edition.pieces import EMPTY_NORMAL, INSTA_BOOK
from greenroom.games.bebop.rules.phases import seats
from greenroom.games.bebop.rules.state import BebopState
from greenroom.games.bebop.rules.tuples import distinct

_Pairing: TypeAlias = tuple[float, int, int]
"""The gain from planning a die for a hex, the die, and the hex."""

_SAVED_FOR = 5
"""With fewer other seats than this left to place, a power is worth less and less."""


@dataclass(slots=True)
class Position:
    state: BebopState
    majorities: Majorities
    hand_value: HandValue

    @classmethod
    def of(cls, state: BebopState, weights: Weights) -> "Position":
        majorities = Majorities(state, weights)
        return cls(state, majorities, HandValue(state, majorities))

    @property
    def insta_book(self) -> int | None:
        """The hex that must be booked as soon as the active player has rerolled, if any."""
        spot = self.state.latest
        waits = self.state.phase == "reroll" and spot is not None and self.state.tiles[spot] == INSTA_BOOK
        return spot if waits else None

    def after_claim(self, tile: int, spot: int) -> "Position":
        state = self.state.copy()
        seats.claim(state, state.active, tile, spot, [])
        return Position(state, self.majorities, self.hand_value)

    def after_booking(self, die: int, spot: int) -> "Position":
        state = self.state.copy()
        seats.book(state, state.active, die, spot)
        return Position(state, self.majorities, HandValue(state, self.majorities, self.hand_value))

    def lead(self, viewer: int) -> float:
        """By how many points that seat can expect to beat its rivals."""
        lead = self.hand_value.board_value.leads[viewer]
        for seat, importance in enumerate(self.majorities.importance[viewer]):
            lead += importance * self._tiles_value(seat) + self.plan(seat, self.state.hands[seat], viewer)
        return lead

    def plan(self, seat: int, hand: Sequence[int], viewer: int) -> float:
        """The change in the viewer's lead when the seat pairs those dice with hexes, the best pair first."""
        hand_value, weights = self.hand_value, self.majorities.weights
        held, hoped = (
            (weights.held, weights.hoped) if seat == viewer else (weights.rival_held, weights.rival_hoped)
        )
        importance, claims = self.majorities.importance[viewer][seat], sum(self.state.supplies[seat])
        floors, pairings = self._open_pairings(seat, hand, held)
        pairings += self._empty_pairings(seat, hand, hoped)
        value = importance * held * (sum(floors.values()) - weights.par * len(floors))
        dice, taken = list(hand), set()
        for surplus, die, spot in sorted(pairings, reverse=True):
            if die in dice and spot not in taken and (claims or spot in floors):
                dice.remove(die)
                taken.add(spot)
                value += importance * surplus
                if spot not in floors:
                    claims -= 1
                elif seat != viewer:
                    # A rival's gain may be the viewer's loss, or another rival's.
                    usual = importance * hand_value.gain(seat, die, spot, seat)
                    value += held * (hand_value.gain(seat, die, spot, viewer) - usual)
        return value

    def _tiles_value(self, seat: int) -> float:
        weights, supply, held = self.majorities.weights, self.state.supplies[seat], len(self.state.open[seat])
        left = sum(supply)
        powers = sum(map(mul, supply, weights.powers)) * min(1.0, (left - 1) / _SAVED_FOR)
        at_limit = weights.last_open_seat * (held == self.state.board.open_seats)
        return weights.par * (left + held) + powers + weights.open_seat * held + at_limit

    def _open_pairings(
        self, seat: int, hand: Sequence[int], share: float
    ) -> tuple[dict[int, float], list[_Pairing]]:
        """The least that each open seat will gain, and the dice that would better that."""
        hand_value, spots, dice = self.hand_value, self.state.open[seat], distinct(hand)
        # After the last claim there is no reroll and no new die.
        more_to_come = any(self.state.supplies[seat]) or len(hand) < len(spots)
        floors, pairings = {}, []
        for spot in spots:
            if more_to_come:
                gains = [hand_value.gain_with_reroll(seat, die, spot) for die in dice]
                floors[spot] = floor = hand_value.fallback(seat, spot)
            else:
                gains = [hand_value.gain(seat, die, spot, seat) for die in dice]
                floors[spot] = floor = min(gains)
            pairings += [
                (share * (gain - floor), die, spot)
                for gain, die in zip(gains, dice, strict=True)
                if gain > floor
            ]
        return floors, pairings

    def _empty_pairings(self, seat: int, hand: Sequence[int], share: float) -> list[_Pairing]:
        """Each die's best empty hexes: enough of them that the other dice cannot take them all."""
        tiles, par = self.state.tiles, self.majorities.weights.par
        enough, pairings = min(len(hand), sum(self.state.supplies[seat])), []
        for die in distinct(hand) if enough else ():
            wanted = enough
            for gain, spot in self.hand_value.ranking(seat, die):
                if tiles[spot] == EMPTY_NORMAL:
                    pairings.append((share * (gain - par), die, spot))
                    if not (wanted := wanted - 1):
                        break
        return pairings
