"""The characters' styles. Each adds a few points to the claims and bookings that it likes, at any level."""

from collections.abc import Iterable

from greenroom.games.bebop.edition.pieces import BASIC, BOOT, DIE_NUMBER, TILE_NUMBER
from greenroom.games.bebop.rules.actions import AnyAction, Book, Claim
from greenroom.games.bebop.rules.lookahead import family_points
from greenroom.games.bebop.rules.state import BebopState

LEAST_THREAT = 3
"""The fewest family points that count as a hex that a rival needs."""


class Style:
    """The neutral style, which likes everything alike."""

    told = ""

    def bonus(self, state: BebopState, action: AnyAction) -> float:
        match action:
            case Claim(tile, name):
                return self.claim(state, TILE_NUMBER[tile], state.board.numbers[name])
            case Book(colour, face, name):
                return self.booking(state, DIE_NUMBER[colour][face], state.board.numbers[name])
        return 0.0

    def claim(self, state: BebopState, tile: int, spot: int) -> float:
        return 0.0

    def booking(self, state: BebopState, die: int, spot: int) -> float:
        return 0.0


class Hoarder(Style):
    told = "Saves its special seats for the end."

    def claim(self, state: BebopState, tile: int, spot: int) -> float:
        return -0.4 * state.supplies[state.active][BASIC] if tile != BASIC else 0.0


class Host(Style):
    told = "Leaves other players the hexes that they need, and never boots anybody."

    def claim(self, state: BebopState, tile: int, spot: int) -> float:
        return -100.0 if _owner(state, spot) is not None else -_blocking(state, spot, rivals(state))


class Blocker(Style):
    told = "Claims the hexes that other players’ dice need."

    def claim(self, state: BebopState, tile: int, spot: int) -> float:
        return _blocking(state, spot, rivals(state))


class GrudgeHolder(Style):
    told = "Boots back whoever boots it, and then gets in their way."

    def claim(self, state: BebopState, tile: int, spot: int) -> float:
        foes = [boot.by for boot in state.boots if boot.seat == state.active]
        if _owner(state, spot) in foes:
            return 5.0
        # The Boot is kept for revenge while there are plenty of other seats to place.
        saved = tile == BOOT and state.supplies[state.active][BASIC] > 1
        return _blocking(state, spot, foes) - 1.5 * saved


class ShowOff(Style):
    told = "Plays its special seats early, and grabs quick points in families."

    def claim(self, state: BebopState, tile: int, spot: int) -> float:
        points = max([family_points(state, die, spot) for die in state.hands[state.active]], default=0)
        return 0.3 * points + 0.5 * (tile != BASIC)

    def booking(self, state: BebopState, die: int, spot: int) -> float:
        return 0.3 * family_points(state, die, spot)


NEUTRAL = Style()
STYLES: dict[str, Style] = {
    **dict.fromkeys(("Sprocket", "Dot", "Coda"), Hoarder()),
    **dict.fromkeys(("Jack", "Echo"), Host()),
    **dict.fromkeys(("Hiss", "Woofer"), Blocker()),
    **dict.fromkeys(("Wah", "Capo"), GrudgeHolder()),
    **dict.fromkeys(("Fuzz", "Tweeter", "Tempo"), ShowOff()),
}


def style_of(character: str | None) -> Style:
    return STYLES[character] if character else NEUTRAL


def rivals(state: BebopState) -> list[int]:
    return [seat for seat in range(state.players) if seat != state.active]


def threat(state: BebopState, spot: int, seats: Iterable[int]) -> int:
    """The most that a die of one of those seats would score in a family there, if that is worth blocking."""
    most = max([family_points(state, die, spot) for seat in seats for die in state.hands[seat]], default=0)
    return most if most >= LEAST_THREAT else 0


def _blocking(state: BebopState, spot: int, seats: Iterable[int]) -> float:
    return min(1.1, 0.22 * threat(state, spot, seats))


def _owner(state: BebopState, spot: int) -> int | None:
    """Whose open seat that is."""
    return next((seat for seat, spots in enumerate(state.open) if spot in spots), None)
