"""`greenroom simulate`: bots play many games."""

import os
import secrets
from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict, fields
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from greenroom.bots.arena import Series, Summary, summarise
from greenroom.cli.output import AsJson, counted, print_json, print_line, print_table
from greenroom.games import GAMES, load
from greenroom.kernel.errors import GreenroomError, unknown
from greenroom.kernel.game import Game, rules_of

_SWITCHES = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)
_GAMES_PER_WORKER = 20
"""With fewer, a worker takes longer to start than it saves."""


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(GAMES)}.")],
    players: Annotated[
        int | None, typer.Option(help="Seats in each game.", show_default="the fewest")
    ] = None,
    bots: Annotated[
        str, typer.Option(metavar="LEVEL[,LEVEL...]", help="One level for all seats, or one for each.")
    ] = "casual",
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many games to play.")] = 100,
    seed: Annotated[
        int | None, typer.Option(help="The same seed gives the same results.", show_default="a new one")
    ] = None,
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar="OPTION=VALUE", help="A game option; may repeat.")
    ] = None,
    edition: Annotated[Path | None, typer.Option(metavar="FILE", help="Other components, as TOML.")] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes to play in.", show_default="one a core")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play many games, and report who wins and how."""
    loaded = load(game, edition)
    levels = [level.strip() for level in bots.split(",")]
    if players is None:
        players = len(levels) if len(levels) > 1 else loaded.players[0]
    seed = secrets.randbelow(10**9) if seed is None else seed
    series = Series(loaded, players, levels, seed, read_settings(loaded, settings or ()))
    workers = workers or min(_cores(), max(1, games // _GAMES_PER_WORKER))
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with (
        closing(series.results(games, workers)) as results,
        Progress(*columns, console=console, transient=console.is_terminal) as progress,
    ):
        summary = summarise(progress.track(results, total=games, description="Playing"))
    if as_json:
        print_json({"game": loaded.name, "players": players, "seed": seed, **asdict(summary)})
    else:
        _report(series, summary)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def read_settings(game: Game, settings: Sequence[str]) -> dict[str, object]:
    """Each OPTION=VALUE, read as the kind of value that the option's default is."""
    defaults = {option.name: option.default for option in fields(rules_of(game).shapes.options)}
    options: dict[str, object] = {}
    for setting in settings:
        name, equals, text = (part.strip() for part in setting.partition("="))
        if not equals:
            raise GreenroomError(f"--set takes OPTION=VALUE, not {setting!r}.")
        if name not in defaults:
            raise GreenroomError(unknown("option", name, defaults))
        options[name] = _read_value(name, text, defaults[name])
    return options


def _read_value(name: str, text: str, default: object) -> object:
    if isinstance(default, bool):
        if text.lower() not in _SWITCHES:
            raise GreenroomError(f"The option {name} is true or false, not {text!r}.")
        return _SWITCHES[text.lower()]
    if isinstance(default, int):
        try:
            return int(text)
        except ValueError:
            raise GreenroomError(f"The option {name} is a whole number, not {text!r}.") from None
    return text


def _report(series: Series, summary: Summary) -> None:
    turns, games = summary.turns, counted(summary.games, "game")
    print_line(f"{series.game.title}: {games} of {series.players} players, seed {series.seed}")
    print_line(f"Turns: median {turns.median:g}, from {turns.min} to {turns.max}")
    print_table(["Bot", "Wins"], [[level, f"{share:.1%}"] for level, share in summary.wins.items()])
    print_table(["Seat", "Wins"], [[str(seat), f"{won:.1%}"] for seat, won in enumerate(summary.seat_wins)])
    print_table(["Ending", "Games"], [[ending, f"{count:,}"] for ending, count in summary.endings.items()])
