"""A room. It is stored whole at each change, so new fields need defaults."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from greenroom.kernel.parts import Data
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.tables.core.editions.outline import Outline
from greenroom.server.tables.core.setup import DEFAULT_LEVEL, Badge, Clock, Pace, quoted

CheerKind: TypeAlias = Literal["clap", "horns", "fire", "heart"]


@dataclass(frozen=True, slots=True)
class Member(Data):
    id: str
    name: str
    badge: Badge
    seen_at: float
    playing: bool | None = None
    """Whether they are in the next game. By default, they are if they have come tonight."""
    for_keeps: bool | None = None
    """Their answer, for the next game, to playing for what they own."""
    bot: bool = False
    """Whether they joined as one. A bot never stands in for the host."""

    def __str__(self) -> str:
        return quoted(self.name)


@dataclass(frozen=True, slots=True)
class Screen(Data):
    """A TV, which can only watch."""

    key_hash: str
    shows_code: bool = True
    """Not after somebody is removed, until the host says so, as the TV could be theirs."""

    @property
    def id(self) -> str:
        return self.key_hash[:12]


@dataclass(frozen=True, slots=True)
class Plan(Data):
    """The next game, as the host has set it so far."""

    game: str
    options: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By game, so that they are still there when the room comes back to it."""
    editions: dict[str, Outline] = field(default_factory=dict)
    """The custom ones, by game too."""
    bots: int = 0
    """At least. More are added where a table needs them."""
    level: str = DEFAULT_LEVEL
    characters: tuple[str, ...] = ()
    """Who each table's first bots are."""
    pace: Pace = "normal"
    clock: Clock = "off"
    hints: bool | None = None


@dataclass(frozen=True, slots=True)
class Cheer(Data):
    number: int
    table: str
    seat: int
    person: str
    kind: CheerKind


@dataclass(frozen=True, slots=True)
class Line(Data):
    """Something that a member said, or an announcement about them. Its `name` lets them be erased."""

    person: str
    name: str
    text: str
    said: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Room(Data):
    id: str
    seq: Annotated[int, Field(exclude=True)] = 0
    name: str = ""
    """Empty until the host gives it one."""
    members: tuple[Member, ...]
    """In the order in which they sit."""
    real_host: str
    acting_host: str | None = None
    """While the host is away."""
    code: str | None = None
    """None asks for a new one."""
    used_at: float
    door_open: bool = True
    private: bool = False
    """Whether only members and their TVs may watch a running game."""
    muted: bool = False
    voice_url: str = ""
    screens: tuple[Screen, ...] = ()
    plan: Plan
    moved: dict[str, str] = field(default_factory=dict)
    """Who has the seats of each member who lost their key."""
    last_start: tuple[str, tuple[str, ...]] | None = None
    """The idempotency key of the latest start, and its tables."""
    cheers: tuple[Cheer, ...] = ()
    favourites: dict[str, dict[str, int]] = field(default_factory=dict)
    """For the latest tables, the seat that each watcher likes best."""
    news: Annotated[tuple[Line, ...], Field(exclude=True)] = ()
    """What the change that led to this adds to the chat."""

    @property
    def host(self) -> str:
        return self.acting_host or self.real_host

    @property
    def title(self) -> str:
        host = self.find(self.real_host)
        return self.name or (f"{host}’s room" if host else "An empty room")

    def find(self, person: str | None) -> Member | None:
        return next((member for member in self.members if member.id == person), None)

    def screen(self, key_hash: str) -> Screen | None:
        return next((screen for screen in self.screens if screen.key_hash == key_hash), None)

    def caller(self, person: str | None) -> Member:
        if (member := self.find(person)) is None:
            raise Refusal(ErrorCode.NOT_MEMBER, "You are not in this room. Ask its host for the code.")
        return member

    def member(self, person: str) -> Member:
        if (member := self.find(person)) is None:
            raise Refusal(ErrorCode.NO_SUCH_PERSON, "That person is not in this room.")
        return member

    def check_host(self, person: str) -> Member:
        if self.caller(person).id != self.host:
            raise Refusal(ErrorCode.NOT_HOST, "Only the host can do that.")
        return self.member(person)

    def with_member(self, member: Member) -> "Room":
        return replace(self, members=tuple(member if it.id == member.id else it for it in self.members))

    def announcing(self, about: Member, text: str) -> "Room":
        return replace(self, news=(*self.news, Line(about.id, about.name, text)))
