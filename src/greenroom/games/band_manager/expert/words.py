"""The expert's reasons: what it says at the table, and what it tells somebody who asks for a hint."""

from dataclasses import replace

from greenroom.games.band_manager import actions as act
from greenroom.games.band_manager import flow
from greenroom.games.band_manager.bots.pitches import Pitch
from greenroom.games.band_manager.bots.plans import Plan, standing_terms
from greenroom.games.band_manager.expert.mind import Mind
from greenroom.games.band_manager.grid import Badges, Grid, badge_in_column, level, payout, pick_order
from greenroom.games.band_manager.state import Tour
from greenroom.games.band_manager.view import TourView
from greenroom.kernel.chance import SeededChance
from greenroom.kernel.parts import Action, Move

FAVOURITE = 0.45
"""With this chance of winning, a player is told that they are too close."""

NOTHING_TO_OFFER = "I have nothing that fits.", "You have no card that this tour needs."


def explained(mind: Mind, move: Move) -> Move:
    """The manager's move, with a reason for each no and each request in it."""
    if not any(isinstance(a, act.TurnDown | act.Kick | act.AskForCard | act.AskForBadge) for a in move):
        return move
    state = mind.worlds[0].copy()
    for action in move:
        if not action.ends_move:
            flow.apply(state, mind.seat, action, SeededChance(0), [])
    return tuple(_with_reason(mind, state.on_tour(), action) for action in move)


def _with_reason(mind: Mind, after: Tour, action: Action) -> Action:
    match action:
        case act.TurnDown() | act.Kick():
            return replace(action, text=_why_not(mind, after, action.seat, isinstance(action, act.Kick)))
        case act.AskForCard():
            return replace(action, text=_why_a_card(mind, after, action))
        case act.AskForBadge():
            return replace(action, text=_why_another_column(mind, after, action.seat))
    return action


def _why_not(mind: Mind, after: Tour, seat: int, member: bool) -> str:
    box, terms = mind.box, standing_terms(mind.judge, seat)[0 if member else -1]
    if seat in mind.view.actors:
        return "We can't wait any longer."
    if seat in after.guests:
        return "Let's stick to what we agreed."
    if not terms.cards:
        return "Bring a card and we can talk."
    if mind.no_tour[seat] >= FAVOURITE or mind.judge.about_to_win(seat):
        return "You're too close to winning."
    if not after.guests and not after.asked:
        return "I do better on my own."
    if any(box.slots[placed.slot].level > level(box, after.grid) for placed in terms.cards):
        return "This tour isn't going that high."
    if any(after.grid.get(p.slot, p).seat not in (seat, mind.seat) for p in terms.cards):
        return "I have a better offer for that slot."
    if terms.badge is None:
        return "There's no card left for your badge."
    seen = mind.view.tour.grid if mind.view.tour else {}
    under = {**seen, **{placed.slot: placed for placed in terms.cards}}.get(terms.badge)
    if under and mind.judge.greed(terms.cards, under.card):
        return "Your badge takes more than you bring."
    if badge_in_column(box, after.badges, terms.badge, seat) is not None:
        return f"The {box.slots[terms.badge].column} column is spoken for."
    return "Your picks would cost more than your cards add."


def _why_a_card(mind: Mind, after: Tour, request: act.AskForCard) -> str:
    laid = {placed.card for placed in after.grid.values()}
    if any(request.slot in mind.box.fits[card] and card not in laid for card in mind.judge.cards[mind.seat]):
        return "One more card from you would make it fair."
    return "I have no card for that slot."


def _why_another_column(mind: Mind, after: Tour, seat: int) -> str:
    badge = standing_terms(mind.judge, seat)[-1].badge
    if badge is None:
        return "Your badge needs a card under it."
    column = mind.box.slots[badge].column
    if badge_in_column(mind.box, after.badges, badge, seat) not in (None, mind.seat):
        return f"The {column} column is spoken for."
    return (
        f"I'd like the {column} column myself." if badge in after.grid else "Your badge would be on no card."
    )


def for_request(mind: Mind, move: Move) -> str:
    for action in move:
        if isinstance(action, act.AskForCard):
            return f"Ask for a card for {mind.box.slots[action.slot]}: the tour pays you best with one."
    return "Ask for a badge in another column: it makes room for a better tour."


def _share(mind: Mind, grid: Grid, badges: Badges) -> str:
    fans, career = payout(mind.box, grid, mind.forecast.abilities)
    pot = f"{_count(fans, 'fan card')} and {_count(career, 'career card')}"
    picks = pick_order(mind.box, mind.forecast.manager, badges, fans + career).count(mind.seat)
    return f"all of a pot of {pot}" if picks == fans + career else f"{_count(picks, 'pick')} from {pot}"


def _count(number: int, thing: str) -> str:
    return f"{number} {thing}{'s' * (number != 1)}"


def for_tour(mind: Mind, plan: Plan) -> str:
    how = "With this band" if plan.band else "Alone"
    return f"{how}, a level {plan.level} tour gives you {_share(mind, plan.grid, plan.badges)}."


def for_agreeing(mind: Mind, tour: TourView) -> str:
    return f"Agree: you get {_share(mind, tour.grid, tour.badges)}."


def for_offer(mind: Mind, pitch: Pitch) -> str:
    cards, column = mind.box.cards, mind.box.slots[pitch.badge].column
    spent = [placed for placed in pitch.cards if placed.slot != pitch.badge]
    if not spent:
        card = cards[pitch.cards[0].card]
        name = "passion card" if card.kind == "passion" else f"{card.kind} {card.value}"
        return f"Offer your {name} under your own badge: it comes back, so your picks cost nothing."
    return f"Offer {_count(len(pitch.cards), 'card')} for the {column} column: your share is worth more."


def against(mind: Mind, grid: Grid, badges: Badges) -> tuple[str, str]:
    """Why it stays out of that tour: at the table, and as a hint."""
    chances = mind.forecast.after_tour(grid, badges)
    rivals = [seat for seat in range(len(chances)) if seat != mind.seat]
    if any(chances[seat] >= FAVOURITE and chances[seat] > mind.no_tour[seat] for seat in rivals):
        return "I won't hand somebody the game.", "Stay out: this tour could hand a rival the game."
    if mind.judge.score(grid, badges) < 0:
        return "It would cost me more than it pays.", "Say no: this would cost you more than it pays."
    return "It does more for you than for me.", "Say no: this does more for your rivals than for you."
