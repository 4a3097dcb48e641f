from random import Random
from greenroom.kernel.parts import Advice


def advise(box, view, rng):
    return Advice((rng.choice(view.legal),) if view.seat in view.actors else (), "")
