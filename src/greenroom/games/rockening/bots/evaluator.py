"""The score of a band, by which the bots build, trade and vote."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple, TypeVar

from greenroom.games.rockening.edition.cards import Band, Card
from greenroom.games.rockening.edition.roles import CORE_ROLES, role_of
from greenroom.games.rockening.edition.themes import Theme
from greenroom.games.rockening.rules.options import Agreed
from greenroom.games.rockening.rules.phases.line_up import usual_role
from greenroom.games.rockening.rules.ruleset import Ruleset
from greenroom.games.rockening.rules.terms import Part
from greenroom.kernel.rules import cached_per_ruleset

B = TypeVar("B", bound=Band)

CORE = 10.0
EXTRA = 6.0
STAND_IN = 3.0
"""For a core role that is not on the member's card."""
FIT = 8.0
RECORD = 10.0
EXPERIENCE = 4.0
VETERAN = 40
"""The fights that earn all of the points for experience."""

CRITERIA = (
    "Balance: vocals, guitar, bass and drums, each from somebody who plays it, then any other role once.",
    "The theme: cards whose genres fit it, or whose names, roles or flavour lines use its words.",
    "Track record: each card's share of wins, and how many fights it has entered.",
    "Bots take no notice of a band's name, its pitch or whose it is.",
)


class Traits(NamedTuple):
    fit: float
    merit: float
    """What a card adds whoever plays from it: fit and track record."""
    core: tuple[int, ...]
    """The core roles that its members play, each as a bit."""
    has_extra: bool


def _traits(theme: Theme, band: Band) -> Traits:
    roles = {role_of(role) for member in band.members for role in member.roles} - {""}
    fit = FIT * theme.fit(band)
    # The four fights added keep one lucky win from looking like a perfect record.
    record = RECORD * band.wins / (band.fights + 4) + EXPERIENCE * min(band.fights, VETERAN) / VETERAN
    core = tuple(1 << place for place, role in enumerate(CORE_ROLES) if role in roles)
    return Traits(fit, fit + record, core, not roles.issubset(CORE_ROLES))


def price(band: Band) -> float:
    """What a card is worth to a collector, whatever this game needs."""
    _, merit, core, has_extra = _traits(Theme(), band)
    return merit + 0.2 * band.fights + (CORE if core else EXTRA * has_extra) / 4


def plays(part: Part) -> bool:
    return role_of(part.role) in map(role_of, part.card.members[part.member].roles)


class Evaluator:
    """Rates cards and bands for one theme, and caches what it has found about each card."""

    def __init__(self, ruleset: Ruleset, options: Agreed) -> None:
        self.ruleset, self.options, self.theme = ruleset, options, options.read_theme()
        self.traits = lru_cache(maxsize=8192)(partial(_traits, self.theme))
        self.price = lru_cache(maxsize=8192)(price)

    def appeal(self, parts: Iterable[Part]) -> float:
        """The band's score. A role counts once, however many members play it."""
        total = 0.0
        roles: dict[str, float] = {}
        for part in parts:
            total += self.traits(part.card).merit
            role = role_of(part.role)
            points = (CORE if plays(part) else STAND_IN) if role in CORE_ROLES else EXTRA * plays(part)
            roles[role] = max(points, roles.get(role, 0.0))
        return round(total + sum(roles.values()), 6)

    def best_few(self, cards: Sequence[B], size: int, per_fight: float = 0.0) -> tuple[float, tuple[B, ...]]:
        """The cards that make the best band of at most that size, and about what it is worth."""
        best: dict[tuple[int, int], tuple[float, tuple[B, ...]]] = {(0, 0): (0.0, ())}
        for card in cards:
            _, merit, core, has_extra = self.traits(card)
            merit += per_fight * card.fights
            for (filled, count), (value, chosen) in list(best.items()):
                if count < size:
                    ways = [(filled | role, CORE) for role in core if not filled & role]
                    for roles, points in (*ways, (filled, EXTRA * has_extra)):
                        key, total = (roles, count + 1), value + merit + points
                        if key not in best or total > best[key][0]:
                            best[key] = total, (*chosen, card)
        return max(best.values(), key=lambda found: (found[0], len(found[1])))


@cached_per_ruleset(maxsize=16)
def evaluator_for(ruleset: Ruleset, options: Agreed) -> Evaluator:
    return Evaluator(ruleset, options)


def best_parts(cards: Sequence[Card], settled: Sequence[Part] = ()) -> tuple[Part, ...]:
    """A part from every card that has none among the settled ones, for the best balance."""
    cast = {part.card.id for part in settled}
    start = frozenset(role_of(part.role) for part in settled)
    best: dict[frozenset[str], tuple[float, tuple[Part, ...]]] = {start: (0.0, tuple(settled))}
    for card in cards:
        if card.id not in cast:
            before, best, options = best, {}, _options(card)
            for filled, (value, parts) in before.items():
                for role, (points, part) in options.items():
                    key, total = filled | {role}, value + (0.0 if role in filled else points)
                    if key not in best or total > best[key][0]:
                        best[key] = total, (*parts, part)
    return max(best.values(), key=lambda found: found[0])[1]


def _options(card: Card) -> dict[str, tuple[float, Part]]:
    """By role. A card's first few other roles are enough, and keep a crowded one from slowing the search."""
    options: dict[str, tuple[float, Part]] = {}
    for place, member in enumerate(card.members):
        for text in member.roles:
            role = role_of(text)
            if role in CORE_ROLES or len(options.keys() - CORE_ROLES) < 3:
                options.setdefault(role, (CORE if role in CORE_ROLES else EXTRA, Part(card, place, text)))
    if not options:
        options[""] = 0.0, Part(card, 0, usual_role(card, 0))
    for role in CORE_ROLES:
        options.setdefault(role, (STAND_IN, Part(card, 0, role)))
    return options
