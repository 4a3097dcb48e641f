"""`greenroom simulate`: bots play many games."""

import json
from contextlib import closing
from dataclasses import asdict
from typing import Annotated

import typer

from greenroom.bots.arena import Series, Summary, summarise
from greenroom.cli import series_flags as flags
from greenroom.cli.output import AsJson, print_json, print_line, print_table
from greenroom.kernel.errors import GreenroomError
from greenroom.kernel.text.english import counted


def simulate(
    game: flags.GameName,
    players: flags.Players = None,
    bots: flags.Bots = "casual",
    budget: flags.Budget = 1.0,
    games: flags.Games = 100,
    seed: flags.Seed = None,
    settings: flags.Settings = None,
    edition: flags.Edition = None,
    rules: flags.RulesVersion = None,
    workers: flags.Workers = None,
    record: Annotated[
        int | None, typer.Option(min=0, metavar="NUMBER", help="Only print the record of that game, from 0.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play many games, and report who wins and how."""
    series = flags.read_series(game, players, bots, budget, seed, settings or (), edition, rules)
    if record is not None:
        if seed is None:
            raise GreenroomError("--record needs the --seed of the run that the game was in.")
        print(json.dumps(series.match(record).record()))
        return
    with (
        closing(series.results(games, workers or flags.workers_for(series, games))) as results,
        flags.progress_bar() as bar,
    ):
        summary = summarise(bar.track(results, total=games, description="Playing"))
    if as_json:
        print_json(summary_json(series, summary))
    else:
        _report(series, summary)


def summary_json(series: Series, summary: Summary) -> dict[str, object]:
    played = {"game": series.game.name, "rules": series.rules, "players": series.players, "seed": series.seed}
    return played | asdict(summary)


def _report(series: Series, summary: Summary) -> None:
    turns, games = summary.turns, counted(summary.games, "game")
    played = f"{games} of {series.players} players, seed {series.seed}, rules version {series.rules}"
    print_line(f"{series.game.title}: {played}")
    print_line(f"Turns: median {turns.median:g}, from {turns.min} to {turns.max}")
    print_table(["Bot", "Wins"], [[level, f"{share:.1%}"] for level, share in summary.wins.items()])
    print_table(["Seat", "Wins"], [[str(seat), f"{won:.1%}"] for seat, won in enumerate(summary.seat_wins)])
    print_table(["Ending", "Games"], [[ending, f"{count:,}"] for ending, count in summary.endings.items()])
