"""A short comparison of an edition with the standard one. It runs in a worker of the lowest priority."""

import asyncio
import logging
import pickle
import time
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from greenroom.balance import sentences, topics
from greenroom.balance.findings import Finding, analyse, finding_for
from greenroom.balance.readings import Readings, measure, totals_of
from greenroom.bots.arena import Series
from greenroom.kernel.editions.files import standard_rules
from greenroom.kernel.game import Game, rules_of
from greenroom.kernel.parts import Data
from greenroom.kernel.rules import AnyRules
from greenroom.server.bots.parcels import game_parcel
from greenroom.server.bots.workers import BotWorkerPool, Job, Lane
from greenroom.server.errors import ErrorCode, RateLimited
from greenroom.server.tables.core.editions.text import TableEdition
from greenroom.server.tables.core.setup import DEFAULT_LEVEL

logger = logging.getLogger(__name__)

GAMES = 500
SECONDS = 60.0
"""A check ends after that many games of each edition, or that much of its worker's time."""
BATCH_SECONDS = 1.0
MOST_RUNNING = 8
MOST_KEPT = 200
SEED = 1
"""One for all checks, so that every server plays the same games."""


@dataclass(frozen=True, slots=True)
class Remark(Data):
    tone: sentences.Tone
    topic: str
    text: str


@dataclass(frozen=True, slots=True)
class Verdict(Data):
    length: str
    seats: Remark
    differences: list[Remark]
    """The last speaks of all that is within chance."""


@dataclass(frozen=True, slots=True)
class BalanceCheck(Data):
    games: int = 0
    """Of each edition, so far."""
    progress: float = 0
    """From 0 to 1."""
    verdict: Verdict | None = None
    failure: str | None = None


class Trial(NamedTuple):
    players: int
    options: Mapping[str, Any]


class BalanceChecks:
    def __init__(self, workers: BotWorkerPool) -> None:
        self._workers = workers
        self._checks: OrderedDict[str, BalanceCheck] = OrderedDict()
        self._running: dict[str, tuple[str, asyncio.Task[None]]] = {}
        """By who asked: the check's key, and its task."""

    def find(self, digest: str, trial: Trial) -> BalanceCheck | None:
        """A failure is told once, so that the check can be tried again."""
        found = self._checks.get(key := _key(digest, trial))
        return self._checks.pop(key) if found and found.failure else found

    def start(self, edition: TableEdition, trial: Trial, who: str) -> BalanceCheck:
        """It takes the place of any other that they have running."""
        if found := self.find(edition.digest, trial):
            return found
        edition.game.start(trial.players, SEED, **trial.options)  # refuses what the edition lacks
        if earlier := self._running.pop(who, None):
            self._checks.pop(earlier[0], None)
            earlier[1].cancel()
        if len(self._running) >= MOST_RUNNING:
            raise RateLimited(ErrorCode.TOO_FAST, "This server is busy with other balance checks.", 30)
        self._checks[key := _key(edition.digest, trial)] = check = BalanceCheck()
        if len(self._checks) > MOST_KEPT:
            self._checks.popitem(last=False)
        self._running[who] = key, asyncio.create_task(self._run(key, edition, trial, who))
        return check

    async def _run(self, key: str, edition: TableEdition, trial: Trial, who: str) -> None:
        job, check, spent = Job(Lane.BALANCE, who), BalanceCheck(), 0.0
        batches: list[bytes] = []
        try:
            while check.progress < 1:
                self._checks[key] = check
                batch, games, seconds = await self._workers.run_on(
                    job, game_parcel(edition), _play, trial, range(check.games, GAMES)
                )
                batches.append(batch)
                games, spent = check.games + games, spent + seconds
                check = BalanceCheck(games, min(1, max(games / GAMES, spent / SECONDS)))
            verdict = await self._workers.run(job, verdict_on, edition.kind, trial.players, batches)
            self._checks[key] = replace(check, verdict=verdict)
        except TimeoutError:
            slow = "The bots did not finish one game of this edition in a minute, so the check has stopped."
            self._checks[key] = replace(check, failure=slow)
        except Exception:
            logger.exception("A balance check has failed")
            self._checks[key] = replace(check, failure="The check has failed. The server's log says why.")
        del self._running[who]

    async def close(self) -> None:
        tasks = [task for _, task in self._running.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def _key(digest: str, trial: Trial) -> str:
    return f"{digest} {trial.players} {sorted(trial.options.items())}"


def _play(game: Game, trial: Trial, numbers: range) -> tuple[bytes, int, float]:
    """The readings of as many of those games as fit a batch, how many that is, and the seconds taken."""
    rules, began = rules_of(game), time.monotonic()
    both = (Game(standard_rules(type(rules), rules.version)), game)
    variants = [Series(each, trial.players, [DEFAULT_LEVEL], SEED, trial.options) for each in both]
    played: list[list[Readings]] = []
    for number in numbers:
        played.append([totals_of(measure(rules_of(it.game), it.match(number))[1]) for it in variants])
        if time.monotonic() - began > BATCH_SECONDS:
            break
    # As bytes, which the server only keeps and passes on.
    return pickle.dumps(played), len(played), time.monotonic() - began


def verdict_on(kind: type[AnyRules], players: int, batches: Sequence[bytes]) -> Verdict:
    games = [game for batch in batches for game in pickle.loads(batch)]
    findings = analyse(topics.topics_of(kind.measures), players, 2, lambda: games)
    seats = sentences.fairness(finding_for(findings, topics.TURN_ORDER), 1, players)
    remarks = [
        Remark(it.tone, it.topic.name if it.topic else "", it.text)
        for it in (seats, *sentences.comparison(findings))
    ]
    return Verdict(_length(finding_for(findings, topics.LENGTH), players), remarks[0], remarks[1:])


def _length(finding: Finding, players: int) -> str:
    usual = sentences.quantile(finding.counts[0], 0.5)
    return f"{sentences.describe(finding, 1, players)} In the standard edition it is typically {usual:,}."
