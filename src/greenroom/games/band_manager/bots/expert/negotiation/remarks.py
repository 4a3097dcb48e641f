"""What the expert says at the table, with a no or a request."""

from dataclasses import replace

from greenroom.games.band_manager.bots.casual.plans import Terms, standing_terms
from greenroom.games.band_manager.bots.expert.negotiation.negotiator import Mind
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules import flow
from greenroom.games.band_manager.rules.grid import Badges, Grid, badge_in_column, level
from greenroom.games.band_manager.rules.state import Tour
from greenroom.kernel.chance import SeededChance
from greenroom.kernel.parts import Action, Move

FAVOURITE = 0.5
"""With this chance, a player is close to winning."""

NOTHING_FITS = "I have nothing that fits."
ENDLESS = "This deal keeps changing."
KINGMAKING = "I won't hand somebody the game."
TOO_DEAR = "It would cost me more than it pays."
LOPSIDED = "It does more for the rest of you than for me."


def objection(mind: Mind, grid: Grid, badges: Badges) -> str:
    """Why it will not be a guest on that tour."""
    chances = enumerate(mind.forecast.after_tour(grid, badges))
    if any(seat != mind.seat and chance > max(FAVOURITE, mind.no_tour[seat]) for seat, chance in chances):
        return KINGMAKING
    return TOO_DEAR if mind.judge.score(grid, badges) < 0 else LOPSIDED


def explained(mind: Mind, move: Move) -> Move:
    """The manager's move, with a reason for each no and each request in it."""
    if not any(isinstance(a, act.TurnDown | act.Kick | act.AskForCard | act.AskForBadge) for a in move):
        return move
    state = mind.worlds[0].copy()
    for action in move:
        if not action.ends_move:
            flow.apply(state, mind.seat, action, SeededChance(0), [])
    after = None if isinstance(move[-1], act.GiveUp) else state.on_tour()
    return tuple(_with_reason(mind, after, action) for action in move)


def _with_reason(mind: Mind, after: Tour | None, action: Action) -> Action:
    """`after` is the tour as the move leaves it, unless it is called off."""
    match action:
        case act.TurnDown(seat) | act.Kick(seat):
            terms = standing_terms(mind.judge, seat)[0 if isinstance(action, act.Kick) else -1]
            return replace(action, text=_their_fault(mind, terms) or _no_room(mind, after, terms))
        case act.AskForCard(_, slot) if after:
            return replace(action, text=_why_a_card(mind, after, slot))
        case act.AskForBadge(seat) if after:
            return replace(action, text=_why_another_column(mind, after, seat))
    return action


def _their_fault(mind: Mind, terms: Terms) -> str | None:
    """What is wrong with those terms, whatever else is on offer."""
    if terms.offer is None and terms.seat in mind.view.actors:
        return "We can't wait any longer."
    if not terms.cards:
        return "Bring a card and we can talk."
    if mind.no_tour[terms.seat] > FAVOURITE or mind.judge.about_to_win(terms.seat):
        return "You're too close to winning."
    grid = {**(mind.view.tour.grid if mind.view.tour else {}), **{p.slot: p for p in terms.cards}}
    if terms.badge not in grid:
        return "There's no card under your badge."
    if mind.judge.greed(terms.cards, grid[terms.badge].card):
        return "Your badge takes more than you bring."
    return None


def _no_room(mind: Mind, after: Tour | None, terms: Terms) -> str:
    ruleset, seat = mind.ruleset, terms.seat
    if after is None:
        return "I can't make a tour of this that beats practising."
    if seat in after.guests:
        return "Let's stick to what we agreed."
    if not after.guests and not after.asked:
        return "I do better on my own."
    if any(ruleset.slots[placed.slot].level > level(ruleset, after.grid) for placed in terms.cards):
        return "This tour isn't going that high."
    for placed in terms.cards:
        if after.grid.get(placed.slot, placed).seat not in (seat, mind.seat):
            return f"I have a better offer for {ruleset.slots[placed.slot]}."
    if terms.badge and badge_in_column(ruleset, after.badges, terms.badge, seat) is not None:
        return f"The {ruleset.slots[terms.badge].column} column is spoken for."
    return "Your picks would take more than your cards add."


def _why_a_card(mind: Mind, after: Tour, slot: str) -> str:
    laid = {placed.card for placed in after.grid.values()}
    if any(slot in mind.ruleset.fits[card] and card not in laid for card in mind.judge.cards[mind.seat]):
        return "One more card from you would make it fair."
    return "I have no card to spare for that slot."


def _why_another_column(mind: Mind, after: Tour, seat: int) -> str:
    badge = standing_terms(mind.judge, seat)[-1].badge
    if badge is None:
        return "Your badge needs a card under it."
    column = mind.ruleset.slots[badge].column
    holder = badge_in_column(mind.ruleset, after.badges, badge, seat)
    if holder is None:
        return "Your offer fits with the badge there."
    return (
        f"I'd like the {column} column myself."
        if holder == mind.seat
        else f"The {column} column is spoken for."
    )
