"""Band Manager's `Rules` class, which connects the other modules to the kernel."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, ClassVar, TypeAlias

from greenroom.games.band_manager.analysis.encoder import BandEncoder
from greenroom.games.band_manager.analysis.features import BandFeatures
from greenroom.games.band_manager.analysis.measures import BandMeasures
from greenroom.games.band_manager.bots import beginner, casual, skilled
from greenroom.games.band_manager.bots.expert import BandExpert
from greenroom.games.band_manager.bots.legend import BandLegend
from greenroom.games.band_manager.bots.ratings import RATINGS
from greenroom.games.band_manager.bots.styles import STYLES, style_of
from greenroom.games.band_manager.bots.talk import BandTalk
from greenroom.games.band_manager.display.components import Components, components
from greenroom.games.band_manager.display.lessons import CHAPTERS
from greenroom.games.band_manager.display.preview import Preview, preview
from greenroom.games.band_manager.edition.checks import check
from greenroom.games.band_manager.edition.schema import PASSION_EACH, PLAYERS, Edition
from greenroom.games.band_manager.edition.summary import summary
from greenroom.games.band_manager.orders import AnyOrder, BandOrders
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules import flow
from greenroom.games.band_manager.rules.actions import AnyAction
from greenroom.games.band_manager.rules.events import AnyEvent
from greenroom.games.band_manager.rules.imagine import fits, imagine
from greenroom.games.band_manager.rules.options import Options
from greenroom.games.band_manager.rules.phases import start
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.state import BandState, hands_are_hidden
from greenroom.games.band_manager.rules.view import BandView, scores, view_of
from greenroom.kernel.chance import Chance
from greenroom.kernel.game import Game
from greenroom.kernel.hooks.lessons import Chapter
from greenroom.kernel.memo import Memo
from greenroom.kernel.parts import Action, Advice, Event, Move
from greenroom.kernel.rules import Rules, Shapes

_HARMLESS = (
    act.Pass(),
    act.AnswerSwap(accept=False),
    act.KeepPassion(),
    act.Practise(),
    act.Refuse(),
    act.Decline(),
)

BandGame: TypeAlias = Game[BandView, AnyAction, AnyEvent]


class BandManager(Rules[Edition, Options, BandState, BandView]):
    name = "band-manager"
    title = "Band Manager: Backstage Clash"
    blurb = "Talk your rivals into a tour, then fight them for the spoils."
    credit = "Designed by Saperia, Ballard and Knight"
    players = PLAYERS
    score_unit = "fan"
    shapes = Shapes(Edition, Options, AnyAction, AnyEvent, BandView, Preview, Components, AnyOrder)
    standard_edition = Path(__file__).parent / "edition" / "standard.toml"
    expert = BandExpert
    legend = BandLegend
    measures = BandMeasures
    features = BandFeatures
    encoder = BandEncoder
    talk = BandTalk
    orders = BandOrders
    styles: ClassVar = {character: style.line for character, style in STYLES.items()}
    bots_version = 3
    ratings = RATINGS
    latest = 2

    actors = staticmethod(flow.actors)
    legal = staticmethod(flow.legal)
    apply = staticmethod(flow.apply)
    scores = staticmethod(scores)
    view = staticmethod(view_of)

    def __init__(self, edition: Edition, version: int) -> None:
        check(edition)
        super().__init__(edition, version)
        self.ruleset = Ruleset(edition, version)

    @property
    def player_counts(self) -> range:
        return PLAYERS[: self.edition.passion.count // PASSION_EACH - PLAYERS[0] + 1]

    def lacking_options(self) -> tuple[str, ...]:
        has = {
            "quick": self.edition.quick_game,
            "entourage": self.edition.crew,
            "nsfw": self.ruleset.nsfw_cards,
        }
        return tuple(option for option, components in has.items() if not components)

    def picture(self) -> dict[str, Any]:
        return {"grid": list(map(list, self.edition.grid)), "fans_to_win": self.edition.fans_to_win}

    def set_up(self, players: int, options: Options, chance: Chance, events: list[Event]) -> BandState:
        return start.set_up(self.ruleset, players, options, chance, events)

    def gig_table(self, chance: Chance) -> tuple[int, Mapping[str, object]]:
        """Without backstories, whose vote would give people different first players."""
        return 4, {"backstory": False}

    def imagine(self, view: BandView, chance: Chance) -> BandState:
        return imagine(self.ruleset, view, chance)

    def fits(self, view: BandView) -> bool:
        return fits(self.ruleset, view)

    def strategies(self, character: str | None = None) -> Mapping[str, Callable[[BandView, Random], Advice]]:
        style = style_of(character)
        return {
            "beginner": partial(beginner.advise, self.ruleset, style),
            "casual": partial(casual.advise, self.ruleset, style),
            "skilled": partial(skilled.advise, BandExpert(self, character)),
        }

    def preview(self, view: BandView) -> Preview:
        return preview(self.ruleset, Memo(), view)

    def previewer(self) -> Callable[[BandView], Preview]:
        return partial(preview, self.ruleset, Memo())

    def components(self, view: BandView) -> Components:
        return components(self.ruleset, view.options)

    def lessons(self) -> tuple[Chapter[BandView], ...]:
        return CHAPTERS

    def summary(self) -> list[str]:
        return summary(self.edition)

    def default_move(self, view: BandView, rng: Random) -> Move:
        """Stay home, stay out, and say no."""
        for harmless in _HARMLESS:
            if harmless in view.legal:
                return (harmless,)
        return self.stand_in(view, rng)

    def shows_secret(self, before: BandState, after: BandState, actions: Move) -> bool:
        if hands_are_hidden(before.options, before.phase) and any(map(self._tells_of_a_hand, actions)):
            return True
        return before.unseen != after.unseen or (before.phase == "vote" and after.phase != "vote")

    def _tells_of_a_hand(self, action: Action) -> bool:
        """It shows a card or, by picking fans without winning, that the picker is short of the goal."""
        picks_fans = isinstance(action, act.Pick) and self.ruleset.fans[action.card] > 0
        return picks_fans or isinstance(action, act.Lay | act.MakeOffer | act.Discard | act.Bank)

    def relies_on_memory(self, view: BandView) -> bool:
        return not view.options.memory_aids

    def bot_waits_for(self, view: BandView) -> tuple[int, ...]:
        managing = view.phase == "assemble" and view.seat == view.active
        return view.actors[:-1] if managing else ()
