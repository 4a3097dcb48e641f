"""The public types of the Rockening. `actions` and `events` have a class for each `type`."""

from typing import TypeAlias

from greenroom.games.rockening.game import RockGame as Game
from greenroom.games.rockening.rules import actions, events
from greenroom.games.rockening.rules.actions import AnyAction as Action
from greenroom.games.rockening.rules.events import AnyEvent as Event
from greenroom.games.rockening.rules.view import RockView as View
from greenroom.kernel import match

__all__ = ["Action", "Event", "Game", "Match", "View", "actions", "events"]

Match: TypeAlias = match.Match[View, Action, Event]
