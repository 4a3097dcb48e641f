"""Who may do what in each phase."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules.phases import assemble, entourage, guest, manager, spoils, start, turn
from greenroom.games.band_manager.rules.state import NEGOTIATION_ACTIONS, BandState, Phase
from greenroom.kernel.chance import Chance
from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.parts import Action, Event

Handlers: TypeAlias = dict[type[Action], Callable[[BandState, int, Any, Chance, list[Event]], None]]

_MANAGER: Handlers = {
    act.Lay: manager.lay,
    act.TakeBack: manager.take_back,
    act.PlaceBadge: manager.place_badge,
    act.LiftBadge: manager.lift_badge,
    act.Admit: manager.admit,
    act.TurnDown: manager.turn_down,
    act.AskForCard: manager.ask_for_card,
    act.AskForBadge: manager.ask_for_badge,
    act.Kick: manager.kick,
    act.SetOut: manager.set_out,
    act.GiveUp: manager.give_up,
}
_GUEST: Handlers = {
    act.DraftCard: guest.draft_card,
    act.UndraftCard: guest.undraft_card,
    act.DraftBadge: guest.draft_badge,
    act.MakeOffer: guest.make_offer,
    act.Decline: guest.decline,
    act.Withdraw: guest.withdraw,
    act.Refuse: guest.refuse,
    act.Agree: guest.agree,
    act.Leave: guest.leave,
    act.ProposeName: guest.propose_name,
}
_DRAFTING = {act.DraftCard, act.UndraftCard, act.DraftBadge}
_FINAL_ACTIONS = (act.Agree, act.Leave, act.SetOut, act.GiveUp, act.ProposeName)
OUT_OF_ACTIONS = f"You have used all {NEGOTIATION_ACTIONS} of your actions in this negotiation."

# For each phase: its actions, and what to tell somebody who tries another.
_PHASES: dict[Phase, tuple[Handlers, str]] = {
    "hire": ({act.Hire: entourage.hire}, "First everybody takes a crew member."),
    "entourage": (
        {act.AddCrew: entourage.add_crew, act.AddFans: entourage.add_fans, act.Pass: entourage.pass_turn},
        "In the draft, a player adds to their entourage and offers a swap, or passes.",
    ),
    "swap": ({act.AnswerSwap: entourage.answer_swap}, "A swap of entourages is waiting for its answer."),
    "backstory": ({act.Tell: start.tell}, "First everybody tells their backstory."),
    "vote": ({act.Vote: start.vote}, "First everybody votes for the best backstory."),
    "trade_in": (
        {act.TradeIn: start.trade_in, act.KeepPassion: start.keep_passion},
        "First each player may trade in a passion card.",
    ),
    "turn": (
        {act.Practise: turn.practise, act.GoOnTour: turn.go_on_tour},
        "A turn starts with a choice: stay home and practise, or go on tour.",
    ),
    "assemble": (_MANAGER | _GUEST, "A tour is being assembled."),
    "divide": ({act.Pick: spoils.pick}, "The spoils are being divided."),
    "hand_limit": (
        {act.Discard: spoils.discard, act.Bank: spoils.bank},
        "First the band manager must get down to the hand limit.",
    ),
}


def actors(state: BandState) -> tuple[int, ...]:
    match state.phase:
        case "assemble" if tour := state.tour:
            if not tour.known.waiting:
                tour.known.waiting = assemble.waited_for(state, tour)
            return tour.known.waiting
        case "divide":
            return (spoils.picker(state),)
        case "backstory":
            return tuple(seat for seat, story in enumerate(state.stories) if story is None)
        case "vote":
            return tuple(seat for seat, vote in enumerate(state.votes) if vote is None)
        case "swap" if state.swap_with is not None:
            return (state.swap_with,)
        case "over":
            return ()
        case _:
            return (state.active,)


_LEGAL: dict[Phase, Callable[[BandState, int], list[Action]]] = {
    "hire": entourage.legal_hires,
    "entourage": entourage.legal_additions,
    "swap": entourage.legal_answers,
    "backstory": start.legal_stories,
    "vote": start.legal_votes,
    "trade_in": start.legal_trades,
    "turn": turn.legal_choices,
    "divide": spoils.legal_picks,
    "hand_limit": spoils.legal_shedding,
    "over": lambda state, seat: [],
}


def legal(state: BandState, seat: int) -> Sequence[Action]:
    tour = state.tour
    if tour is None or state.phase != "assemble":
        return tuple(_LEGAL[state.phase](state, seat))
    return manager.legal(state, tour) if seat == tour.manager else guest.legal(state, tour, seat)


def apply(state: BandState, seat: int, action: Action, chance: Chance, events: list[Event]) -> None:
    kind, tour = type(action), state.tour
    if tour is None or state.phase != "assemble":
        handler = _PHASES[state.phase][0].get(kind)
        if handler is None:
            raise _out_of_place(state, kind)
        handler(state, seat, action, chance, events)
        return
    handler = (_MANAGER if seat == tour.manager else _GUEST).get(kind)
    if handler is None:
        raise _out_of_place(state, kind)
    left = tour.actions_left[seat]
    if not left and kind not in _FINAL_ACTIONS:
        raise IllegalMove(OUT_OF_ACTIONS)
    handler(state, seat, action, chance, events)
    if kind not in _DRAFTING:
        tour.known.forget()
        if not left or state.phase != "assemble" or kind is act.ProposeName:
            return
    tour.actions_left[seat] = left - 1
    if left == 1:
        assemble.run_out_of_actions(tour, seat, events)


def _out_of_place(state: BandState, kind: type[Action]) -> IllegalMove:
    handlers, otherwise = _PHASES[state.phase]
    if kind not in handlers:
        return IllegalMove(f"You cannot do that now. {otherwise}")
    if kind in _MANAGER:
        return IllegalMove("Only the band manager can do that.")
    return IllegalMove("That is for the other players: you are the band manager.")
