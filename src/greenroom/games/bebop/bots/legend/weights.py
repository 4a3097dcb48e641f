"""The legend's settings beside its network, in points unless they say otherwise."""

from dataclasses import dataclass

from greenroom.kernel.hooks.expert import weight


@dataclass(frozen=True, slots=True)
class Weights:
    margin: float = weight(2.0, 0.5)
    """How far behind the best a choice may seem, and still be played on."""
    fade: float = weight(0.9, 0.05, most=1)
    """What each further decision's news counts for with two players, as a line grows less and less likely."""
    least_spread: float = weight(0.3, 0.2, least=0.1)
    spread_growth: float = weight(2.5, 0.3)
    """How unsure a forecast is: the least, plus this times the root of each seat's bookings to come."""
