"""The public API. Apart from the adapters, whatever is not exported here may change in any release."""

from greenroom import band_manager, bebop, rockening
from greenroom.bots.bot import Bot, bot
from greenroom.bots.judging import Mistake, chances, review
from greenroom.games import GAMES, load, replay
from greenroom.kernel.codec import to_json
from greenroom.kernel.errors import BadEdition, BadRecord, GreenroomError, IllegalMove
from greenroom.kernel.game import Game
from greenroom.kernel.match import Match
from greenroom.kernel.parts import Action, Advice, Event, View

__all__ = [
    "GAMES",
    "Action",
    "Advice",
    "BadEdition",
    "BadRecord",
    "Bot",
    "Event",
    "Game",
    "GreenroomError",
    "IllegalMove",
    "Match",
    "Mistake",
    "View",
    "band_manager",
    "bebop",
    "bot",
    "chances",
    "load",
    "replay",
    "review",
    "rockening",
    "to_json",
]
