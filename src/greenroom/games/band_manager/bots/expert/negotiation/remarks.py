"""The reasons that the expert gives to the table with a refusal or a request."""

from dataclasses import replace

from greenroom.games.band_manager.bots.casual.plans import Terms, standing_terms
from greenroom.games.band_manager.bots.expert.negotiation.negotiator import FAVOURITE, Negotiator
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules import flow
from greenroom.games.band_manager.rules.grid import Badges, Grid, badge_in_column, level, members_of
from greenroom.games.band_manager.rules.state import Tour
from greenroom.games.band_manager.rules.terms import NO_BADGE
from greenroom.kernel.chance import SeededChance
from greenroom.kernel.parts import Action, Move

NOTHING_FITS = "I have nothing that fits."
ENDLESS = "This deal keeps changing."
GIVES_AWAY_THE_GAME = "I won't hand somebody the game."
BADGE_LIFTED = "I won't go without my badge."
NEEDS_A_BADGE = "A tour with guests needs a guest with a badge."
FREE_RIDE = "Lay a card of your own and we can talk."
HOARDING = "You're saving up for a tour without us."
TOO_COSTLY = "It would cost me more than it pays."
FAVOURS_RIVALS = "It does more for the rest of you than for me."
GRUDGE = "I don't tour with people who kick me out."
HELPS_THE_LEADER = "I don't help whoever has most fans."


def objection(negotiator: Negotiator, grid: Grid, badges: Badges) -> str:
    """Why it will not be a guest on that tour."""
    chances = enumerate(negotiator.forecast.after_tour(grid, badges))
    if any(
        seat != negotiator.seat and chance > max(FAVOURITE, negotiator.no_tour[seat])
        for seat, chance in chances
    ):
        return GIVES_AWAY_THE_GAME
    members = members_of(negotiator.ruleset, negotiator.forecast.manager, grid, badges)
    for seat in sorted(members):
        if dislike := _dislike(negotiator, seat):
            return dislike
    return TOO_COSTLY if negotiator.evaluator.score(grid, badges) < 0 else FAVOURS_RIVALS


def _dislike(negotiator: Negotiator, seat: int) -> str | None:
    """What its style has against that seat."""
    if not negotiator.style.dislike(negotiator.view, seat):
        return None
    return GRUDGE if negotiator.style.against_kicker else HELPS_THE_LEADER


def explained(negotiator: Negotiator, move: Move) -> Move:
    """The manager's move, with a reason added to each refusal and request."""
    if not any(isinstance(a, act.TurnDown | act.Kick | act.AskForCard | act.AskForBadge) for a in move):
        return move
    state = negotiator.sampled_states[0].copy()
    for action in move:
        if not action.ends_move:
            flow.apply(state, negotiator.seat, action, SeededChance(0), [])
    after = None if isinstance(move[-1], act.GiveUp) else state.on_tour()
    return tuple(_with_reason(negotiator, after, action) for action in move)


def _with_reason(negotiator: Negotiator, after: Tour | None, action: Action) -> Action:
    """`after` is the tour as the move leaves it, unless it is called off."""
    match action:
        case act.TurnDown(seat) | act.Kick(seat):
            terms = standing_terms(negotiator.evaluator, seat)[0 if isinstance(action, act.Kick) else -1]
            return replace(
                action, text=_problem_with(negotiator, terms) or _no_room(negotiator, after, terms)
            )
        case act.AskForCard(_, slot) if after:
            return replace(action, text=_why_a_card(negotiator, after, slot))
        case act.AskForBadge(seat) if after:
            return replace(action, text=_why_another_column(negotiator, after, seat))
    return action


def _problem_with(negotiator: Negotiator, terms: Terms) -> str | None:
    """What is wrong with those terms, whatever else is on offer."""
    if terms.offer is None and terms.seat in negotiator.view.actors:
        return "We can't wait any longer."
    if not terms.cards:
        return "Bring a card and we can talk."
    if negotiator.no_tour[terms.seat] > FAVOURITE or negotiator.evaluator.about_to_win(terms.seat):
        return "You're too close to winning."
    if dislike := _dislike(negotiator, terms.seat):
        return dislike
    if terms.badge == NO_BADGE:
        return None
    grid = {**(negotiator.view.tour.grid if negotiator.view.tour else {}), **{p.slot: p for p in terms.cards}}
    if terms.badge not in grid:
        return "There's no card under your badge."
    if negotiator.evaluator.greed(terms.cards, grid[terms.badge].card):
        return "Your badge takes more than you bring."
    return None


def _no_room(negotiator: Negotiator, after: Tour | None, terms: Terms) -> str:
    ruleset, seat = negotiator.ruleset, terms.seat
    if terms.badge == NO_BADGE and not (after and after.guests):
        return NEEDS_A_BADGE
    is_hoarder = terms.badge != NO_BADGE and negotiator.forecast.hoard(seat) > 0
    if after is None:
        return HOARDING if is_hoarder else "I can't make a tour of this that beats practising."
    if seat in after.guests:
        return "Let's stick to what we agreed."
    if not after.guests and not after.asked:
        return "I do better on my own."
    if any(ruleset.slots[placed.slot].level > level(ruleset, after.grid) for placed in terms.cards):
        return "This tour isn't going that high."
    for placed in terms.cards:
        if after.grid.get(placed.slot, placed).seat not in (seat, negotiator.seat):
            return HOARDING if is_hoarder else f"I have a better offer for {ruleset.slots[placed.slot]}."
    if terms.badge and badge_in_column(ruleset, after.badges, terms.badge, seat) is not None:
        return f"The {ruleset.slots[terms.badge].column} column is spoken for."
    if terms.badge == NO_BADGE:
        return "The tour does better without those cards."
    return HOARDING if is_hoarder else "Your picks would take more than your cards add."


def _why_a_card(negotiator: Negotiator, after: Tour, slot: str) -> str:
    laid = {placed.card for placed in after.grid.values()}
    if any(
        slot in negotiator.ruleset.fits[card] and card not in laid
        for card in negotiator.evaluator.cards[negotiator.seat]
    ):
        return "One more card from you would make it fair."
    return "I have no card to spare for that slot."


def _why_another_column(negotiator: Negotiator, after: Tour, seat: int) -> str:
    badge = standing_terms(negotiator.evaluator, seat)[-1].badge
    if badge is None:
        return "Your badge needs a card under it."
    if badge == NO_BADGE:
        return NEEDS_A_BADGE
    column = negotiator.ruleset.slots[badge].column
    holder = badge_in_column(negotiator.ruleset, after.badges, badge, seat)
    if holder is None:
        return "Your offer fits with the badge there."
    return (
        f"I'd like the {column} column myself."
        if holder == negotiator.seat
        else f"The {column} column is spoken for."
    )
