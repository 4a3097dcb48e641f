"""`greenroom join`: a bot takes a seat at a live table."""

import asyncio
import secrets
from typing import Annotated

import typer

from greenroom.bots.arena import named_bot
from greenroom.bots.own import is_own
from greenroom.cli import series_flags as flags
from greenroom.cli.output import print_note
from greenroom.cli.own_bots import reported_faults
from greenroom.games import GAMES, load

_LONGEST_NAME = 32


def join(
    link: Annotated[str, typer.Argument(metavar="LINK", help="A room's link, or a table's invite link.")],
    bot: Annotated[
        str, typer.Option(metavar="LEVEL_OR_MODULE:NAME", help="A level, or your own package.module:name.")
    ] = "casual",
    name: Annotated[
        str | None, typer.Option(help="What the others see.", show_default="after the bot")
    ] = None,
    budget: flags.Budget = 1.0,
    seed: flags.Seed = None,
) -> None:
    """Seat a bot at a live table, or in a room for all of its games."""
    # Imported here, or the server's start would wait for them.
    from greenroom.client.links import read_link
    from greenroom.client.visit import visit

    place, seed = read_link(link), secrets.randbelow(10**9) if seed is None else seed
    named_bot(game := load(GAMES[0]), bot, seed, budget)  # so that a wrong name takes no seat
    first, _, last = bot.partition(":")
    usual = first.rpartition(".")[2] if is_own(game, bot) else last or first
    name = name or (usual[0].upper() + usual[1:])[:_LONGEST_NAME]
    with reported_faults(seed):
        asyncio.run(visit(place, name, bot, seed, budget, print_note))
