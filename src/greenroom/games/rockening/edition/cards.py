"""A card is a band. Each copy has an identity of its own."""

from dataclasses import dataclass

from greenroom.kernel.parts import Data
from greenroom.kernel.text.plain import is_printable

NAME_LIMIT = 100
ROLE_LIMIT = 40
FLAVOUR_LIMIT = 280
MOST_MEMBERS = 20
MOST_TAGS = 12
"""Roles of one member, or genres of one band."""
MOST_FIGHTS = 100_000


@dataclass(frozen=True, slots=True)
class Member(Data):
    name: str
    roles: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Band(Data):
    """What is printed on a card."""

    band: str
    members: tuple[Member, ...]
    fights: int
    wins: int
    genres: tuple[str, ...] = ()
    flavour: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Card(Band):
    id: str
    standard: bool = False
    """Whether it is from the standard set."""
    photo: str | None = None
    """The name under which a server keeps its picture."""

    def __hash__(self) -> int:
        """Caches go by card, and hashing every member would cost as much as some of them save."""
        return hash((self.id, self.band))


def fault_of(band: Band) -> str | None:
    """Why this cannot be a card, in words that follow the band's name."""
    if not band.band.strip():
        return "has no name"
    if not 1 <= len(band.members) <= MOST_MEMBERS:
        return f"needs 1 to {MOST_MEMBERS} members, not {len(band.members)}"
    if not all(member.name.strip() for member in band.members):
        return "has a member with no name"
    if not 0 <= band.fights <= MOST_FIGHTS or band.wins < 0:
        return f"needs 0 to {MOST_FIGHTS:,} fights and wins"
    if band.wins > band.fights:
        return f"has more wins ({band.wins}) than fights ({band.fights})"
    if max(len(band.genres), *(len(member.roles) for member in band.members)) > MOST_TAGS:
        return f"has more than {MOST_TAGS} genres, or roles for one member"
    texts = [("name", band.band, NAME_LIMIT), ("flavour text", band.flavour, FLAVOUR_LIMIT)]
    texts += [("member's name", member.name, NAME_LIMIT) for member in band.members]
    texts += [("role", role, ROLE_LIMIT) for member in band.members for role in member.roles]
    texts += [("genre", genre, ROLE_LIMIT) for genre in band.genres]
    for what, text, limit in texts:
        if len(text) > limit:
            return f"has a {what} of more than {limit} characters"
        if not is_printable(text):
            return f"has a control character in a {what}"
    return None
