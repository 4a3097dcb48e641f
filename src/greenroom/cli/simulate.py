"""`greenroom simulate`: bots play many games."""

import json
from contextlib import closing
from dataclasses import asdict
from typing import Annotated

import typer

from greenroom.bots.arena import Series, Summary, level_of, summarise
from greenroom.bots.own import is_own
from greenroom.bots.ranking import Rating, in_words, rating
from greenroom.cli import series_flags as flags
from greenroom.cli.output import AsJson, print_json, print_line, print_table
from greenroom.cli.own_bots import reported_faults
from greenroom.games import load
from greenroom.kernel.errors import GreenroomError
from greenroom.kernel.game import rules_of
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
        with reported_faults(seed):
            print(json.dumps(series.match(record).record()))
        return
    with (
        reported_faults(series.seed),
        closing(series.results(games, workers or flags.workers_for(series, games))) as results,
        flags.progress_bar() as bar,
    ):
        summary = summarise(bar.track(results, total=games, description="Playing"))
    if as_json:
        print_json(summary_json(series, summary))
        return
    _report(series, summary)
    for name, found in _ratings(series, summary).items():
        print_line()
        print_line(f"{name} has a rating of {in_words(found, rules_of(series.game).ratings)}")


def _ratings(series: Series, summary: Summary) -> dict[str, Rating]:
    """That of somebody's own bot, if all its rivals are on the ladder."""
    # The levels' ratings were measured with the standard edition, the latest rules and the usual budget.
    if series.game is not load(series.game.name) or series.budget != 1:
        return {}
    ladder, seats = rules_of(series.game).ratings, series.seating(0)
    found = {}
    for name in (name for name in summary.wins if is_own(series.game, name)):
        rivals = [level_of(other) for other in seats if other != name]
        if rivals and all(level in ladder for level in rivals):
            others = [ladder[level] for level in rivals]
            found[name] = rating(summary.wins[name], summary.games, seats.count(name), others)
    return found


def summary_json(series: Series, summary: Summary) -> dict[str, object]:
    played = {"game": series.game.name, "rules": series.rules, "players": series.players, "seed": series.seed}
    ratings = {name: asdict(it) for name, it in _ratings(series, summary).items()}
    return played | asdict(summary) | {"ratings": ratings}


def _report(series: Series, summary: Summary) -> None:
    turns, games = summary.turns, counted(summary.games, "game")
    played = f"{games} of {series.players} players, seed {series.seed}, rules version {series.rules}"
    print_line(f"{series.game.title}: {played}")
    print_line(f"Turns: median {turns.median:g}, from {turns.min} to {turns.max}")
    print_table(["Bot", "Wins"], [[level, f"{share:.1%}"] for level, share in summary.wins.items()])
    print_table(["Seat", "Wins"], [[str(seat), f"{won:.1%}"] for seat, won in enumerate(summary.seat_wins)])
    print_table(["Ending", "Games"], [[ending, f"{count:,}"] for ending, count in summary.endings.items()])
