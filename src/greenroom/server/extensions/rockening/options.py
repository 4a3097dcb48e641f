"""What a table plays for, and with which cards."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from greenroom.kernel.options import Choice, table_option
from greenroom.kernel.parts import Data
from greenroom.server.tables.core.setup import HUMAN, Seat, Setup

Stakes: TypeAlias = Literal["auto", "keeps", "practice"]
CardsMode: TypeAlias = Literal["own", "standard", "host", "edition"]


@dataclass(frozen=True, slots=True)
class CollectionOptions(Data):
    stakes: Stakes = table_option(  # noqa: RUF009 (it makes a field)
        "auto",
        "Stakes",
        "For keeps, a trade changes both collections for good. Practice changes nothing.",
        (
            Choice("auto", "For keeps with two or more people"),
            Choice("keeps", "For keeps"),
            Choice("practice", "Practice"),
        ),
    )
    cards: CardsMode = table_option(  # noqa: RUF009 (it makes a field)
        "own",
        "Cards",
        "The host's list is every card in their collection from outside the standard set.",
        (
            Choice("own", "Everybody's own decks"),
            Choice("standard", "Only the standard set"),
            Choice("host", "The host's list (practice)"),
            Choice("edition", "Freshly dealt (practice)"),
        ),
    )


def options_of(setup: Setup) -> CollectionOptions:
    return CollectionOptions(setup.options.get("stakes", "auto"), setup.options.get("cards", "own"))


def would_be_for_keeps(setup: Setup) -> bool:
    """If the lobby's game started now, with bots in any open seats."""
    return wants_keeps(setup) and not yet_to_agree(setup)


def wants_keeps(setup: Setup) -> bool:
    return _for_keeps_among(options_of(setup), len(setup.people))


def may_be_for_keeps(setup: Setup) -> bool:
    """Of a game that has begun. A seat that a person has left has a stand-in, so they still count."""
    people = sum((it.kind == HUMAN or it.stand_in) and not it.bot for it in setup.seats)
    return _for_keeps_among(options_of(setup), people)


def yet_to_agree(setup: Setup) -> list[Seat]:
    """In a room, people are seated without being asked, so each must have said yes."""
    room = setup.room
    return [
        it
        for it in setup.seats
        if room and it.token_hash in setup.people and it.token_hash not in room.agreed
    ]


def is_undecided(setup: Setup) -> bool:
    """Whether the lobby's stakes depend on who takes the open seats: people or bots."""
    return _for_keeps_among(options_of(setup), setup.seats_for_people) != would_be_for_keeps(setup)


def _for_keeps_among(options: CollectionOptions, people: int) -> bool:
    if options.cards in ("host", "edition"):
        return False
    if options.stakes == "auto":
        return people >= 2
    return options.stakes == "keeps"


def describe_stakes(for_keeps: bool, undecided: bool, cards: CardsMode) -> str:
    if undecided:
        return (
            "With one person and bots, this game is not for keeps. With two or more people "
            "it is for keeps: a card that you trade away leaves your collection for good."
        )
    if for_keeps:
        return "This game is for keeps: a card that you trade away leaves your collection for good."
    if cards == "host":
        return "Decks are dealt from the host's list, so this is not for keeps: no collection changes."
    if cards == "edition":
        return "Decks are freshly dealt, so this is not for keeps: no collection changes."
    return "This game is not for keeps: no collection changes."
