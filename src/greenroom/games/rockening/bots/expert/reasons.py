"""Why a move is good, in a player's words. They are shown as hints."""

from collections.abc import Sequence

from greenroom.games.rockening.bots.audience.reasons import clipped
from greenroom.games.rockening.bots.evaluator import Evaluator, played_roles, success
from greenroom.games.rockening.bots.expert.choices import Choice
from greenroom.games.rockening.edition.cards import Card
from greenroom.games.rockening.edition.roles import CORE_ROLES
from greenroom.games.rockening.rules.state import Pile, fights_in
from greenroom.games.rockening.rules.terms import Part
from greenroom.games.rockening.rules.view import AuctionView, RockView
from greenroom.kernel.hooks.expert import fitted
from greenroom.kernel.text.english import counted, listed

OFFERING = "Rivals may bid something for it that suits your band better. If not, you can turn every bid down."
VOTING = (
    "Of the bands that you may vote for, this one has the best line-up and pitch. But your taste counts too."
)

_NAME_WIDTH = 30
_CLEAR_GAIN = 0.5
"""A change of fewer points than this in a band is not worth a mention."""


def explain(evaluator: Evaluator, view: RockView, choice: Choice) -> str:
    if view.auction is None:
        return _closing(evaluator, view, choice)
    if choice.position.partner is None:
        return _no_deal(view, view.auction)
    return f"{_why_trade(evaluator, view, choice)}."


def fielding(evaluator: Evaluator, parts: Sequence[Part]) -> str:
    played = played_roles(evaluator.understand(parts))
    covered = [role for role in evaluator.core_roles if role in played]
    return fitted(
        f"This line-up covers {listed(covered)}." if covered else "No line-up from these cards does better.",
        "These cards can cover no more." if covered and evaluator.gap(played, len(parts)).places else "",
        "The pitch says only true things, which bots reward.",
    )


def _closing(evaluator: Evaluator, view: RockView, choice: Choice) -> str:
    kept = tuple(card for card in view.hand if card not in choice.gives)
    fights, is_open = fights_in(kept), view.stage == "open"
    if choice.position.calls:
        why = "Waiting would help your rivals at least as much as you."
        return f"Your hand has {fights} fights, enough to call Deadline. {why}"
    if is_open and fights >= view.deadline:
        return "You could call Deadline, but your band should stand a better chance after more cards."
    to_go = f"Your hand has {fights} of the {view.deadline} fights that Deadline needs." if is_open else ""
    if not choice.gives:
        return fitted("You have room for every card.", to_go)
    size = view.options.band_size
    if is_open and evaluator.best_few(kept, size)[0] < evaluator.best_few(view.hand, size)[0] - _CLEAR_GAIN:
        return fitted("This costs your band a little, but looks best for the turns to come.", to_go)
    covered = [role for role in CORE_ROLES if role in roles_in(evaluator, view, kept)]
    return fitted(
        f"Your band will miss {'these' if choice.gives[1:] else 'this card'} least.",
        f"You still have {listed(covered)}." if covered else "",
    )


def _no_deal(view: RockView, auction: AuctionView) -> str:
    if view.seat != auction.seller:
        if view.stage != "open" and view.seat not in view.contenders:
            return "You are out of the playoff, so no card can help you in this game."
        return "This card would not help your band enough to be worth what you would give for it."
    if not auction.bids:
        return "Nobody has bid, so the card stays with you."
    if any(bid.promise for bid in auction.bids):
        return "No bid of cards alone is worth it. Only you can say what a promise is worth."
    return "No bid is both a fair price for this card and a help to your band."


def _why_trade(evaluator: Evaluator, view: RockView, choice: Choice) -> str:
    size = view.options.band_size
    after = (*[card for card in view.hand if card not in choice.gives], *choice.gets)
    joining = tuple(card for card in evaluator.best_few(after, size)[1] if card in choice.gets)
    if joining:
        card = max(joining, key=lambda card: evaluator.traits(card).merit)
        had, name = roles_in(evaluator, view, view.hand), _name(card)
        if new := [
            role for role in roles_in(evaluator, view, after) if role not in had and role in CORE_ROLES
        ]:
            return f"This trade gives your band {listed(new)}, which it lacks"
        if evaluator.traits(card).fit > 0:
            return f"{name} fits the theme, which wins votes"
        if choice.gives and all(success(card) > success(given) for given in choice.gives):
            record = f"{counted(card.wins, 'win')} in {counted(card.fights, 'fight')}"
            return f"Bots vote for winners, and {name} has the better record: {record}"
        if evaluator.best_few(after, size)[0] > evaluator.best_few(view.hand, size)[0] + _CLEAR_GAIN:
            return f"Your band would be stronger with {name} than with the cards that you hold now"
    if choice.position.blind_in:
        return "A blind card comes unseen from their deck. On average it helps you more than yours does"
    if view.stage == "open" and (more := fights_in(choice.gets) - fights_in(choice.gives)) > 0:
        return f"You gain {counted(more, 'fight')} on the way to Deadline"
    return "This trade is a close call, and leaves you a little better placed than no trade"


def roles_in(evaluator: Evaluator, view: RockView, hand: Pile) -> list[str]:
    _, band = evaluator.best_few(hand, view.options.band_size)
    return played_roles(evaluator.understand(evaluator.best_parts(band)))


def _name(card: Card) -> str:
    return clipped(card.band, _NAME_WIDTH)
