"""The moves of a match, and their JSON form, the record."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar, TypeAlias

from greenroom.kernel.chance import Outcome
from greenroom.kernel.codec import to_json
from greenroom.kernel.editions.files import edition_data
from greenroom.kernel.parts import Data, Event, Move
from greenroom.kernel.rules import AnyRules

FORMAT = 1

History: TypeAlias = "tuple[History, int, Move, tuple[Outcome, ...], tuple[Event, ...]] | None"
"""A linked list that copies of a match share: (earlier moves, seat, actions, outcomes, events)."""

Played: TypeAlias = tuple[int, Move, tuple[Outcome, ...], tuple[Event, ...]]


@dataclass(frozen=True, slots=True)
class Opening:
    """How a match was set up."""

    options: Data
    outcomes: tuple[Outcome, ...]
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class RecordedMove(Data):
    seat: int
    actions: tuple[dict[str, Any], ...]
    chance: tuple[Outcome, ...]


@dataclass(frozen=True, slots=True)
class Record(Data):
    format: int
    game: str
    rules: int
    edition: dict[str, Any]
    players: int
    options: dict[str, Any]
    chance: tuple[Outcome, ...]
    moves: tuple[RecordedMove, ...]


@dataclass(frozen=True, slots=True)
class SavedRecord(Record):
    """A record as a file may have it."""

    __pydantic_config__: ClassVar[dict[str, object]] = {"extra": "forbid"}
    names: tuple[str, ...] | None = None
    """Each seat's player, if whoever saved it chose to keep them."""


def newest_first(history: History) -> Iterator[Played]:
    while history is not None:
        yield history[1:]
        history = history[0]


def in_order(history: History) -> list[Played]:
    return [*newest_first(history)][::-1]


def recorded(played: Played) -> RecordedMove:
    seat, actions, outcomes, _ = played
    return RecordedMove(seat, tuple(to_json(actions)), outcomes)


def write_record(rules: AnyRules, players: int, opening: Opening, history: History) -> dict[str, Any]:
    record = Record(
        format=FORMAT,
        game=rules.name,
        rules=rules.version,
        edition=edition_data(rules),
        players=players,
        options=to_json(opening.options),
        chance=opening.outcomes,
        moves=tuple(map(recorded, in_order(history))),
    )
    data: dict[str, Any] = to_json(record)
    return data
