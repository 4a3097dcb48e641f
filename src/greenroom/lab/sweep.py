"""A sweep: the same games with one figure of the edition set to each of several values."""

import re
from copy import deepcopy
from typing import Any

from greenroom.kernel.editions.files import edition_data, rules_from
from greenroom.kernel.editions.normalise import match_name
from greenroom.kernel.errors import BadEdition, GreenroomError, unknown
from greenroom.kernel.game import Game, rules_of

MOST_VALUES = 12


def read_sweep(text: str) -> tuple[str, list[str]]:
    """The figure and its values, from FIGURE=VALUE,VALUE,..."""
    figure, equals, listed = (part.strip() for part in text.partition("="))
    values = [value.strip() for value in listed.split(",")]
    if not (figure and equals and all(values)):
        raise GreenroomError(f"--sweep takes FIGURE=VALUE,VALUE,..., as in hand_limit=5,7,9, not {text!r}.")
    if not 2 <= len(values) <= MOST_VALUES or len(set(values)) < len(values):
        raise GreenroomError(f"--sweep takes 2 to {MOST_VALUES} different values, not {listed!r}.")
    return figure, values


def with_figure(game: Game, figure: str, value: str) -> Game:
    """`figure` is a path in the edition, such as `set_up.two_players.queue` or `fans[2].count`."""
    rules = rules_of(game)
    data = deepcopy(edition_data(rules))
    holder: Any = None
    found: Any = {key: item for key, item in data.items() if key != "format"}
    for depth, step in enumerate(re.findall(r"[^.\[\]]+", figure) or [figure]):
        holder, key = (found if depth else data), _key_in(found, step, figure)
        found = found[key]
    if type(found) is not int:
        raise GreenroomError(f"--sweep needs one number, and {figure} {_what_it_is(figure, found)}.")
    if not re.fullmatch(r"-?[0-9]{1,9}", value):
        raise GreenroomError(f"--sweep: {figure} is a whole number, not {value!r}.")
    holder[key] = int(value)
    try:
        return Game(rules_from(type(rules), data, rules.version))
    except BadEdition as cause:
        raise GreenroomError(
            f"--sweep: the edition cannot be played with {figure}={value}: {cause}"
        ) from None


def _key_in(holder: Any, step: str, figure: str) -> str | int:
    if isinstance(holder, dict):
        known = [key for key, item in holder.items() if item is not None]
        if (key := match_name(step, known)) is None:
            raise GreenroomError(f"--sweep: {unknown('figure', step, known)}")
        return key
    if not isinstance(holder, list):
        raise GreenroomError(f"--sweep: {figure} goes on with {step!r}, after a single value.")
    if step not in map(str, range(1, len(holder) + 1)):
        raise GreenroomError(f"--sweep: in {figure}, that list has entries 1 to {len(holder)}, not {step!r}.")
    return int(step) - 1


def _what_it_is(figure: str, found: object) -> str:
    if isinstance(found, dict):
        return f"is a table. Add one of its keys, as in {figure}.{next(iter(found))}"
    return f"is a list. Add an entry, as in {figure}[1]" if isinstance(found, list) else "is not a number"
