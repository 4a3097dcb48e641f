"""The expert's weights, in points unless they say otherwise. `scripts/tuning.py` tunes them."""

from dataclasses import dataclass

from greenroom.kernel.hooks.expert import weight


@dataclass(frozen=True, slots=True)
class Weights:
    # Stages
    stage_spread: float = weight(0.45, 0.12, least=0.05)
    """How unsure a lead is, in dice, with one hex to go."""
    spread_growth: float = weight(0.6, 0.15)
    """The spread grows with the hexes to go, raised to this power."""
    near: float = weight(0.3, 0.125, most=1)
    """How much of a listener a die is while its family is one hex short of the stage."""
    gaps: float = weight(0.7, 0.3, most=2)
    """The share of spare hexes that is expected to lie beside stages, which then never perform."""
    token: float = weight(1.0, 0.3)
    """Multiplies what a token is expected to bring from the banner families."""

    # Families
    banner_spread: float = weight(1.5, 0.4, least=0.05)
    """How unsure a majority is at the start, in dice."""
    size_spread: float = weight(2.0, 0.6, least=0.05)
    """How unsure the banner is at the start, in dice."""
    tokens_to_come: float = weight(1.0, 0.3)
    """Multiplies an even share of the tokens that are still on the stages."""

    # Dice and seats in hand
    par: float = weight(3.0, 0.8)
    """What a usual booking gains."""
    held: float = weight(0.8, 0.08, most=1)
    """How much of its gain above par a die counts for while it waits for my open seat."""
    hoped: float = weight(0.4, 0.1, most=1)
    """The same for an empty hex."""
    rival_held: float = weight(0.8, 0.15, most=1)
    rival_hoped: float = weight(0.4, 0.15, most=1)
    reroll: float = weight(0.7, 0.25)
    """How much of what a reroll would add is counted on."""
    queue: float = weight(0.5, 0.2, most=1)
    """How far an open seat counts on the queue's best die, rather than on any."""
    open_seat: float = weight(0.5, 0.5, least=-5)
    last_open_seat: float = weight(0.0, 0.5, least=-5)
    """The value of being at the limit of open seats, with no choice but to book."""

    # Powers not yet used
    vip: float = weight(2.0, 1.0)
    backstage_pass: float = weight(2.0, 1.0)
    insta_book: float = weight(2.0, 1.0)
    double_claim: float = weight(2.0, 1.0)
    boot: float = weight(3.0, 1.0)
    power_unused: float = weight(0.0, 1.0)
    """A further cost of a VIP seat or a Backstage Pass on a normal hex. No cost above 0 has won more."""

    # Rivals
    focus: float = weight(0.04, 0.03)
    """How much more a rival matters for each point of its score."""

    @property
    def powers(self) -> tuple[float, ...]:
        """By tile."""
        return (0.0, self.vip, self.backstage_pass, self.insta_book, self.double_claim, self.boot)
