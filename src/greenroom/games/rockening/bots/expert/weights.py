"""The expert's weights, which `scripts/tuning.py` tunes. Points are those of the evaluator's score."""

from dataclasses import dataclass, replace

from greenroom.games.rockening.bots.casual.habits import PER_FIGHT
from greenroom.kernel.hooks.expert import weight


@dataclass(frozen=True, slots=True)
class Weights:
    per_fight: float = weight(0.02, step=0.05)
    """The points that it expects to give up for a fight, on the way to a Deadline at 100."""
    call_threshold: float = weight(0.42, step=0.1, most=1)
    """When it expects to call Deadline: once its chance is this far from an even share towards certainty."""
    own_trades: float = weight(0.33, step=0.15)
    """The points that it expects from a round of trading."""
    rival_trades: float = weight(-0.1, step=0.15, least=-1)
    """The same for a rival. It is below 0 where rivals trade their bands away for fights."""
    seen: float = weight(0.2, step=0.2)
    """How much of a card's lift counts when it is seen in a rival's hand."""
    given: float = weight(0.94, step=0.3)
    """The same for a card that a deal would hand to a rival."""
    caller: float = weight(3.5, step=0.7)
    """The points by which a rival who has called Deadline is ahead of one who has not."""
    spread_factor: float = weight(1.1, step=0.15, least=0.3)
    """Multiplies the spread of a rival's band."""
    audience: float = weight(2.5, step=0.7, least=0.4)
    """The spread that the voters' tastes and the pitches add to any band."""
    call_factor: float = weight(1.0, step=0.2, least=0.1)
    """Multiplies a rival's chance of calling Deadline."""
    own_handicap: float = weight(0.2, step=0.1)
    """The points a round that bring a seat's own chance down to an even share at the start, on average."""
    per_price: float = 0.001
    """The chance of winning that a point of a collector's price is worth. A usual card costs seven."""
    least_gain: float = 0.0005
    """What a deal must gain over having none."""

    def as_average_player(self) -> "Weights":
        """The weights of a seat that plays no better than its rivals from here on."""
        return replace(
            self, per_fight=PER_FIGHT, call_threshold=0.0, own_trades=self.rival_trades - self.own_handicap
        )
