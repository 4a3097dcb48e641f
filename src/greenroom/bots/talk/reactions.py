"""What a person can say with one tap."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

Reaction: TypeAlias = Literal[
    "clap", "horns", "laugh", "gasp", "cry",
    "good_luck", "nice_move", "thanks", "sorry", "revenge", "good_game",
]  # fmt: skip

REACTIONS: Mapping[Reaction, str] = {
    "clap": "👏",
    "horns": "🤘",
    "laugh": "😂",
    "gasp": "😮",
    "cry": "😭",
    "good_luck": "Good luck!",
    "nice_move": "Nice move!",
    "thanks": "Thanks!",
    "sorry": "Sorry!",
    "revenge": "I’ll get you!",
    "good_game": "Good game!",
}
"""As each stands in the chat."""
