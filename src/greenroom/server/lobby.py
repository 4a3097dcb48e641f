"""Who sits where, and how the table is set. Each change gives a new `Setup`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias, get_args

from greenroom.bots.bot import levels
from greenroom.games import load
from greenroom.kernel.codec import to_json
from greenroom.kernel.errors import unknown
from greenroom.kernel.game import check_players, rules_of
from greenroom.kernel.options import read_options, table_options
from greenroom.kernel.parts import Data
from greenroom.server.refusal import Refusal
from greenroom.server.tokens import unguessable

Pace: TypeAlias = Literal["slow", "normal", "instant"]
Badge: TypeAlias = Literal[
    "star", "bolt", "skull", "heart", "moon", "flame", "crown", "gem", "eye", "note", "drop", "clover"
]

HUMAN = "human"
BADGES: tuple[Badge, ...] = get_args(Badge)
_BOT_NAMES = (
    "Fuzz",
    "Tempo",
    "Echo",
    "Wah",
    "Sprocket",
    "Coda",
    "Tweeter",
    "Jack",
    "Capo",
    "Hiss",
    "Dot",
    "Woofer",
)


@dataclass(frozen=True, slots=True)
class Seat(Data):
    kind: str
    """`human` or a bot level."""
    badge: Badge
    name: str | None = None
    holder: str | None = None
    """The hash of the seat's token. It stands for the person, as seat numbers shift in the lobby."""

    @property
    def empty(self) -> bool:
        return self.kind == HUMAN and self.holder is None


@dataclass(frozen=True, slots=True, kw_only=True)
class Setup(Data):
    game: str
    invite: str
    salt: str
    seats: tuple[Seat, ...] = ()
    host: str | None = None
    options: dict[str, Any]
    pace: Pace = "normal"
    next: str | None = None
    """The table at which these players play again."""
    type: Literal["setup"] = "setup"

    def seat_of(self, holder: str | None) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if holder and seat.holder == holder), None)

    def with_seat(self, number: int, seat: Seat) -> "Setup":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))


def new_setup(game: str, kinds: Sequence[str], options: Mapping[str, object], pace: Pace) -> Setup:
    check_players(rules_of(load(game)), len(kinds))
    if HUMAN not in kinds:
        raise Refusal(422, "bad_request", 'A table needs a "human" seat for its host.')
    setup = Setup(game=game, invite=unguessable(), salt=unguessable(), options={}, pace=pace)
    for kind in kinds:
        setup = replace(setup, seats=(*setup.seats, _new_seat(setup, kind)))
    return with_options(setup, options)


def with_options(setup: Setup, changes: Mapping[str, object]) -> Setup:
    shape = rules_of(load(setup.game)).shapes.options
    allowed = [option.name for option in table_options(shape)]
    for name in changes:
        if name not in allowed:
            raise Refusal(422, "bad_request", unknown("table option", name, allowed))
    chosen = to_json(read_options(shape, {**setup.options, **changes}))
    return replace(setup, options={name: chosen[name] for name in allowed})


def _new_seat(setup: Setup, kind: str) -> Seat:
    kinds = (HUMAN, *levels(load(setup.game)))
    if kind not in kinds:
        raise Refusal(422, "bad_request", unknown("kind of seat", kind, kinds))
    badge = next(badge for badge in BADGES if all(seat.badge != badge for seat in setup.seats))
    name = next(name for name in _BOT_NAMES if all(seat.name != name for seat in setup.seats))
    return Seat(kind, badge, None if kind == HUMAN else name)


def add_seat(setup: Setup, kind: str) -> Setup:
    check_players(rules_of(load(setup.game)), len(setup.seats) + 1)
    return replace(setup, seats=(*setup.seats, _new_seat(setup, kind)))


def remove_seat(setup: Setup, number: int) -> Setup:
    rest = _without(setup, number)
    check_players(rules_of(load(setup.game)), len(rest.seats))
    return rest


def change_seat(setup: Setup, number: int, kind: str) -> Setup:
    """Give the seat to a bot, or open it for a person. Whoever sat there loses it."""
    return setup.with_seat(number, _new_seat(_without(setup, number), kind))


def _without(setup: Setup, number: int) -> Setup:
    if number not in range(len(setup.seats)):
        raise Refusal(404, "no_such_seat", f"This table has no seat {number}.")
    if setup.seats[number].holder == setup.host:
        raise Refusal(409, "host_seat", "The host keeps their own seat.")
    return replace(setup, seats=setup.seats[:number] + setup.seats[number + 1 :])


def sit_down(setup: Setup, holder: str, name: str) -> Setup:
    number = next((n for n, seat in enumerate(setup.seats) if seat.empty), None)
    if number is None:
        raise Refusal(409, "table_full", "Every seat is taken. Ask the host to open one for you.")
    seat = replace(setup.seats[number], name=_distinct(setup, number, name), holder=holder)
    return replace(setup.with_seat(number, seat), host=setup.host or holder)


def rename(setup: Setup, number: int, name: str) -> Setup:
    return setup.with_seat(number, replace(setup.seats[number], name=_distinct(setup, number, name)))


def _distinct(setup: Setup, number: int, name: str) -> str:
    """Two Sams would make every line of the log ambiguous."""
    taken = {seat.name.casefold() for n, seat in enumerate(setup.seats) if seat.name and n != number}
    names = (name, *(f"{name} {count}" for count in range(2, len(taken) + 2)))
    return next(candidate for candidate in names if candidate.casefold() not in taken)


def choose_badge(setup: Setup, number: int, badge: Badge) -> Setup:
    """A bot or an empty seat swaps its badge; another person keeps theirs."""
    mine = setup.seats[number]
    for other, seat in enumerate(setup.seats):
        if seat.badge == badge and other != number:
            if seat.holder is not None:
                raise Refusal(409, "badge_taken", f"{seat.name} has that badge.")
            setup = setup.with_seat(other, replace(seat, badge=mine.badge))
    return setup.with_seat(number, replace(mine, badge=badge))
