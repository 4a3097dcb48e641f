"""How each character plays, at any level. A style leans on close choices, and never on a vote."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Style:
    """Each leaning is in points of the common measure, which the bot would give up to have its way."""

    line: str = ""
    dealing: float = 0.0
    """For making a trade."""
    gambling: float = 0.0
    """For a trade that has a blind card in it."""
    haste: float = 0.0
    """For calling Deadline."""
    chasing: float = 0.0
    """For each fight on the way to a Deadline at 100."""

    def for_a_trade(self, blind: int) -> float:
        return self.dealing + self.gambling * bool(blind)


NEUTRAL = Style()
HOARDER = Style("Hates to part with a card.", dealing=-1.0)
GENEROUS = Style("Takes almost any fair trade.", dealing=0.5)
GAMBLER = Style("Loves to gamble on unseen cards.", dealing=-0.5, gambling=1.0)
HASTY = Style("Ends the game early, to cut you short.", haste=3.0, chasing=0.05)
PATIENT = Style("Holds out for a long game.", haste=-0.8)

STYLES = {
    "Fuzz": GAMBLER,
    "Tempo": HASTY,
    "Echo": GENEROUS,
    "Wah": PATIENT,
    "Sprocket": HOARDER,
    "Coda": PATIENT,
    "Tweeter": GAMBLER,
    "Jack": GENEROUS,
    "Capo": PATIENT,
    "Hiss": HASTY,
    "Dot": HOARDER,
    "Woofer": HASTY,
}


def style_of(character: str | None) -> Style:
    return STYLES[character] if character else NEUTRAL
