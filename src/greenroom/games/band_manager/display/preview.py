"""What the page shows beyond the view. Consequences come from the real rules, on the cards in sight."""

from dataclasses import dataclass
from functools import partial

from greenroom.games.band_manager.bots.casual.evaluator import guessing
from greenroom.games.band_manager.bots.casual.offers import redraft
from greenroom.games.band_manager.display import suggestions
from greenroom.games.band_manager.display.best_tours import SuggestedTour
from greenroom.games.band_manager.display.deals import Prospect
from greenroom.games.band_manager.display.negotiation import Negotiation, cards_in_sight
from greenroom.games.band_manager.display.ready_offers import ReadyOffer
from greenroom.games.band_manager.display.tour import Outlook
from greenroom.games.band_manager.rules import flow, grid
from greenroom.games.band_manager.rules.actions import AnyAction
from greenroom.games.band_manager.rules.crew import Role
from greenroom.games.band_manager.rules.phases import guest, manager
from greenroom.games.band_manager.rules.phases.entourage import crew_pool
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.state import Tour
from greenroom.games.band_manager.rules.stories import backstories, band_name
from greenroom.games.band_manager.rules.terms import NO_BADGE
from greenroom.games.band_manager.rules.view import BandView, TourView
from greenroom.kernel.memo import Memo
from greenroom.kernel.parts import Advice, Data


@dataclass(frozen=True, slots=True)
class Suggestion(Data):
    move: tuple[AnyAction, ...]
    reason: str


@dataclass(frozen=True, slots=True)
class Preview(Data):
    outlook: Outlook | None = None
    offers: dict[int, Prospect] | None = None
    draft: Prospect | None = None
    why_not: str | None = None
    """Why this seat cannot set out or, as a guest, make its offer."""
    pickers: tuple[int, ...] = ()
    """Who takes each card left in the pot."""
    booking: bool = False
    """Whether the next of them is the Booker's."""
    stories: tuple[str, ...] = ()
    suggestion: Suggestion | None = None
    crew_pool: tuple[Role, ...] = ()
    hand_limit: int = 0
    """This seat's, or for a spectator that of the seat whose turn it is. So is `practice_cards`."""
    practice_cards: int = 0
    solo_level: int = 0
    """On this seat's turn, the highest level that it could fill alone."""
    tours: tuple[SuggestedTour, ...] = ()
    band_name: str = ""
    """A made-up one, for the manager."""
    ready_offers: tuple[ReadyOffer, ...] = ()
    """For a guest who has no badge on the grid, or has been asked for something."""
    reset_draft: tuple[AnyAction, ...] = ()
    """The move that puts this guest's draft back to their offer, their place on the grid, or nothing."""
    why_not_propose_name: str | None = None


def preview(ruleset: Ruleset, memo: Memo, view: BandView) -> Preview:
    """`memo` has the parts of the table's earlier previews."""
    seen = view.tour
    if seen and view.phase == "assemble":
        cards = cards_in_sight(view)
        return memo.get(
            ("preview", view.seat),
            (seen, cards),
            lambda: _of_negotiation(Negotiation(ruleset, memo, view, seen, cards)),
        )
    start = _in_any_phase(ruleset, view)
    if view.phase == "backstory" and view.legal:
        return start(stories=backstories(ruleset, view.hand, nsfw=view.options.nsfw))
    if view.legal and view.phase == "turn":
        return start(solo_level=suggestions.solo_level(guessing(ruleset, view)))
    suggestion = _suggestion(suggestions.outside_a_negotiation(ruleset, view))
    if seen is None or view.phase == "over":
        return start(suggestion=suggestion)
    booked = _still_to_book(ruleset, view, seen)
    order = grid.pick_order(ruleset, seen.manager, seen.badges, seen.picks + len(seen.pot) - booked)
    pickers = (seen.manager,) * booked + order[seen.picks :]
    return start(pickers=pickers, booking=booked > 0 and seen.picks == 1, suggestion=suggestion)


def _in_any_phase(ruleset: Ruleset, view: BandView) -> partial[Preview]:
    own = ruleset.abilities(view.players[view.active if view.seat is None else view.seat].crew)
    pool = crew_pool(player.crew for player in view.players) if view.options.entourage else ()
    return partial(Preview, crew_pool=pool, hand_limit=own.hand_limit, practice_cards=own.practice_cards)


def _suggestion(advice: Advice | None) -> Suggestion | None:
    return Suggestion(advice.move, advice.reason) if advice else None  # type: ignore[arg-type]


def _of_negotiation(parts: Negotiation) -> Preview:
    view, seen, state = parts.view, parts.seen, parts.state
    ruleset, tour, seat = state.ruleset, state.on_tour(), view.seat
    public = partial(_in_any_phase(ruleset, view), outlook=parts.outlook(), offers=parts.prospects())
    if seat is None:
        return public()
    if seat == seen.manager:
        tours = parts.best_tours()
        return public(
            why_not=manager.why_not_set_out(state, tour),
            tours=tours,
            suggestion=_suggestion(suggestions.first_tour(tours)),
            band_name=band_name([placed.card for placed in seen.grid.values()]),
        )
    offers = parts.ready_offers(seat)
    return public(
        draft=parts.draft(seat),
        why_not=guest.why_not_offer(state, tour, seat) if seen.actions_left else flow.OUT_OF_ACTIONS,
        reset_draft=_reset_draft(ruleset, seen, tour, seat),
        ready_offers=offers,
        suggestion=_suggestion(suggestions.first_offer(offers)),
        why_not_propose_name=guest.why_not_propose_name(state, tour, seat),
    )


def _reset_draft(ruleset: Ruleset, seen: TourView, tour: Tour, seat: int) -> tuple[AnyAction, ...]:
    offer = seen.offers.get(seat)
    cards, badge = (
        (offer.cards, offer.badge) if offer else (tuple(tour.cards_of(seat)), seen.badges.get(seat))
    )
    # Under rules version 1 a drafted badge can be moved, but not taken off.
    if not badge and not ruleset.badge_optional:
        badge = seen.draft.badge
    reset = redraft(ruleset, seen.draft, cards, badge or NO_BADGE)
    return tuple(reset) if len(reset) < seen.actions_left else ()  # type: ignore[arg-type]


def _still_to_book(ruleset: Ruleset, view: BandView, tour: TourView) -> int:
    managers = ruleset.abilities(view.players[tour.manager].crew)
    fans = sum(ruleset.cards[card].kind == "fan" for card in tour.pot)
    career = len(tour.pot) - fans
    if tour.picks == 0:
        return grid.bookings(managers, fans, career)
    return min(managers.bookings - tour.booked, career) if tour.picks == 1 else 0
