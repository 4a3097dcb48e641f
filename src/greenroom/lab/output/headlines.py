"""A whole study in plain words, for the report and the terminal."""

from dataclasses import replace

from greenroom.balance import topics
from greenroom.balance.findings import Finding
from greenroom.balance.sentences import Headline, changes, comparison, describe, fairness
from greenroom.bots.arena import level_of
from greenroom.games import RULES
from greenroom.kernel.text.english import counted
from greenroom.lab.analysis.study import Study

FEW_GAMES = 200


def answer(study: Study, finding: Finding) -> str:
    """A topic's question, answered in a sentence or two."""
    if not finding.bars:
        return finding.topic.absent or "These games gave nothing to measure."
    if not study.compares:
        return describe(finding, 0, study.job.players)
    if finding.topic.kind == "map":
        return "The maps are there for their pattern: single hexes are not tested."
    return changes(finding) or "No difference is larger than chance."


def _fairness(study: Study, finding: Finding, variant: int) -> Headline:
    line = fairness(finding, variant, study.job.players)
    return replace(line, text=f"{study.names()[variant]}: {line.text}") if study.compares else line


def headlines(study: Study) -> list[Headline]:
    if study.job.sweep:
        return _of_sweep(study)
    lines = comparison(study.findings) if study.compares else []
    for finding in study.findings:
        for variant in range(len(study.variants)):
            if finding.topic.fair and finding.of(variant):
                lines.append(_fairness(study, finding, variant))
    if not study.compares:
        noted = map(study.finding_for, (topics.SKILL, topics.LEADER, topics.LENGTH, topics.ENDING))
        lines += [
            Headline("note", finding.topic, answer(study, finding)) for finding in noted if finding.bars
        ]
    if study.games < FEW_GAMES:
        lines.append(Headline("note", None, "So few games show only large effects. --games 1000 sees more."))
    return lines


def _of_sweep(study: Study) -> list[Headline]:
    first, *_, last = study.names()
    lines = [Headline("note", None, f"This is what changes from {first} to {last}."), *comparison(study.ends)]
    fair = [(it, n) for it in study.findings if it.topic.fair for n in range(len(study.variants)) if it.of(n)]
    return lines + [line for pair in fair if (line := _fairness(study, *pair)).tone == "lopsided"]


def describe_run(study: Study) -> str:
    """What was played."""
    job, games = study.job, counted(study.games, "game")
    bots = f"{job.bots[0]} bots" if len(set(job.bots)) == 1 else f"bots ({', '.join(job.bots)})"
    played = f"{games}{' of each' * study.compares} among {job.players} {bots}"
    searches = RULES[job.game].searchers().keys() & map(level_of, job.bots)
    budget = [f"budget {job.budget:g}"] if searches and job.budget != 1 else []
    return ", ".join([played, *budget, f"seed {job.seed}", f"rules version {job.rules}", *study.settings()])


def earlier_games(study: Study) -> str:
    played = "Game 0 was" if study.earlier_games == 1 else f"Games 0 to {study.earlier_games - 1:,} were"
    return (
        f"{played} played by an earlier Greenroom, whose bots played differently. Such games count in every "
        "figure, but cannot be watched. To measure today's bots alone, start a run with another --out."
    )
