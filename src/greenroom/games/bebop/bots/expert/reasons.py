"""Why an action is good, as one sentence of advice. Every figure in it comes from the real rules."""

from typing import TypeAlias

from greenroom.games.bebop.bots.expert.position import Position
from greenroom.games.bebop.edition.pieces import (
    BASIC,
    BOOT,
    COLOUR_OF,
    DICE,
    DIE_NUMBER,
    DOUBLE_CLAIM,
    FACE_OF,
    FEATURES,
    INSTA_BOOK,
    TILE_NUMBER,
    TILE_TITLES,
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
from greenroom.games.bebop.rules.lookahead import booking, orders
from greenroom.games.bebop.rules.phases import seats, stages
from greenroom.games.bebop.rules.state import BebopState
from greenroom.games.bebop.rules.tuples import including
from greenroom.kernel.text.english import counted, listed

Effect: TypeAlias = tuple[str, str]
"""A verb, and what follows it."""

_MOST_EFFECTS = 3
_MIN_THREAT = 3
"""The fewest family points that are worth telling a player to keep from a rival."""


def reason(position: Position, action: AnyAction) -> str:
    state = position.state
    match action:
        case Book(colour, face, name):
            effects = _effects(state, DIE_NUMBER[colour, face], state.board.numbers[name])
            if not effects:
                return f"Book the {colour} {face} on {name}: it gains nothing, but gives little away."
            return f"The {colour} {face} on {name} {_as_text(effects, 's')}."
        case Claim(tile, name):
            spot = state.board.numbers[name]
            return f"{_placing(state, TILE_NUMBER[tile], spot)}: {_why_there(position, spot)}."
        case KeepDice():
            return "Keep your dice: a reroll is not likely to improve them."
        case Reroll(colour, face):
            return f"Reroll the {colour} {face}: {_why_reroll(position, DIE_NUMBER[colour, face])}."
        case TakeFromQueue(colour, face):
            return f"Take the {colour} {face}: {_why_take(position, DIE_NUMBER[colour, face])}."
        case TakeFromBag():
            return "Draw from the bag: it is likely to give a better die than any in the queue."
        case Perform(stage):
            order = next(order for order in orders(state) if order.stage == stage)
            return f"Let the stage at {stage} go first: in that order you score {order.gains[state.active]}."


def _placing(state: BebopState, tile: int, spot: int) -> str:
    name = state.board.names[spot]
    if tile == DOUBLE_CLAIM:
        trial = state.copy()
        seats.claim(trial, state.active, tile, spot, [])
        if seats.can_claim(trial, state.active):
            return f"Claim {name} with your Double Claim, which gives you a second seat"
    if tile == INSTA_BOOK:
        return f"Claim {name} with your Insta-Book, to book it at once"
    if tile == BOOT and spot not in state.empty_normal:
        return f"Boot the open seat on {name}"
    return f"Claim {name}" if tile == BASIC else f"Claim {name} with your {TILE_TITLES[tile]}"


def _why_there(position: Position, spot: int) -> str:
    state, seat, hand_value = position.state, position.state.active, position.hand_value
    die = max(state.hands[seat], key=lambda die: hand_value.gain_with_reroll(seat, die, spot))
    theirs = [
        (_family_points(state, other, spot), other)
        for rival, hand in enumerate(state.hands)
        if rival != seat
        for other in hand
    ]
    points, threat = max(theirs, default=(0, 0))
    if points >= _MIN_THREAT and points > hand_value.gain(seat, die, spot, seat):
        return f"otherwise a rival’s {DICE[threat]} could score {points} there"
    if effects := _effects(state, die, spot):
        return f"there your {DICE[die]} would {_as_text(effects)}"
    if near := [stage.id for stage in state.stages_to_perform() if stage.is_beside(spot)]:
        return f"a die there will listen to the stage at {' and the one at '.join(near)}"
    return "it is the best of what is left"


def _family_points(state: BebopState, die: int, spot: int) -> int:
    family = state.family_at(spot, COLOUR_OF[die])
    return state.showing(family, FACE_OF[die]) + 1 if family else 0


def _why_reroll(position: Position, die: int) -> str:
    state, seat = position.state, position.state.active
    spots = state.open[seat] if position.insta_book is None else (position.insta_book,)
    spot = max(spots, key=lambda spot: position.hand_value.gain_with_reroll(seat, die, spot))
    gains = position.hand_value.board_value.gains(seat, COLOUR_OF[die], spot, seat)
    if gains[FACE_OF[die]] == max(gains):
        return "another face would go better with your other dice"
    return f"{FEATURES[gains.index(max(gains))]} would do more on {state.board.names[spot]}"


def _why_take(position: Position, die: int) -> str:
    state, seat = position.state, position.state.active
    spots = state.open[seat] + state.empty_normal
    spot = max(spots, key=lambda spot: position.hand_value.gain(seat, die, spot, seat))
    if effects := _effects(state, die, spot):
        return f"on {state.board.names[spot]} it would {_as_text(effects)}"
    return "no other die suits the board better"


def _effects(state: BebopState, die: int, spot: int) -> list[Effect]:
    """What the active player would achieve by booking that die there, the most important first."""
    seat, trial = state.active, state.copy()
    trial.hands[seat], trial.open[seat] = (die,), including(state.open[seat], spot)
    result = booking(trial, seat, die, spot)
    effects = [("score", str(result.points))] if result.points else []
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
    text = f"{len(performances)} stages" if performances[1:] else f"the stage at {performances[0].stage}"
    if points:
        text += f" for {counted(points, 'point')}"
    if tokens:
        text += f" with {len(tokens)} tokens" if tokens[1:] else f" with the {tokens[0]} token"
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
            where, leaders = f"in {FEATURES[feature]} at the stage at {stage.id}", stages.leaders_of(new)
            if seat not in leaders:
                advances.append((3, ("add", f"a listener {where}")))
            elif len(leaders) > 1:
                advances.append((1, ("leave", f"you level {where}")))
            elif leaders == stages.leaders_of(old):
                advances.append((2, ("keep", f"you ahead {where}")))
            else:
                advances.append((0, ("put", f"you ahead {where}")))
    return advances


def _as_text(effects: list[Effect], ending: str = "") -> str:
    return listed(f"{verb}{ending} {rest}" for verb, rest in effects)
