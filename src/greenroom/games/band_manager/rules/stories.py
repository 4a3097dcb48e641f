"""Suggested backstories and band names. They follow from public cards, so they draw no chance."""

from collections.abc import Iterable, Sequence
from zlib import crc32

from greenroom.games.band_manager.rules.ruleset import Ruleset

STORY_LIMIT = 280
BAND_NAME_LIMIT = 40

_STORIES = (
    "It began with {0}. Then came {1}, and I have not had a proper job since.",
    "People ask why I do it. I say {0}. The truth is {1}.",
    "Two things got me out of my home town: {0} and {1}. The bus helped.",
    "My first album was about {0}. So were the next three. This one is about {1}.",
    "The doctor blamed {0}. My mother blames {1}. I just turn it up.",
    "One wet Tuesday I had nothing left but {0} and {1}. By Friday I had a gig.",
    "Chapter one of my memoir is called {0}. The lawyers cut chapter two, {1}.",
    "Take {0}, add {1}, and leave in a garage for six years. Here I am.",
)
_FIRST_WORDS = (
    *("Damp", "Electric", "Unpaid", "Velvet", "Reluctant", "Midnight", "Feral", "Secondhand"),
    *("Cosmic", "Overdue", "Municipal", "Haunted", "Lukewarm", "Sideways", "Atomic", "Apologetic"),
)
_SECOND_WORDS = (
    *("Lodgers", "Herons", "Spatulas", "Uncles", "Bollards", "Moths", "Invoices", "Ferrets"),
    *("Lifeguards", "Crumpets", "Escalators", "Dentists", "Gherkins", "Pylons", "Alibis", "Otters"),
    "Thermostats",
)


def _number(names: Iterable[str]) -> int:
    return crc32(" ".join(sorted(names)).encode())


def backstories(ruleset: Ruleset, passion: Sequence[str], *, nsfw: bool) -> tuple[str, ...]:
    """Every suggestion for those passion cards, the default first."""
    titles = [f"“{ruleset.card(card, nsfw=nsfw).title}”" for card in passion]
    start = _number(passion) % len(_STORIES)
    return tuple(story.format(*titles) for story in _STORIES[start:] + _STORIES[:start])


def band_name(cards: Iterable[str]) -> str:
    number = _number(cards)
    return f"The {_FIRST_WORDS[number % len(_FIRST_WORDS)]} {_SECOND_WORDS[number % len(_SECOND_WORDS)]}"
