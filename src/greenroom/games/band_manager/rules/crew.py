"""The Entourage expansion's crew: who they are, and what each changes for the player who has them."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from greenroom.games.band_manager.edition.schema import Crew, Edition
from greenroom.kernel.parts import Data
from greenroom.kernel.text.english import counted

Role: TypeAlias = Literal[
    "roadie", "teacher", "publicist", "understudy", "booker", "promoter", "lawyer", "merch_seller"
]
ROLES: tuple[Role, ...] = get_args(Role)

PUBLICISTS_SLOT = "hype-1"


@dataclass(frozen=True, slots=True)
class Abilities:
    """The figures that one seat plays by, with all of its crew counted."""

    hand_limit: int
    packs_up: bool = False
    """Whether one 0 that it laid comes back from each tour."""
    practice_cards: int = 1
    publicity: int = 0
    """What a card of this seat's, other than a 0, pays beyond its value on the Publicist's slot."""
    stand_ins: int = 0
    """How many of its career cards may lie one column to the left."""
    bookings: int = 0
    """The career cards that it takes after its first pick as manager."""
    free_rows: int = 0
    """The top rows of its tours that need no fan card."""
    solo_badge: bool = False
    merch_cards: int = 0


def abilities(edition: Edition, roles: Collection[Role]) -> Abilities:
    crew = edition.crew
    if crew is None:
        return Abilities(edition.hand_limit)
    return Abilities(
        hand_limit=edition.hand_limit + crew.roadie_extra_cards * ("roadie" in roles),
        packs_up="roadie" in roles,
        practice_cards=1 + crew.teacher_extra_cards * ("teacher" in roles),
        publicity=crew.publicist_extra_cards * ("publicist" in roles),
        stand_ins=crew.understudy_cards * ("understudy" in roles),
        bookings=crew.booker_cards * ("booker" in roles),
        free_rows=crew.promoter_rows * ("promoter" in roles),
        solo_badge="lawyer" in roles,
        merch_cards=crew.merch_seller_cards * ("merch_seller" in roles),
    )


def title_of(edition: Edition, role: Role) -> str:
    """Only for a game with crew."""
    assert edition.crew is not None
    return edition.crew.title(role)


@dataclass(frozen=True, slots=True)
class Effect(Data):
    """A crew member's ability at work, and on how many cards."""

    seat: int
    crew: Role
    cards: int


@dataclass(frozen=True, slots=True)
class CrewMember(Data):
    title: str
    ability: str
    brief: str
    """The ability in a few words."""


def crew_members(crew: Crew, hand_limit: int) -> dict[Role, CrewMember]:
    limit, draws = hand_limit + crew.roadie_extra_cards, 1 + crew.teacher_extra_cards
    rows = "row needs" if crew.promoter_rows == 1 else f"{crew.promoter_rows} rows need"
    texts: dict[Role, tuple[str, str]] = {
        "roadie": (
            f"Your hand limit is {limit}, and one 0 that you lay on each tour comes back to you.",
            f"hand of {limit}, a 0 comes back",
        ),
        "teacher": (
            f"Practice draws you {draws} cards, even after you give up a tour.",
            f"practice draws {draws}",
        ),
        "publicist": (
            f"A card that you lay on level 1 hype pays {crew.publicist_extra_cards} more, unless it is a 0.",
            f"level 1 hype pays +{crew.publicist_extra_cards}",
        ),
        "understudy": (
            f"On each tour you may lay {_career(crew.understudy_cards)} one column left of its suit.",
            f"shifts {_career(crew.understudy_cards)} leftward",
        ),
        "booker": (
            f"When you manage, follow your first pick by taking {_career(crew.booker_cards)} from the pot.",
            f"+{_career(crew.booker_cards)} as manager",
        ),
        "promoter": (f"When you manage, the top {rows} no fan card.", f"top {rows} no fan"),
        "lawyer": ("Touring alone, you still place your badge and keep that card.", "badge on solo tours"),
        "merch_seller": (
            f"Draw {_career(crew.merch_seller_cards)} if picks were uneven and you had the fewest.",
            f"fewest picks: draw {crew.merch_seller_cards}",
        ),
    }
    return {role: CrewMember(crew.title(role), *text) for role, text in texts.items()}


def _career(cards: int) -> str:
    return counted(cards, "career card")
