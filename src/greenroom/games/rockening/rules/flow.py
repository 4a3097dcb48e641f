"""Which actions belong to which phase."""

from collections.abc import Callable
from typing import Any, TypeAlias

from greenroom.games.rockening.rules import actions as act
from greenroom.games.rockening.rules.phases import auction, ballot, line_up, turn
from greenroom.games.rockening.rules.state import RockState
from greenroom.games.rockening.rules.terms import Phase
from greenroom.kernel.chance import Chance
from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.parts import Action, Event

_Handlers: TypeAlias = dict[type[Action], Callable[[RockState, int, Any, Chance, list[Event]], None]]

_CLOSE_OF_TURN: _Handlers = {
    act.Discard: turn.discard,
    act.EndTurn: turn.end_turn,
    act.CallDeadline: turn.call_deadline,
}
_HANDLERS: dict[Phase, _Handlers] = {
    "turn": {act.Offer: auction.offer, **_CLOSE_OF_TURN},
    "auction": {
        act.TakeBid: auction.take_bid,
        act.DeclineAll: auction.decline_all,
        **dict.fromkeys(auction.BIDDING, auction.bidder_acts),
    },
    "discard": _CLOSE_OF_TURN,
    "trim": {act.Discard: turn.trim},
    "line_up": {act.Cast: line_up.cast, act.NameBand: line_up.name_band, act.Pitch: line_up.pitch},
    "vote": {act.Vote: ballot.vote},
    "over": {},
}
_LEGAL: dict[Phase, Callable[[RockState, int], list[Action]]] = {
    "turn": turn.legal_in_turn,
    "auction": auction.legal_in_auction,
    "discard": turn.legal_in_turn,
    "trim": turn.legal_trims,
    "line_up": line_up.legal_in_line_up,
    "vote": ballot.legal_votes,
    "over": lambda state, seat: [],
}
_NOT_NOW: dict[Phase, str] = {
    "turn": "No card is up for trade: the player whose turn it is may offer one, discard or end the turn.",
    "auction": "A card is up for trade: a bid must be taken, or all declined, first.",
    "discard": "Trading is over for this turn: each card may be offered once, until a trade or a discard.",
    "trim": "Hands are being cut to the band limit.",
    "line_up": "The bands are being prepared.",
    "vote": "It is time to vote.",
    "over": "The game is over.",
}


def not_now(phase: Phase, version: int) -> str:
    """Why the actions of other phases are refused."""
    if phase == "discard" and version == 1:
        return "Trading is over for this turn: there is one auction at most, before any discard."
    return _NOT_NOW[phase]


def actors(state: RockState) -> tuple[int, ...]:
    return state.waiting


def legal(state: RockState, seat: int) -> tuple[Action, ...]:
    return tuple(_LEGAL[state.phase](state, seat))


def apply(state: RockState, seat: int, action: Action, chance: Chance, events: list[Event]) -> None:
    handler = _HANDLERS[state.phase].get(type(action))
    if handler is None:
        raise IllegalMove(f"You cannot do that now. {not_now(state.phase, state.ruleset.version)}")
    handler(state, seat, action, chance, events)
