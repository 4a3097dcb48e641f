"""What the lab measures of this game."""

from greenroom.kernel.measures import Measures


class BebopMeasures(Measures):
    pass
