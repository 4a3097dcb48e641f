"""An edition in lines of text."""

from collections.abc import Sequence
from dataclasses import asdict

from greenroom.games.band_manager.edition.schema import SUITS, Crew, Edition, Pile


def summary(edition: Edition) -> list[str]:
    piles = (edition.passion, *edition.career, *edition.fans)
    rewards = ", ".join(f"{reward.suit} {reward.value}" for reward in edition.quick_game)
    crew = _crew(edition.crew) if edition.crew else []
    return [
        f"Fans to win: {edition.fans_to_win}. Hand limit: {edition.hand_limit}.",
        "",
        *_grid(edition),
        "",
        *_cards(edition),
        "",
        f"Career deck: {_count(edition.career)} cards.",
        f"Fan deck: {_count(edition.fans)} cards, worth {sum(p.value * p.count for p in edition.fans)} fans.",
        f"Quick game: {rewards or 'none'}.",
        f"NSFW cards: {sum(len(pile.nsfw) for pile in piles) or 'none'}.",
        "Entourage:" if crew else "Entourage: none.",
        *crew,
    ]


def _crew(crew: Crew) -> list[str]:
    names = asdict(crew.names) if crew.names else {}
    called = [f"  The {role.replace('_', ' ')} is called {name}." for role, name in names.items() if name]
    return [*(f"  {name} = {figure}" for name, figure in crew.figures().items()), *called]


def _grid(edition: Edition) -> list[str]:
    rows = [("Slot pays", *SUITS, "fan column")]
    for level, row in reversed(list(enumerate(reversed(edition.grid), 1))):
        rows.append((f"Level {level}", *row, "null" if level > 1 else ""))
    return [f"{label:<11}" + "".join(f"{cell:<8}" for cell in cells).rstrip() for label, *cells in rows]


def _cards(edition: Edition) -> list[str]:
    kinds: dict[str, Sequence[Pile]] = {suit: [p for p in edition.career if p.suit == suit] for suit in SUITS}
    kinds |= {"fan": edition.fans, "passion": [edition.passion]}
    values = sorted({pile.value for piles in kinds.values() for pile in piles})
    rows: list[tuple[object, ...]] = [("Value", *values, "all")]
    for kind, piles in kinds.items():
        counts = {pile.value: pile.count for pile in piles}
        rows.append((kind, *(counts.get(value) or "-" for value in values), _count(piles)))
    return [f"{label:<8}" + "".join(f"{cell:>5}" for cell in cells) for label, *cells in rows]


def _count(piles: Sequence[Pile]) -> int:
    return sum(pile.count for pile in piles)
