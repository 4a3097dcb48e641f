"""A finished run: its job, its findings and its notable games."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from itertools import islice
from typing import Any, Self

from greenroom.balance.findings import Finding, analyse, finding_for
from greenroom.balance.readings import Readings
from greenroom.balance.topics import topics_of
from greenroom.bots.arena import Series
from greenroom.kernel.codec import to_json
from greenroom.kernel.game import rules_of
from greenroom.kernel.match import state_of
from greenroom.kernel.measures import Spot, Topic
from greenroom.lab.analysis.means import with_intervals
from greenroom.lab.analysis.notable_games import NotableGame, notable_games
from greenroom.lab.job import Job
from greenroom.lab.progress import Progress


@dataclass(frozen=True, slots=True)
class Study:
    job: Job
    games: int
    earlier_games: int
    """How many of the first were played by the bots of an earlier release."""
    variants: list[Series]
    findings: list[Finding]
    notable: list[NotableGame]
    ends: list[Finding]
    """For a sweep: its first variant compared with its last."""

    @classmethod
    def of(cls, job: Job, progress: Progress, games: int) -> Self:
        variants = job.variants()
        topics = topics_of(rules_of(variants[0].game).measures)

        def analysed(chosen: Sequence[int]) -> list[Finding]:
            def readings() -> Iterator[list[Readings]]:
                return ([rows[variant]["readings"] for variant in chosen] for rows in progress.rows(games))

            return with_intervals(analyse(topics, job.players, len(chosen), readings))

        findings = analysed(range(len(variants)))
        if job.sweep:
            return cls(job, games, 0, variants, findings, [], analysed((0, -1)))
        # A notable game is played again for its record, which only the bots that played it can do.
        earlier = min(games, progress.earlier_games)
        notable = [
            game
            for variant in range(len(variants))
            for game in notable_games(
                topics, variant, (rows[variant] for rows in islice(progress.rows(games), earlier, None))
            )
        ]
        return cls(job, games, earlier, variants, findings, notable, [])

    @property
    def compares(self) -> bool:
        return len(self.variants) > 1

    def finding_for(self, topic: Topic) -> Finding:
        return finding_for(self.findings, topic)

    def names(self) -> list[str]:
        """Each variant's edition, and whatever tells it from the other."""
        if self.job.sweep:
            return self.job.sweep
        editions, options = self.job.editions, self.job.options
        names = [str(edition.get("name", "Standard")) for edition in editions]
        if not self.compares:
            return names
        differing = [key for key in options[0] if options[0][key] != options[1][key]]
        settings = [[f"{key}={_format_value(chosen[key])}" for key in differing] for chosen in options]
        if differing and editions[0] == editions[1]:
            return [", ".join(each) for each in settings]
        if names[0] == names[1]:
            names[1] += " (copy)" if editions[0] == editions[1] else " (changed)"
        return [", ".join([name, *each]) for name, each in zip(names, settings, strict=True)]

    def settings(self) -> list[str]:
        """The base's options that are not the defaults."""
        shape = rules_of(self.variants[0].game).shapes.options
        defaults, chosen = to_json(shape()), self.job.options[0]
        return [
            f"{o.name}={_format_value(chosen[o.name])}"
            for o in fields(shape)
            if chosen[o.name] != defaults[o.name]
            and not any(it.startswith(f"{o.name}=") for it in self.job.sweep)
        ]

    def edits(self) -> list[tuple[str, str, str]]:
        """Where the second edition differs from the first: the place, and its value in each."""
        return [edit for edit in _edits("", self.job.editions[0], self.job.editions[-1]) if edit[0] != "name"]

    def spots(self, variant: int) -> list[Spot]:
        series = self.variants[variant]
        rules, opening = (
            rules_of(series.game),
            state_of(series.game.start(series.players, 0, **series.options)),
        )
        return list(rules.measures(rules, opening).spots(opening))


def _format_value(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _edits(place: str, old: Any, new: Any) -> Iterator[tuple[str, str, str]]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _edits(f"{place}.{key}" if place else key, old.get(key), new.get(key))
    elif isinstance(old, list) and isinstance(new, list) and any(isinstance(e, dict | list) for e in old):
        if len(old) != len(new):
            yield place, f"{len(old)} entries", f"{len(new)} entries"
        else:
            for number, pair in enumerate(zip(old, new, strict=True), 1):
                yield from _edits(f"{place}[{number}]", *pair)
    else:
        yield place, _format_value(old), _format_value(new)
