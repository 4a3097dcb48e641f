"""`greenroom edition`: other components for a game."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from greenroom.cli.output import print_drawn, print_line, printed_warnings
from greenroom.cli.series_flags import GameName
from greenroom.games import GAMES, RULES
from greenroom.kernel.editions.files import read_edition, standard_text
from greenroom.kernel.editions.normalise import match_name
from greenroom.kernel.errors import GreenroomError, unknown
from greenroom.kernel.text.english import spanned

edition = typer.Typer(help="Play with other components.", rich_markup_mode=None)


@edition.command()
def export(game: GameName) -> None:
    """Print a game's standard edition as TOML, to start your own from."""
    name = match_name(game, GAMES)
    if name is None:
        raise GreenroomError(unknown("game", game, GAMES))
    sys.stdout.write(standard_text(RULES[name]))


@edition.command()
def check(file: Annotated[Path, typer.Argument(metavar="FILE", help="An edition of any game.")]) -> None:
    """Check that an edition can be played, and sum it up."""
    with printed_warnings():
        rules = read_edition(RULES, file)
    print_line(f'"{rules.edition.name}" is an edition of {rules.title} that can be played.')
    if rules.player_counts != rules.players:
        print_line(f"It is for {spanned(rules.player_counts)} players only.")
    print_line()
    for line in rules.summary():
        print_drawn(line)
