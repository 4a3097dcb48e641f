"""Bebop's `Rules` class, which connects the other modules to the kernel."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, TypeAlias

from greenroom.games.bebop.analysis.encoder import BebopEncoder
from greenroom.games.bebop.analysis.features import BebopFeatures
from greenroom.games.bebop.analysis.measures import BebopMeasures
from greenroom.games.bebop.bots import beginner, casual, skilled
from greenroom.games.bebop.bots.expert import BebopExpert
from greenroom.games.bebop.bots.legend import BebopLegend
from greenroom.games.bebop.bots.ratings import RATINGS
from greenroom.games.bebop.bots.styles import STYLES, Style, style_of
from greenroom.games.bebop.bots.talk import BebopTalk
from greenroom.games.bebop.display.components import Components, components
from greenroom.games.bebop.display.lessons import chapters
from greenroom.games.bebop.display.preview import Preview
from greenroom.games.bebop.display.previewer import Previewer
from greenroom.games.bebop.edition.checks import check
from greenroom.games.bebop.edition.diagram import map_for
from greenroom.games.bebop.edition.schema import PLAYERS, Edition
from greenroom.games.bebop.edition.summary import summary
from greenroom.games.bebop.rules import flow
from greenroom.games.bebop.rules.actions import AnyAction, Book
from greenroom.games.bebop.rules.events import AnyEvent
from greenroom.games.bebop.rules.imagine import fits, imagine
from greenroom.games.bebop.rules.options import Options
from greenroom.games.bebop.rules.phases import finale, start
from greenroom.games.bebop.rules.ruleset import Board, Ruleset
from greenroom.games.bebop.rules.state import BebopState
from greenroom.games.bebop.rules.view import BebopView, view_of
from greenroom.kernel.chance import Chance
from greenroom.kernel.game import Game
from greenroom.kernel.hooks.lessons import Chapter
from greenroom.kernel.options import Choice
from greenroom.kernel.parts import Advice, Event, Move
from greenroom.kernel.rules import Rules, Shapes
from greenroom.kernel.seats import Placing, places_by

BebopGame: TypeAlias = Game[BebopView, AnyAction, AnyEvent]


class Bebop(Rules[Edition, Options, BebopState, BebopView]):
    name = "bebop"
    title = "Bebop"
    blurb = "Seat jazz fans beside their friends, and in earshot of the instruments they love."
    credit = "Designed by Robert Hovakimyan, published by Bitewing Games"
    players = PLAYERS
    shapes = Shapes(Edition, Options, AnyAction, AnyEvent, BebopView, Preview, Components)
    standard_edition = Path(__file__).parent / "edition" / "standard.toml"
    expert = BebopExpert
    legend = BebopLegend
    measures = BebopMeasures
    features = BebopFeatures
    encoder = BebopEncoder
    styles = {character: style.told for character, style in STYLES.items()}  # noqa: RUF012 (Rules declares it)
    talk = BebopTalk
    ratings = RATINGS
    latest = 2

    actors = staticmethod(flow.actors)
    legal = staticmethod(flow.legal)
    apply = staticmethod(flow.apply)
    scores = staticmethod(finale.scores)
    view = staticmethod(view_of)

    def __init__(self, edition: Edition, version: int) -> None:
        check(edition)
        super().__init__(edition, version)
        self.ruleset = Ruleset(edition, version)

    @property
    def player_counts(self) -> range:
        counts = self.edition.set_up.counts()
        return range(counts[0], counts[-1] + 1)

    def option_choices(self) -> Mapping[str, tuple[Choice, ...]]:
        boards = self.edition.boards
        return {"board": tuple(Choice(name, boards.of(name).title) for name in boards.names())}

    def picture(self) -> dict[str, Any]:
        most = self.player_counts[-1]
        plans = map(self.edition.boards.of, self.edition.boards.names())
        return {"boards": [{"title": plan.title, "map": map_for(plan.map, most)} for plan in plans]}

    def set_up(self, players: int, options: Options, chance: Chance, events: list[Event]) -> BebopState:
        return start.set_up(self.ruleset.board(options.board, players), options, chance, events)

    def gig_table(self, chance: Chance) -> tuple[int, Mapping[str, object]]:
        return 3, {"board": chance.choose(("roomy", "tight"), "board")}

    def placings(self, state: BebopState) -> list[Placing]:
        return list(map(Placing, places_by(finale.ranks(state)), finale.scores(state)))

    def imagine(self, view: BebopView, chance: Chance) -> BebopState:
        return imagine(self._board(view), view, chance)

    def fits(self, view: BebopView) -> bool:
        return fits(self._board(view), view)

    def strategies(self, character: str | None = None) -> Mapping[str, Callable[[BebopView, Random], Advice]]:
        levels = {"beginner": beginner.advise, "casual": casual.advise, "skilled": skilled.advise}
        return {level: partial(self._advise, bot, style_of(character)) for level, bot in levels.items()}

    def preview(self, view: BebopView) -> Preview:
        return self.previewer()(view)

    def previewer(self) -> Previewer:
        return Previewer(self.ruleset)

    def components(self, view: BebopView) -> Components:
        return components(self._board(view))

    def shows_secret(self, before: BebopState, after: BebopState, actions: Move) -> bool:
        """Only two players keep their dice behind screens, and booking brings one out."""
        return before.players == 2 and any(isinstance(action, Book) for action in actions)

    def relies_on_memory(self, view: BebopView) -> bool:
        return self._board(view).secret_dice and not view.options.memory_aids

    def lessons(self) -> list[Chapter[BebopView]]:
        return chapters(self.edition)

    def summary(self) -> list[str]:
        return summary(self.edition)

    def _advise(self, bot: Callable[..., Advice], style: Style, view: BebopView, rng: Random) -> Advice:
        return bot(self._board(view), view, rng, style)

    def _board(self, view: BebopView) -> Board:
        return self.ruleset.board(view.options.board, len(view.players))
