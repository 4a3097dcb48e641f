"""What is to be played, as plain data that a progress file can hold and a worker can be sent."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Self

from greenroom.bots.arena import Series
from greenroom.bots.own import is_own, source_digest
from greenroom.games import RULES
from greenroom.kernel.codec import to_json
from greenroom.kernel.editions.files import edition_data, rules_from
from greenroom.kernel.errors import GreenroomError
from greenroom.kernel.game import Game, rules_of
from greenroom.kernel.options import read_options


@dataclass(frozen=True, slots=True)
class Job:
    """Everything that decides how each game goes. The number of games and of workers is not part of it."""

    code: str
    """The `source_fingerprint` of the Greenroom that made the job."""
    game: str
    players: int
    bots: list[str]
    budget: float
    seed: int
    editions: list[dict[str, Any]]
    options: list[dict[str, Any]]
    """Like `editions`, one for each variant: the base, then any that it is compared with."""
    # The first release saved none of these.
    rules: int = 1
    bots_version: int = 1
    own_bots: list[str] = field(default_factory=list)
    """A digest of the module of each bot that is somebody's own."""
    sweep: list[str] = field(default_factory=list)
    """For a sweep, what each variant sets, such as `hand_limit=5`."""

    @classmethod
    def of(cls, variants: Sequence[Series], sweep: Sequence[str] = ()) -> Self:
        base, rules = variants[0], [rules_of(series.game) for series in variants]
        for series in variants:
            series.game.start(series.players, 0, **series.options)  # refuses an option that the edition lacks
        options = [to_json(read_options(rules[0].shapes.options, series.options)) for series in variants]
        editions = list(map(edition_data, rules))
        return cls(
            source_fingerprint(),
            base.game.name,
            base.players,
            list(base.levels),
            base.budget,
            base.seed,
            editions,
            options,
            base.rules,
            rules[0].bots_version,
            [source_digest(base.game, name) for name in base.levels if is_own(base.game, name)],
            list(sweep),
        )

    def text(self) -> str:
        return json.dumps(asdict(self))

    def variants(self) -> list[Series]:
        kind = RULES[self.game]
        games = [Game(rules_from(kind, edition, self.rules)) for edition in self.editions]
        return [
            Series(game, self.players, self.bots, self.seed, options, self.budget)
            for game, options in zip(games, self.options, strict=True)
        ]


@lru_cache(maxsize=4)
def variants_of(job_text: str) -> list[Series]:
    """For workers, which build a job's games once."""
    data = json.loads(job_text)
    if data["code"] != source_fingerprint():
        raise GreenroomError("A worker has another version of Greenroom. Install the same one everywhere.")
    return Job(**data).variants()


@cache
def source_fingerprint() -> str:
    """A hash of the source that decides games and readings, which may differ within one version number."""
    package, digest = Path(__file__).parents[1], hashlib.sha256()
    for folder in ("kernel", "bots", "games", "balance", "lab"):
        for source in sorted((package / folder).rglob("*.py"), key=lambda path: path.parts):
            digest.update(source.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]
