"""Who sits where, and how the table is set. It is stored whole at each change; new fields need defaults."""

from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias, get_args

from greenroom.kernel.parts import Data
from greenroom.server.refusal import Refusal

Pace: TypeAlias = Literal["slow", "normal", "instant"]
Clock: TypeAlias = Literal["off", "relaxed", "brisk"]
Badge: TypeAlias = Literal[
    "star", "bolt", "skull", "heart", "moon", "flame", "crown", "gem", "eye", "note", "drop", "clover"
]

HUMAN = "human"
BADGES: tuple[Badge, ...] = get_args(Badge)


@dataclass(frozen=True, slots=True)
class Person(Data):
    holder: str
    """The hash of their token. It stands for the person, as seat numbers shift in the lobby."""
    name: str
    profile: str
    """The hash of the key by which they are known from one table to the next."""


@dataclass(frozen=True, slots=True)
class Seat(Data):
    kind: str
    """`human` or a bot level."""
    badge: Badge
    name: str | None = None
    holder: str | None = None
    profile: str | None = None
    stand_in: bool = False
    """Whether a bot is playing for the person who sat here."""
    wins: int = 0
    """In the night's earlier games."""

    @property
    def empty(self) -> bool:
        return self.kind == HUMAN and self.holder is None

    @property
    def played_by_bot(self) -> bool:
        return self.kind != HUMAN or self.stand_in

    def __str__(self) -> str:
        """For a sentence: isolated, so that right-to-left text cannot reorder it."""
        return f"\u2068{self.name}\u2069"


@dataclass(frozen=True, slots=True, kw_only=True)
class Setup(Data):
    game: str
    invite: str
    salt: str
    seats: tuple[Seat, ...] = ()
    host: str | None = None
    options: dict[str, Any]
    pace: Pace = "normal"
    clock: Clock = "off"
    paused: bool = False
    voice_url: str = ""
    hints: bool | None = None
    """The host's choice, if they have made one."""
    muted: bool = False
    knocks: tuple[Person, ...] = ()
    """Those who ask to be let into the running game."""
    abandoning: tuple[int, ...] = ()
    abandoned: bool = False
    games: int = 0
    """How many the night has finished before this one."""
    previous: str | None = None
    next: str | None = None
    note: str | None = None
    """What to tell the table of the change that led to this."""
    type: Literal["setup"] = "setup"

    @property
    def hints_on(self) -> bool:
        return sum(seat.kind == HUMAN for seat in self.seats) == 1 if self.hints is None else self.hints

    def seat_of(self, holder: str | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if holder and seat.holder == holder:
                return number
        return None

    def seat(self, number: int) -> Seat:
        if number not in range(len(self.seats)):
            raise Refusal(404, "no_such_seat", f"This table has no seat {number}.")
        return self.seats[number]

    def with_seat(self, number: int, seat: Seat) -> "Setup":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))
