"""What one seat knows."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from greenroom.games.band_manager.rules import flow
from greenroom.games.band_manager.rules.actions import AnyAction
from greenroom.games.band_manager.rules.crew import Role
from greenroom.games.band_manager.rules.options import Options
from greenroom.games.band_manager.rules.state import BandState, Phase, Tour, hands_are_hidden
from greenroom.games.band_manager.rules.terms import NO_DRAFT, Draft, Offer, Placed, ProposedName, Request
from greenroom.kernel.parts import Data, View, quick_maker

K = TypeVar("K", int, str)
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class PlayerView(Data):
    hand_size: int
    shown: tuple[str, ...]
    """The cards in this hand that everybody has seen, which every fan card is among. Without memory aids
    they are only those in a standing offer."""
    banked: tuple[str, ...]
    crew: tuple[Role, ...]
    story: str | None
    voted: bool
    kicked_by: int | None = None
    """The last manager to kick this player off a tour."""


_player_view = lru_cache(maxsize=4096)(PlayerView)
"""The same object for every seat, and from move to move, which makes views quick to compare."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TourView(Data):
    manager: int
    revision: int
    grid: dict[str, Placed]
    badges: dict[int, str]
    guests: tuple[int, ...]
    """The members other than the manager."""
    agreed: tuple[int, ...]
    unanswered: tuple[int, ...]
    offers: dict[int, Offer]
    asked: dict[int, Request]
    """The requests that await an answer."""
    answered: tuple[Request, ...]
    admitted: dict[int, Offer]
    """The offer on which each guest joined."""
    rejected: tuple[Offer, ...]
    """Offers turned down, and the terms of members who were kicked or left."""
    out_of_actions: tuple[int, ...]
    band: str | None
    pot: tuple[str, ...]
    picks: int
    booked: int
    """The cards that the Booker has taken, which are not picks."""
    draft: Draft
    """This seat's own."""
    actions_left: int
    """This seat's own: another's count would give away their private drafting."""
    proposed_names: tuple[ProposedName, ...] = ()
    """For the band, oldest first."""


@dataclass(frozen=True, slots=True, kw_only=True)
class BandView(View):
    legal: tuple[AnyAction, ...]
    options: Options
    phase: Phase
    active: int
    first: int | None
    swap_with: int | None
    """Who has been offered the active seat's entourage."""
    passes: int
    """In a row, in the draft."""
    hand: tuple[str, ...]
    vote: int | None
    players: tuple[PlayerView, ...]
    tour: TourView | None
    career_deck: int
    fan_deck: int
    career_discards: tuple[str, ...]
    fan_discards: tuple[str, ...]
    boxed: tuple[str, ...]
    revisions: int
    fanless_turns: int
    idle_turns: int


_view, _tour = quick_maker(BandView), quick_maker(TourView)


def view_of(state: BandState, seat: int | None) -> BandView:
    hidden = hands_are_hidden(state.options, state.phase)
    # A server makes a view for each seat of the same position, so the last position's players are kept.
    players, fans = state.ruleset.memo.get(
        "players", _made_from(state, hidden), lambda: _players(state, hidden)
    )
    return _view(
        seat=seat,
        actors=flow.actors(state),
        legal=() if seat is None else tuple(flow.legal(state, seat)),  # type: ignore[arg-type]
        turns=state.turns,
        scores=_scores_in_sight(state, seat) if hidden else fans,
        winners=state.winners,
        ending=state.ending,
        options=state.options,
        phase=state.phase,
        active=state.active,
        first=state.first,
        swap_with=state.swap_with,
        passes=state.passes,
        hand=() if seat is None else tuple(state.hands[seat]),
        vote=None if seat is None else state.votes[seat],
        players=players,
        tour=_tour_view(state.tour, seat) if state.tour else None,
        career_deck=len(state.career_deck),
        fan_deck=len(state.fan_deck),
        career_discards=state.career_discards,
        fan_discards=state.fan_discards,
        boxed=state.boxed,
        revisions=state.revisions,
        fanless_turns=state.fanless_turns,
        idle_turns=state.idle_turns,
    )


def _made_from(state: BandState, hidden: bool) -> object:
    """A snapshot of all that `_players` reads."""
    parts = [
        *map(tuple, state.hands),
        *state.banked,
        *state.crews,
        *state.stories,
        *state.votes,
        *state.kicked_by,
    ]
    return parts, hidden, _offered(state) if hidden else state.unseen.copy()


def _players(state: BandState, hidden: bool) -> tuple[tuple[PlayerView, ...], tuple[int, ...]]:
    """With everybody's fans."""
    if hidden:
        offered = _offered(state)
        shown = [tuple([card for card in hand if card in offered]) for hand in state.hands]
    else:
        shown = [tuple([card for card in hand if card not in state.unseen]) for hand in state.hands]
    voted = [vote is not None for vote in state.votes]
    sizes = map(len, state.hands)
    players = map(
        _player_view, sizes, shown, state.banked, state.crews, state.stories, voted, state.kicked_by
    )
    return tuple(players), scores(state)


def scores(state: BandState) -> tuple[int, ...]:
    return tuple(map(state.fans, range(state.players)))


def _scores_in_sight(state: BandState, seat: int | None) -> tuple[int, ...]:
    """The seat's own fans, and the others' banked ones."""
    return tuple(
        state.fans(other) if other == seat else state.ruleset.fans_in(banked)
        for other, banked in enumerate(state.banked)
    )


def _offered(state: BandState) -> set[str]:
    offers = state.tour.offers.values() if state.tour else ()
    return {placed.card for offer in offers for placed in offer.cards}


def _in_order(items: dict[K, T]) -> dict[K, T]:
    """So that equal views are equal byte for byte."""
    return dict(sorted(items.items())) if len(items) > 1 else items.copy()


def _tour_view(tour: Tour, seat: int | None) -> TourView:
    return _tour(
        manager=tour.manager,
        revision=tour.revision,
        grid=_in_order(tour.grid),
        badges=_in_order(tour.badges),
        guests=tuple(sorted(tour.guests)),
        agreed=tuple(sorted(tour.agreed)),
        unanswered=tuple(sorted(tour.unanswered)),
        offers=_in_order(tour.offers),
        asked=_in_order(tour.asked),
        answered=tour.answered,
        admitted=_in_order(tour.admitted),
        rejected=tour.rejected,
        out_of_actions=tuple([other for other, left in enumerate(tour.actions_left) if not left]),
        band=tour.band,
        pot=tuple(tour.pot),
        picks=tour.picks,
        booked=tour.booked,
        draft=NO_DRAFT if seat is None else tour.draft_of(seat),
        actions_left=0 if seat is None else tour.actions_left[seat],
        proposed_names=tour.proposed_names,
    )
