"""The public types of Band Manager. `actions` and `events` have a class for each `type`."""

from typing import TypeAlias

from greenroom.games.band_manager.game import BandGame as Game
from greenroom.games.band_manager.rules import actions, events
from greenroom.games.band_manager.rules.actions import AnyAction as Action
from greenroom.games.band_manager.rules.events import AnyEvent as Event
from greenroom.games.band_manager.rules.view import BandView as View
from greenroom.kernel import match

__all__ = ["Action", "Event", "Game", "Match", "View", "actions", "events"]

Match: TypeAlias = match.Match[View, Action, Event]
