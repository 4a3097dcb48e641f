"""What each character likes in a band, on top of the common measure."""

from collections.abc import Callable
from dataclasses import dataclass

from greenroom.games.rockening.bots.evaluator import Filled
from greenroom.games.rockening.edition.roles import CORE_ROLES
from greenroom.games.rockening.edition.themes import genres_of
from greenroom.kernel.text.english import listed

PER_GENRE = 3.0
"""The points for each member from a genre that the voter likes."""


@dataclass(frozen=True, slots=True)
class SoftSpot:
    name: str
    meaning: str = ""
    points: float = 0.0
    """For each member who passes the test."""
    test: Callable[[Filled], bool] = lambda one: False


def is_odd(role: str) -> bool:
    return role not in (*CORE_ROLES, "keys")


VETERANS = SoftSpot(
    "veterans", "Veterans have 20 fights or more.", 2.5, lambda one: one.part.card.fights >= 20
)
UNDERDOGS = SoftSpot(
    "underdogs",
    "Underdogs have fewer than 5 fights, or at most one win in ten.",
    3.0,
    lambda one: one.part.card.fights < 5 or 10 * one.part.card.wins <= one.part.card.fights,
)
WINNERS = SoftSpot(
    "winners",
    "Winners have won half of at least 5 fights.",
    2.5,
    lambda one: one.part.card.fights >= 5 and 2 * one.part.card.wins >= one.part.card.fights,
)
ODD_INSTRUMENTS = SoftSpot(
    "odd instruments",
    "An odd instrument is any but the four above and keys.",
    5.0,
    lambda one: one.plays and is_odd(one.role),
)
STORY = SoftSpot("a good story")
SOFT_SPOTS = (VETERANS, UNDERDOGS, WINNERS, ODD_INSTRUMENTS, STORY)


@dataclass(frozen=True, slots=True)
class Taste:
    genres: tuple[str, ...] = ()
    soft_spot: SoftSpot | None = None
    won_over: str = ""
    """How it opens its reason for a vote that its taste decided."""
    persuaded: str = ""
    """The same for one that a pitch decided."""
    conceding: str = ""
    """The same for one that went to the better band."""
    strength: float = 1.0

    def liked_genres(self, one: Filled) -> list[str]:
        return [genre for genre in self.genres if genre in genres_of(one.part.card)]

    def points(self, one: Filled) -> float:
        spot = self.soft_spot
        soft = spot.points if spot and spot.test(one) else 0.0
        return self.strength * (PER_GENRE * bool(self.liked_genres(one)) + soft)

    def __str__(self) -> str:
        assert self.soft_spot is not None
        return f"Likes {listed(self.genres)}. Soft spot: {self.soft_spot.name}."


NO_TASTE = Taste()

TASTES = {
    "Fuzz": Taste(
        ("metal", "punk", "grunge"),
        UNDERDOGS,
        "Now that’s a racket.",
        "I heard that over my own amp.",
        "Could be louder, but fine.",
    ),
    "Tempo": Taste(
        ("funk", "disco", "electronic"),
        WINNERS,
        "Right in the pocket.",
        "I checked every word.",
        "I did the sums.",
    ),
    "Echo": Taste(
        ("indie", "psychedelic", "reggae"),
        STORY,
        "Love it. Love it.",
        "Words stay with me. With me.",
        "Fair is fair. Is fair.",
    ),
    "Wah": Taste(
        ("soul", "blues", "emo"),
        UNDERDOGS,
        "I’m welling up.",
        "I felt every word.",
        "For once I used my head.",
    ),
    "Sprocket": Taste(
        ("country", "folk", "bluegrass"),
        VETERANS,
        "That’s going on in the van.",
        "I know a sales talk when I hear one.",
        "I had a look under the bonnet.",
    ),
    "Coda": Taste(
        ("jazz", "classical", "prog"),
        ODD_INSTRUMENTS,
        "I’d stay to the end for this.",
        "It came down to the last word.",
        "In the end it was simple.",
    ),
    "Tweeter": Taste(
        ("pop", "new wave", "chiptune"),
        WINNERS,
        "That hit my top note!",
        "I have sharp ears.",
        "Clear as a bell.",
    ),
    "Jack": Taste(
        ("rock", "ska", "latin"),
        ODD_INSTRUMENTS,
        "I’d plug into this one.",
        "The signal came through.",
        "I tested every connection.",
    ),
    "Capo": Taste(
        ("folk", "indie", "shanty"),
        STORY,
        "That’s my key.",
        "The talk moved me up a fret.",
        "One was a notch above.",
    ),
    "Hiss": Taste(
        ("rock", "blues", "lo-fi"),
        VETERANS,
        "They don’t make them like this now.",
        "I played the pitches back twice.",
        "Not as good as the old days, but still.",
    ),
    "Dot": Taste(
        ("ambient", "jam", "comedy", "polka"),
        STORY,
        "I could hold this one for ever.",
        "I hung on every word, and half again.",
        "I took my time over it.",
    ),
    "Woofer": Taste(
        ("hip hop", "electronic", "goth"),
        UNDERDOGS,
        "Felt that in my chest.",
        "I listen for what’s underneath.",
        "I got to the bottom of it.",
    ),
}
