"""Phase one as everybody but the manager plays it."""

from bisect import insort
from collections.abc import Iterable, Sequence
from operator import attrgetter

from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules import events as ev
from greenroom.games.band_manager.rules.phases import assemble
from greenroom.games.band_manager.rules.phases.placements import Placements
from greenroom.games.band_manager.rules.state import NAME_PROPOSALS, BandState, Tour
from greenroom.games.band_manager.rules.stories import BAND_NAME_LIMIT
from greenroom.games.band_manager.rules.terms import NO_BADGE, Draft, Offer, Placed, ProposedName
from greenroom.kernel.chance import Chance
from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.parts import Action, Event
from greenroom.kernel.text.plain import check_text

NO_DRAFT = Draft()

_MAKE_OFFER, _DECLINE, _WITHDRAW = act.MakeOffer(), act.Decline(), act.Withdraw()
_REFUSE, _LEAVE = act.Refuse(), act.Leave()
_slot_of = attrgetter("slot")


def legal(state: BandState, tour: Tour, seat: int) -> Sequence[Action]:
    ruleset, member = state.ruleset, seat in tour.guests
    if not tour.actions_left[seat]:
        return _final_actions(state, tour, seat) if member else ()
    draft = tour.drafts.get(seat, NO_DRAFT)
    cards = (
        state.hands[seat] + [placed.card for placed in tour.cards_of(seat)] if member else state.hands[seat]
    )
    actions: list[Action] = [*ruleset.draft_badges[draft.badge]]
    if state.crews[seat]:
        actions += assemble.legal_stand_ins(state, seat, cards, draft.cards, act.DraftCard, ruleset.undrafts)
    if why_not_offer(state, tour, seat) is None:
        actions.append(_MAKE_OFFER)
    if not member and _has_something_to_decline(tour, seat):
        actions.append(_DECLINE)
    if member and seat in tour.offers:
        actions.append(_WITHDRAW)
    if seat in tour.asked and (member or seat in tour.offers):
        actions.append(_REFUSE)
    if member:
        actions += _final_actions(state, tour, seat)
    return Placements(ruleset.drafts_of(tuple(cards)), draft.cards, ruleset.undrafts, actions)


def _final_actions(state: BandState, tour: Tour, seat: int) -> tuple[Action, ...]:
    may_agree = seat not in tour.agreed and assemble.tour_is_valid(state, tour)
    return (act.Agree(tour.revision), _LEAVE) if may_agree else (_LEAVE,)


def in_slot_order(cards: Iterable[Placed]) -> tuple[Placed, ...]:
    """The one order of an offer's cards, so that equal terms compare equal."""
    return tuple(sorted(cards, key=_slot_of))


def draft_card(
    state: BandState, seat: int, action: act.DraftCard, chance: Chance, events: list[Event]
) -> None:
    tour, card, slot = state.on_tour(), action.card, action.slot
    draft = tour.drafts.get(seat, NO_DRAFT)
    assemble.check_own_card_fits(state, tour, seat, card, slot, draft.cards)
    kept = []
    for placed in draft.cards:
        if placed.slot != slot and placed.card != card:
            kept.append(placed)
        elif placed.slot == slot and placed.card == card:
            raise IllegalMove("That card is drafted for that slot already.")
    insort(kept, Placed(slot, card, seat), key=_slot_of)
    tour.drafts[seat] = Draft(tuple(kept), draft.badge)


def undraft_card(
    state: BandState, seat: int, action: act.UndraftCard, chance: Chance, events: list[Event]
) -> None:
    tour = state.on_tour()
    draft = tour.drafts.get(seat, NO_DRAFT)
    kept = tuple([placed for placed in draft.cards if placed.slot != action.slot])
    if len(kept) == len(draft.cards):
        raise IllegalMove("Your draft has no card for that slot.")
    tour.drafts[seat] = Draft(kept, draft.badge)


def draft_badge(
    state: BandState, seat: int, action: act.DraftBadge, chance: Chance, events: list[Event]
) -> None:
    tour = state.on_tour()
    assemble.check_badge_slot(state, action.slot)
    draft = tour.drafts.get(seat, NO_DRAFT)
    again = draft.badge == action.slot
    if again and not state.ruleset.badge_optional:
        raise IllegalMove("Your badge is drafted for that slot already.")
    tour.drafts[seat] = Draft(draft.cards, None if again else action.slot)


def why_incomplete(state: BandState, draft: Draft) -> str | None:
    if draft.badge is not None:
        return None
    if not state.ruleset.badge_optional:
        return "An offer must say where your badge goes."
    return None if draft.cards else "An offer needs a card or your badge."


def why_not_offer(state: BandState, tour: Tour, seat: int) -> str | None:
    draft, offer = tour.drafts.get(seat, NO_DRAFT), tour.offers.get(seat)
    if reason := why_incomplete(state, draft):
        return reason
    if offer is not None and (offer.badge or None, offer.cards) == (draft.badge, draft.cards):
        return "That offer is on the table already."
    if tour.badges.get(seat) == draft.badge and tuple(tour.cards_of(seat)) == draft.cards:
        return "You are on the tour on those terms already."
    return None


def make_offer(
    state: BandState, seat: int, action: act.MakeOffer, chance: Chance, events: list[Event]
) -> None:
    tour = state.on_tour()
    if reason := why_not_offer(state, tour, seat):
        raise IllegalMove(reason)
    draft = tour.drafts[seat]
    tour.offers[seat] = offer = Offer(seat, draft.cards, draft.badge or NO_BADGE, state.next_revision())
    state.unseen.difference_update(placed.card for placed in offer.cards)
    tour.unanswered.discard(seat)
    if request := tour.asked.get(seat):
        has_card = any(placed.slot == request.slot for placed in offer.cards)
        has_badge = request.column is not None and state.ruleset.column_of(offer.badge) == request.column
        assemble.close_request(tour, seat, met=has_card or has_badge)
    events.append(ev.Offered(offer))


def _has_something_to_decline(tour: Tour, seat: int) -> bool:
    return seat in tour.unanswered or seat in tour.offers or seat in tour.asked


def decline(state: BandState, seat: int, action: act.Decline, chance: Chance, events: list[Event]) -> None:
    tour = state.on_tour()
    if seat in tour.guests:
        raise IllegalMove("You are on this tour. To stay out, leave it.")
    if not _has_something_to_decline(tour, seat):
        raise IllegalMove("You are staying out of this tour already.")
    events.append(ev.Declined(seat, assemble.reason(action.text)))
    assemble.stay_out(tour, seat)


def withdraw(state: BandState, seat: int, action: act.Withdraw, chance: Chance, events: list[Event]) -> None:
    tour = state.on_tour()
    if seat not in tour.offers:
        raise IllegalMove("You have no offer on the table.")
    if seat not in tour.guests:
        raise IllegalMove("To take back your offer and stay out, decline.")
    del tour.offers[seat]
    events.append(ev.Withdrew(seat))


def refuse(state: BandState, seat: int, action: act.Refuse, chance: Chance, events: list[Event]) -> None:
    tour = state.on_tour()
    if seat not in tour.asked:
        raise IllegalMove("The manager has not asked you for anything.")
    if seat not in tour.guests and seat not in tour.offers:
        raise IllegalMove("You have no offer to stand by. To say no, decline.")
    events.append(ev.Refused(seat, assemble.reason(action.text)))
    assemble.close_request(tour, seat, met=False)


def agree(state: BandState, seat: int, action: act.Agree, chance: Chance, events: list[Event]) -> None:
    tour = state.on_tour()
    _check_member(tour, seat)
    if action.revision != tour.revision:
        raise IllegalMove("The grid has changed since you saw it. Look again before you agree.")
    if seat in tour.agreed:
        raise IllegalMove("You have agreed to this grid.")
    if not assemble.tour_is_valid(state, tour):
        raise IllegalMove("There is no valid tour to agree to yet.")
    tour.agreed.add(seat)
    assemble.close_request(tour, seat, met=False)
    events.append(ev.Agreed(seat))


def leave(state: BandState, seat: int, action: act.Leave, chance: Chance, events: list[Event]) -> None:
    tour = state.on_tour()
    _check_member(tour, seat)
    events.append(ev.Left(seat, assemble.reason(action.text)))
    assemble.remove_guest(state, tour, seat, events)


def why_not_propose_name(state: BandState, tour: Tour, seat: int) -> str | None:
    if not state.ruleset.guests_propose_names:
        return "Under rules version 1, only the band manager names the band."
    if seat not in tour.guests:
        return "Only a member of the band can propose its name."
    if sum(name.seat == seat for name in tour.proposed_names) >= NAME_PROPOSALS:
        return f"You have proposed {NAME_PROPOSALS} names for this band already."
    return None


def propose_name(
    state: BandState, seat: int, action: act.ProposeName, chance: Chance, events: list[Event]
) -> None:
    tour = state.on_tour()
    if reason := why_not_propose_name(state, tour, seat):
        raise IllegalMove(reason)
    check_text(action.text, "A band name", BAND_NAME_LIMIT)
    name = ProposedName(seat, action.text.strip())
    if not name.text:
        raise IllegalMove("Type a name to propose.")
    if name in tour.proposed_names:
        raise IllegalMove("You have proposed that name already.")
    tour.proposed_names += (name,)
    events.append(ev.NameProposed(seat, name.text))


def _check_member(tour: Tour, seat: int) -> None:
    if seat not in tour.guests:
        raise IllegalMove("You are not on this tour.")
