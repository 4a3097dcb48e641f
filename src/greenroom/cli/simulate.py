"""`greenroom simulate`: bots play many games."""

from contextlib import closing
from dataclasses import asdict

from greenroom.bots.arena import Series, Summary, summarise
from greenroom.cli import series as flags
from greenroom.cli.output import AsJson, counted, print_json, print_line, print_table


def simulate(
    game: flags.GameName,
    players: flags.Players = None,
    bots: flags.Bots = "casual",
    games: flags.Games = 100,
    seed: flags.Seed = None,
    settings: flags.Settings = None,
    edition: flags.Edition = None,
    workers: flags.Workers = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play many games, and report who wins and how."""
    series = flags.read_series(game, players, bots, seed, settings or (), edition)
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
    return {"game": series.game.name, "players": series.players, "seed": series.seed, **asdict(summary)}


def _report(series: Series, summary: Summary) -> None:
    turns, games = summary.turns, counted(summary.games, "game")
    print_line(f"{series.game.title}: {games} of {series.players} players, seed {series.seed}")
    print_line(f"Turns: median {turns.median:g}, from {turns.min} to {turns.max}")
    print_table(["Bot", "Wins"], [[level, f"{share:.1%}"] for level, share in summary.wins.items()])
    print_table(["Seat", "Wins"], [[str(seat), f"{won:.1%}"] for seat, won in enumerate(summary.seat_wins)])
    print_table(["Ending", "Games"], [[ending, f"{count:,}"] for ending, count in summary.endings.items()])
