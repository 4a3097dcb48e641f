"""A trade: one card is shown, the others bid, and its holder takes one bid or none."""

from collections.abc import Callable
from typing import Any

from greenroom.games.rockening.rules import actions as act
from greenroom.games.rockening.rules import events as ev
from greenroom.games.rockening.rules.phases.turn import check_turn
from greenroom.games.rockening.rules.state import Auction, Pile, RockState, turn_order, without
from greenroom.games.rockening.rules.terms import AUCTION_ACTIONS, NO_DRAFT, PROMISE_LIMIT, Bid, Draft
from greenroom.kernel.chance import Chance
from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.parts import Action, Event
from greenroom.kernel.text.plain import check_text

_ADD_BLIND, _REMOVE_BLIND, _MAKE_BID, _PASS = act.AddBlind(), act.RemoveBlind(), act.MakeBid(), act.Pass()
_DECLINE_ALL = act.DeclineAll()
# A promise is listed without text, so that random play never makes one.
_ALWAYS = (act.Promise(), act.ClearDraft())


def offer(state: RockState, seat: int, action: act.Offer, chance: Chance, events: list[Event]) -> None:
    check_turn(state, seat)
    if action.card in state.offered:
        raise IllegalMove("You have already offered that card in this turn.")
    card, players = state.in_hand(seat, action.card), state.players
    if state.offered:
        state.ballots += 1  # a bid on its way for the last card must not land on this one
    state.offered += (card.id,)
    state.phase, state.waiting = "auction", turn_order(seat, players)[1:]
    state.auction = Auction(
        card, state.waiting, [None] * players, [NO_DRAFT] * players, [AUCTION_ACTIONS] * players
    )
    state.show(seat, (card,))
    events.append(ev.Offered(seat, card))


def why_not_take(hand: Pile, bid: Bid) -> str | None:
    if len(hand) == 1 and not bid.cards and not bid.blind:
        return "A promise alone would leave your hand empty."
    return None


def legal_in_auction(state: RockState, seat: int) -> list[Action]:
    auction, hand = _auction(state), state.hands[seat]
    if seat == state.active:
        bids = [bid for bid in auction.bids if bid and not why_not_take(hand, bid)]
        return [*[act.TakeBid(bid.seat, bid.revision) for bid in bids], _DECLINE_ALL]
    if not auction.actions_left[seat]:
        return []
    draft = auction.drafts[seat]
    legal: list[Action] = [_PASS] if seat in auction.unanswered or auction.bids[seat] else []
    if draft.cards or draft.blind or draft.promise:
        legal.append(_MAKE_BID)
    add, remove = state.ruleset.add_card, state.ruleset.remove_card
    for card in hand:
        legal.append(remove(card.id) if card.id in draft.cards else add(card.id))
    if draft.blind < len(state.decks[seat]):
        legal.append(_ADD_BLIND)
    if draft.blind:
        legal.append(_REMOVE_BLIND)
    legal += _ALWAYS
    return legal


def _auction(state: RockState) -> Auction:
    assert state.auction is not None
    return state.auction


# The seller


def take_bid(state: RockState, seat: int, action: act.TakeBid, chance: Chance, events: list[Event]) -> None:
    check_turn(state, seat)
    auction = _auction(state)
    bid = next((bid for bid in auction.bids if bid and bid.seat == action.seat), None)
    if bid is None:
        raise IllegalMove("That player has no bid standing.")
    if bid.revision != action.revision:
        raise IllegalMove("That bid has changed since you saw it. Look at it again.")
    if refusal := why_not_take(state.hands[seat], bid):
        raise IllegalMove(refusal)
    blind = tuple([state.draw(bid.seat, chance) for _ in range(bid.blind)])
    _hand_over(state, seat, bid.seat, (auction.card,))
    _hand_over(state, bid.seat, seat, bid.cards)
    state.hands[seat] += blind
    state.show(seat, blind, witness=bid.seat)
    events.append(ev.Traded(seat, bid.seat, auction.card, bid.cards, blind, bid.blind, bid.promise))
    _close(state)


def _hand_over(state: RockState, giver: int, taker: int, cards: Pile) -> None:
    for card in cards:
        state.hands[giver] = without(state.hands[giver], card)
        state.sightings[giver] = tuple([it for it in state.sightings[giver] if it.card.id != card.id])
    state.hands[taker] += cards
    state.show(taker, cards)


def decline_all(
    state: RockState, seat: int, action: act.DeclineAll, chance: Chance, events: list[Event]
) -> None:
    check_turn(state, seat)
    events.append(ev.Declined(seat))
    _close(state)
    if state.ruleset.version > 1 and len(state.offered) < len(state.hands[seat]):
        state.phase = "turn"


def _close(state: RockState) -> None:
    state.phase, state.auction, state.waiting = "discard", None, (state.active,)


# The bidders


def bidder_acts(state: RockState, seat: int, action: Action, chance: Chance, events: list[Event]) -> None:
    auction = _auction(state)
    if seat == state.active:
        raise IllegalMove("You cannot bid for your own card.")
    if not auction.actions_left[seat]:
        raise IllegalMove(f"You have used your {AUCTION_ACTIONS} actions in this auction.")
    edit = _EDITS.get(type(action))
    if edit:
        auction.drafts[seat] = edit(state, seat, auction.drafts[seat], action)
    elif isinstance(action, act.MakeBid):
        _make_bid(state, auction, seat, events)
    else:
        _pass(state, auction, seat, events)
    auction.actions_left[seat] -= 1
    if not auction.actions_left[seat] and seat in auction.unanswered:
        _pass(state, auction, seat, events)


def _make_bid(state: RockState, auction: Auction, seat: int, events: list[Event]) -> None:
    draft = auction.drafts[seat]
    if not (draft.cards or draft.blind or draft.promise):
        raise IllegalMove("A bid needs a card, a blind card or a promise.")
    cards = tuple([state.in_hand(seat, card) for card in draft.cards])
    state.revisions += 1
    auction.bids[seat] = bid = Bid(seat, state.revisions, cards, draft.blind, draft.promise)
    state.show(seat, cards)
    events.append(ev.BidMade(bid))
    _answered(state, auction, seat)


def _pass(state: RockState, auction: Auction, seat: int, events: list[Event]) -> None:
    if seat not in auction.unanswered and not auction.bids[seat]:
        raise IllegalMove("You have already passed.")
    auction.bids[seat], auction.drafts[seat] = None, NO_DRAFT
    events.append(ev.Passed(seat))
    _answered(state, auction, seat)


def _answered(state: RockState, auction: Auction, seat: int) -> None:
    auction.unanswered = tuple([other for other in auction.unanswered if other != seat])
    state.waiting = auction.unanswered or (state.active,)


def _with_card(state: RockState, seat: int, draft: Draft, action: act.AddCard) -> Draft:
    if action.card in draft.cards:
        raise IllegalMove("That card is already in your bid.")
    return Draft((*draft.cards, state.in_hand(seat, action.card).id), draft.blind, draft.promise)


def _without_card(state: RockState, seat: int, draft: Draft, action: act.RemoveCard) -> Draft:
    if action.card not in draft.cards:
        raise IllegalMove("That card is not in your bid.")
    return Draft(tuple([card for card in draft.cards if card != action.card]), draft.blind, draft.promise)


def _with_blind(state: RockState, seat: int, draft: Draft, action: act.AddBlind) -> Draft:
    if draft.blind == len(state.decks[seat]):
        raise IllegalMove("You cannot bid more blind cards than your deck holds.")
    return Draft(draft.cards, draft.blind + 1, draft.promise)


def _without_blind(state: RockState, seat: int, draft: Draft, action: act.RemoveBlind) -> Draft:
    if not draft.blind:
        raise IllegalMove("Your bid has no blind card.")
    return Draft(draft.cards, draft.blind - 1, draft.promise)


def _with_promise(state: RockState, seat: int, draft: Draft, action: act.Promise) -> Draft:
    check_text(action.text, "A promise", PROMISE_LIMIT)
    return Draft(draft.cards, draft.blind, action.text.strip())


def _cleared(state: RockState, seat: int, draft: Draft, action: act.ClearDraft) -> Draft:
    return NO_DRAFT


_EDITS: dict[type[Action], Callable[[RockState, int, Draft, Any], Draft]] = {
    act.AddCard: _with_card,
    act.RemoveCard: _without_card,
    act.AddBlind: _with_blind,
    act.RemoveBlind: _without_blind,
    act.Promise: _with_promise,
    act.ClearDraft: _cleared,
}
BIDDING = (*_EDITS, act.MakeBid, act.Pass)
