"""The bag, the booking queue and the dice in hand."""

from bisect import insort

from greenroom.games.bebop.edition.pieces import DICE, DIE_NUMBER
from greenroom.games.bebop.rules import memory
from greenroom.games.bebop.rules.events import Drew, Queued, Rerolled, Took
from greenroom.games.bebop.rules.state import BebopState
from greenroom.kernel.chance import Chance
from greenroom.kernel.parts import Event


def draw(state: BebopState, chance: Chance) -> int:
    """A die from the bag, rolled."""
    return DIE_NUMBER[chance.draw(state.bag, "bag")][chance.choose(state.board.edition.faces, "from the bag")]


def draw_into_hand(state: BebopState, seat: int, chance: Chance, events: list[Event]) -> None:
    die = draw(state, chance)
    insort(state.hands[seat], die)
    events.append(Drew(seat, DICE[die], state.board.secret_dice))


def take_from_queue(state: BebopState, seat: int, die: int, chance: Chance, events: list[Event]) -> None:
    insort(state.hands[seat], die)
    if state.board.secret_dice and state.memory_aids:
        state.memories[seat] = memory.after_taking(state.memories[seat], die)
    events.append(Took(seat, DICE[die]))
    queue = state.queue
    if state.bag:
        queue[queue.index(die)] = new = draw(state, chance)
        events.append(Queued(DICE[new]))
    else:
        queue.remove(die)


def reroll(state: BebopState, seat: int, die: int, chance: Chance) -> Rerolled:
    board, hand, before = state.board, state.hands[seat], DICE[die]
    new = DIE_NUMBER[before.colour][chance.choose(board.edition.faces, "reroll", seat)]
    if new != die:
        hand.remove(die)
        insort(hand, new)
    if state.memories[seat]:
        state.memories[seat] = memory.after_rerolling(state.memories[seat])
    return Rerolled(seat, before, DICE[new], board.secret_dice)
