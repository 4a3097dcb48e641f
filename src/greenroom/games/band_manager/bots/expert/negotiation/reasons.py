"""Why the expert advises a move in a negotiation, for a player who asks."""

from greenroom.games.band_manager.bots.casual.plans import Plan
from greenroom.games.band_manager.bots.expert.negotiation import remarks
from greenroom.games.band_manager.bots.expert.negotiation.negotiator import Negotiator
from greenroom.games.band_manager.bots.expert.negotiation.offers import Candidate
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules.grid import Badges, Grid, pick_order
from greenroom.games.band_manager.rules.view import TourView
from greenroom.kernel.hooks.expert import fitted
from greenroom.kernel.parts import Move
from greenroom.kernel.text.english import counted, listed

PRACTISE = "No tour that you are likely to fill would help you more than drawing a card."
GIVE_UP = "No tour from these answers helps you more than practising. You get your cards back, and draw."
NOTHING_FITS = "You have no card that this tour needs."
ENDLESS = "This deal keeps changing, so you cannot count on it. You get your cards back."
_OBJECTIONS = {
    remarks.GIVES_AWAY_THE_GAME: "With your help, this tour could win a rival the game.",
    remarks.TOO_COSTLY: "As the tour stands, what you would get is not worth the cards that you would give.",
    remarks.FAVOURS_RIVALS: "As it stands, the tour would do more for your rivals than for you.",
    remarks.FREE_RIDE: "The manager lays no card, and would still pick first.",
    remarks.GRUDGE: "The manager who last kicked you would be on this tour.",
    remarks.HELPS_THE_LEADER: "The player with most fans would be on this tour.",
}

_LIKELY = 0.75
_PLACES = ("first", "second", "third", "fourth", "fifth", "late")


def for_opening(plan: Plan) -> str:
    return (
        f"Guests can fill the gaps in a level {plan.level} tour, and you pick first. That beats practising."
    )


def for_tour(negotiator: Negotiator, plan: Plan, move: Move) -> str:
    if plan.band:
        is_without = any(isinstance(action, act.Kick | act.TurnDown) for action in move)
        who = "You do better without them: you" if is_without else "You"
        share = f"{who} {_share(negotiator, plan.grid, plan.badges)}."
    elif pot := _pot(negotiator, plan.grid):
        share = f"You need no guests, so you take all the spoils: {pot}."
    else:
        share = "This tour pays nothing, but no other move leaves you better placed."
    return fitted(share, _win(negotiator, plan.grid, plan.badges), _kept(negotiator, plan.grid, plan.badges))


def for_request(negotiator: Negotiator, move: Move) -> str:
    for action in move:
        if isinstance(action, act.AskForCard):
            return (
                f"The best tour within reach still needs a card on {negotiator.ruleset.slots[action.slot]}."
            )
    return "Each column takes only one badge. With theirs moved, these offers make a better tour."


def for_agreeing(negotiator: Negotiator, tour: TourView) -> str:
    grid, badges, seat = tour.grid, tour.badges, negotiator.seat
    if share := _share(negotiator, grid, badges):
        return fitted(f"You {share}.", _win(negotiator, grid, badges), _kept(negotiator, grid, badges))
    if (
        negotiator.evaluator.score(grid, badges) > 0
        or negotiator.chance(grid, badges) > negotiator.no_tour[seat]
    ):
        return _without_a_pick(negotiator, grid, badges)
    return "You gain little from this tour, but you would be no better off if you left it."


def for_offer(negotiator: Negotiator, offer: Candidate) -> str:
    grid, badges = offer.grid, offer.badges
    # That grid has the least that the others could bring. The talks may well end in a better one.
    if not _share(negotiator, grid, badges) and (tour := negotiator.likely_tour(offer.move)):
        grid, badges = (tour.grid, tour.badges) if negotiator.seat in tour.guests else (grid, badges)
    if share := _share(negotiator, grid, badges):
        return fitted(f"You should {share}.", _kept(negotiator, grid, badges))
    return _without_a_pick(negotiator, grid, badges)


def for_refusing(objection: str, *, leaving: bool) -> str:
    return fitted(_OBJECTIONS[objection], "Your cards come back." if leaving else "")


def for_volunteering(negotiator: Negotiator, tour: TourView) -> str:
    if negotiator.seat in tour.offers or negotiator.seat in tour.guests:
        return "These terms fit the tour as it is now better than your last ones do."
    return "The tour still has room for you, and joining on these terms beats staying out."


def _share(negotiator: Negotiator, grid: Grid, badges: Badges) -> str:
    """Empty if the seat has no pick."""
    order = negotiator.forecast.pickers(grid, badges)
    if negotiator.seat not in order:
        return ""
    if set(order) == {negotiator.seat}:
        return f"get all the spoils: {_pot(negotiator, grid)}"
    place = _PLACES[min(order.index(negotiator.seat), len(_PLACES) - 1)]
    return f"pick {place} and get {order.count(negotiator.seat)} of the {len(order)} cards"


def _without_a_pick(negotiator: Negotiator, grid: Grid, badges: Badges) -> str:
    seat = negotiator.seat
    if seat in badges and grid[badges[seat]].seat != seat:
        return f"The spoils run out before your pick, but you gain the {_badged(negotiator, grid, badges)}."
    if negotiator.forecast.abilities[seat].merch_cards:
        return "You pick nothing, but your crew should draw for you."
    if seat in badges and sum(placed.seat == seat for placed in grid.values()) == 1:
        return "The spoils run out before your pick, but your card comes back, and your rivals spend theirs."
    return "You pick nothing, but your rivals spend good cards on a tour that pays them little."


def _pot(negotiator: Negotiator, grid: Grid) -> str:
    counts = zip(negotiator.forecast.pot(grid), ("fan card", "career card"), strict=True)
    return listed(counted(count, kind) for count, kind in counts if count)


def _win(negotiator: Negotiator, grid: Grid, badges: Badges) -> str:
    """Only where the pot itself is likely to hold the fans that the seat lacks."""
    forecast, seat = negotiator.forecast, negotiator.seat
    fans = [
        holding.fans - negotiator.ruleset.fans_in([p.card for p in grid.values() if p.seat == other])
        for other, holding in enumerate(forecast.holdings)
    ]
    count = forecast.pot(grid)[0]
    split = forecast.fan_pots.split(
        count, [], pick_order(negotiator.ruleset, forecast.manager, badges, count), fans
    )
    return "That should win you the game." if split.wins[seat] >= _LIKELY else ""


def _kept(negotiator: Negotiator, grid: Grid, badges: Badges) -> str:
    if negotiator.seat not in badges:
        return ""
    return f"You keep the {_badged(negotiator, grid, badges)} under your badge."


def _badged(negotiator: Negotiator, grid: Grid, badges: Badges) -> str:
    card = negotiator.ruleset.cards[grid[badges[negotiator.seat]].card]
    return "passion card" if card.kind == "passion" else f"{card.kind} {card.value}"
