"""Whether a player is following a hint, in whatever order and with whichever of two like cards."""

from collections.abc import Hashable, Iterable
from dataclasses import replace

from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules import flow
from greenroom.games.band_manager.rules.imagine import imagine
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.state import Tour
from greenroom.games.band_manager.rules.terms import Placed
from greenroom.games.band_manager.rules.view import BandView
from greenroom.kernel.chance import SeededChance
from greenroom.kernel.hooks.expert import wordless
from greenroom.kernel.parts import Move

_WITH_A_CARD = (act.Lay, act.DraftCard, act.Bank, act.Discard)
_ARRANGING = (act.GoOnTour, act.Lay, act.TakeBack, act.PlaceBadge, act.LiftBadge, act.Admit, act.Kick)
_DRAFTING = (act.DraftCard, act.UndraftCard, act.DraftBadge)


def effects(ruleset: Ruleset, view: BandView, move: Move) -> frozenset[Hashable]:
    found: set[Hashable] = set()
    hand = [_face(ruleset, card) for card in view.hand]
    for action in move:
        match action:
            case act.Pick(card):
                found.add((action.type, _face(ruleset, card), view.tour and len(view.tour.pot)))
            case act.Bank(card) | act.Discard(card):
                hand.remove(face := _face(ruleset, card))
                found.add((action.type, face, hand.count(face)))
            case act.SetOut():
                found.add(action.type)
            case _ if not isinstance(action, _ARRANGING + _DRAFTING):
                found.add(wordless(action))
    if any(isinstance(action, (*_ARRANGING, act.SetOut)) for action in move):
        tour = _tour_after(ruleset, view, move)
        found.add((_faces(ruleset, tour.grid.values()), frozenset(tour.badges.items())))
    if any(isinstance(action, (*_DRAFTING, act.MakeOffer)) for action in move):
        draft = _tour_after(ruleset, view, move).draft_of(view.seat or 0)
        found.add((_faces(ruleset, draft.cards), draft.badge))
    return frozenset(found)


def with_the_cards_played(ruleset: Ruleset, plan: Move, played: Move) -> Move:
    """The plan, with each card that was played in the place of its like."""
    done: set[str] = set()
    for action in played:
        if not isinstance(action, _WITH_A_CARD):
            continue
        alike = [
            one.card
            for one in plan
            if isinstance(one, _WITH_A_CARD)
            and one.card not in done
            and replace(one, card=action.card) == action
            and _face(ruleset, one.card) == _face(ruleset, action.card)
        ]
        swap = {alike[0]: action.card, action.card: alike[0]} if alike else {}
        plan = tuple(
            replace(one, card=swap.get(one.card, one.card)) if isinstance(one, _WITH_A_CARD) else one
            for one in plan
        )
        done.add(action.card)
    return plan


def on_this_grid(ruleset: Ruleset, view: BandView, move: Move) -> Move:
    """Setting out names a revision, and the others' offers use up revisions meanwhile."""
    *steps, last = move
    if not isinstance(last, act.SetOut):
        return move
    return (*steps, replace(last, revision=_tour_after(ruleset, view, move).revision))


def _tour_after(ruleset: Ruleset, view: BandView, move: Move) -> Tour:
    """As it stands before the move sets out or gives up."""
    assert view.seat is not None
    state = imagine(ruleset, view, SeededChance(0))
    for action in move:
        if not action.ends_move:
            flow.apply(state, view.seat, action, SeededChance(0), [])
    return state.on_tour()


def _face(ruleset: Ruleset, card: str) -> tuple[str, int]:
    return ruleset.cards[card].kind, ruleset.cards[card].value


def _faces(ruleset: Ruleset, cards: Iterable[Placed]) -> frozenset[Hashable]:
    return frozenset((placed.slot, placed.seat, _face(ruleset, placed.card)) for placed in cards)
