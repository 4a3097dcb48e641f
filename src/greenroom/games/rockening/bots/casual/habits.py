"""What sets the beginner and the skilled bot apart from the casual one. All three follow the same steps."""

from dataclasses import dataclass

from greenroom.games.rockening.bots.styles import NEUTRAL, Style

PER_FIGHT = 0.3
"""What a fight is worth to the casual bot, on the way to a Deadline at 100."""


@dataclass(frozen=True, slots=True)
class Habits:
    per_fight: float = PER_FIGHT
    lead_to_call: float = 0.0
    """The points by which its band must beat a rival's random cards before it calls Deadline."""
    plans_a_band: bool = True
    """Otherwise it takes the card with more fights for the better one, and casts one card at a time."""
    style: Style = NEUTRAL


CASUAL = Habits()
LEVELS = {
    "beginner": Habits(lead_to_call=-6.0, plans_a_band=False),
    "casual": CASUAL,
    "skilled": Habits(per_fight=0.03, lead_to_call=6.0),
}
