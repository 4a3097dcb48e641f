"""The characters' lines, which are kept in TOML files."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from greenroom.kernel.parts import Data

ANSWERS = Path(__file__).with_name("answers.toml")
"""To reactions, in any game."""


@dataclass(frozen=True, slots=True)
class Line(Data):
    """Something that a bot has said. It holds no person's name, so deleting a person leaves it as it is."""

    seat: int
    character: str
    kind: str
    """Of the moment or the reaction that it is for."""
    text: str
    about: int | None = None
    """The seat that `{name}` stands for."""

    def naming(self, names: Sequence[object]) -> str:
        """`names` goes by seat."""
        return self.text if self.about is None else self.text.replace("{name}", str(names[self.about]))


@cache
def read_lines(file: Path) -> Mapping[str, Mapping[str, Sequence[str]]]:
    """By character, and then by the kind of moment or reaction."""
    return tomllib.loads(file.read_text(encoding="utf-8"))
