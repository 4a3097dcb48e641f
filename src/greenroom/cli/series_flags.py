"""What `simulate` and `lab` share: the flags that say which games to play, and the bar that counts them."""

import secrets
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeAlias

import typer

from greenroom.bots.arena import Series, level_of
from greenroom.bots.pool import cores
from greenroom.cli.output import printed_warnings
from greenroom.games import GAMES, load
from greenroom.kernel.errors import GreenroomError, unknown
from greenroom.kernel.game import Game, rules_of

if TYPE_CHECKING:
    from rich.progress import Progress

GameName: TypeAlias = Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(GAMES)}.")]
Players: TypeAlias = Annotated[
    int | None, typer.Option(help="Seats in each game.", show_default="the fewest")
]
Bots: TypeAlias = Annotated[
    str,
    typer.Option(
        metavar="LEVEL[,LEVEL...]",
        help="One level for all seats, or one for each. Add a character for its style, as in expert:Dot. "
        "A bot of your own is package.module:name.",
    ),
]
Budget: TypeAlias = Annotated[float, typer.Option(help="How hard experts and legends think. 1 is the usual.")]
Games: TypeAlias = Annotated[int, typer.Option(min=1, max=1_000_000, help="How many games to play.")]
Seed: TypeAlias = Annotated[
    int | None, typer.Option(help="The same seed gives the same results.", show_default="a new one")
]
Settings: TypeAlias = Annotated[
    list[str] | None, typer.Option("--set", metavar="OPTION=VALUE", help="A game option; may repeat.")
]
Edition: TypeAlias = Annotated[Path | None, typer.Option(metavar="FILE", help="Other components, as TOML.")]
RulesVersion: TypeAlias = Annotated[
    int | None, typer.Option(metavar="VERSION", help="The rules version to play.", show_default="the latest")
]
Workers: TypeAlias = Annotated[
    int | None, typer.Option(min=1, max=256, help="Processes to play in.", show_default="one a core")
]

_SWITCHES = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)
_GAMES_PER_WORKER = 20
"""With fewer games, a worker takes longer to start than it saves, unless an expert plays."""


def read_series(
    game: str,
    players: int | None,
    bots: str,
    budget: float,
    seed: int | None,
    settings: Sequence[str],
    edition: Path | None,
    rules: int | None,
) -> Series:
    with printed_warnings():
        loaded = load(game, edition, rules=rules)
    levels = [level.strip() for level in bots.split(",")]
    if players is None:
        players = len(levels) if len(levels) > 1 else loaded.players[0]
    seed = secrets.randbelow(10**9) if seed is None else seed
    return Series(loaded, players, levels, seed, read_settings(loaded, settings), budget)


def workers_for(series: Series, games: int) -> int:
    searches = any(level_of(level) in rules_of(series.game).searchers() for level in series.levels)
    return min(cores(), max(1, games if searches else games // _GAMES_PER_WORKER))


def progress_bar() -> "Progress":
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress, TextColumn

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), TextColumn("left"), MofNCompleteColumn())
    return Progress(*columns, console=console, transient=console.is_terminal, refresh_per_second=4)


def option_defaults(game: Game) -> dict[str, object]:
    return {option.name: option.default for option in fields(rules_of(game).shapes.options)}


def read_settings(game: Game, settings: Sequence[str]) -> dict[str, object]:
    """Each OPTION=VALUE, read as the kind of value that the option's default is."""
    defaults = option_defaults(game)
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
