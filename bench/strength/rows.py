"""Who plays whom, and what share of the games they should win."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import greenroom
from bench.awkward import opponents
from greenroom.bots.bot import levels
from greenroom.kernel.game import rules_of

ISMCTS = "ISMCTSBot"
EVEN = 1 / 4
_RUNG = {"rockening": 1.15}
"""The multiple of its even share that a level wins among the level below, where that is not 1.3."""
_OVER_CASUAL = {("bebop", 2): 0.80, ("bebop", 4): 0.55, ("band-manager", 4): 0.45, ("rockening", 4): 0.40}
_OVER_EXPERT = {("bebop", 2): 0.70, ("bebop", 4): 0.40, ("band-manager", 4): 0.36, ("rockening", 4): 0.33}
_STYLE_KEEPS = 4 / 5
_BUDGETS = {"band-manager": (0.1, 0.3, 0.5, 3), "rockening": (0.02, 0.1, 3)}
"""Those on a game's curve beside 1, where they are not 0.1, 0.3 and 3. Band Manager's hints use 0.5."""


class Kind(NamedTuple):
    """A level or a scripted player, written `LEVEL[:CHARACTER][@BUDGET]`."""

    level: str
    character: str | None = None
    budget: float = 1.0

    @classmethod
    def read(cls, text: str) -> "Kind":
        if not (found := re.fullmatch(r"([^:@]+)(?::([^@]+))?(?:@(\d*\.?\d+))?", text)):
            raise greenroom.GreenroomError(f"A player is written LEVEL[:CHARACTER][@BUDGET], not {text!r}.")
        return cls(found[1], found[2], float(found[3] or 1))


@dataclass(frozen=True, slots=True)
class Row:
    """One player, whose wins are counted, and the others at the table."""

    name: str
    game: str
    players: int
    one: str
    others: str
    least: float | None = None
    most: float | None = None

    @property
    def target(self) -> float | None:
        return self.least or self.most


def rows() -> Iterator[Row]:
    for (game, players), least in _OVER_CASUAL.items():
        yield Row(f"expert-{game}-{players}", game, players, "expert", "casual", least)
    yield Row("expert-ismcts", "bebop", 2, "expert", ISMCTS, least=0.75)
    for (game, players), least in _OVER_EXPERT.items():
        yield Row(f"legend-{game}-{players}", game, players, "legend", "expert", least)
    for game in greenroom.GAMES:
        yield from _rows_of(game)


def _rows_of(name: str) -> Iterator[Row]:
    game = greenroom.load(name)
    # Random voters cannot tell a good band, so among them no level wins the Rockening by playing well.
    left_out = ("legend", "random") if name == "rockening" else ("legend",)
    for below, level in pairwise(level for level in levels(game) if level not in left_out):
        yield Row(f"ladder-{name}-{level}", name, 4, level, below, least=_RUNG.get(name, 1.3) * EVEN)
    # At Bebop an expert loses to nearly any budget, so there the usual legend is the yardstick.
    players, others = (2, "legend") if name == "bebop" else (4, "expert")
    for budget in _BUDGETS.get(name, (0.1, 0.3, 3)):
        yield Row(f"budget-{name}-{budget:g}", name, players, f"legend@{budget:g}", others)
    # A line's first sentence tells the style. In the Rockening the rest tells a taste, and neutral bots have
    # those of the first characters, so there the last of each style plays: no table has one taste twice.
    lines = [*rules_of(game).styles.items()][:: 1 if name == "rockening" else -1]
    styles = {line.split(". ")[0]: character for character, line in lines}
    for character in styles.values():
        styled = f"expert:{character}"
        yield Row(f"style-{name}-{character.lower()}", name, 4, styled, "expert", least=_STYLE_KEEPS * EVEN)
    for player in opponents(name):
        yield Row(f"awkward-{name}-{player}".replace(" ", "-"), name, 4, player, "expert", most=EVEN)
