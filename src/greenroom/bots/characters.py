"""The bots' names and lines of speech. A game may give each a style, in `Rules.styles`."""

from dataclasses import dataclass, field

from greenroom.kernel.parts import Data


@dataclass(frozen=True, slots=True)
class Character(Data):
    name: str
    about: str
    won: str
    lost: str
    styles: dict[str, str] = field(default_factory=dict)
    """How it plays each game in which characters differ. A server fills this in from its games."""


CHARACTERS = (
    Character("Fuzz", "Has one setting: loud", "Was that loud enough?", "I couldn’t hear myself think."),
    Character(
        "Tempo", "Has never been late", "Right on the beat.", "I rushed the bridge. Count us in again."
    ),
    Character("Echo", "Gets the last word, twice", "Good game. Good game.", "Well played. Played. Played."),
    Character(
        "Wah", "Feels everything deeply", "I promised myself I wouldn’t cry.", "There’s a ballad in this."
    ),
    Character(
        "Sprocket", "Keeps the van running", "Held together with tape, but it held.", "I can fix that."
    ),
    Character("Coda", "Only here for the ending", "I do love an ending.", "Not the ending I had written."),
    Character("Tweeter", "Lives for the high notes", "And that’s the top note!", "A little flat, I admit."),
    Character("Jack", "Plugs into any band", "It’s all about connections.", "Must have been a loose cable."),
    Character("Capo", "Takes everything up a notch", "Same chords, higher place.", "Wrong key. Once more?"),
    Character("Hiss", "Says it was better on tape", "I hope somebody taped that.", "Rewind. I want side B."),
    Character("Dot", "Stays half as long again", "Worth holding on for.", "I held that one too long."),
    Character(
        "Woofer", "Felt before being heard", "You felt that one coming.", "That’s a new low. I like it."
    ),
)
"""There is one for each seat of the largest table."""
