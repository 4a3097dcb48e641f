"""What a table agrees on, and the decks that are brought to it."""

from dataclasses import dataclass

from greenroom.games.rockening.edition.cards import NAME_LIMIT, Band, fault_of
from greenroom.games.rockening.edition.schema import DECK_SIZES, HAND_LIMIT
from greenroom.games.rockening.edition.themes import Theme, chosen_genres, read_theme
from greenroom.kernel.options import Choice, table_option
from greenroom.kernel.parts import Data
from greenroom.kernel.text.plain import is_printable

THEME_LIMIT = 100
GENRES_LIMIT = 2000
ID_LIMIT = 200
MOST_ROUNDS = 1000
MOST_PLAYOFFS = 1000

_SIZES = ("Solo act", "Duo", "Trio", "Up to four", "Up to five")


@dataclass(frozen=True, slots=True, kw_only=True)
class DeckCard(Band):
    """A card as a caller brings it. The match gives an id to one that has none."""

    id: str | None = None
    standard: bool = False
    photo: str | None = None


@dataclass(frozen=True, slots=True)
class Agreed(Data):
    """The options that everybody knows."""

    theme: str = table_option(
        "", "Theme", "The kind of band to build, such as a wedding band or a folk trio. Empty for any kind."
    )
    band_size: int = table_option(
        HAND_LIMIT,
        "Band limit",
        "The most members that a band may have.",
        tuple(Choice(size, label) for size, label in enumerate(_SIZES, 1)),
    )
    round_limit: int = table_option(
        20, "Round limit", "Deadline falls by itself after this many rounds, if nobody has called it."
    )
    playoff_limit: int = table_option(
        10, "Playoff limit", "Bands that are still tied after this many playoffs share the win."
    )
    theme_genres: str = table_option(
        "",
        "Theme’s genres",
        "Such as “disco, soul, -metal”, or “none”. Empty for those that the theme suggests.",
        refines="theme",
    )

    def read_theme(self) -> Theme:
        return read_theme(self.theme, self.theme_genres)


@dataclass(frozen=True, slots=True)
class Options(Agreed):
    decks: tuple[tuple[DeckCard, ...] | None, ...] | None = None
    """One for each seat. None stands for a starter deck."""

    def __post_init__(self) -> None:
        # The codec turns a ValueError into the caller's error.
        if len(self.theme) > THEME_LIMIT or not is_printable(self.theme):
            raise ValueError(f"theme: write at most {THEME_LIMIT} characters of plain text")
        _check_genres(self.theme_genres)
        if not 1 <= self.round_limit <= MOST_ROUNDS:
            raise ValueError(f"round_limit: choose 1 to {MOST_ROUNDS}, not {self.round_limit}")
        if not 0 <= self.playoff_limit <= MOST_PLAYOFFS:
            raise ValueError(f"playoff_limit: choose 0 to {MOST_PLAYOFFS}, not {self.playoff_limit}")
        ids: set[str] = set()
        for seat, deck in enumerate(self.decks or ()):
            if deck is not None:
                _check_deck(seat, deck, ids)

    def agreed(self) -> Agreed:
        theme, genres = self.theme.strip(), self.theme_genres.strip()
        return Agreed(theme, self.band_size, self.round_limit, self.playoff_limit, genres)


def _check_genres(genres: str) -> None:
    if len(genres) > GENRES_LIMIT or not is_printable(genres):
        raise ValueError(f"theme_genres: write at most {GENRES_LIMIT} characters of plain text")
    try:
        chosen_genres(genres)
    except ValueError as cause:
        raise ValueError(f"theme_genres: {cause}") from None


def _check_deck(seat: int, deck: tuple[DeckCard, ...], ids: set[str]) -> None:
    if len(deck) not in DECK_SIZES:
        raise ValueError(
            f"decks: a deck has {DECK_SIZES[0]} to {DECK_SIZES[-1]} cards; seat {seat}'s has {len(deck)}"
        )
    for number, card in enumerate(deck, 1):
        fault = fault_of(card) or _fault_of_labels(card, ids)
        if fault:
            raise ValueError(f"decks: seat {seat}, card {number}: {card.band[:NAME_LIMIT]!r} {fault}")
        if card.id is not None:
            ids.add(card.id)


def _fault_of_labels(card: DeckCard, ids: set[str]) -> str | None:
    for what, label in (("an id", card.id), ("a photo name", card.photo)):
        if label is not None and not (0 < len(label) <= ID_LIMIT and is_printable(label)):
            return f"has {what} that is not 1 to {ID_LIMIT} characters of plain text"
    if card.id in ids:
        return f"has the id {card.id!r}, as another card does. Give each copy its own, or leave ids out"
    return None
