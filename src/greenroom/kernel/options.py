"""A game's options: a dataclass whose fields the library, the command line and the lobby all read."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

from greenroom.kernel.codec import from_json
from greenroom.kernel.errors import GreenroomError, unknown
from greenroom.kernel.parts import Data

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Choice(Data):
    value: str | int
    label: str


@dataclass(frozen=True, slots=True)
class TableOption(Data):
    """An option as the lobby shows it: a switch, a choice or a line of text, going by its default."""

    name: str
    label: str
    help: str
    default: bool | int | str
    choices: tuple[Choice, ...]
    refines: str | None = None
    """Another option, of which this is a detail. A table resets it when that one changes."""


def table_option(
    default: T, label: str, help: str, choices: tuple[Choice, ...] = (), refines: str | None = None
) -> T:
    """Declare an option that a table's host may set. A plain field is for the library alone."""
    return field(
        default=default, metadata={"label": label, "help": help, "choices": choices, "refines": refines}
    )


def table_options(shape: Any) -> tuple[TableOption, ...]:
    options: Any = fields(shape)
    return tuple(TableOption(name=o.name, default=o.default, **o.metadata) for o in options if o.metadata)


def read_options(shape: Any, given: Mapping[str, object]) -> Any:
    names = [option.name for option in fields(shape)]
    for name in given:
        if name not in names:
            raise GreenroomError(unknown("option", name, names))
    if not given:
        return shape()
    chosen = from_json(shape, given, GreenroomError, "Bad option")
    for option in table_options(shape):
        value, allowed = getattr(chosen, option.name), [choice.value for choice in option.choices]
        if allowed and value not in allowed:
            listed = ", ".join(map(repr, allowed))
            raise GreenroomError(f"Bad option: {option.name}: choose from {listed}, not {value!r}.")
    return chosen
