"""Each game's targets, in a module of its own name. `measures` holds those of the casual bots."""

from collections.abc import Iterable
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType


@dataclass(frozen=True, slots=True)
class Measure:
    name: str
    figure: float
    least: float
    most: float = float("inf")
    form: str = "g"

    @property
    def met(self) -> bool:
        return self.least <= self.figure <= self.most

    @property
    def target(self) -> str:
        if self.most == float("inf"):
            return f"at least {self.least:{self.form}}"
        return f"{self.least:{self.form}} to {self.most:{self.form}}"


def targets_of(game: str) -> ModuleType:
    return import_module(f"bench.targets.{game.replace('-', '_')}")


def share(name: str, figure: float, least: float) -> Measure:
    return Measure(name, figure, least, form=".1%")


def print_measures(rows: Iterable[Measure]) -> bool:
    """Whether all met their targets."""
    met = True
    for row in rows:
        met &= row.met
        verdict = "ok" if row.met else "MISS"
        print(f"  {row.name:<44}{row.figure:>8{row.form}}  {row.target:<18}{verdict}", flush=True)
    return met
