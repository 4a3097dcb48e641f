"""Why an action is good, as one sentence of advice. Every figure in it comes from the real rules."""

from typing import TypeAlias

from greenroom.games.bebop import seats, stages
from greenroom.games.bebop.actions import (
    AnyAction,
    Book,
    Claim,
    KeepDice,
    Perform,
    Reroll,
    TakeFromBag,
    TakeFromQueue,
)
from greenroom.games.bebop.events import Performed
from greenroom.games.bebop.expert.position import Position
from greenroom.games.bebop.pieces import (
    BACKSTAGE_PASS,
    BOOT,
    DICE,
    DIE_NUMBER,
    DOUBLE_CLAIM,
    FEATURES,
    INSTA_BOOK,
    TILE_NUMBER,
    VIP,
)
from greenroom.games.bebop.preview import booking, orders
from greenroom.games.bebop.state import BebopState
from greenroom.games.bebop.tuples import including

Deed: TypeAlias = tuple[str, str]
"""A verb, and what follows it."""

_MOST_DEEDS = 3
_POWERS = {
    VIP: "Take {} with your VIP seat",
    BACKSTAGE_PASS: "Take {} with your Backstage Pass",
    BOOT: "Boot the open seat on {}",
    INSTA_BOOK: "Take {} with your Insta-Book and book it at once",
    DOUBLE_CLAIM: "Take {} with your Double Claim and claim a second seat",
}


def reason(position: Position, action: AnyAction) -> str:
    state = position.state
    match action:
        case Book(colour, face, name):
            deeds = _deeds(state, DIE_NUMBER[colour, face], state.board.numbers[name])
            return (
                f"The {colour} {face} on {name} {_told(deeds, 's') or 'fills a seat and gives little away'}."
            )
        case Claim(tile, name):
            return _claiming(position, TILE_NUMBER[tile], state.board.numbers[name])
        case KeepDice():
            return "Keep your dice: a reroll is not likely to improve them."
        case Reroll(colour, face):
            die = DIE_NUMBER[colour, face]
            spot = _meant_for(position, die)
            gains = position.prospects.outlook.gains(state.active, die // 3, spot, state.active)
            wanted = FEATURES[gains.index(max(gains))]
            if wanted == face:
                return f"Reroll the {colour} {face}: another face would suit the rest of your hand better."
            return f"Reroll the {colour} {face}: {wanted} would do more on {state.board.names[spot]}."
        case TakeFromQueue(colour, face):
            die = DIE_NUMBER[colour, face]
            spot = _meant_for(position, die)
            if deeds := _deeds(state, die, spot):
                return f"Take the {colour} {face}: on {state.board.names[spot]} it would {_told(deeds)}."
            return f"Take the {colour} {face}: no other die suits the board better."
        case TakeFromBag():
            return "Draw from the bag: it is likely to give a better die than any in the queue."
        case Perform(stage):
            order = next(order for order in orders(state) if order.stage == stage)
            return f"Let the stage at {stage} go first: in that order you score {order.gains[state.active]}."


def _claiming(position: Position, tile: int, spot: int) -> str:
    state, seat = position.state, position.state.active
    name = state.board.names[spot]
    powered = tile in (INSTA_BOOK, DOUBLE_CLAIM) or spot not in state.empty_normal
    opening = _POWERS[tile].format(name) if powered else f"Claim {name}"
    die = max(state.hands[seat], key=lambda die: position.prospects.hope(seat, die, spot))
    if deeds := _deeds(state, die, spot):
        return f"{opening}: there your {DICE[die]} would {_told(deeds)}."
    near = [
        stage.id for stage in state.board.stages if state.bills[stage.number] and stage.beside >> spot & 1
    ]
    if near:
        return f"{opening}: a die there will listen to the stage at {' and the one at '.join(near)}."
    return f"{opening}: it is the best of what is left."


def _meant_for(position: Position, die: int) -> int:
    """The hex where that die would do most."""
    state, seat = position.state, position.state.active
    if position.insta_book is not None:
        return position.insta_book
    spots = state.open[seat] if state.phase == "reroll" else state.open[seat] + state.empty_normal
    return max(spots, key=lambda spot: position.prospects.hope(seat, die, spot))


def _deeds(state: BebopState, die: int, spot: int) -> list[Deed]:
    """What the active player would bring about by booking that die there, the most telling first."""
    seat, trial = state.active, state.copy()
    trial.hands[seat], trial.open[seat] = (die,), including(state.open[seat], spot)
    result = booking(trial, seat, die, spot)
    deeds = [("score", str(result.points))] if result.points else []
    if result.banner:
        deeds.append(("take", f"the {result.die.colour} banner"))
    if result.performances:
        deeds.append(_setting_off(result.performances, seat))
    seats.book(trial, seat, die, spot)
    return [*deeds, *_at_other_stages(state, trial)][:_MOST_DEEDS]


def _setting_off(performances: tuple[Performed, ...], seat: int) -> Deed:
    scores = [score for performed in performances for score in performed.features]
    points, tokens = sum(s.points[seat] for s in scores), [s.feature for s in scores if s.token == seat]
    where = (
        f"the stage at {performances[0].stage}" if len(performances) == 1 else f"{len(performances)} stages"
    )
    if not points:
        return "set", f"off {where}"
    won = (
        f" and the {tokens[0]} token" if len(tokens) == 1 else f" and {len(tokens)} tokens" if tokens else ""
    )
    return "set", f"off {where} for {points} point{'s' * (points != 1)}{won}"


def _at_other_stages(before: BebopState, after: BebopState) -> list[Deed]:
    """The best that it does for a majority at a stage that has yet to perform, if anything."""
    seat, deeds = before.active, []
    for stage in before.board.stages:
        for feature in before.bills[stage.number] if stage.number not in after.due else ():
            old, new = (stages.count(one, stages.listeners(one, stage), feature) for one in (before, after))
            if new[seat] > old[seat]:
                led, leads = stages.leaders_of(old), stages.leaders_of(new)
                where = f"in {FEATURES[feature]} at the stage at {stage.id}"
                if leads == (seat,):
                    deeds.append(
                        (2, ("widen", f"your lead {where}"))
                        if led == leads
                        else (0, ("put", f"you ahead {where}"))
                    )
                elif seat in leads:
                    deeds.append((1, ("draw", f"you level {where}")))
                else:
                    deeds.append((3, ("add", f"a listener {where}")))
    return [deed for _, deed in sorted(deeds)[:1]]


def _told(deeds: list[Deed], ending: str = "") -> str:
    *others, last = [f"{verb}{ending} {rest}" for verb, rest in deeds] or [""]
    return f"{', '.join(others)} and {last}" if others else last
