"""A position as the expert weighs it: the board, and what each hand can hope to do on it."""

from functools import cache
from operator import mul

from greenroom.games.bebop import seats
from greenroom.games.bebop.bots.outlook import Outlook
from greenroom.games.bebop.bots.stakes import Stakes
from greenroom.games.bebop.bots.weights import Weights
from greenroom.games.bebop.pieces import COLOURS, FEATURES
from greenroom.games.bebop.state import BebopState
from greenroom.games.bebop.tuples import distinct

_SAVED_FOR = 5
"""With fewer other seats than this left to place, a power is worth less and less."""


class Prospects:
    """What dice could gain on one board."""

    def __init__(self, state: BebopState, stakes: Stakes, earlier: "Prospects | None" = None) -> None:
        self.outlook: Outlook = Outlook(state, stakes, earlier.outlook if earlier else None)
        self._state, self._weights = state, stakes.weights
        faces = state.board.edition.faces
        self.face_odds = [faces.count(feature) / len(faces) for feature in FEATURES]
        self.ranking = cache(self._ranking)
        self.fallback = cache(self._fallback)

    def gain(self, seat: int, die: int, spot: int, rerolls: bool = True) -> float:
        gains = self.outlook.gains(seat, die // 3, spot, seat)
        gain = gains[die % 3]
        if rerolls and (rolled := sum(map(mul, gains, self.face_odds))) > gain:
            return gain + self._weights.reroll * (rolled - gain)
        return gain

    def _ranking(self, seat: int, die: int) -> list[tuple[float, int]]:
        """The empty hexes, with the best for that die first."""
        return sorted([(self.gain(seat, die, spot), spot) for spot in self._state.empty_normal], reverse=True)

    def _fallback(self, seat: int, spot: int) -> float:
        """What an open seat should gain with a die that is yet to be taken."""
        gains = [self.outlook.gains(seat, colour, spot, seat) for colour in range(len(COLOURS))]
        usual = sum([sum(map(mul, faces, self.face_odds)) for faces in gains]) / len(gains)
        best = max([gains[die // 3][die % 3] for die in self._state.queue], default=usual)
        return usual + self._weights.queue * (best - usual)


class Position:
    def __init__(self, state: BebopState, stakes: Stakes, prospects: Prospects) -> None:
        self.state, self.stakes, self.prospects = state, stakes, prospects

    @classmethod
    def of(cls, state: BebopState, weights: Weights) -> "Position":
        stakes = Stakes(state, weights)
        return cls(state, stakes, Prospects(state, stakes))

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
        state, weights = self.state, self.stakes.weights
        lead = self.prospects.outlook.leads[judge]
        for seat, regard in enumerate(self.stakes.regard[judge]):
            supply, held = state.supplies[seat], len(state.open[seat])
            left = sum(supply)
            powers = (
                0,
                weights.vip,
                weights.backstage_pass,
                weights.insta_book,
                weights.double_claim,
                weights.boot,
            )
            saved = sum(map(mul, supply, powers)) * min(1.0, (left - 1) / _SAVED_FOR)
            crowded = held == state.board.open_seats
            points = (
                weights.par * (left + held)
                + saved
                + weights.open_seat * held
                + weights.last_open_seat * crowded
            )
            lead += regard * points + self.plan(seat, state.hands[seat], judge)
        return lead

    def plan(self, seat: int, hand: tuple[int, ...], judge: int, booked_now: int | None = None) -> float:
        """What it does to the judge's lead that each of those dice has a hex in mind, best match first."""
        state, prospects, weights = self.state, self.prospects, self.stakes.weights
        mine = seat == judge
        held, hoped = (weights.held, weights.hoped) if mine else (weights.rival_held, weights.rival_hoped)
        claims, par = sum(state.supplies[seat]), weights.par
        floors = {spot: prospects.fallback(seat, spot) if claims else -_FORCED for spot in state.open[seat]}
        matches = []
        for die in distinct(hand):
            for spot, floor in floors.items():
                gain = prospects.gain(seat, die, spot, claims > 0)
                if gain > floor:
                    matches.append((held * (gain - floor), die, spot))
            wanted = min(claims, len(hand))
            for gain, spot in prospects.ranking(seat, die) if wanted else ():
                if spot in state.empty_normal:
                    matches.append((hoped * (gain - par), die, spot))
                    wanted -= 1
                    if not wanted:
                        break
        matches.sort(reverse=True)

        regard = self.stakes.regard[judge][seat]
        dice, taken = list(hand), set()
        worth = regard * held * sum([floor - par for floor in floors.values()])
        for surplus, die, spot in matches:
            if die in dice and spot not in taken and (claims or spot in floors):
                dice.remove(die)
                taken.add(spot)
                worth += regard * surplus
                if spot not in floors:
                    claims -= 1
                elif not mine and state.players > 2:
                    # A rival's gain may come out of my pocket, or out of another's.
                    colour, face = divmod(die, 3)
                    gains = prospects.outlook.gains
                    worth += held * (
                        gains(seat, colour, spot, judge)[face]
                        - regard * gains(seat, colour, spot, seat)[face]
                    )
                floors.pop(spot, None)
        if _FORCED in map(abs, floors.values()):
            worth += regard * held * sum([prospects.fallback(seat, spot) + _FORCED for spot in floors])
        return worth


_FORCED = 1e5
