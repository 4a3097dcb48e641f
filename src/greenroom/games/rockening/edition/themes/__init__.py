"""Reads a theme as genres for and against, and says how well a card fits it."""

from greenroom.games.rockening.edition.themes.genres import genres_of
from greenroom.games.rockening.edition.themes.reader import chosen_genres, read_theme
from greenroom.games.rockening.edition.themes.spelling import words_of
from greenroom.games.rockening.edition.themes.theme import Theme
from greenroom.games.rockening.edition.themes.vocabulary import ready_themes

__all__ = ["Theme", "chosen_genres", "genres_of", "read_theme", "ready_themes", "words_of"]
