"""Why an action is good, for a player who asks. Every figure in it comes from the real rules."""

from collections.abc import Callable
from math import inf
from typing import TypeAlias

from greenroom.games.bebop.bots.expert import endgame
from greenroom.games.bebop.bots.expert.position import Position
from greenroom.games.bebop.bots.styles import LEAST_THREAT
from greenroom.games.bebop.edition.pieces import (
    COLOUR_OF,
    DICE,
    DICE_OF_COLOUR,
    DIE_NUMBER,
    FACE_OF,
    FEATURES,
)
from greenroom.games.bebop.rules.actions import (
    AnyAction,
    Book,
    Claim,
    KeepDice,
    Perform,
    Reroll,
    TakeFromBag,
    TakeFromQueue,
)
from greenroom.games.bebop.rules.events import Performed
from greenroom.games.bebop.rules.lookahead import booking, family_points, orders
from greenroom.games.bebop.rules.phases import seats, stages
from greenroom.games.bebop.rules.state import BebopState
from greenroom.games.bebop.rules.tuples import without
from greenroom.kernel.hooks.expert import HINT_LIMIT, fitted
from greenroom.kernel.text.english import counted, listed

Effect: TypeAlias = tuple[str, str]
"""A verb, and what follows it."""
NextStep: TypeAlias = Callable[[BebopState], AnyAction]
"""The reroll or the booking that the same bot would choose later in the turn."""

_MOST_EFFECTS = 3


def reason(position: Position, action: AnyAction, next_step: NextStep) -> str:
    state = position.state
    match action:
        case Book(colour, face, name):
            effects = _effects(state, DIE_NUMBER[colour][face], state.board.numbers[name])
            return _sentence("It", effects, "s") or "It gains nothing, but gives little away to your rivals."
        case Claim():
            return fitted(_why_claim(position, action, next_step), _why_plain(state, action))
        case KeepDice():
            return "A reroll is not likely to give you a better face."
        case Reroll(colour, face):
            return _why_reroll(position, DIE_NUMBER[colour][face])
        case TakeFromQueue(colour, face):
            return _why_take(position, DIE_NUMBER[colour][face])
        case TakeFromBag():
            return "No die in the queue suits your seats, so an unseen one is the better bet."
        case Perform(stage):
            points = next(order for order in orders(state) if order.stage == stage).gains[state.active]
            return f"Stages that go later may pay less. In this order you score {counted(points, 'point')}."


def _why_claim(position: Position, claim: Claim, next_step: NextStep) -> str:
    """It looks ahead through the turn, so as to promise nothing that the next hint would undo."""
    state, seat, hand_value = position.state, position.state.active, position.hand_value
    spot, kept = state.board.numbers[claim.hex], tuple(state.hands[seat])
    after, then = _following(state, claim, next_step)
    if isinstance(then, Reroll):
        rolled = DIE_NUMBER[then.colour][then.face]
        kept = without(kept, rolled)
        if (wanted := _wanted_face(position, rolled, spot)) is not None:
            opening = f"Next, reroll your {DICE[rolled]}. As {FEATURES[FACE_OF[wanted]]} it would"
            if hope := _sentence(opening, _effects(state, wanted, spot)):
                return hope
    elif then and isinstance(book := _following(after, then, next_step)[1], Book):
        kept = (DIE_NUMBER[book.colour][book.face],)
    gain, die = max(((hand_value.gain(seat, die, spot, seat), die) for die in kept), default=(-inf, 0))
    theirs = [other for rival, dice in enumerate(state.hands) if rival != seat for other in dice]
    points, threat = max(((family_points(state, other, spot), other) for other in theirs), default=(0, 0))
    if points >= LEAST_THREAT and points > gain:
        return f"Otherwise a rival’s {DICE[threat]} could score {points} points there."
    if kept and (plan := _sentence(f"There your {DICE[die]} would", _effects(state, die, spot))):
        return fitted(plan, "You book it this turn." if claim.tile == "insta_book" else "")
    if near := [stage.id for stage in state.stages_to_perform() if stage.is_beside(spot)]:
        return f"A die there will listen to stage {near[0]}, and may score when it performs."
    return "No free seat gains you much now, and this one is as good as any."


def _why_plain(state: BebopState, claim: Claim) -> str:
    """Players wonder at a VIP seat or a Backstage Pass on a normal hex."""
    if claim.tile in ("vip", "backstage_pass") and state.board.numbers[claim.hex] in state.empty_normal:
        return f"No free {'VIP hex' if claim.tile == 'vip' else 'stage space'} is as good."
    return ""


def _following(
    state: BebopState, action: AnyAction, next_step: NextStep
) -> tuple[BebopState, AnyAction | None]:
    """The state after that action, and the reroll or the Insta-Book's booking that would follow it."""
    after = endgame.after(state, action)
    return after, next_step(after) if after.phase in ("reroll", "insta_book") else None


def _wanted_face(position: Position, die: int, spot: int) -> int | None:
    """What a roll could make of that die that would do more there than any die in the hand."""
    seat, hand_value = position.state.active, position.hand_value
    faces = [one for one in DICE_OF_COLOUR[COLOUR_OF[die]] if hand_value.face_odds[FACE_OF[one]]]
    hand = position.state.hands[seat]
    best = max((*hand, *faces), key=lambda one: hand_value.gain(seat, one, spot, seat))
    return None if best in hand else best


def _why_reroll(position: Position, die: int) -> str:
    state = position.state
    spots = state.open[state.active] if position.insta_book is None else (position.insta_book,)
    for spot in sorted(spots, key=lambda spot: spot != state.latest):
        if (wanted := _wanted_face(position, die, spot)) is not None:
            opening = f"If it comes up {FEATURES[FACE_OF[wanted]]}, on {state.board.names[spot]} it would"
            if hope := _sentence(opening, _effects(state, wanted, spot)):
                return hope
    return "The reroll is free, and another face should give your dice more uses."


def _why_take(position: Position, die: int) -> str:
    state, seat = position.state, position.state.active
    spots = [*state.open[seat], *(state.empty_normal if state.in_stock[seat] else ())]
    if not spots:
        return "You have no seat left for it, so any die will do."
    spot = max(spots, key=lambda spot: position.hand_value.gain(seat, die, spot, seat))
    where = "On your seat" if spot in state.open[seat] else "If you claim"
    opening = f"{where} {state.board.names[spot]}{',' * (spot not in state.open[seat])} it could"
    return _sentence(opening, _effects(state, die, spot)) or "No other die suits the board better."


def _effects(state: BebopState, die: int, spot: int) -> list[Effect]:
    """What the active player would achieve by booking that die there, the most important first."""
    seat, trial = state.active, state.copy()
    trial.hands[seat], trial.open[seat] = [die], sorted([*state.open[seat], spot])
    result = booking(trial, seat, die, spot)
    effects = [("score", counted(result.points, "point"))] if result.points else []
    if result.banner:
        effects.append(("take", f"the {result.die.colour} banner"))
    if result.performances:
        effects.append(("set", f"off {_performing(result.performances, seat)}"))
    seats.book(trial, seat, die, spot)
    if advances := _advances(state, trial):
        effects.append(min(advances)[1])
    return effects[:_MOST_EFFECTS]


def _performing(performances: tuple[Performed, ...], seat: int) -> str:
    scores = [score for performed in performances for score in performed.features]
    points = sum(score.points[seat] for score in scores)
    tokens = [score.feature for score in scores if score.token == seat]
    text = f"{len(performances)} stages" if performances[1:] else f"stage {performances[0].stage}"
    if points:
        text += f" for {counted(points, 'point')}"
    if tokens:
        text += f" {'and' if points else 'for'} {counted(len(tokens), 'token')}"
    return text


def _advances(before: BebopState, after: BebopState) -> list[tuple[int, Effect]]:
    """What a booking does for majorities at stages that have yet to perform, ranked with the best as 0."""
    seat, advances = before.active, []
    for stage in before.stages_to_perform():
        if stage.number in after.due:
            continue
        listened, listens = stages.listeners(before, stage), stages.listeners(after, stage)
        for feature in before.stage_tokens[stage.number]:
            old, new = before.showing_by_seat(listened, feature), after.showing_by_seat(listens, feature)
            if new[seat] == old[seat]:
                continue
            where, leaders = f"in {FEATURES[feature]} at stage {stage.id}", stages.leaders_of(new)
            if seat not in leaders:
                advances.append((3, ("add", f"a listener {where}")))
            elif len(leaders) > 1:
                advances.append((1, ("leave", f"you level {where}")))
            elif leaders == stages.leaders_of(old):
                advances.append((2, ("keep", f"you ahead {where}")))
            else:
                advances.append((0, ("put", f"you ahead {where}")))
    return advances


def _sentence(opening: str, effects: list[Effect], ending: str = "") -> str:
    """With as many of the effects as there is room for. Empty if there are none."""
    phrases = [f"{verb}{ending} {rest}" for verb, rest in effects]
    sentences = [f"{opening} {listed(phrases[:count])}." for count in range(len(phrases), 0, -1)]
    return next((sentence for sentence in sentences if len(sentence) <= HINT_LIMIT), "")
