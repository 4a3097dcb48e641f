"""The beginner: a casual bot with the blind spots of somebody in their first game."""

from dataclasses import replace
from random import Random

from greenroom.games.band_manager.bots.casual import player
from greenroom.games.band_manager.bots.casual.arrange import arrange
from greenroom.games.band_manager.bots.casual.evaluator import Evaluator
from greenroom.games.band_manager.bots.casual.joining import NO_MOVE
from greenroom.games.band_manager.bots.casual.plans import plans
from greenroom.games.band_manager.bots.guess import with_guessed_hands
from greenroom.games.band_manager.bots.styles import Style
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules.grid import Badges
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.view import BandView
from greenroom.kernel.parts import Advice

CARD_WORTH = 0.3
"""It sees little in a career card, so it spends good ones freely."""
FEAR_OF_HEIGHTS = 0.5
"""How much it dislikes each level above the first, on a tour of its own."""


def advise(ruleset: Ruleset, style: Style, view: BandView, rng: Random) -> Advice:
    if not view.legal:
        return NO_MOVE
    if view.phase == "divide":
        return _pick(ruleset, view)
    per_level = style.per_level - FEAR_OF_HEIGHTS
    style = replace(style, card_worth=style.card_worth * CARD_WORTH, per_level=per_level)
    evaluator = _Unwary(ruleset, with_guessed_hands(ruleset, view), style)
    return (view.phase == "turn" and _go_alone(evaluator)) or player.decide(evaluator, view, rng)


def _pick(ruleset: Ruleset, view: BandView) -> Advice:
    """Fans that win, or else the biggest number, whatever the card. A suit that it lacks counts 1.5 more."""
    assert view.seat is not None
    pot = [ruleset.cards[action.card] for action in view.legal if isinstance(action, act.Pick)]
    to_go = ruleset.edition.fans_to_win - view.scores[view.seat]
    if winning := [card for card in pot if ruleset.fans[card.id] >= to_go]:
        return Advice((act.Pick(winning[0].id),), "These fans win the game.")
    held = {"fan", *(ruleset.cards[card].kind for card in view.hand)}
    card = max(pot, key=lambda card: (card.value + 1.5 * (card.kind not in held), card.kind == "fan"))
    reason = "It has the biggest number." if card.kind in held else f"I have no {card.kind} card yet."
    return Advice((act.Pick(card.id),), reason)


def _go_alone(evaluator: Evaluator) -> Advice | None:
    """As soon as it can fill a row that pays two fan cards, so it never saves up."""
    row = next(plans(evaluator, (), {}), None)
    builder = (
        arrange(evaluator, row) if row and sum(is_fan for _, is_fan in evaluator.pot(row.grid)) >= 2 else None
    )
    if builder is None or not builder.set_out():
        return None
    return Advice(tuple(builder.move), "I can fill a row, so I need not share.")


class _Unwary(Evaluator):
    """It counts what it gets from a tour, and not what anybody else does."""

    def about_to_win(self, seat: int) -> bool:
        return False

    def helps_rivals(self, gains: list[float], winner: int | None, badges: Badges, member: int) -> float:
        return 0.0
