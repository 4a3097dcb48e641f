"""What a game supplies. Everything else in Greenroom knows a game only through this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial, wraps
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Concatenate, Generic, ParamSpec, TypeAlias, TypeVar

from greenroom.kernel.chance import Chance
from greenroom.kernel.errors import GreenroomError
from greenroom.kernel.hooks.encoder import Encoder
from greenroom.kernel.hooks.expert import Expert
from greenroom.kernel.hooks.features import Features
from greenroom.kernel.hooks.lessons import Chapter
from greenroom.kernel.hooks.orders import StandingOrders
from greenroom.kernel.hooks.talk import Talk
from greenroom.kernel.measures import Measures
from greenroom.kernel.numbers import whole
from greenroom.kernel.options import Choice
from greenroom.kernel.parts import Action, Advice, Data, Event, Move, State, View
from greenroom.kernel.seats import Placing, places_by
from greenroom.kernel.text.english import listed

E = TypeVar("E", bound=Data)
O = TypeVar("O", bound=Data)  # noqa: E741
S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)
R = TypeVar("R", bound="BaseRuleset[Any]")
P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Shapes:
    """A game's JSON types. `action` and `event` are unions."""

    edition: Any
    options: Any
    action: Any
    event: Any
    view: Any
    preview: Any
    components: Any
    order: Any = None
    """A union too, for a game that has standing orders."""


class Rules(ABC, Generic[E, O, S, V]):
    name: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    credit: ClassVar[str]
    how_to_play: ClassVar[str] = ""
    """The rules in a few plain sentences, for a game that has no screens of its own to teach them."""
    players: ClassVar[range]
    score_unit: ClassVar[str] = "point"
    shapes: ClassVar[Shapes]
    standard_edition: ClassVar[Path]
    expert: ClassVar[type[Expert[Any]] | None] = None
    legend: ClassVar[type[Expert[Any]] | None] = None
    measures: ClassVar[type[Measures[Any]]] = Measures
    features: ClassVar[type[Features[Any]] | None] = None
    encoder: ClassVar[type[Encoder[Any, Any]] | None] = None
    orders: ClassVar[type[StandingOrders[Any]] | None] = None
    talk: ClassVar[type[Talk[Any]] | None] = None
    styles: ClassVar[Mapping[str, str]] = {}
    """How each character plays this game, in a line for the lobby."""
    ratings: ClassVar[Mapping[str, int]] = {}
    """Each level's fixed rating, the weakest first. A game against any other level is unrated."""
    latest: ClassVar[int] = 1
    """The newest rules version. Raise it for a fix that would change how an old record plays out."""
    bots_version: ClassVar[int] = 1
    """Raise it when bots stop playing a seed as they did in the last release. The lab then says so."""

    def __init__(self, edition: E, version: int) -> None:
        """Raises `BadEdition` for components that cannot be played."""
        self.edition = edition
        self.version = version

    @property
    def player_counts(self) -> range:
        """Those of `players` for which the edition has components."""
        return self.players

    def option_choices(self) -> Mapping[str, tuple[Choice, ...]]:
        """By table option, the choices that the edition has, under its own names for them."""
        return {}

    def lacking_options(self) -> tuple[str, ...]:
        """The switches that must stay off, as the edition has no components for them."""
        return ()

    def picture(self) -> dict[str, Any]:
        """A few kilobytes of JSON at most, from which the page draws the edition at set-up."""
        return {}

    @abstractmethod
    def set_up(self, players: int, options: O, chance: Chance, events: list[Event]) -> S: ...

    @abstractmethod
    def actors(self, state: S) -> tuple[int, ...]:
        """The seats waited for, in the order to ask them. Empty only once the game is over."""

    @abstractmethod
    def legal(self, state: S, seat: int) -> Sequence[Action]:
        """Never asked once the game is over. The answer must not change when the state does."""

    @abstractmethod
    def apply(self, state: S, seat: int, action: Action, chance: Chance, events: list[Event]) -> None:
        """Play one action, or raise `IllegalMove` before anything has changed or been drawn."""

    @abstractmethod
    def scores(self, state: S) -> tuple[int, ...]: ...

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V: ...

    @abstractmethod
    def imagine(self, view: V, chance: Chance) -> S:
        """A state in which the view's seat has this view, with all else sampled."""

    @abstractmethod
    def strategies(self, character: str | None = None) -> Mapping[str, Callable[[V, Random], Advice]]:
        """The bots between `random` and `expert`, weakest first, in that character's style.

        One may be asked when its seat is not waited for.
        """

    @abstractmethod
    def preview(self, view: V) -> Data:
        """What the page shows beyond the view: consequences and suggestions, from the view alone."""

    def previewer(self) -> Callable[[V], Data]:
        """`preview` for the views of one table, which may reuse the parts that have not changed."""
        return self.preview

    @abstractmethod
    def components(self, view: V) -> Data:
        """What the page needs to draw this match and is fetched once: titles, boards, tracks."""

    def lessons(self) -> Sequence[Chapter[V]]:
        """The scripted chapters, the basic ones first. They are only asked of the standard edition."""
        return ()

    def summary(self) -> list[str]:
        """The edition in lines of text, for its writer to compare with the box."""
        return []

    @classmethod
    def searchers(cls) -> Mapping[str, type[Expert[Any]]]:
        """The levels that take a budget, weakest first."""
        return {level: kind for level, kind in (("expert", cls.expert), ("legend", cls.legend)) if kind}

    def strategy(self, level: str, budget: float, character: str | None) -> Callable[[V, Random], Advice]:
        """How any level but `random` plays as that character. With None, a game may choose one by seat."""
        if kind := self.searchers().get(level):
            return partial(kind(self, character).advise, budget=budget)
        return self.strategies(character)[level]

    @classmethod
    def judge_kind(cls) -> type[Expert[Any]] | None:
        """The strongest searcher. Hints and reviews both come from it."""
        return cls.legend or cls.expert

    def judge(self) -> Expert[Any] | None:
        """That searcher, as no character."""
        kind = self.judge_kind()
        return kind(self) if kind else None

    def stand_in(self, view: V, rng: Random) -> Move:
        """A bot's move for an absent person. It must give away nothing that outlives the game."""
        return self.strategies()["casual"](view, rng).move

    def default_move(self, view: V, rng: Random) -> Move:
        """The move when time runs out: a harmless one where there is one, and else a stand-in's."""
        return self.stand_in(view, rng)

    def placings(self, state: S) -> Sequence[Placing]:
        """How each seat of a finished match did. Override it for tie-breaks below the winners'."""
        scores = self.scores(state)
        places = places_by([(1, 0) if seat in state.winners else (0, it) for seat, it in enumerate(scores)])
        return list(map(Placing, places, scores))

    def gig_table(self, chance: Chance) -> tuple[int, Mapping[str, object]]:
        """The number of players and the table options of a daily gig. The chance is that day's."""
        return min(self.players, key=lambda count: abs(count - 4)), {}

    def clock_factor(self, state: S) -> float:
        """How many times the clock's usual allowance this step takes, such as one with a lot to type."""
        return 1.0

    def show_time(self, view: V) -> float:
        """Seconds for which people should see what has just happened, before a bot in that seat moves on."""
        return 0.0

    def shows_secret(self, before: S, after: S, actions: Move) -> bool:
        """Whether the move showed anybody something hidden, after which it cannot be taken back."""
        return True

    def relies_on_memory(self, view: V) -> bool:
        """Whether players must remember what was once in sight, so nobody may look back until the end."""
        return False

    def fits(self, view: V) -> bool:
        """Whether a match with these components could have that view."""
        return True

    def open_to_bots(self, view: V) -> Sequence[Action]:
        """The legal actions that the `random` bot picks from. Never empty for a seat that is waited for."""
        return view.legal

    def bot_waits_for(self, view: V) -> tuple[int, ...]:
        """The seats whose answers a bot in the view's seat hears first, at a live table."""
        return ()

    def published(self, record: dict[str, Any]) -> dict[str, Any]:
        """The record as anybody may have it after the game. It replays to the same result."""
        return record


AnyRules: TypeAlias = Rules[Any, Any, Any, Any]


def rules_version(kind: type[AnyRules], asked: object) -> int:
    """The version that was asked for, or the latest for None."""
    version = kind.latest if asked is None else whole(asked)
    if version is None or not 1 <= version <= kind.latest:
        known = listed(map(str, range(1, kind.latest + 1)))
        raise GreenroomError(f"{kind.title} has no rules version {asked!r}. It has {known}.")
    return version


class BaseRuleset(Generic[E]):
    """An edition and a rules version, for the code of a game that is split into plain functions.

    A `Rules` object makes one. Its states hold it as `state.ruleset`, and whatever starts from a view is
    handed it. It owns the tables and caches that depend on the edition, so two versions never share one.
    """

    def __init__(self, edition: E, version: int) -> None:
        self.edition = edition
        self.version = version
        self.caches: dict[object, Callable[..., Any]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        # Tables and caches are left out of a pickle, and built again from these two.
        return type(self), (self.edition, self.version)

    def __repr__(self) -> str:
        return f"<Ruleset version {self.version}>"


def cached_per_ruleset(
    maxsize: int,
) -> Callable[[Callable[Concatenate[R, P], T]], Callable[Concatenate[R, P], T]]:
    """An `lru_cache` that is stored on the function's first argument, a ruleset, and is freed with it."""

    def decorate(function: Callable[Concatenate[R, P], T]) -> Callable[Concatenate[R, P], T]:
        @wraps(function)
        def cached(ruleset: R, /, *args: P.args, **kwargs: P.kwargs) -> T:
            if function not in ruleset.caches:
                ruleset.caches[function] = lru_cache(maxsize)(partial(function, ruleset))
            result: T = ruleset.caches[function](*args, **kwargs)
            return result

        return cached

    return decorate
