"""What the page needs to draw a match, and fetches once."""

from dataclasses import dataclass

from greenroom.games.band_manager.rules.crew import CrewMember, Role, crew_members
from greenroom.games.band_manager.rules.options import Options
from greenroom.games.band_manager.rules.ruleset import Card, Ruleset, Slot
from greenroom.kernel.parts import Data


@dataclass(frozen=True, slots=True)
class Components(Data):
    cards: dict[str, Card]
    slots: dict[str, Slot]
    fans_to_win: int
    hand_limit: int
    crew: dict[Role, CrewMember]
    """Empty in a game without crew."""
    badge_optional: bool
    """Whether a guest may go without a badge."""


def components(ruleset: Ruleset, options: Options) -> Components:
    edition = ruleset.edition
    cards = {card: ruleset.card(card, nsfw=options.nsfw) for card in ruleset.cards}
    crew = crew_members(edition.crew, edition.hand_limit) if options.has_crew and edition.crew else {}
    return Components(
        cards, ruleset.slots, edition.fans_to_win, edition.hand_limit, crew, ruleset.badge_optional
    )
