"""Scripted players of Bebop."""

from collections.abc import Sequence
from random import Random

from bench.awkward import Maker
from greenroom import Action, Game
from greenroom.games.bebop.edition.pieces import COLOUR_OF, DIE_NUMBER, FACE_OF
from greenroom.games.bebop.rules import actions as act
from greenroom.games.bebop.rules.imagine import visible_state
from greenroom.games.bebop.rules.lookahead import best_order, booking, family_points
from greenroom.games.bebop.rules.state import BebopState
from greenroom.games.bebop.rules.view import BebopView
from greenroom.kernel.game import rules_of


class Newcomer:
    """Does only what the basic lessons teach, with no thought for rivals' plans, banners or powers.

    It claims a seat and books it. It joins families, brings a stage the faces that it plays, reads the
    preview of a booking, and rerolls a die of the right colour that does nothing.
    """

    def __init__(self, game: Game, seed: int) -> None:
        self._ruleset = rules_of(game).ruleset  # type: ignore[attr-defined]
        self._rng = Random(seed)

    def choose(self, view: BebopView) -> Sequence[Action]:
        state = visible_state(self._ruleset.board(view.options.board, len(view.players)), view)
        if state.phase == "order":
            return [act.Perform(best_order(state).stage)]
        return [max(view.legal, key=lambda action: self._appeal(state, action) + self._rng.random() / 10)]

    def _appeal(self, state: BebopState, action: Action) -> float:
        numbers, hand = state.board.numbers, state.hands[state.active]
        match action:
            case act.Book(colour, face, name):
                die, spot = DIE_NUMBER[colour][face], numbers[name]
                preview = booking(state, state.active, die, spot)
                return 100 + preview.gains[state.active] - preview.points + _use(state, die, spot)
            case act.Claim(tile, name) if numbers[name] in state.empty_normal:
                return max(_use(state, die, numbers[name]) for die in hand) + (tile == "basic")
            case act.Reroll(colour, face) if state.latest is not None:
                is_idle = all(_use(state, die, state.latest) < 2 for die in hand)
                return is_idle and state.is_beside_colour(state.latest, COLOUR_OF[DIE_NUMBER[colour][face]])
            case act.KeepDice():
                return 0.5
            case act.TakeFromQueue(colour, face):
                die = DIE_NUMBER[colour][face]
                return max([family_points(state, die, spot) for spot in state.empty_normal], default=0)
        return -1


def _use(state: BebopState, die: int, spot: int) -> int:
    """Its family's points, and 2 for each stage beside it that plays its face."""
    plays = [FACE_OF[die] in state.stage_tokens[stage.number] for stage in state.board.stages_needing[spot]]
    return family_points(state, die, spot) + 2 * sum(plays)


OPPONENTS: dict[str, Maker] = {"newcomer": Newcomer}
