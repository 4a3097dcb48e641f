"""What a share of the wins says of a bot: its interval, and its rating on the ladder."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import log10, sqrt
from statistics import NormalDist

ALPHA = 0.05
Z = NormalDist().inv_cdf(1 - ALPHA / 2)


def wilson(share: float, trials: float) -> tuple[float, float]:
    """Wilson's 95% interval, which stays sound near 0 and 1. SciPy's needs a whole number of trials."""
    pull = Z * Z / trials
    centre = (share + pull / 2) / (1 + pull)
    half = sqrt(max(0, share * (1 - share)) * pull + pull * pull / 4) / (1 + pull)
    return max(0, min(share, centre - half)), min(1, max(share, centre + half))


@dataclass(frozen=True, slots=True)
class Rating:
    """A figure is None where the share is 0 or 1, which no rating would give."""

    value: int | None
    interval: tuple[int | None, int | None]


def rating(share: float, games: int, own_seats: int, others: Sequence[int]) -> Rating:
    """By the ladder's model, in which a seat wins in proportion to 10 ** (rating / 400)."""
    against = sum(10 ** (other / 400) for other in others) / own_seats

    def at(share: float) -> int | None:
        return round(400 * log10(against * share / (1 - share))) if 1e-9 < share < 1 - 1e-9 else None

    low, high = wilson(share, games)
    return Rating(at(share), (at(low), at(high)))


def in_words(found: Rating, ladder: Mapping[str, int]) -> str:
    low, high = found.interval
    if found.value is None:
        figure = f"at most {high}" if low is None else f"at least {low}"
    else:
        figure = f"about {found.value} (95% interval {low} to {high})"
    return f"{figure}. The ladder is {', '.join(f'{level} {it}' for level, it in ladder.items())}."
