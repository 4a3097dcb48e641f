"""The legend's weights, which `scripts/tuning.py --level legend` tunes. Points include the voters' tastes."""

from dataclasses import dataclass, replace

from greenroom.kernel.hooks.expert import weight


@dataclass(frozen=True, slots=True)
class Weights:
    per_fight: float = weight(0.035, step=0.03)
    """The points that it expects to give up for a fight, on the way to a Deadline at 100."""
    own_trades: float = weight(0.1, step=0.15)
    """The points that it expects from a round of trading."""
    upgrades: float = weight(2.5, step=1.0)
    """How many of the cards in its deck make up the gap to the best band that the deck allows."""
    discount: float = weight(0.99, step=0.01, least=0.9, most=1)
    """What a win one round later counts for."""
    behind: float = weight(0.3, step=0.7, least=-2)
    """The points by which a rival who has not called Deadline trails a typical band."""
    caller: float = weight(0.67, step=0.15, most=1)
    """How far a caller's band is from a typical one, towards the best that a whole deck gives."""
    call_factor: float = weight(0.22, step=0.1, least=0.02, most=1)
    """The chance that a rival who has the fights calls Deadline."""
    seen: float = weight(0.25, step=0.25)
    """How much of a card's lift counts when it is seen in a rival's hand."""
    audience: float = weight(2.2, step=0.7, least=0.4)
    """The spread that the luck of the audience and the pitches adds to any band."""
    keen_buyer: float = weight(1.2, step=0.6)
    """The points that a rival is taken to gain from a card, just because they bid for it."""
    sold: float = weight(0.7, step=0.4)
    """How much of a sold card's lift counts on top of that."""
    paid: float = weight(1.4, step=0.4)
    """The same for the cards in its own bid. It is above 1, as sellers take the bids that suit them."""
    bought: float = weight(0.3, step=0.3)
    """The same for what a seller loses."""
    own_handicap: float = weight(0.05, step=0.1, least=-1)
    """The points a round that bring a seat's own chance down to an even share at the start, on average."""
    per_price: float = 0.001
    """The chance of winning that a point of a collector's price is worth."""
    least_gain: float = 0.002
    """What a deal must gain over having none."""

    def as_average_player(self) -> "Weights":
        """The weights of a seat that plays no better than its rivals from here on."""
        return replace(self, own_trades=-self.own_handicap, discount=1.0)
