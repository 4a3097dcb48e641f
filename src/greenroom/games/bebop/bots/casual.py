"""The casual bot."""

from random import Random

from greenroom.games.bebop.actions import Book
from greenroom.games.bebop.legal import legal
from greenroom.games.bebop.pieces import DIE_NUMBER
from greenroom.games.bebop.preview import booking
from greenroom.games.bebop.state import BebopState
from greenroom.kernel.parts import Advice


def advise(state: BebopState, rng: Random) -> Advice:
    seat, actions = state.active, legal(state, state.active)
    gains = {
        a: booking(state, seat, DIE_NUMBER[a.colour, a.face], state.board.numbers[a.hex]).gains[seat]
        for a in actions
        if isinstance(a, Book)
    }
    if gains:
        return Advice((max(gains, key=gains.__getitem__),), "It scores the most.")
    return Advice((rng.choice(actions),), "Picked at random.")
