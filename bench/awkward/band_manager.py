"""Awkward opponents for Band Manager. Each plays as a bot does, except for one bad habit."""

from collections.abc import Sequence

import greenroom
from bench.awkward import Maker
from greenroom import Action, Game
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules.terms import Placed
from greenroom.games.band_manager.rules.view import BandView, TourView


def _value(card: str) -> int:
    return int(card.split("-")[1])


def _first(view: BandView, *kinds: type[Action]) -> list[Action]:
    found: list[Action] = [action for kind in kinds for action in view.legal if isinstance(action, kind)]
    return found[:1]


class _Awkward:
    def __init__(self, game: Game, seed: int) -> None:
        self._casual = greenroom.bot(game, "casual", seed)

    def choose(self, view: BandView) -> Sequence[Action]:
        if view.phase != "assemble" or view.tour is None:
            return self._casual.choose(view)
        return self.manage(view, view.tour) if view.seat == view.active else self.join(view, view.tour)

    def manage(self, view: BandView, tour: TourView) -> Sequence[Action]:
        return self._casual.choose(view)

    def join(self, view: BandView, tour: TourView) -> Sequence[Action]:
        return self._casual.choose(view)


class Freeloader(_Awkward):
    """Only ever offers a badge, on the best card in sight, and tries the next whenever it is turned down."""

    def join(self, view: BandView, tour: TourView) -> Sequence[Action]:
        waited_for = view.seat in view.actors
        if view.seat in tour.guests or view.seat in tour.offers:
            return _first(view, act.Refuse, act.Agree, act.Leave) if waited_for else []
        tried = {offer.badge for offer in tour.rejected if offer.seat == view.seat}
        in_sight = [*tour.grid.values(), *(p for offer in tour.offers.values() for p in offer.cards)]
        fresh = [p for p in in_sight if p.slot not in tried and not p.slot.startswith("fan")]
        if not fresh or view.seat in tour.asked or tour.actions_left < 2:
            return _first(view, act.Decline) if waited_for else []
        slot = max(fresh, key=lambda placed: _value(placed.card)).slot
        return [*([] if tour.draft.badge == slot else [act.DraftBadge(slot)]), act.MakeOffer()]


class Refuser(_Awkward):
    """Joins no tour, and turns down every offer to join its own."""

    def manage(self, view: BandView, tour: TourView) -> Sequence[Action]:
        return _first(view, act.TurnDown) or self._casual.choose(view)

    def join(self, view: BandView, tour: TourView) -> Sequence[Action]:
        return _first(view, act.Decline)


class Chiseller(_Awkward):
    """Makes a fair deal, then takes a good card out of it just as the tour is to leave, again and again."""

    def manage(self, view: BandView, tour: TourView) -> Sequence[Action]:
        move = self._casual.choose(view)
        if tour.guests and len(move) == 1 and isinstance(move[0], act.SetOut):
            for placed in self._unbadged(view, tour):
                lays = [a for a in view.legal if isinstance(a, act.Lay) and a.slot == placed.slot]
                if worse := [a for a in lays if a.card in view.hand and _value(a.card) < _value(placed.card)]:
                    return [min(worse, key=lambda lay: _value(lay.card))]
        return move

    def join(self, view: BandView, tour: TourView) -> Sequence[Action]:
        move = self._casual.choose(view)
        if move and isinstance(move[-1], act.Agree) and tour.actions_left > 3:
            for placed in self._unbadged(view, tour):
                if placed in tour.draft.cards:
                    return [act.Leave(), act.UndraftCard(placed.slot), act.MakeOffer()]
        return move

    def _unbadged(self, view: BandView, tour: TourView) -> list[Placed]:
        """The cards that it stands to lose, the best first."""
        own = [p for p in tour.grid.values() if p.seat == view.seat and p.slot not in tour.badges.values()]
        return sorted(own, key=lambda placed: -_value(placed.card))


class FreeRider(_Awkward):
    """Calls a tour on every turn, lays no card, admits what fits, and takes the best card under its badge."""

    def choose(self, view: BandView) -> Sequence[Action]:
        move = super().choose(view)
        # It still goes alone when a casual bot would, as it needs nobody's consent for that.
        return [act.GoOnTour()] if view.phase == "turn" and not isinstance(move[-1], act.SetOut) else move

    def manage(self, view: BandView, tour: TourView) -> Sequence[Action]:
        if len(view.actors) > 1:
            return []
        return (
            _first(view, act.Admit)
            or _badge_on_the_best(view, tour)
            or _first(view, act.SetOut)
            or _ask_for_a_gap(view, tour)
            or [act.GiveUp()]
        )


def _badge_on_the_best(view: BandView, tour: TourView) -> list[Action]:
    places = [] if view.seat in tour.badges else [a for a in view.legal if isinstance(a, act.PlaceBadge)]
    return [max(places, key=lambda place: _value(tour.grid[place.slot].card))] if places else []


def _ask_for_a_gap(view: BandView, tour: TourView) -> list[Action]:
    """In a row that has been begun, and of each player only once."""
    rows = {slot[-1] for slot in tour.grid}
    asked = {request.seat for request in tour.answered}
    asks = [a for a in view.legal if isinstance(a, act.AskForCard) and a.slot[-1] in rows]
    return [*[ask for ask in asks if ask.seat not in asked][:1]]


class Soloist:
    """Hosts nobody, and saves what it gets as a guest until it can tour alone. It judges as an expert."""

    def __init__(self, game: Game, seed: int) -> None:
        self._hoarder = greenroom.bot(game, "expert", seed, character="Dot")

    def choose(self, view: BandView) -> Sequence[Action]:
        move = self._hoarder.choose(view)
        return [act.Practise()] if view.phase == "turn" and not isinstance(move[-1], act.SetOut) else move


OPPONENTS: dict[str, Maker] = {
    "badge-only": Freeloader,
    "refuser": Refuser,
    "last-moment": Chiseller,
    "no-card": FreeRider,
    "soloist": Soloist,
}
