"""Browsing and editing a collection, and choosing its deck."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from greenroom.decks import role_name
from greenroom.games.rockening.edition.cards import Band, Member, fault_of
from greenroom.games.rockening.edition.schema import DECK_SIZES
from greenroom.server.api.messages.fields import RequestBody
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.extensions.rockening import messages as m
from greenroom.server.extensions.rockening.collection import browse, deck, editing
from greenroom.server.extensions.rockening.routes.dependencies import (
    Id,
    IdempotencyKey,
    OwnCollection,
    PathId,
)

router = APIRouter(prefix="/api/rockening")


def _line(text: str) -> str:
    return " ".join(text.split())


def _tags(texts: list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(_line, texts))))


class MemberForm(RequestBody):
    name: str
    roles: list[str] = Field(default_factory=list, max_length=100)


class CardForm(RequestBody):
    band: str
    members: list[MemberForm] = Field(max_length=100)
    fights: int
    wins: int
    genres: list[str] = Field(default_factory=list, max_length=100)
    flavour: str = ""

    def checked(self) -> Band:
        members = tuple(Member(_line(m.name), _tags([*map(role_name, m.roles)])) for m in self.members)
        flavour = "\n".join(map(_line, self.flavour.splitlines())).strip()
        band = Band(_line(self.band), members, self.fights, self.wins, _tags(self.genres), flavour)
        if fault := fault_of(band):
            raise Refusal(ErrorCode.BAD_CARD, f"This card {fault}.")
        return band


class DeckChoice(RequestBody):
    cards: list[Id] = Field(max_length=1000)


class DeckPick(RequestBody):
    by: deck.Pick
    size: int = Field(20, ge=DECK_SIZES[0], le=DECK_SIZES[-1])
    show: browse.Show = "all"


@router.get("/cards")
async def find_cards(wanted: Annotated[browse.Search, Query()], mine: OwnCollection) -> m.CardPage:
    return await mine.read(browse.find, wanted)


@router.post("/cards")
async def make_card(body: CardForm, mine: OwnCollection, once: IdempotencyKey = None) -> m.OwnedCard:
    return await mine.write_once(once, m.OwnedCard, editing.make, body.checked())


@router.get("/cards/{card}")
async def get_card(card: PathId, mine: OwnCollection) -> m.CardStory:
    return await mine.read(browse.story, card)


@router.put("/cards/{card}")
async def edit_card(card: PathId, body: CardForm, mine: OwnCollection) -> m.OwnedCard:
    return await mine.write(editing.edit, card, body.checked())


@router.delete("/cards/{card}")
async def remove_card(card: PathId, mine: OwnCollection) -> m.Profile:
    await mine.write(editing.remove, card)
    return await mine.summary()


@router.put("/deck")
async def choose_deck(body: DeckChoice, mine: OwnCollection) -> m.Profile:
    await mine.write(deck.choose, body.cards)
    return await mine.summary()


@router.post("/deck/pick")
async def pick_deck(body: DeckPick, mine: OwnCollection) -> m.Profile:
    await mine.write(deck.choose, await mine.read(deck.best, body.by, body.size, browse.SHOWN[body.show]))
    return await mine.summary()


@router.put("/deck/{card}")
async def put_in_deck(card: PathId, mine: OwnCollection) -> m.Profile:
    await mine.write(deck.put, card, True)
    return await mine.summary()


@router.delete("/deck/{card}")
async def take_from_deck(card: PathId, mine: OwnCollection) -> m.Profile:
    await mine.write(deck.put, card, False)
    return await mine.summary()


@router.post("/top-up")
async def top_up(mine: OwnCollection) -> m.Profile:
    """Starter cards, as many as the collection is short of 20."""
    await mine.write(deck.top_up)
    return await mine.summary()
