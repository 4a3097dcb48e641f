"""The Rockening's `Rules` class, which connects the other modules to the kernel."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, TypeAlias

from greenroom.games.rockening.analysis.encoder import RockEncoder
from greenroom.games.rockening.analysis.features import RockFeatures
from greenroom.games.rockening.analysis.measures import RockMeasures
from greenroom.games.rockening.bots import absent, casual
from greenroom.games.rockening.bots.audience.characters import LINES, advise_as
from greenroom.games.rockening.bots.casual import trading
from greenroom.games.rockening.bots.casual.habits import LEVELS
from greenroom.games.rockening.bots.expert import RockExpert
from greenroom.games.rockening.bots.legend import RockLegend
from greenroom.games.rockening.bots.ratings import RATINGS
from greenroom.games.rockening.bots.styles import style_of
from greenroom.games.rockening.bots.talk import RockTalk
from greenroom.games.rockening.display.components import Components, components
from greenroom.games.rockening.display.lessons import chapters
from greenroom.games.rockening.display.outcome import placings
from greenroom.games.rockening.display.preview import Preview, Previewer
from greenroom.games.rockening.display.stage import show_time
from greenroom.games.rockening.edition.checks import check
from greenroom.games.rockening.edition.schema import PLAYERS, Edition
from greenroom.games.rockening.edition.summary import summary
from greenroom.games.rockening.edition.themes import ready_themes
from greenroom.games.rockening.edition.themes.sizes import size_named
from greenroom.games.rockening.orders import AnyOrder, RockOrders
from greenroom.games.rockening.rules import flow
from greenroom.games.rockening.rules.actions import AnyAction, CallDeadline, TakeBid
from greenroom.games.rockening.rules.events import AnyEvent
from greenroom.games.rockening.rules.imagine import imagine
from greenroom.games.rockening.rules.options import Options
from greenroom.games.rockening.rules.phases import ballot, start
from greenroom.games.rockening.rules.published import published
from greenroom.games.rockening.rules.ruleset import Ruleset
from greenroom.games.rockening.rules.state import RockState
from greenroom.games.rockening.rules.view import RockView, view_of
from greenroom.kernel.chance import Chance
from greenroom.kernel.game import Game
from greenroom.kernel.hooks.lessons import Chapter
from greenroom.kernel.parts import Action, Advice, Event, Move
from greenroom.kernel.rules import Rules, Shapes
from greenroom.kernel.seats import Placing

RockGame: TypeAlias = Game[RockView, AnyAction, AnyEvent]


class Rockening(Rules[Edition, Options, RockState, RockView]):
    name = "rockening"
    title = "Song Fight! The Rockening"
    blurb = "Trade cards for keeps, build a supergroup and talk the table into voting for it."
    credit = "A game of the Song Fight! community"
    players = PLAYERS
    score_unit = "vote"
    shapes = Shapes(Edition, Options, AnyAction, AnyEvent, RockView, Preview, Components, AnyOrder)
    standard_edition = Path(__file__).parent / "edition" / "standard.toml"
    expert = RockExpert
    legend = RockLegend
    measures = RockMeasures
    features = RockFeatures
    encoder = RockEncoder
    talk = RockTalk
    orders = RockOrders
    styles = LINES
    bots_version = 2
    ratings = RATINGS
    latest = 2

    actors = staticmethod(flow.actors)
    legal = staticmethod(flow.legal)
    apply = staticmethod(flow.apply)
    scores = staticmethod(ballot.scores)
    view = staticmethod(view_of)

    def __init__(self, edition: Edition, version: int) -> None:
        check(edition)
        super().__init__(edition, version)
        self.ruleset = Ruleset(edition, version)

    def set_up(self, players: int, options: Options, chance: Chance, events: list[Event]) -> RockState:
        return start.set_up(self.ruleset, players, options, chance, events)

    def gig_table(self, chance: Chance) -> tuple[int, Mapping[str, object]]:
        """Five, for votes enough to tell two tries apart. The theme must suit the usual band limit."""
        themes = [text for group in ready_themes().values() for text in group if not size_named(text)]
        return 5, {"theme": chance.choose(themes, "theme")}

    def placings(self, state: RockState) -> list[Placing]:
        return placings(view_of(state, None))

    def imagine(self, view: RockView, chance: Chance) -> RockState:
        return imagine(self.ruleset, view, chance)

    def strategies(self, character: str | None = None) -> Mapping[str, Callable[[RockView, Random], Advice]]:
        return {
            level: partial(casual.advise, self.ruleset, habits=replace(habits, style=style_of(character)))
            for level, habits in LEVELS.items()
        }

    def strategy(
        self, level: str, budget: float, character: str | None
    ) -> Callable[[RockView, Random], Advice]:
        return partial(advise_as, self.ruleset, super().strategy(level, budget, character), character)

    def preview(self, view: RockView) -> Preview:
        return self.previewer()(view)

    def previewer(self) -> Previewer:
        return Previewer(self.ruleset)

    def components(self, view: RockView) -> Components:
        return components(self.edition, view.options)

    def stand_in(self, view: RockView, rng: Random) -> Move:
        return absent.stand_in(self.ruleset, view, rng)

    def default_move(self, view: RockView, rng: Random) -> Move:
        return absent.default_move(self.ruleset, view, rng)

    def clock_factor(self, state: RockState) -> float:
        return 3.0 if state.phase == "line_up" else 1.0

    def show_time(self, view: RockView) -> float:
        return show_time(view)

    def shows_secret(self, before: RockState, after: RockState, actions: Move) -> bool:
        """A trade is binding whatever it showed, and Deadline tells of the fights in a hand."""
        return (
            any(isinstance(action, TakeBid | CallDeadline) for action in actions)
            or before.sightings != after.sightings
            or before.presented != after.presented
            or len(before.results) != len(after.results)
        )

    def open_to_bots(self, view: RockView) -> Sequence[Action]:
        return trading.open_to_bots(view)

    def lessons(self) -> list[Chapter[RockView]]:
        return chapters(self.edition)

    def picture(self) -> dict[str, Any]:
        bands = self.edition.bands
        biggest = sorted(bands, key=lambda band: -band.fights)[:3]
        cards = [{"band": band.band, "fights": band.fights} for band in biggest]
        return {"deadline": self.edition.deadline, "bands": len(bands), "biggest": cards}

    def summary(self) -> list[str]:
        return summary(self.edition)

    def bot_waits_for(self, view: RockView) -> tuple[int, ...]:
        return view.auction.unanswered if view.auction and view.seat == view.auction.seller else ()

    def published(self, record: dict[str, Any]) -> dict[str, Any]:
        return published(self.edition, record)
