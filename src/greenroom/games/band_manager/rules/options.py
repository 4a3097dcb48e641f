"""What a table may choose."""

from dataclasses import dataclass

from greenroom.games.band_manager.rules.crew import Role
from greenroom.kernel.options import table_option
from greenroom.kernel.parts import Data


@dataclass(frozen=True, slots=True)
class Options(Data):
    backstory: bool = table_option(
        True, "Backstories", "Everybody tells how they got into music, and the best story goes first."
    )
    quick: bool = table_option(
        False, "Quick game", "Each player may swap a passion card for a strong career card before the start."
    )
    entourage: bool = table_option(
        False, "Entourage", "Start by drafting crew, each with an ability that lasts all game, and some fans."
    )
    nsfw: bool = table_option(
        False, "NSFW cards", "Some cards get bawdy titles, for adults. They play just the same."
    )
    crew: tuple[tuple[Role, ...], ...] = ()
    """Each seat's crew, dealt in place of the Entourage draft."""
    memory_aids: bool = table_option(
        True,
        "Memory aids",
        "Keep showing everybody's fan total, and the cards that were seen going into their hand.",
    )

    @property
    def has_crew(self) -> bool:
        return self.entourage or any(self.crew)
