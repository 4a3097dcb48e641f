"""The Entourage expansion's draft, which comes before the passion cards."""

from collections.abc import Iterable

from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules import events as ev
from greenroom.games.band_manager.rules.crew import ROLES, Role
from greenroom.games.band_manager.rules.phases.start import deal_passion
from greenroom.games.band_manager.rules.state import BandState
from greenroom.kernel.chance import Chance
from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.parts import Action, Event

FULL = 3
"""An entourage of this many crew and fan cards cannot grow."""


def crew_pool(crews: Iterable[Iterable[Role]]) -> tuple[Role, ...]:
    taken = {role for crew in crews for role in crew}
    return tuple(role for role in ROLES if role not in taken)


def legal_hires(state: BandState, seat: int) -> list[Action]:
    return [act.Hire(role) for role in crew_pool(state.crews)] if seat == state.active else []


def hire(state: BandState, seat: int, action: act.Hire, chance: Chance, events: list[Event]) -> None:
    _check_turn(state, seat)
    _take_crew(state, seat, action.crew, events)
    state.active = (seat + 1) % state.players
    if all(state.crews):
        state.phase = "entourage"


def legal_additions(state: BandState, seat: int) -> list[Action]:
    if seat != state.active:
        return []
    others = [other for other in range(state.players) if other != seat]
    values = sorted({state.ruleset.fans[card] for card in state.fan_deck})
    return [
        *(act.AddCrew(role, other) for role in crew_pool(state.crews) for other in others),
        *(act.AddFans(value, other) for value in values for other in others),
        act.Pass(),
    ]


def add_crew(state: BandState, seat: int, action: act.AddCrew, chance: Chance, events: list[Event]) -> None:
    _check_swap(state, seat, action.seat)
    _take_crew(state, seat, action.crew, events)
    _offer_swap(state, seat, action.seat, events)


def add_fans(state: BandState, seat: int, action: act.AddFans, chance: Chance, events: list[Event]) -> None:
    _check_swap(state, seat, action.seat)
    card = min((card for card in state.fan_deck if state.ruleset.fans[card] == action.value), default=None)
    if card is None:
        raise IllegalMove(f"The deck has no fan card worth {action.value}.")
    state.fan_deck.remove(card)
    state.banked[seat] += (card,)
    events.append(ev.AddedFans(seat, card))
    _offer_swap(state, seat, action.seat, events)


def pass_turn(state: BandState, seat: int, action: act.Pass, chance: Chance, events: list[Event]) -> None:
    _check_turn(state, seat)
    state.passes += 1
    events.append(ev.Passed(seat, full=False))
    _next_drafter(state, chance, events)


def legal_answers(state: BandState, seat: int) -> list[Action]:
    return [act.AnswerSwap(accept=True), act.AnswerSwap(accept=False)] if seat == state.swap_with else []


def answer_swap(
    state: BandState, seat: int, action: act.AnswerSwap, chance: Chance, events: list[Event]
) -> None:
    if seat != state.swap_with:
        raise IllegalMove("The swap was not offered to you.")
    other = state.active
    if action.accept:
        state.crews[seat], state.crews[other] = state.crews[other], state.crews[seat]
        state.banked[seat], state.banked[other] = state.banked[other], state.banked[seat]
    events.append(ev.SwapAnswered(seat, other, action.accept))
    state.phase, state.swap_with = "entourage", None
    _next_drafter(state, chance, events)


def _check_turn(state: BandState, seat: int) -> None:
    if seat != state.active:
        raise IllegalMove("It is not your turn in the draft.")


def _check_swap(state: BandState, seat: int, other: int) -> None:
    _check_turn(state, seat)
    if other == seat or other not in range(state.players):
        raise IllegalMove("Offer the swap to another player.")


def _take_crew(state: BandState, seat: int, role: Role, events: list[Event]) -> None:
    if role not in crew_pool(state.crews):
        raise IllegalMove("That crew member is not in the pool.")
    state.crews[seat] += (role,)
    events.append(ev.Hired(seat, role))


def _offer_swap(state: BandState, seat: int, other: int, events: list[Event]) -> None:
    state.phase, state.swap_with, state.passes = "swap", other, 0
    events.append(ev.SwapOffered(seat, other))


def _next_drafter(state: BandState, chance: Chance, events: list[Event]) -> None:
    """A full entourage passes unasked, and a whole round of passes ends the draft."""
    while state.passes < state.players:
        seat = state.active = (state.active + 1) % state.players
        if len(state.crews[seat]) + len(state.banked[seat]) < FULL:
            return
        state.passes += 1
        events.append(ev.Passed(seat, full=True))
    deal_passion(state, chance, events)
