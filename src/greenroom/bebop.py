"""The public types of Bebop. `actions` and `events` have a class for each `type`."""

from typing import TypeAlias

from greenroom.games.bebop.game import BebopGame as Game
from greenroom.games.bebop.rules import actions, events
from greenroom.games.bebop.rules.actions import AnyAction as Action
from greenroom.games.bebop.rules.events import AnyEvent as Event
from greenroom.games.bebop.rules.view import BebopView as View
from greenroom.kernel import match

__all__ = ["Action", "Event", "Game", "Match", "View", "actions", "events"]

Match: TypeAlias = match.Match[View, Action, Event]
