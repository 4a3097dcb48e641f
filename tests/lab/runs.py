"""One small job, which every way of running must bring to the same files."""

from pathlib import Path

from greenroom.lab.progress import Progress

GAMES = 60
JOB = f"lab bebop --bots random --games {GAMES} --seed 3 --out report.html"


def files_of(report=Path("report.html")):
    return report.read_text(encoding="utf-8"), report.with_suffix(".csv").read_text(encoding="utf-8")


def after_games(monkeypatch, games, mishap):
    """Has it happen once, as soon as that many games are saved."""
    add = Progress.add

    def add_then_mishap(progress, lines):
        add(progress, lines)
        if progress.games >= games:
            monkeypatch.setattr(Progress, "add", add)
            mishap()

    monkeypatch.setattr(Progress, "add", add_then_mishap)
