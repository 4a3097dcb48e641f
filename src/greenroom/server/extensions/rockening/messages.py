"""What the collection routes answer. Times are seconds since 1970."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from greenroom.decks import Column, Remedy
from greenroom.games.rockening.display.theme import ThemeReading
from greenroom.games.rockening.edition.cards import Band, Card
from greenroom.kernel.parts import Data
from greenroom.server.api.messages.fields import LegacyEncoding
from greenroom.server.extensions.rockening.options import CardsMode

Origin: TypeAlias = Literal["starter", "made", "imported", "bot"]
CardField: TypeAlias = Literal["band", "members", "fights", "wins", "genres", "flavour"]
PromiseStatus: TypeAlias = Literal["open", "kept", "forgiven"]


@dataclass(frozen=True, slots=True)
class Hold(Data):
    """An unfinished game for keeps, with those of the caller's cards that are in it."""

    table: str
    players: tuple[str, ...]
    started_at: float
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Profile(Data):
    name: str | None
    """The one last used at a table."""
    traded: bool
    link_saved: bool
    cards: int
    deck: int
    deck_warnings: tuple[str, ...]
    top_up: int
    """How many starter cards a top-up would add."""
    holds: tuple[Hold, ...]
    owed: int
    """Open promises made to the caller."""
    owing: int


@dataclass(frozen=True, slots=True)
class KeyCheck(Data):
    exists: bool
    """Whether the key opens a collection."""
    replaced: bool
    """Whether it did, until the server's owner issued another."""
    name: str | None
    cards: int


@dataclass(frozen=True, slots=True)
class OwnedCard(Data):
    card: Card
    in_deck: bool
    held_by: str | None
    """The table whose unfinished game holds it."""
    locked: str | None
    """Why it cannot be edited or removed, if so."""
    origin: Origin
    """How it was created."""
    received_from: str | None
    """Who traded it to the caller."""
    acquired_at: float


@dataclass(frozen=True, slots=True)
class CardPage(Data):
    total: int
    """How many cards match, on all pages."""
    cards: tuple[OwnedCard, ...]


@dataclass(frozen=True, slots=True)
class Handover(Data):
    at: float
    giver: str
    taker: str


@dataclass(frozen=True, slots=True)
class CardStory(Data):
    owned: OwnedCard
    created_at: float
    handovers: tuple[Handover, ...]
    """Oldest first."""


@dataclass(frozen=True, slots=True)
class LedgerEntry(Data):
    id: str
    text: str
    debtor: str
    creditor: str
    band: str
    """The card that it bought."""
    made_at: float
    status: PromiseStatus
    settled_at: float | None


@dataclass(frozen=True, slots=True)
class Ledger(Data):
    """Open promises first, then the newest."""

    owed: tuple[LedgerEntry, ...]
    """To the caller, who may settle them."""
    owing: tuple[LedgerEntry, ...]


@dataclass(frozen=True, slots=True)
class ImportCounts(Data):
    """A file's cards, by how they compare with the collection."""

    new: int
    matching: int
    """Those that would update a card."""
    unchanged: int
    uneditable: int
    """Those that differ from a card that cannot be edited, or that would leave it no valid card."""


@dataclass(frozen=True, slots=True)
class FieldChange(Data):
    field: CardField
    old: str
    new: str


@dataclass(frozen=True, slots=True)
class CardChange(Data):
    id: str
    band: str
    former_name: str | None
    """The file's name for the card, if it has been renamed since."""
    fields: tuple[FieldChange, ...]
    refusal: str | None
    """Why the card will stay as it is, if so."""


@dataclass(frozen=True, slots=True)
class ImportField(Data):
    name: str
    label: str


@dataclass(frozen=True, slots=True)
class ImportPreview(Data):
    unclear: tuple[str, ...]
    """Why a person must match `columns` to `fields` first. With any, there are no cards yet."""
    total: int
    counts: ImportCounts
    samples: tuple[Band, ...]
    warnings: tuple[str, ...]
    source: str
    columns: tuple[Column, ...]
    fields: tuple[ImportField, ...]
    encoding: str | None = None
    """The encoding in which the file was read, unless it is Unicode."""
    encoding_example: str | None = None
    """A word of the file in that encoding, quoted with its line."""
    changes: tuple[CardChange, ...] = ()
    """What an update would do to each card that differs."""
    update_samples: tuple[Band, ...] = ()
    """The first of the cards that an update would add or change, as they would then be."""
    remedies: tuple[Remedy, ...] = ()
    """Query parameters with which more of the file would be read."""


@dataclass(frozen=True, slots=True)
class ImportResult(Data):
    added: int
    updated: int
    unchanged: int
    uneditable: int
    in_deck: bool
    """Whether the added cards joined the deck, as they do if all fit."""
    encoding: LegacyEncoding = None


@dataclass(frozen=True, slots=True)
class PastImport(Data):
    id: str
    name: str
    """The file's, or empty."""
    at: float
    added: int
    """How many of the cards that it added are still to be undone."""
    updated: int


@dataclass(frozen=True, slots=True)
class ImportUndo(Data):
    """What undoing an import does. The cards that it leaves are given by name."""

    removed: int
    restored: int
    edited: tuple[str, ...]
    """Changed since. One that the import added stays, and one that it updated keeps the later changes."""
    traded: tuple[str, ...]
    held: tuple[str, ...]
    """In an unfinished game for keeps. Undoing the import again after that game deals with them."""
    deck: int
    """The deck's size afterwards."""


@dataclass(frozen=True, slots=True)
class SeatDeck(Data):
    size: int | None
    """None for an empty seat."""
    warnings: tuple[str, ...] = ()
    blockers: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class TableCards(Data):
    for_keeps: bool
    """In the lobby: for a player, if it started now; for anybody else, once people fill the open seats."""
    undecided: bool
    """Whether the stakes depend on who takes the open seats: people or bots."""
    cards: CardsMode
    summary: str
    """The stakes in plain words."""
    seats: tuple[SeatDeck, ...]
    """In the lobby only."""
    blockers: tuple[str, ...]
    """All that would stop the start, the seats' included."""
    holds: tuple[Hold, ...]
    """Other games that hold cards of the caller's."""
    cannot_trade: str | None
    """In the game, why the caller's seat may not offer or bid."""


@dataclass(frozen=True, slots=True)
class RoomCards(Data):
    asked: tuple[str, ...]
    """The people whose yes is needed for their table to play for keeps."""
    for_keeps: tuple[bool, ...]
    """For each table, if it started now."""
    blockers: tuple[str, ...]
    """What is wrong with the decks for a start."""
    deck: SeatDeck | None
    """The caller's, if they are playing."""
    holds: tuple[Hold, ...]
    """Other games that hold cards of the caller's."""


@dataclass(frozen=True, slots=True)
class ReadyThemes(Data):
    heading: str
    themes: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class TableTheme(Data):
    reading: ThemeReading
    cards: int
    """In all the decks together."""
    fitting: int
    exact: bool
    """False if a deck is still to be dealt, for which `fitting` takes the average."""
    few: bool
    genres: tuple[str, ...]
    """For the host: those on the cards, the commonest first."""
    ready: tuple[ReadyThemes, ...]


@dataclass(frozen=True, slots=True)
class ProfileListing(Data):
    id: str
    name: str | None
    cards: int
    traded: bool
    created_at: float


@dataclass(frozen=True, slots=True)
class IssuedKey(Data):
    key: str


SHAPES: dict[str, Any] = {
    shape.__name__: shape
    for shape in (
        Profile,
        KeyCheck,
        OwnedCard,
        CardPage,
        CardStory,
        Ledger,
        ImportPreview,
        ImportResult,
        PastImport,
        ImportUndo,
        TableCards,
        RoomCards,
        TableTheme,
        ProfileListing,
        IssuedKey,
    )
}
