"""Band names, pitches and verdicts."""

from collections.abc import Sequence
from random import Random

from greenroom.games.rockening.bots.evaluator import Evaluator, plays
from greenroom.games.rockening.edition.cards import NAME_LIMIT
from greenroom.games.rockening.edition.roles import CORE_ROLES, role_of
from greenroom.games.rockening.edition.themes import words_of
from greenroom.games.rockening.rules.terms import PITCH_LIMIT, REASON_LIMIT, Part
from greenroom.kernel.text.english import capital, listed

_NAMES = (
    "{one} {two}",
    "The {one} {two} Experience",
    "{star} and the {one} Section",
    "{one} {two} Revival",
    "Return of the {one}",
    "The {one} Incident",
    "{star}'s {one} Machine",
    "{one} vs. {two}",
)
_OPENINGS = (
    "{star} on {role}. We could stop there.",
    "We lured {star} away from {band} with sandwiches.",
    "You loved {star} in {band}. Now with supervision.",
    "{star} has agreed to be on {role}, and to be on time.",
    "Everything {band} got wrong, {star} gets right here.",
    "Picture it: the lights drop, and there is {star} on {role}.",
)
_RECORDS = (
    "Fights behind us: {fights}. Wins: {wins}. Regrets: none.",
    "Our fight count is {fights}, and we remember most of it.",
    "We own a van.",
    "We have rehearsed, in the sense of having met.",
)
_THEMED = (
    "You asked for “{theme}”, and we took it personally.",
    "“{theme}” is what it says on our van.",
    "Look up “{theme}” and you will find our photo.",
)
_CLOSINGS = (
    "Vote now and say you saw us first.",
    "The T-shirts are already printed.",
    "Do the right thing.",
    "Earplugs are on sale at the door.",
    "Our mothers are watching.",
    "No refunds.",
)


def _member(part: Part) -> str:
    return part.card.members[part.member].name


def band_name(parts: Sequence[Part], rng: Random) -> str:
    """Made from the names of the bands that its members came from."""
    words = [word.strip(",") for part in parts for word in part.card.band.split() if words_of(word)]
    one, two = rng.sample(words if len(words) > 1 else [*words, "Super", "Deluxe"], 2)
    star = _member(rng.choice(parts)).split()[0]
    return rng.choice(_NAMES).format(one=one, two=two, star=star)[:NAME_LIMIT].strip()


def pitch(evaluator: Evaluator, parts: Sequence[Part], rng: Random) -> str:
    star = rng.choice([part for part in parts if plays(part)] or parts)
    on_theme = any(evaluator.traits(part.card).fit > 0 for part in parts)
    lines = " ".join(map(rng.choice, (_OPENINGS, _THEMED if on_theme else _RECORDS, _CLOSINGS)))
    return lines.format(
        star=_member(star),
        role=star.role,
        band=star.card.band,
        theme=evaluator.theme.text,
        fights=sum(part.card.fights for part in parts),
        wins=sum(part.card.wins for part in parts),
    )[:PITCH_LIMIT]


def verdict(evaluator: Evaluator, parts: Sequence[Part]) -> str:
    """A bot's comment on a band, built only from facts on its cards."""
    roles = list(dict.fromkeys(role_of(part.role) for part in parts if plays(part)))
    core = [role for role in CORE_ROLES if role in roles]
    points = []
    if core or roles:
        points.append(f"it has {listed(core or roles[:2])} covered")
    if fitting := sum(evaluator.traits(part.card).fit > 0 for part in parts):
        points.append(f"{fitting} of its {len(parts)} fit the theme" if fitting > 1 else "one fits the theme")
    star = max(parts, key=lambda part: (part.card.wins, part.card.fights))
    if star.card.wins:
        points.append(f"{_member(star)} has won {star.card.wins} of {star.card.fights} fights")
    text = "; ".join(points) or "it turned up, which counts for something"
    return f"{capital(text)}."[:REASON_LIMIT]
