"""A turn: the draw, discards and Deadline."""

from greenroom.games.rockening.edition.schema import HAND_LIMIT
from greenroom.games.rockening.rules import events as ev
from greenroom.games.rockening.rules.actions import CallDeadline, Discard, EndTurn
from greenroom.games.rockening.rules.phases.line_up import begin_line_ups
from greenroom.games.rockening.rules.state import Pile, RockState, fights_in, turn_order, without
from greenroom.games.rockening.rules.terms import DeadlineCause, Stage
from greenroom.kernel.chance import Chance
from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.parts import Action, Event

_END_TURN, _CALL_DEADLINE = EndTurn(), CallDeadline()
TRADE_ONLY = "You are out of the playoff, so you may trade but not discard."


def begin_turn(state: RockState, seat: int, chance: Chance, events: list[Event]) -> None:
    state.phase, state.active, state.waiting, state.has_discarded = "turn", seat, (seat,), False
    state.offered, state.trade_only = (), state.stage == "playoff" and seat not in state.contenders
    events.append(ev.TurnBegan(seat, state.stage, state.trade_only))
    if state.decks[seat] and not state.trade_only:
        card = state.draw(seat, chance)
        state.hands[seat] += (card,)
        events.append(ev.Drew(seat, card))


def why_no_discard(cards: int, has_discarded: bool, stage: Stage, band_size: int) -> str | None:
    if cards == 1:
        return "You cannot discard your last card."
    if has_discarded and cards <= HAND_LIMIT and not (stage == "last_round" and band_size < HAND_LIMIT):
        return "You may discard one card a turn, and more only to get down to five."
    return None


def _why_no_discard_now(state: RockState) -> str | None:
    if state.trade_only:
        return TRADE_ONLY
    cards = len(state.hands[state.active])
    return why_no_discard(cards, state.has_discarded, state.stage, state.options.band_size)


def why_no_end(cards: int) -> str | None:
    return f"Discard down to five cards first: you hold {cards}." if cards > HAND_LIMIT else None


def why_no_deadline(hand: Pile, stage: Stage, deadline: int) -> str | None:
    if stage != "open":
        return "Deadline has already been called."
    if len(hand) > HAND_LIMIT:
        return why_no_end(len(hand))
    fights = fights_in(hand)
    return f"Deadline needs {deadline} fights in your hand; you have {fights}." if fights < deadline else None


def legal_in_turn(state: RockState, seat: int) -> list[Action]:
    if seat != state.active:
        return []
    hand, offer_of, discard_of = state.hands[seat], state.ruleset.offer, state.ruleset.discard
    legal: list[Action] = []
    if len(hand) <= HAND_LIMIT or state.trade_only:
        legal.append(_END_TURN)
        if state.stage == "open" and fights_in(hand) >= state.deadline:
            legal.append(_CALL_DEADLINE)
    if not _why_no_discard_now(state):
        legal += [discard_of(card.id) for card in hand]
    if state.phase == "turn":
        legal += [offer_of(card.id) for card in hand if card.id not in state.offered]
    return legal


def check_turn(state: RockState, seat: int, refusal: str | None = None) -> None:
    if seat != state.active:
        raise IllegalMove("It is not your turn.")
    if refusal:
        raise IllegalMove(refusal)


def discard(state: RockState, seat: int, action: Discard, chance: Chance, events: list[Event]) -> None:
    check_turn(state, seat, _why_no_discard_now(state))
    _put_aside(state, seat, action.card, events)
    state.phase, state.has_discarded = "discard", True


def _put_aside(state: RockState, seat: int, card_id: str, events: list[Event]) -> None:
    card = state.in_hand(seat, card_id)
    state.hands[seat] = without(state.hands[seat], card)
    state.discards[seat] += (card,)
    events.append(ev.Discarded(seat, card))


def end_turn(state: RockState, seat: int, action: EndTurn, chance: Chance, events: list[Event]) -> None:
    check_turn(state, seat, None if state.trade_only else why_no_end(len(state.hands[seat])))
    state.turns += 1
    if state.stage != "open":
        next_closing_turn(state, chance, events)
    elif not any(state.decks):
        _begin_last_round(state, "decks_empty", chance, events)
    elif state.turns >= state.options.round_limit * state.players:
        _begin_last_round(state, "round_limit", chance, events)
    else:
        begin_turn(state, (seat - 1) % state.players, chance, events)


def call_deadline(
    state: RockState, seat: int, action: CallDeadline, chance: Chance, events: list[Event]
) -> None:
    check_turn(state, seat, why_no_deadline(state.hands[seat], state.stage, state.deadline))
    state.turns += 1
    _begin_last_round(state, "called", chance, events)


def _begin_last_round(state: RockState, cause: DeadlineCause, chance: Chance, events: list[Event]) -> None:
    events.append(ev.DeadlineCalled(state.active, cause))
    state.stage, state.caller = "last_round", state.active
    state.contenders = turn_order(state.active, state.players)
    state.to_play = state.contenders[1:]
    next_closing_turn(state, chance, events)


def next_closing_turn(state: RockState, chance: Chance, events: list[Event]) -> None:
    """Go on with the last round or a playoff, and after it cut the hands to the band limit."""
    if state.to_play:
        seat, state.to_play = state.to_play[0], state.to_play[1:]
        begin_turn(state, seat, chance, events)
        return
    state.offered, state.trade_only = (), False
    over = tuple(seat for seat in state.contenders if len(state.hands[seat]) > state.options.band_size)
    if over:
        state.phase, state.waiting = "trim", over
        events.append(ev.TrimBegan(over))
    else:
        begin_line_ups(state, events)


def legal_trims(state: RockState, seat: int) -> list[Action]:
    return [state.ruleset.discard(card.id) for card in state.hands[seat]] if seat in state.waiting else []


def trim(state: RockState, seat: int, action: Discard, chance: Chance, events: list[Event]) -> None:
    if seat not in state.waiting:
        raise IllegalMove("Only a band that is over the limit discards now.")
    _put_aside(state, seat, action.card, events)
    if len(state.hands[seat]) == state.options.band_size:
        state.stop_waiting_for(seat)
        if not state.waiting:
            begin_line_ups(state, events)
