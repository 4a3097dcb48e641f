"""The expert's weights. `scripts/band_manager_odds.py` fits those of the traits to self-play."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from greenroom.kernel.hooks.expert import weight


class Traits(NamedTuple):
    """The inputs of a seat's chance of winning. All but `finish` and `wait` are scaled to the goal."""

    fans: float
    cards: float
    """Career and passion cards."""
    passion: float
    fan_points: float
    """The cards' values, each by the share of its column's slots that pay fans."""
    career_points: float
    ticket: float
    """Whether it holds a fan card, as a second level needs."""
    solo: float
    """The fans from its best solo tour, by the odds of having the cards for it."""
    finish: float
    """The odds that a solo tour on its next turn would win."""
    wait: float
    """The share of a round until that turn."""
    crew: float


_OF_CARDS = ("cards", "fan_points", "career_points")


@dataclass(frozen=True, slots=True)
class Weights:
    early: Traits = Traits(3.07, 0.52, 0.94, 1.87, 0.55, 1.09, 1.1, 0.95, -0.03, 3.0)  # noqa: RUF009
    """What each trait adds to the log of a seat's odds while nobody has a fan."""
    late: Traits = Traits(5.76, 0.99, 0.62, 2.33, 0.27, 0.49, 2.7, 0.02, -0.78, 1.0)  # noqa: RUF009
    """The same as the leader reaches the goal."""
    finish_share: float = 0.95
    """The share of a seat's `finish` that comes true before anything else can happen."""
    card_factor: float = weight(1.8, step=0.4)
    """What cards count for when it chooses a move, as a multiple of what they add to the odds."""
    hoard_penalty: float = weight(0.15, step=0.05)
    """What a guest costs it as manager, in the log of its odds, for each card of their hoard.
    The traits look only one turn ahead, and so miss the tall solo tour that such a guest is saving for."""

    # These make the expert easier to deal with, and each is a change in the log of its odds. They cost it
    # games, so they are not tuned for wins. Without them, a table of experts haggles for forty turns.
    min_gain: float = weight(0.06, step=0.03)
    """The least gain for which it opens a tour, makes a request or changes a deal."""
    guest_bonus: float = weight(0.15, step=0.05)
    """What it gives up as manager to take a guest who offers fair terms."""
    joining_bonus: float = weight(0.1, step=0.05)
    """What it gives up to be on a tour rather than watch one."""
    leaving_penalty: float = weight(0.25, step=0.1)
    """What it gives up rather than leave a tour that it asked to join."""
    greed_penalty: float = weight(0.08, step=0.04)
    """What an offer loses for each fan's worth that its badge takes beyond what it brings."""
    shortfall_penalty: float = weight(0.05, step=0.03)
    """What an offer loses for each card that it brings short of a fair share."""

    def for_play(self, card_worth: float = 1.0) -> Self:
        factor = self.card_factor * card_worth

        def scaled(traits: Traits) -> Traits:
            return traits._replace(**{name: getattr(traits, name) * factor for name in _OF_CARDS})

        return replace(self, early=scaled(self.early), late=scaled(self.late))

    def without_social_terms(self) -> Self:
        """For judging a move by the chance of winning alone."""
        return replace(self, guest_bonus=0.0, joining_bonus=0.0, leaving_penalty=0.0, hoard_penalty=0.0)
