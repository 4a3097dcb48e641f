"""Refuses an edition that cannot be played, naming the place and the reason."""

from collections.abc import Sequence
from dataclasses import fields

from greenroom.games.band_manager.edition.schema import (
    PASSION_EACH,
    PLAYERS,
    SUITS,
    Crew,
    CrewNames,
    Edition,
    Pile,
)
from greenroom.kernel.editions.location import Location, at

MOST_LEVELS = 8
MOST_COPIES = 200
MOST_CARDS = 1000
"""In the career deck, and again in the fan deck."""
MOST_VALUE = 10
MOST_REWARDS = 20
MOST_STRENGTH = 20


def check(edition: Edition) -> None:
    at("name").check_title(edition.name)
    at("fans_to_win").check_range(edition.fans_to_win, 1, 1000)
    at("hand_limit").check_range(edition.hand_limit, 0, 100)
    at("passion").key("count").check_range(edition.passion.count, PASSION_EACH * PLAYERS[0], MOST_COPIES)
    _check_pile(at("passion"), edition.passion)
    _check_deck(
        at("career").in_words("the career deck"),
        edition.career,
        [f"{pile.suit} {pile.value}" for pile in edition.career],
    )
    _check_deck(
        at("fans").in_words("the fan deck"), edition.fans, [f"value {pile.value}" for pile in edition.fans]
    )
    if sum(pile.value * pile.count for pile in edition.fans) < edition.fans_to_win:
        raise at("fans").error(f"the whole deck is worth less than the {edition.fans_to_win} fans that win")
    _check_grid(edition)
    at("quick_game").check_count(edition.quick_game, "cards", 0, MOST_REWARDS)
    in_deck = {(pile.suit, pile.value) for pile in edition.career if pile.count}
    for index, reward in enumerate(edition.quick_game):
        if (reward.suit, reward.value) not in in_deck:
            place = at("quick_game").entry(index).in_words("the quick game")
            raise place.error(f"the career deck has no {reward.suit} {reward.value}")
    if edition.crew:
        _check_crew(edition.crew)


def _check_crew(crew: Crew) -> None:
    for name, figure in crew.figures().items():
        at("crew").key(name).check_range(figure, 1, MOST_STRENGTH)
    roles = [role.name for role in fields(CrewNames)]
    titles = [crew.title(role).casefold() for role in roles]
    for role, title in zip(roles, titles, strict=True):
        if name := getattr(crew.names, role, ""):
            place = at("crew").key("names").key(role).in_words(f"the {role.replace('_', ' ')}'s name")
            place.check_title(name)
            if titles.count(title) > 1:
                raise place.error(f"two of the crew are called {name}")


def _check_deck(deck: Location, piles: Sequence[Pile], names: list[str]) -> None:
    for index, (pile, name) in enumerate(zip(piles, names, strict=True)):
        _check_pile(deck.entry(index, name), pile)
        if name in names[:index]:
            raise deck.entry(index, name).error("this is listed twice")
    deck.part("the number of cards").check_range(sum(pile.count for pile in piles), 1, MOST_CARDS)


def _check_pile(place: Location, pile: Pile) -> None:
    place.key("value").check_range(pile.value, 0, MOST_VALUE)
    place.key("count").check_range(pile.count, 0, MOST_COPIES)
    for key, titles, most in (("titles", pile.titles, MOST_COPIES), ("nsfw", pile.nsfw, pile.count)):
        place.key(key).check_count(titles, "titles", 0, most)
        for index, title in enumerate(titles):
            place.within(key, index).part("a title").check_title(title)


def _check_grid(edition: Edition) -> None:
    at("grid").check_count(edition.grid, "levels", 1, MOST_LEVELS)
    first = at("grid").entry(len(edition.grid) - 1, "level 1").in_words("level 1")
    columns = [suit for suit, pays in zip(SUITS, edition.grid[-1], strict=True) if pays == "fan"]
    if not columns:
        raise first.error("this last row needs a fan slot, or no fan card can enter play")
    paying = (pile.suit in columns and pile.value and pile.count for pile in edition.career)
    if not edition.passion.value and not any(paying):
        raise first.error("every card that fits a fan slot here is worth 0, so no fan card can enter play")
