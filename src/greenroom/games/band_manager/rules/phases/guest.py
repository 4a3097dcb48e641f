"""Phase one as everybody but the manager plays it."""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules import events as ev
from greenroom.games.band_manager.rules.phases import assemble
from greenroom.games.band_manager.rules.phases.placements import Placements
from greenroom.games.band_manager.rules.ruleset import Places
from greenroom.games.band_manager.rules.state import NAME_PROPOSALS, BandState, Tour
from greenroom.games.band_manager.rules.stories import BAND_NAME_LIMIT
from greenroom.games.band_manager.rules.terms import NO_BADGE, Offer, Placed, ProposedName
from greenroom.kernel.chance import Chance
from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.parts import Action, Event
from greenroom.kernel.text.plain import check_text

_MAKE_OFFER, _DECLINE, _WITHDRAW = act.MakeOffer(), act.Decline(), act.Withdraw()
_REFUSE, _LEAVE = act.Refuse(), act.Leave()
_slot_of = attrgetter("slot")


def legal(state: BandState, tour: Tour, seat: int) -> Sequence[Action]:
    if not tour.actions_left[seat]:
        return _final_actions(state, tour, seat) if seat in tour.guests else ()
    ruleset = state.ruleset
    places, answers = tour.known.choices.get(seat) or _choices(state, tour, seat)
    actions: tuple[Action, ...] = ruleset.draft_badges[tour.drafted_badges[seat]]
    if state.crews[seat]:
        cards, drafted = _own_cards(state, tour, seat), tour.draft_of(seat).cards
        actions += assemble.legal_stand_ins(state, seat, cards, drafted, act.DraftCard, ruleset.undrafts)
    if why_not_offer(state, tour, seat) is None:
        actions += (_MAKE_OFFER,)
    return Placements(places, tour.drafted_cards[seat].copy(), ruleset.undrafts, actions + answers)


def _choices(state: BandState, tour: Tour, seat: int) -> tuple[Places, tuple[Action, ...]]:
    """Those that do not depend on the draft."""
    member = seat in tour.guests
    answers: list[Action] = []
    if not member and _has_something_to_decline(tour, seat):
        answers.append(_DECLINE)
    if member and seat in tour.offers:
        answers.append(_WITHDRAW)
    if seat in tour.asked and (member or seat in tour.offers):
        answers.append(_REFUSE)
    if member:
        answers += _final_actions(state, tour, seat)
    tour.known.choices[seat] = state.ruleset.drafts_of(*_own_cards(state, tour, seat)), tuple(answers)
    return tour.known.choices[seat]


def _own_cards(state: BandState, tour: Tour, seat: int) -> list[str]:
    hand = state.hands[seat]
    return hand + [placed.card for placed in tour.cards_of(seat)] if seat in tour.guests else hand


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
    drafted = tour.drafted_cards[seat]
    if card not in state.hands[seat]:
        assemble.find_own_card(state, tour, seat, card)
    if slot not in state.ruleset.fits[card]:
        assemble.check_stand_in(state, Placed(slot, card, seat), tour.draft_of(seat).cards)
    for old in drafted:
        if drafted[old] == card:
            if old == slot:
                raise IllegalMove("That card is drafted for that slot already.")
            del drafted[old]
            break
    drafted[slot] = card


def undraft_card(
    state: BandState, seat: int, action: act.UndraftCard, chance: Chance, events: list[Event]
) -> None:
    if state.on_tour().drafted_cards[seat].pop(action.slot, None) is None:
        raise IllegalMove("Your draft has no card for that slot.")


def draft_badge(
    state: BandState, seat: int, action: act.DraftBadge, chance: Chance, events: list[Event]
) -> None:
    tour = state.on_tour()
    assemble.check_badge_slot(state, action.slot)
    again = tour.drafted_badges[seat] == action.slot
    if again and not state.ruleset.badge_optional:
        raise IllegalMove("Your badge is drafted for that slot already.")
    tour.drafted_badges[seat] = None if again else action.slot


def why_incomplete(state: BandState, tour: Tour, seat: int) -> str | None:
    if tour.drafted_badges[seat]:
        return None
    if not state.ruleset.badge_optional:
        return "An offer must say where your badge goes."
    return None if tour.drafted_cards[seat] else "An offer needs a card or your badge."


def why_not_offer(state: BandState, tour: Tour, seat: int) -> str | None:
    badge, offer = tour.drafted_badges[seat], tour.offers.get(seat)
    if not badge and (reason := why_incomplete(state, tour, seat)):
        return reason
    if offer and (offer.badge or None) == badge and _is_drafted(tour, seat, offer.cards):
        return "That offer is on the table already."
    if (
        seat in tour.guests
        and tour.badges.get(seat) == badge
        and _is_drafted(tour, seat, tour.cards_of(seat))
    ):
        return "You are on the tour on those terms already."
    return None


def _is_drafted(tour: Tour, seat: int, cards: Sequence[Placed]) -> bool:
    drafted = tour.drafted_cards[seat]
    return len(cards) == len(drafted) and drafted == {placed.slot: placed.card for placed in cards}


def make_offer(
    state: BandState, seat: int, action: act.MakeOffer, chance: Chance, events: list[Event]
) -> None:
    tour = state.on_tour()
    if reason := why_not_offer(state, tour, seat):
        raise IllegalMove(reason)
    draft = tour.draft_of(seat)
    tour.offers[seat] = offer = Offer(seat, draft.cards, draft.badge or NO_BADGE, state.next_revision())
    state.unseen.difference_update([placed.card for placed in offer.cards])
    tour.unanswered.discard(seat)
    if request := tour.asked.get(seat):
        has_card = request.slot in tour.drafted_cards[seat]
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
