"""What the page shows beyond the view. Consequences come from playing the real rules on an imagined state."""

from dataclasses import dataclass, replace

from greenroom.games.band_manager.display import suggestions
from greenroom.games.band_manager.display.tour import Outlook, preview_tour
from greenroom.games.band_manager.rules import flow, grid
from greenroom.games.band_manager.rules.actions import Admit, AnyAction, LiftBadge, TakeBack
from greenroom.games.band_manager.rules.crew import Role
from greenroom.games.band_manager.rules.imagine import imagine
from greenroom.games.band_manager.rules.phases import guest, manager
from greenroom.games.band_manager.rules.phases.entourage import crew_pool
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.state import BandState
from greenroom.games.band_manager.rules.stories import backstories
from greenroom.games.band_manager.rules.terms import NO_BADGE, Offer
from greenroom.games.band_manager.rules.view import BandView, TourView
from greenroom.kernel.chance import SeededChance
from greenroom.kernel.parts import Data


@dataclass(frozen=True, slots=True)
class Prospect(Data):
    """What admitting an offer would lead to."""

    admit: tuple[AnyAction, ...]
    """The manager's move, which first takes their own cards and badge out of the way."""
    obstacle: str | None
    outlook: Outlook | None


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


def preview(ruleset: Ruleset, view: BandView) -> Preview:
    own = ruleset.abilities(view.players[view.active if view.seat is None else view.seat].crew)
    pool = crew_pool(player.crew for player in view.players) if view.options.entourage else ()
    return replace(
        _of_phase(ruleset, view), crew_pool=pool, hand_limit=own.hand_limit, practice_cards=own.practice_cards
    )


def _of_phase(ruleset: Ruleset, view: BandView) -> Preview:
    if view.phase == "backstory" and view.legal:
        return Preview(stories=backstories(ruleset, view.hand, nsfw=view.options.nsfw))
    advice = suggestions.suggest(ruleset, view) if view.legal else None
    suggestion = Suggestion(advice.move, advice.reason) if advice else None  # type: ignore[arg-type]
    seen = view.tour
    if seen is None or view.phase == "over":
        return Preview(suggestion=suggestion)
    if view.phase == "divide":
        booked = _still_to_book(ruleset, view, seen)
        order = grid.pick_order(ruleset, seen.manager, seen.badges, seen.picks + len(seen.pot) - booked)
        pickers = (seen.manager,) * booked + order[seen.picks :]
        return Preview(pickers=pickers, booking=booked > 0 and seen.picks == 1, suggestion=suggestion)

    state = imagine(ruleset, view, SeededChance(0))
    tour = state.on_tour()
    draft = why_not = None
    if view.seat == tour.manager:
        why_not = manager.why_not_set_out(state, tour)
    elif view.seat is not None:
        why_not = guest.why_not_offer(state, tour, view.seat) if seen.actions_left else flow.OUT_OF_ACTIONS
        if guest.why_incomplete(state, seen.draft) is None:
            offer = Offer(view.seat, seen.draft.cards, seen.draft.badge or NO_BADGE, 0)
            draft = _preview_offer(view, state, offer)
    return Preview(
        outlook=preview_tour(ruleset, view, tour),
        offers={seat: _preview_offer(view, state, offer) for seat, offer in tour.offers.items()},
        draft=draft,
        why_not=why_not,
        suggestion=suggestion,
    )


def _still_to_book(ruleset: Ruleset, view: BandView, tour: TourView) -> int:
    managers = ruleset.abilities(view.players[tour.manager].crew)
    fans = sum(ruleset.cards[card].kind == "fan" for card in tour.pot)
    career = len(tour.pot) - fans
    if tour.picks == 0:
        return grid.bookings(managers, fans, career)
    return min(managers.bookings - tour.booked, career) if tour.picks == 1 else 0


def _preview_offer(view: BandView, before: BandState, offer: Offer) -> Prospect:
    state = before.copy()
    ruleset, tour = state.ruleset, state.on_tour()
    tour.offers[offer.seat] = offer
    wanted = {placed.slot for placed in offer.cards}
    clearing: list[AnyAction] = [TakeBack(p.slot) for p in tour.cards_of(tour.manager) if p.slot in wanted]
    if grid.badge_in_column(ruleset, tour.badges, offer.badge, offer.seat) == tour.manager:
        clearing.insert(0, LiftBadge())
    if tour.actions_left[tour.manager] <= len(clearing):
        return Prospect((), "The band manager has too few actions left in this negotiation.", None)
    for action in clearing:
        flow.apply(state, tour.manager, action, SeededChance(0), [])
    if reason := grid.obstacle(ruleset, tour.grid, tour.badges, offer):
        return Prospect((), reason, None)
    admit = Admit(offer.seat, offer.revision)
    flow.apply(state, tour.manager, admit, SeededChance(0), [])
    return Prospect((*clearing, admit), None, preview_tour(ruleset, view, tour))
