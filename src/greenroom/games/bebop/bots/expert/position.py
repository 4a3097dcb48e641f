"""A position as the expert weighs it: the board, and what each hand means to do on it."""

from dataclasses import dataclass
from operator import mul
from typing import TypeAlias

from greenroom.games.bebop.bots.expert.hand_value import Prospects
from greenroom.games.bebop.bots.expert.majorities import Stakes
from greenroom.games.bebop.bots.expert.weights import Weights
from greenroom.games.bebop.edition.pieces import EMPTY_NORMAL, INSTA_BOOK
from greenroom.games.bebop.rules.phases import seats
from greenroom.games.bebop.rules.state import BebopState
from greenroom.games.bebop.rules.tuples import distinct

_Match: TypeAlias = tuple[float, int, int]
"""What it adds to have that die in mind for that hex; the die; the hex."""

_SAVED_FOR = 5
"""With fewer other seats than this left to place, a power is worth less and less."""


@dataclass(slots=True)
class Position:
    state: BebopState
    stakes: Stakes
    prospects: Prospects

    @classmethod
    def of(cls, state: BebopState, weights: Weights) -> "Position":
        stakes = Stakes(state, weights)
        return cls(state, stakes, Prospects(state, stakes))

    @property
    def insta_book(self) -> int | None:
        """The hex that must be booked as soon as the active player has rerolled, if any."""
        spot = self.state.latest
        waits = self.state.phase == "reroll" and spot is not None and self.state.tiles[spot] == INSTA_BOOK
        return spot if waits else None

    def after_claim(self, tile: int, spot: int) -> "Position":
        state = self.state.copy()
        seats.claim(state, state.active, tile, spot, [])
        return Position(state, self.stakes, self.prospects)

    def after_booking(self, die: int, spot: int) -> "Position":
        state = self.state.copy()
        seats.book(state, state.active, die, spot)
        return Position(state, self.stakes, Prospects(state, self.stakes, self.prospects))

    def lead(self, judge: int) -> float:
        """By how many points that seat can expect to beat its rivals."""
        lead = self.prospects.outlook.leads[judge]
        for seat, regard in enumerate(self.stakes.regard[judge]):
            lead += regard * self._seats_worth(seat) + self.plan(seat, self.state.hands[seat], judge)
        return lead

    def plan(self, seat: int, hand: tuple[int, ...], judge: int) -> float:
        """What it does to the judge's lead that the seat pairs those dice with hexes, best match first."""
        prospects, weights = self.prospects, self.stakes.weights
        held, hoped = (
            (weights.held, weights.hoped) if seat == judge else (weights.rival_held, weights.rival_hoped)
        )
        regard, claims = self.stakes.regard[judge][seat], sum(self.state.supplies[seat])
        floors, matches = self._open_matches(seat, hand, held)
        matches += self._empty_matches(seat, hand, hoped)
        worth = regard * held * (sum(floors.values()) - weights.par * len(floors))
        dice, taken = list(hand), set()
        for surplus, die, spot in sorted(matches, reverse=True):
            if die in dice and spot not in taken and (claims or spot in floors):
                dice.remove(die)
                taken.add(spot)
                worth += regard * surplus
                if spot not in floors:
                    claims -= 1
                elif seat != judge:
                    # A rival's gain may come out of my pocket, or out of another's.
                    usual = regard * prospects.gain(seat, die, spot, seat)
                    worth += held * (prospects.gain(seat, die, spot, judge) - usual)
        return worth

    def _seats_worth(self, seat: int) -> float:
        weights, supply, held = self.stakes.weights, self.state.supplies[seat], len(self.state.open[seat])
        left = sum(supply)
        powers = sum(map(mul, supply, weights.powers)) * min(1.0, (left - 1) / _SAVED_FOR)
        at_limit = weights.last_open_seat * (held == self.state.board.open_seats)
        return weights.par * (left + held) + powers + weights.open_seat * held + at_limit

    def _open_matches(
        self, seat: int, hand: tuple[int, ...], share: float
    ) -> tuple[dict[int, float], list[_Match]]:
        """The least that each open seat will gain, and the dice that would better that."""
        prospects, spots, dice = self.prospects, self.state.open[seat], distinct(hand)
        # After the last claim there is no reroll and no new die.
        more_to_come = any(self.state.supplies[seat]) or len(hand) < len(spots)
        floors, matches = {}, []
        for spot in spots:
            if more_to_come:
                gains = [prospects.hope(seat, die, spot) for die in dice]
                floors[spot] = floor = prospects.fallback(seat, spot)
            else:
                gains = [prospects.gain(seat, die, spot, seat) for die in dice]
                floors[spot] = floor = min(gains)
            matches += [
                (share * (gain - floor), die, spot)
                for gain, die in zip(gains, dice, strict=True)
                if gain > floor
            ]
        return floors, matches

    def _empty_matches(self, seat: int, hand: tuple[int, ...], share: float) -> list[_Match]:
        """Each die's best empty hexes: enough of them that the other dice cannot take them all."""
        tiles, par = self.state.tiles, self.stakes.weights.par
        enough, matches = min(len(hand), sum(self.state.supplies[seat])), []
        for die in distinct(hand) if enough else ():
            wanted = enough
            for gain, spot in self.prospects.ranking(seat, die):
                if tiles[spot] == EMPTY_NORMAL:
                    matches.append((share * (gain - par), die, spot))
                    if not (wanted := wanted - 1):
                        break
        return matches
