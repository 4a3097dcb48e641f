"""A game with its edition, which starts matches."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Generic

from greenroom.kernel.chance import Chance, chance_from
from greenroom.kernel.codec import from_json
from greenroom.kernel.errors import GreenroomError, IllegalMove
from greenroom.kernel.history import Opening
from greenroom.kernel.match import Match
from greenroom.kernel.numbers import whole
from greenroom.kernel.options import read_options
from greenroom.kernel.parts import ActionT_co, Event, EventT_co, ViewT
from greenroom.kernel.rules import AnyRules
from greenroom.kernel.text.english import spanned


class Game(Generic[ViewT, ActionT_co, EventT_co]):
    """Made by `greenroom.load`."""

    __slots__ = ("_rules",)

    def __init__(self, rules: AnyRules) -> None:
        self._rules = rules

    @property
    def name(self) -> str:
        return self._rules.name

    @property
    def title(self) -> str:
        return self._rules.title

    @property
    def players(self) -> range:
        return self._rules.player_counts

    def start(
        self, /, players: int | None = None, seed: int | None = None, **options: object
    ) -> Match[ViewT, ActionT_co, EventT_co]:
        """A new match, by default of the fewest players. Without a seed, chance is the system's."""
        return set_up(
            self._rules, self.players[0] if players is None else players, options, chance_from(seed)
        )

    def imagine(self, view: ViewT, seed: int | None = None) -> Match[ViewT, ActionT_co, EventT_co]:
        """A playable match in which the view's seat has that view, and all else is sampled."""
        check_view(self._rules, view)
        chance = chance_from(seed)
        state = self._rules.imagine(view, chance)
        chance.outcomes = ()
        return Match(self._rules, state, chance, None)

    def action(self, data: object) -> ActionT_co:
        """An action read back from its JSON form."""
        action: ActionT_co = read_action(self._rules, data)
        return action

    def view(self, data: object) -> ViewT:
        """A view read back from its JSON form, as `to_json` or the server gives it."""
        view: ViewT = _read_view(self._rules, data)
        return view

    def __repr__(self) -> str:
        return f"<Game {self.name}>"


def rules_of(game: Game) -> AnyRules:
    """The game's private `Rules` object, for Greenroom's own server, bots and commands."""
    if not isinstance(game, Game):
        raise GreenroomError(f"Expected a game from greenroom.load(), not {game!r}.")
    return game._rules


def read_action(rules: AnyRules, data: object) -> Any:
    return from_json(rules.shapes.action, data, IllegalMove, "That is not an action of this game")


def _read_view(rules: AnyRules, data: object) -> Any:
    """It may be of any edition. Unknown fields are left out, as a newer server may send some."""
    what = f"That is not a view of {rules.name}"
    if not isinstance(data, Mapping) or not isinstance(legal := data.get("legal"), list):
        raise GreenroomError(f"{what}: it must be a JSON object with a list of 'legal' actions.")
    # Reading each action by its type is many times faster than trying every member of the union.
    view = from_json(rules.shapes.view, {**data, "legal": []}, GreenroomError, what, extra="ignore")
    actions = (from_json(rules.shapes.action, it, GreenroomError, what, extra="ignore") for it in legal)
    return replace(view, legal=tuple(actions))


def check_view(rules: AnyRules, view: object) -> None:
    if not isinstance(view, rules.shapes.view):
        raise GreenroomError(
            f"Expected a view of {rules.name} from match.view(), not a {type(view).__name__}."
        )
    if not rules.fits(view):
        raise GreenroomError(f"That view is of another edition of {rules.name}. Use its match's own game.")


def check_players(rules: AnyRules, players: object) -> None:
    if whole(players) not in rules.players:
        raise GreenroomError(
            f"{rules.title} is for {rules.players[0]} to {rules.players[-1]} players, not {players!r}."
        )
    if (count := whole(players)) not in rules.player_counts:
        raise GreenroomError(f"This edition is for {spanned(rules.player_counts)} players, not {count}.")


def set_up(
    rules: AnyRules, players: int, options: Mapping[str, object], chance: Chance
) -> Match[Any, Any, Any]:
    check_players(rules, players)
    chosen = read_options(rules.shapes.options, options)
    events: list[Event] = []
    # A set-up draws a hundred times or more, and a tuple would be copied for each.
    outcomes: Any = []
    chance.outcomes = outcomes
    state = rules.set_up(int(players), chosen, chance, events)
    opening = Opening(chosen, tuple(outcomes), tuple(events))
    chance.outcomes = ()
    return Match(rules, state, chance, opening)
