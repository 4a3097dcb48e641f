"""Line-ups: prepared in secret, and presented in turn. Version 1 shows none until all are handed in."""

from greenroom.games.rockening.edition.cards import NAME_LIMIT, ROLE_LIMIT, Card
from greenroom.games.rockening.rules import events as ev
from greenroom.games.rockening.rules.actions import Cast, NameBand, Pitch
from greenroom.games.rockening.rules.state import Pile, RockState
from greenroom.games.rockening.rules.terms import NO_LINE_UP, PITCH_LIMIT, BallotKind, LineUp, Part, SuperBand
from greenroom.kernel.chance import Chance
from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.parts import Action, Event
from greenroom.kernel.text.plain import check_text

_PITCH = Pitch()


def begin_line_ups(state: RockState, events: list[Event]) -> None:
    state.phase = "line_up"
    state.waiting = state.contenders[:1] if state.ruleset.version > 1 else state.contenders
    events.append(ev.LineUpsBegan(state.contenders))


def usual_role(card: Card, member: int) -> str:
    roles = card.members[member].roles
    return roles[0] if roles else "guest"


def usual_name(hand: Pile) -> str:
    return f"{hand[0].band[: NAME_LIMIT - 12]} and Friends"


def _is_preparing(state: RockState, seat: int) -> bool:
    return seat in state.contenders and seat not in state.presented and state.line_ups[seat].pitch is None


def legal_in_line_up(state: RockState, seat: int) -> list[Action]:
    if not _is_preparing(state, seat):
        return []
    line_up, hand, cast_of = state.line_ups[seat], state.hands[seat], state.ruleset.cast
    may_pitch = seat in state.waiting and len(line_up.parts) == len(hand) and line_up.name
    legal: list[Action] = [_PITCH] if may_pitch else []
    settled = () if line_up.changes_left else [part.card.id for part in line_up.parts]
    for card in hand:
        if card.id not in settled:
            for place in range(len(card.members)):
                legal.append(cast_of(card.id, place, usual_role(card, place)))
    if line_up.changes_left or not line_up.name:
        legal.append(state.ruleset.name_band(usual_name(hand)))
    return legal


def _preparing(state: RockState, seat: int) -> LineUp:
    if seat not in state.contenders:
        raise IllegalMove("Only the bands in the playoff pitch again.")
    if seat in state.presented:
        raise IllegalMove("You have presented your band.")
    if not _is_preparing(state, seat):
        raise IllegalMove("You have handed in your band.")
    return state.line_ups[seat]


def _changes_left(line_up: LineUp, is_change: bool) -> int:
    if is_change and not line_up.changes_left:
        raise IllegalMove("You cannot change your line-up any more. Finish it and make your pitch.")
    return line_up.changes_left - is_change


def cast(state: RockState, seat: int, action: Cast, chance: Chance, events: list[Event]) -> None:
    line_up, card = _preparing(state, seat), state.in_hand(seat, action.card)
    if type(action.member) is not int or not 0 <= action.member < len(card.members):
        raise IllegalMove(f"{card.band} has no such member.")
    check_text(action.text, "A role", ROLE_LIMIT)
    others = [part for part in line_up.parts if part.card.id != card.id]
    left = _changes_left(line_up, len(others) < len(line_up.parts))
    part = Part(card, action.member, action.text.strip() or usual_role(card, action.member))
    state.line_ups[seat] = LineUp((*others, part), line_up.name, None, left)


def name_band(state: RockState, seat: int, action: NameBand, chance: Chance, events: list[Event]) -> None:
    line_up = _preparing(state, seat)
    check_text(action.text, "A band's name", NAME_LIMIT)
    left = _changes_left(line_up, line_up.name is not None)
    name = action.text.strip() or usual_name(state.hands[seat])
    state.line_ups[seat] = LineUp(line_up.parts, name, None, left)


def pitch(state: RockState, seat: int, action: Pitch, chance: Chance, events: list[Event]) -> None:
    line_up = _preparing(state, seat)
    if seat not in state.waiting:
        raise IllegalMove("It is not your turn to present. You may cast and name your band meanwhile.")
    if len(line_up.parts) < len(state.hands[seat]):
        raise IllegalMove("Choose one member from every card in your hand first.")
    if not line_up.name:
        raise IllegalMove("Name your band first.")
    check_text(action.text, "A pitch", PITCH_LIMIT)
    state.line_ups[seat] = LineUp(line_up.parts, line_up.name, action.text.strip(), line_up.changes_left)
    if state.ruleset.version > 1:
        _show_bands(state, (seat,), events)
        state.waiting = state.contenders[len(state.presented) :][:1]
    else:
        events.append(ev.Prepared(seat))
        state.stop_waiting_for(seat)
        if not state.waiting:
            _show_bands(state, state.contenders, events)
    if not state.waiting:
        open_ballot(state, "playoff" if state.playoffs else "vote", events)


def _show_bands(state: RockState, seats: tuple[int, ...], events: list[Event]) -> None:
    bands = {band.seat: band for band in state.bands}
    for seat in seats:
        line_up, state.line_ups[seat] = state.line_ups[seat], NO_LINE_UP
        bands[seat] = SuperBand(seat, line_up.name or "", line_up.pitch or "", line_up.parts)
        state.sightings[seat] = ()
        state.show(seat, state.hands[seat])
        events.append(ev.BandShown(bands[seat]))
    state.bands, state.presented = tuple(bands.values()), state.presented + seats


def open_ballot(state: RockState, kind: BallotKind, events: list[Event]) -> None:
    state.phase, state.ballot, state.waiting = "vote", kind, tuple(range(state.players))
    state.ballots += 1
    events.append(ev.BallotOpened(kind, state.contenders))
