"""What the page shows beyond the view. Consequences come from playing the real rules on an imagined state."""

from dataclasses import dataclass, replace

from greenroom.games.band_manager.bots.casual.evaluator import Evaluator
from greenroom.games.band_manager.bots.casual.offers import redraft
from greenroom.games.band_manager.bots.guess import with_guessed_hands
from greenroom.games.band_manager.display import suggestions
from greenroom.games.band_manager.display.best_tours import SuggestedTour, best_tours
from greenroom.games.band_manager.display.deals import Prospect, prospect_of
from greenroom.games.band_manager.display.ready_offers import ReadyOffer, ready_offers
from greenroom.games.band_manager.display.tour import Outlook, preview_tour
from greenroom.games.band_manager.rules import flow, grid
from greenroom.games.band_manager.rules.actions import AnyAction
from greenroom.games.band_manager.rules.crew import Role
from greenroom.games.band_manager.rules.imagine import imagine
from greenroom.games.band_manager.rules.phases import guest, manager
from greenroom.games.band_manager.rules.phases.entourage import crew_pool
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.state import BandState
from greenroom.games.band_manager.rules.stories import backstories, band_name
from greenroom.games.band_manager.rules.terms import NO_BADGE, Offer
from greenroom.games.band_manager.rules.view import BandView, TourView
from greenroom.kernel.chance import SeededChance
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


def preview(ruleset: Ruleset, view: BandView) -> Preview:
    own = ruleset.abilities(view.players[view.active if view.seat is None else view.seat].crew)
    pool = crew_pool(player.crew for player in view.players) if view.options.entourage else ()
    return replace(
        _of_phase(ruleset, view), crew_pool=pool, hand_limit=own.hand_limit, practice_cards=own.practice_cards
    )


def _of_phase(ruleset: Ruleset, view: BandView) -> Preview:
    if view.phase == "backstory" and view.legal:
        return Preview(stories=backstories(ruleset, view.hand, nsfw=view.options.nsfw))
    seen = view.tour
    if seen and view.phase == "assemble":
        return _of_negotiation(ruleset, view, seen)
    if view.legal and view.phase == "turn":
        return Preview(solo_level=suggestions.solo_level(_evaluator(ruleset, view)))
    advice = suggestions.outside_a_negotiation(_evaluator(ruleset, view), view) if view.legal else None
    if seen is None or view.phase == "over":
        return Preview(suggestion=_suggestion(advice))
    booked = _still_to_book(ruleset, view, seen)
    order = grid.pick_order(ruleset, seen.manager, seen.badges, seen.picks + len(seen.pot) - booked)
    pickers = (seen.manager,) * booked + order[seen.picks :]
    return Preview(pickers=pickers, booking=booked > 0 and seen.picks == 1, suggestion=_suggestion(advice))


def _evaluator(ruleset: Ruleset, view: BandView) -> Evaluator:
    return Evaluator(ruleset, with_guessed_hands(ruleset, view))


def _suggestion(advice: Advice | None) -> Suggestion | None:
    return Suggestion(advice.move, advice.reason) if advice else None  # type: ignore[arg-type]


def _of_negotiation(ruleset: Ruleset, view: BandView, seen: TourView) -> Preview:
    state = imagine(ruleset, view, SeededChance(0))
    tour = state.on_tour()
    public = Preview(
        outlook=preview_tour(ruleset, view, tour),
        offers={seat: prospect_of(view, state, offer) for seat, offer in tour.offers.items()},
    )
    if view.seat is None:
        return public
    if view.seat != tour.manager:
        return _for_guest(public, view, seen, view.seat, state)
    tours = best_tours(_evaluator(ruleset, view), seen) if seen.actions_left else ()
    return replace(
        public,
        why_not=manager.why_not_set_out(state, tour),
        tours=tours,
        suggestion=_suggestion(suggestions.first_tour(tours)),
        band_name=band_name(placed.card for placed in tour.grid.values()),
    )


def _for_guest(public: Preview, view: BandView, seen: TourView, seat: int, state: BandState) -> Preview:
    ruleset, tour = state.ruleset, state.on_tour()
    drafted = Offer(seat, seen.draft.cards, seen.draft.badge or NO_BADGE, 0)
    standing = tour.offers.get(seat) or Offer(
        seat, tuple(tour.cards_of(seat)), tour.badges.get(seat, NO_BADGE), 0
    )
    # Under rules version 1 a drafted badge can be moved, but not taken off.
    badge = standing.badge or (NO_BADGE if ruleset.badge_optional else drafted.badge)
    reset = redraft(ruleset, seen.draft, standing.cards, badge)
    settled = seat in tour.badges and seat not in tour.asked
    offers = ready_offers(_evaluator(ruleset, view), seen, state) if seen.actions_left and not settled else ()
    return replace(
        public,
        draft=None if guest.why_incomplete(state, seen.draft) else prospect_of(view, state, drafted),
        why_not=guest.why_not_offer(state, tour, seat) if seen.actions_left else flow.OUT_OF_ACTIONS,
        reset_draft=tuple(reset) if len(reset) < seen.actions_left else (),  # type: ignore[arg-type]
        ready_offers=offers,
        suggestion=_suggestion(suggestions.first_offer(offers)),
        why_not_propose_name=guest.why_not_propose_name(state, tour, seat),
    )


def _still_to_book(ruleset: Ruleset, view: BandView, tour: TourView) -> int:
    managers = ruleset.abilities(view.players[tour.manager].crew)
    fans = sum(ruleset.cards[card].kind == "fan" for card in tour.pot)
    career = len(tour.pot) - fans
    if tour.picks == 0:
        return grid.bookings(managers, fans, career)
    return min(managers.bookings - tour.booked, career) if tour.picks == 1 else 0
