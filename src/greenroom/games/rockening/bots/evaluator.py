"""The common measure of a band, by which every bot builds and trades, and from which it starts to vote."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache, partial
from itertools import product, starmap
from operator import itemgetter
from typing import NamedTuple, TypeAlias, TypeVar

from greenroom.games.rockening.edition.cards import Band, Card, Member
from greenroom.games.rockening.edition.roles import CORE_ROLES, readings, role_of, roles_of
from greenroom.games.rockening.edition.schema import HAND_LIMIT
from greenroom.games.rockening.edition.themes import Theme, genres_of
from greenroom.games.rockening.edition.themes.sizes import size_named
from greenroom.games.rockening.rules.options import Agreed
from greenroom.games.rockening.rules.phases.line_up import usual_role
from greenroom.games.rockening.rules.ruleset import Ruleset
from greenroom.games.rockening.rules.terms import Part
from greenroom.kernel.rules import cached_per_ruleset

B = TypeVar("B", bound=Band)
_Casting: TypeAlias = tuple[Card, int, str]
"""The fields of a `Part`, which costs more to make."""

CORE = 10.0
EXTRA = 6.0
STAND_IN = 3.0
"""For a core role that is not on the member's card."""
RULED_OUT = -5.0
"""For a role that the theme rules out, as "no drums" does."""
FIT = 4.0
RECORD = 10.0
EXPERIENCE = 4.0
VETERAN = 40
"""The fights that earn all of the points for experience."""


class Traits(NamedTuple):
    fit: float
    merit: float
    """What a card adds whoever plays from it: fit and track record."""
    core: tuple[int, ...]
    """The core roles that its members play, each as a bit."""
    has_extra: bool


def _ruled_out(theme: Theme) -> frozenset[str]:
    return frozenset(map(role_of, theme.unwanted.roles))


def experience(band: Band) -> float:
    return EXPERIENCE * min(band.fights, VETERAN) / VETERAN


def success(band: Band) -> float:
    # The four fights added keep one lucky win from looking like a perfect record.
    return RECORD * band.wins / (band.fights + 4)


def _traits(theme: Theme, band: Band) -> Traits:
    roles = {role for member in band.members for role in roles_of(member)} - _ruled_out(theme)
    fit = FIT * theme.fit(band)
    record = success(band) + experience(band)
    core = tuple(1 << place for place, role in enumerate(CORE_ROLES) if role in roles)
    return Traits(fit, fit + record, core, not roles.issubset(CORE_ROLES))


def price(band: Band) -> float:
    """What a card is worth to a collector, whatever this game needs."""
    _, merit, core, has_extra = _traits(Theme(), band)
    return merit + 0.2 * band.fights + (CORE if core else EXTRA * has_extra) / 4


class Filled(NamedTuple):
    """A part as the bots understand it."""

    part: Part
    role: str
    plays: bool
    """Whether the role is on the member's card."""
    points: float
    """What it adds to the band's balance. A role counts once, however many members play it."""

    @property
    def member(self) -> Member:
        return self.part.card.members[self.part.member]


def balance(filled: Iterable[Filled]) -> float:
    return sum([one.points for one in filled])


def played_roles(filled: Iterable[Filled]) -> list[str]:
    """Those that are filled by somebody who plays them."""
    return list(dict.fromkeys(one.role for one in filled if one.plays))


class Gap(NamedTuple):
    """What a band needs to be balanced: any `places` of these core roles."""

    roles: tuple[str, ...]
    places: int


class Evaluator:
    """Rates cards and bands for one theme, and caches what it has found about each card."""

    def __init__(self, ruleset: Ruleset, options: Agreed, cards_kept: int = 8192) -> None:
        self.ruleset, self.options, self.theme = ruleset, options, options.read_theme()
        self.ruled_out = _ruled_out(self.theme)
        self.core_roles = tuple(role for role in CORE_ROLES if role not in self.ruled_out)
        self.size = min(options.band_size, size_named(options.theme) or HAND_LIMIT)
        self.traits = lru_cache(cards_kept)(partial(_traits, self.theme))
        self.price = lru_cache(cards_kept)(price)

    @property
    def genres(self) -> frozenset[str]:
        """Those of the edition's cards."""
        return _genres(self.ruleset)

    @cached_property
    def any_card_fits(self) -> bool:
        return any(self.theme.fit(band) > 0 for band in self.ruleset.edition.bands)

    def gap(self, played: Sequence[str], members: int = HAND_LIMIT) -> Gap:
        """A band needs no more roles than it has members, or than the theme or the band limit gives it."""
        missing = tuple(role for role in self.core_roles if role not in played)
        places = min(self.size, members, len(self.core_roles)) - (len(self.core_roles) - len(missing))
        return Gap(missing, places) if places > 0 else Gap((), 0)

    def _points(self, role: str, plays: bool) -> float:
        if role in self.ruled_out:
            return RULED_OUT
        return (CORE if plays else STAND_IN) if role in CORE_ROLES else EXTRA * plays

    def understand(self, parts: Iterable[Part]) -> tuple[Filled, ...]:
        """The roles that those parts fill. Words that allow several are read as suits the band best."""
        best: dict[frozenset[tuple[str, float]], tuple[Filled, ...]] = {frozenset(): ()}
        for part in parts:
            member = part.card.members[part.member]
            own, before, best = roles_of(member), best, {}
            # Five parts leave one of any five roles free, so the core roles and five others are enough.
            roles = sorted(readings(member, part.role), key=lambda role: role not in CORE_ROLES)
            for (taken, filled), role in product(before.items(), roles[: len(CORE_ROLES) + HAND_LIMIT]):
                points, had = self._points(role, role in own), dict(taken)
                gain = max(0.0, points - had[role]) if role in had else points
                key = frozenset((had | {role: had.get(role, 0.0) + gain}).items())
                best.setdefault(key, (*filled, Filled(part, role, role in own, gain)))
        return max(best.values(), key=balance)

    def best_parts(self, cards: Sequence[Card], settled: Sequence[Part] = ()) -> tuple[Part, ...]:
        """A part from every card that has none among the settled ones, for the best balance."""
        cast = {part.card.id for part in settled}
        # A set of roles is a number, with a bit for each.
        bits = {one.role: 1 << place for place, one in enumerate(self.understand(settled))}
        best: dict[int, tuple[float, tuple[_Casting, ...]]] = {sum(bits.values()): (0.0, ())}
        for card in cards:
            if card.id not in cast:
                options = [
                    (bits.setdefault(role, 1 << len(settled) + len(bits)), points, ((card, member, text),))
                    for role, (points, member, text) in self._options(card).items()
                ]
                before, best = best, {}
                for filled, (value, castings) in before.items():
                    for bit, points, casting in options:
                        key, total = filled | bit, value if filled & bit else value + points
                        if key not in best or total > best[key][0]:
                            best[key] = total, castings + casting
        return (*settled, *starmap(Part, max(best.values(), key=itemgetter(0))[1]))

    def _options(self, card: Card) -> dict[str, tuple[float, int, str]]:
        """The points, member and words for each role. Three beyond the core are enough, and keep it quick."""
        options: dict[str, tuple[float, int, str]] = {}
        others = 0
        for place, member in enumerate(card.members):
            for text in member.roles:
                role = role_of(text)
                if role not in options and (role in CORE_ROLES or (others := others + 1) <= 3):
                    options[role] = self._points(role, True), place, text
        if not options:
            options[""] = 0.0, 0, usual_role(card, 0)
        for role in CORE_ROLES:
            if role not in options:
                options[role] = self._points(role, False), 0, role
        return options

    def appeal(self, parts: Sequence[Part]) -> float:
        """The band's score by the common measure."""
        return round(
            sum([self.traits(part.card).merit for part in parts]) + balance(self.understand(parts)), 6
        )

    def best_few(self, cards: Sequence[B], size: int, per_fight: float = 0.0) -> tuple[float, tuple[B, ...]]:
        """The cards that make the best band of at most that size, and about what it is worth."""
        rated = [(card, (its := self.traits(card)), its.merit + per_fight * card.fights) for card in cards]
        # If no card does harm, the best band is a full one, and those that cannot be filled are dropped.
        full = min(size, len(cards)) if all(merit >= 0 for _, _, merit in rated) else 0
        best: dict[tuple[int, int], tuple[float, tuple[B, ...]]] = {(0, 0): (0.0, ())}
        for least, (card, (_, _, core, has_extra), merit) in enumerate(rated, full - len(cards) + 1):
            before, best = best, {key: found for key, found in best.items() if key[1] >= least}
            ways = [*[(role, CORE) for role in core], (0, EXTRA * has_extra)]
            for (filled, count), (value, chosen) in before.items():
                if count < size:
                    for role, points in ways:
                        if not filled & role:
                            key, total = (filled | role, count + 1), value + merit + points
                            if key not in best or total > best[key][0]:
                                best[key] = total, (*chosen, card)
        return max(best.values(), key=lambda found: (found[0], len(found[1])))

    def best_band(self, cards: Sequence[B]) -> tuple[B, ...]:
        """The cards that `best_few` chooses within the band limit."""
        if len(cards) <= self.options.band_size and all(self.traits(card).merit >= 0 for card in cards):
            return tuple(cards)
        return self.best_few(cards, self.options.band_size)[1]


@cached_per_ruleset(maxsize=1)
def _genres(ruleset: Ruleset) -> frozenset[str]:
    return frozenset(genre for band in ruleset.edition.bands for genre in genres_of(band))


@cached_per_ruleset(maxsize=16)
def evaluator_for(ruleset: Ruleset, options: Agreed) -> Evaluator:
    return Evaluator(ruleset, options)
