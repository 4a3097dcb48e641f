"""Encore: play songs for applause, and bow before the crowd boos. The page "Adding a game" explains it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import ClassVar, Literal, Self, TypeAlias

from greenroom.kernel.chance import Chance
from greenroom.kernel.editions.location import at
from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.measures import Measures, Reading, Topic
from greenroom.kernel.options import table_option
from greenroom.kernel.parts import Action, Advice, Data, Event, Move, State, View
from greenroom.kernel.rules import Rules, Shapes

BOO = 0


@dataclass(frozen=True, slots=True)
class Edition(Data):
    name: str
    target: int
    crowd: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Options(Data):
    head_start: bool = table_option(False, "Head start", "Each player starts 2 ahead of the one before.")


@dataclass(frozen=True, slots=True)
class Sing(Action):
    type: Literal["sing"] = "sing"
    ends_move: ClassVar[bool] = True  # it rolls the die


@dataclass(frozen=True, slots=True)
class Bow(Action):
    type: Literal["bow"] = "bow"


@dataclass(slots=True)
class Sang(Event):
    seat: int
    applause: int
    type: Literal["sang"] = "sang"


@dataclass(slots=True)
class GotBooed(Event):
    seat: int
    lost: int
    type: Literal["got_booed"] = "got_booed"


@dataclass(slots=True)
class Bowed(Event):
    seat: int
    scored: int
    type: Literal["bowed"] = "bowed"


AnyAction: TypeAlias = Sing | Bow


@dataclass(slots=True, kw_only=True)
class EncoreState(State):
    banked: tuple[int, ...]
    active: int = 0
    applause: int = 0
    """What the active seat would keep by bowing."""

    def copy(self) -> Self:
        return replace(self)


@dataclass(frozen=True, slots=True, kw_only=True)
class EncoreView(View):
    legal: tuple[AnyAction, ...]
    active: int
    applause_at_stake: int


@dataclass(frozen=True, slots=True)
class Preview(Data):
    a_bow_would_win: bool


SETS = Topic(
    "sets",
    "split",
    "How sets end",
    "How often does the crowd boo?",
    "The share of turns.",
    says="{value} of sets end in {lower}",
)


class EncoreMeasures(Measures[EncoreState]):
    topics = (SETS,)
    standing = "applause"

    def readings(self, end: EncoreState, events: Sequence[Event]) -> Iterator[Reading]:
        bows = sum(isinstance(event, Bowed) for event in events)
        yield SETS.of("A bow", bows)
        yield SETS.of("A boo", end.turns - bows)


class Encore(Rules[Edition, Options, EncoreState, EncoreView]):
    name = "encore"
    title = "Encore"
    blurb = "One more song? Bow while they still love you."
    credit = "A variant of the folk dice game Pig"
    how_to_play = (
        "On your turn, sing as many songs as you dare. Each earns applause, unless the crowd boos: then you "
        "lose the applause of this turn, and your turn ends. Bow to add it to your score and end your turn. "
        "The first to reach the target, normally 30, wins."
    )
    players = range(2, 5)
    shapes = Shapes(Edition, Options, AnyAction, Sang | GotBooed | Bowed, EncoreView, Preview, Edition)
    standard_edition = Path(__file__).with_name("standard.toml")
    measures = EncoreMeasures

    def __init__(self, edition: Edition, version: int) -> None:
        at("name").check_title(edition.name)
        at("target").check_range(edition.target, 10, 1000)
        at("crowd").check_count(edition.crowd, "faces", 2, 20)
        for index, face in enumerate(edition.crowd):
            at("crowd").entry(index).check_range(face, BOO, 100)
        if not any(edition.crowd):
            raise at("crowd").error("a crowd that always boos never lets the game end")
        super().__init__(edition, version)

    def set_up(self, players: int, options: Options, chance: Chance, events: list[Event]) -> EncoreState:
        return EncoreState(players=players, banked=tuple(2 * s * options.head_start for s in range(players)))

    def actors(self, state: EncoreState) -> tuple[int, ...]:
        return () if state.ending else (state.active,)

    def legal(self, state: EncoreState, seat: int | None) -> tuple[AnyAction, ...]:
        if seat not in self.actors(state):
            return ()
        if state.banked[state.active] + state.applause >= self.edition.target:
            return (Bow(),)  # or a game of stubborn singers would never end
        return (Sing(), Bow()) if state.applause else (Sing(),)

    def apply(
        self, state: EncoreState, seat: int, action: Action, chance: Chance, events: list[Event]
    ) -> None:
        if action not in self.legal(state, seat):
            why = "You have won: take your bow." if state.applause else "Sing a song first."
            raise IllegalMove(why if seat == state.active else "It is not your turn.")
        if isinstance(action, Sing):
            face = chance.choose(self.edition.crowd, "crowd", seat)
            if face != BOO:
                events.append(Sang(seat, face))
                state.applause += face
                return
            events.append(GotBooed(seat, state.applause))
        else:
            events.append(Bowed(seat, state.applause))
            state.banked = tuple(had + state.applause * (s == seat) for s, had in enumerate(state.banked))
            if state.banked[seat] >= self.edition.target:
                state.ending, state.winners = "target_reached", (seat,)
        state.active, state.applause = (seat + 1) % state.players, 0
        state.turns += 1

    def scores(self, state: EncoreState) -> tuple[int, ...]:
        return state.banked

    def view(self, state: EncoreState, seat: int | None) -> EncoreView:
        return EncoreView(
            seat=seat,
            actors=self.actors(state),
            legal=self.legal(state, seat),
            turns=state.turns,
            scores=state.banked,
            winners=state.winners,
            ending=state.ending,
            active=state.active,
            applause_at_stake=state.applause,
        )

    def imagine(self, view: EncoreView, chance: Chance) -> EncoreState:
        return EncoreState(
            players=len(view.scores),
            turns=view.turns,
            winners=view.winners,
            ending=view.ending,
            banked=view.scores,
            active=view.active,
            applause=view.applause_at_stake,
        )

    def preview(self, view: EncoreView) -> Preview:
        return Preview(view.scores[view.active] + view.applause_at_stake >= self.edition.target)

    def components(self, view: EncoreView) -> Edition:
        return self.edition

    def shows_secret(self, before: EncoreState, after: EncoreState, actions: Move) -> bool:
        return False

    def strategies(
        self, character: str | None = None
    ) -> Mapping[str, Callable[[EncoreView, Random], Advice]]:
        return {"casual": self._casual}

    def _casual(self, view: EncoreView, rng: Random) -> Advice:
        crowd = self.edition.crowd
        if self.preview(view).a_bow_would_win:
            return Advice((Bow(),), "That wins.")
        if view.applause_at_stake * crowd.count(BOO) >= sum(crowd):
            return Advice((Bow(),), "Another song would risk more than it is likely to earn.")
        return Advice((Sing(),), "Another song is likely to earn more than it risks.")
