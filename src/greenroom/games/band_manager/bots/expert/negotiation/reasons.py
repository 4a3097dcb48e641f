"""Why the expert advises a move in a negotiation, for a player who asks."""

from greenroom.games.band_manager.bots.casual.plans import Plan
from greenroom.games.band_manager.bots.expert.negotiation import remarks
from greenroom.games.band_manager.bots.expert.negotiation.negotiator import Negotiator
from greenroom.games.band_manager.bots.expert.negotiation.offers import Candidate
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules.grid import Badges, Grid, pick_order
from greenroom.games.band_manager.rules.view import TourView
from greenroom.kernel.parts import Move
from greenroom.kernel.text.english import counted

PRACTISE = "No tour within reach helps you more than drawing a card."
GIVE_UP = "No tour from these offers helps you more than drawing a card."
VOLUNTEER = "The tour has room for this offer, and it beats staying out."
NOTHING_FITS = "You have no card that this tour needs."
ENDLESS = "Leave: this deal keeps changing."
OBJECTIONS = {
    remarks.GIVES_AWAY_THE_GAME: "Say no: this tour could hand a rival the game.",
    remarks.TOO_COSTLY: "Say no: this would cost you more than it pays.",
    remarks.FAVOURS_RIVALS: "Say no: this does more for your rivals than for you.",
}


def for_opening(negotiator: Negotiator, plan: Plan) -> str:
    cards = _cards(negotiator, plan.grid)
    return f"Start a level {plan.level} tour with {cards}, and let the others fill the gaps."


def for_tour(negotiator: Negotiator, plan: Plan) -> str:
    how = "With this band" if plan.band else "Alone"
    return f"{how}, a level {plan.level} tour gives you {_share(negotiator, plan.grid, plan.badges)}."


def for_request(negotiator: Negotiator, move: Move) -> str:
    for action in move:
        if isinstance(action, act.AskForCard):
            slot = negotiator.ruleset.slots[action.slot]
            return f"Ask for a card for {slot}: the best tour within reach lacks one."
    return "Ask for a badge in another column: it makes room for a better tour."


def for_agreeing(negotiator: Negotiator, tour: TourView) -> str:
    if negotiator.seat not in tour.badges:
        return "Agree: with no badge you pick nothing and keep nothing, but leaving would be no better."
    return f"Agree: you get {_share(negotiator, tour.grid, tour.badges)}."


def for_offer(negotiator: Negotiator, offer: Candidate) -> str:
    cards = _cards(negotiator, offer.grid)
    if negotiator.seat not in offer.badges:
        return f"Offer {cards} and no badge: you pick nothing, but your Merch seller should draw."
    badge = negotiator.ruleset.slots[offer.badges[negotiator.seat]]
    share = _share(negotiator, offer.grid, offer.badges)
    return f"Offer {cards}, with your badge on {badge}: it should bring you {share}."


def _cards(negotiator: Negotiator, grid: Grid) -> str:
    own = [
        negotiator.ruleset.cards[placed.card] for placed in grid.values() if placed.seat == negotiator.seat
    ]
    if len(own) > 2:
        return f"{len(own)} cards"
    return " and ".join("a passion card" if c.kind == "passion" else f"a {c.kind} {c.value}" for c in own)


def _share(negotiator: Negotiator, grid: Grid, badges: Badges) -> str:
    fans, career = negotiator.forecast.pot(grid)
    order = pick_order(negotiator.ruleset, negotiator.forecast.manager, badges, fans + career)
    kinds = [counted(count, f"{kind} card") for count, kind in ((fans, "fan"), (career, "career")) if count]
    if not kinds:
        return "no spoils"
    pot, picks = " and ".join(kinds), order.count(negotiator.seat)
    return pot if picks == len(order) else f"{counted(picks, 'pick')} from a pot of {pot}"
