"""An edition in lines of text."""

from collections import Counter
from statistics import median

from greenroom.games.rockening.edition.checks import best_fives
from greenroom.games.rockening.edition.roles import CORE_ROLES, role_of
from greenroom.games.rockening.edition.schema import Edition


def summary(edition: Edition) -> list[str]:
    bands, starter = edition.bands, edition.starter
    totals = [total for total in best_fives(edition) if starter.allows(total)]
    roles = Counter(role for band in bands for role in {role_of(r) for m in band.members for r in m.roles})
    lines = [
        f"Bands: {len(bands)}.",
        f"Fights: {_spread([band.fights for band in bands])}.",
        f"Members: {_spread([len(band.members) for band in bands])}.",
        f"Bands with each role: {', '.join(f'{role} {roles[role]}' for role in CORE_ROLES)}.",
        f"Genres: {len({genre.casefold() for band in bands for genre in band.genres})}.",
        "",
        f"Deadline: {edition.deadline} fights in hand.",
        f"Starter deck: {starter.cards} cards. Fights of its best five, in trial deals: {_spread(totals)}.",
    ]
    if median(totals) < edition.deadline:
        lines.append("Most starter decks cannot reach Deadline, so games will often run to the round limit.")
    return lines


def _spread(figures: list[int]) -> str:
    return f"{min(figures)} to {max(figures)}, median {median(figures):g}"
