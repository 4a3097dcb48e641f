"""Who sits where, and how the table is set. It is stored whole at each change; new fields need defaults."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, TypeAlias, get_args

from pydantic import Field

from greenroom.kernel.parts import Data
from greenroom.server.errors import ErrorCode, Refusal

Pace: TypeAlias = Literal["slow", "normal", "instant"]
Clock: TypeAlias = Literal["off", "relaxed", "brisk", "daily"]
Badge: TypeAlias = Literal[
    "star", "bolt", "skull", "heart", "moon", "flame", "crown", "gem", "eye", "note", "drop", "clover"
]

HUMAN = "human"
DEFAULT_LEVEL = "casual"
"""The one bot level that every game has."""
BADGES: tuple[Badge, ...] = get_args(Badge)

_STORED_AS_HOLDER = Field(alias="holder")


@dataclass(frozen=True, slots=True)
class Person(Data):
    token_hash: Annotated[str, _STORED_AS_HOLDER]
    """It stands for the person, as seat numbers shift. It is their id if they sit by their own key."""
    name: str
    profile: str
    """The hash of the key by which they are known from one table to the next."""
    bot: bool = False


@dataclass(frozen=True, slots=True)
class Seat(Data):
    kind: str
    """`human` or a bot level."""
    badge: Badge
    name: str | None = None
    token_hash: Annotated[str | None, _STORED_AS_HOLDER] = None
    profile: str | None = None
    stand_in: bool = False
    """Whether a bot is playing for the person who sat here."""
    wins: int = 0
    """In the night's earlier games."""
    bot: bool = False
    """Whether the client that holds it says that it is a bot. It then has no vote, and is not made host."""

    @property
    def empty(self) -> bool:
        return self.kind == HUMAN and self.token_hash is None

    @property
    def played_by_bot(self) -> bool:
        return self.kind != HUMAN or self.stand_in

    def __str__(self) -> str:
        """For a sentence: isolated, so that right-to-left text cannot reorder it."""
        return quoted(self.name)


@dataclass(frozen=True, slots=True)
class SeatVote(Data):
    """To give a seat to a newcomer or, with no `knock`, to a bot."""

    seat: int
    knock: str | None
    by: tuple[str, ...]
    at: int
    """The table's seq at the first vote."""


@dataclass(frozen=True, slots=True)
class RoomTie(Data):
    """What a room's table keeps beside any other's. Its host need not have a seat there."""

    id: str
    seq: int
    """The room's, when the table last followed it."""
    host_name: str
    real_host: str
    """The table's `host` may only be standing in for them."""
    agreed: tuple[str, ...] = ()
    """Those who said yes to playing for keeps."""
    votes: tuple[SeatVote, ...] = ()
    paused_by: str | None = None
    overruled: tuple[str, ...] = ()
    """Those whose pause the host has ended."""


@dataclass(frozen=True, slots=True)
class GigTie(Data):
    """Which try at which day's gig a table is."""

    day: str
    number: int


def knock_id(token_hash: str) -> str:
    return token_hash[:12]


@dataclass(frozen=True, slots=True, kw_only=True)
class Setup(Data):
    game: str
    invite: str
    salt: str
    seats: tuple[Seat, ...] = ()
    host: str | None = None
    """The host's token hash."""
    options: dict[str, Any]
    rules: int | None = None
    """The rules version, if one was asked for. Otherwise a game starts under the latest."""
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
    """The seats that have voted to abandon the game."""
    abandoned: bool = False
    games: int = 0
    """How many the night has finished before this one."""
    previous: str | None = None
    next: str | None = None
    room: RoomTie | None = None
    gig: GigTie | None = None
    note: str | None = None
    """What to tell the table of the change that led to this."""
    charged_to: str | None = None
    """In a very long log, the reserve that paid for that change."""
    type: Literal["setup"] = "setup"

    @property
    def hints_on(self) -> bool:
        return self.seats_for_people == 1 if self.hints is None else self.hints

    @property
    def token_hashes(self) -> list[str]:
        return [seat.token_hash for seat in self.seats if seat.token_hash]

    @property
    def people(self) -> list[str]:
        """The token hashes, without those of bots that have joined."""
        return [seat.token_hash for seat in self.seats if seat.token_hash and not seat.bot]

    @property
    def seats_for_people(self) -> int:
        return sum(seat.kind == HUMAN and not seat.bot for seat in self.seats)

    def seat_of(self, token_hash: str | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if token_hash and seat.token_hash == token_hash:
                return number
        return None

    def seat(self, number: int) -> Seat:
        if number not in range(len(self.seats)):
            raise Refusal(ErrorCode.NO_SUCH_SEAT, f"This table has no seat {number}.")
        return self.seats[number]

    def name_of(self, token_hash: str) -> str:
        """Of a player or a room's host, for a sentence."""
        if (number := self.seat_of(token_hash)) is not None:
            return str(self.seats[number])
        return quoted(self.room.host_name if self.room else "")

    def knocker(self, knock: str) -> Person:
        for person in self.knocks:
            if knock_id(person.token_hash) == knock:
                return person
        raise Refusal(ErrorCode.NO_SUCH_KNOCK, "That person is no longer at the door.")

    def with_seat(self, number: int, seat: Seat) -> "Setup":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))


def quoted(name: str | None) -> str:
    """For a sentence: isolated, so that right-to-left text cannot reorder it."""
    return f"\u2068{name}\u2069"
