"""Who plays whom, and what share of the games they should win."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import greenroom
from bench.awkward import opponents
from bench.targets import targets_of
from greenroom.bots.bot import levels
from greenroom.kernel.game import rules_of

ISMCTS = "ISMCTSBot"
EVEN = 1 / 4
_STYLE_KEEPS = 4 / 5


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
    for level, below, targets in (("expert", "casual", "EXPERT_WINS"), ("legend", "expert", "LEGEND_WINS")):
        for game in greenroom.GAMES:
            for players, least in getattr(targets_of(game), targets, {}).items():
                yield Row(f"{level}-{game}-{players}", game, players, level, below, least)
    for game in greenroom.GAMES:
        if least := getattr(targets_of(game), "EXPERT_WINS_OVER_ISMCTS", None):
            yield Row("expert-ismcts", game, 2, "expert", ISMCTS, least)
    for game in greenroom.GAMES:
        yield from _rows_of(game)


def _rows_of(name: str) -> Iterator[Row]:
    game, targets = greenroom.load(name), targets_of(name)
    left_out, rung = ("legend", *getattr(targets, "OFF_THE_LADDER", ())), getattr(targets, "RUNG", 1.3)
    for below, level in pairwise(level for level in levels(game) if level not in left_out):
        yield Row(f"ladder-{name}-{level}", name, 4, level, below, least=rung * EVEN)
    players, others = getattr(targets, "BUDGETS_AGAINST", (4, "expert"))
    for budget in getattr(targets, "BUDGETS", (0.1, 0.3, 3)):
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
