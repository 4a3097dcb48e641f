"""The words that Band Manager's chapters are written in. A card goes by its kind, as in `hype-2`."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeAlias

from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules.view import BandView, TourView
from greenroom.kernel.hooks import lessons
from greenroom.kernel.parts import Action, Move

Say: TypeAlias = lessons.Say[BandView]
Ask: TypeAlias = lessons.Ask[BandView]
Play: TypeAlias = lessons.Play[BandView]
Scene: TypeAlias = lessons.Scene[BandView]
Plan: TypeAlias = Callable[[BandView], Move]

YOU, FUZZ, TEMPO = range(3)


def kind_of(name: str) -> str:
    """A card's id without its copy. Any other name stays as it is."""
    return name.rpartition("-")[0] if name.count("-") == 2 else name


def kinds(cards: Iterable[str]) -> list[str]:
    return sorted(map(kind_of, cards))


chapter = partial(
    lessons.Chapter[BandView], rivals=("Fuzz", "Tempo"), options={"backstory": False}, kind_of=kind_of
)


def tour(view: BandView) -> TourView:
    if view.tour is None:
        raise LookupError("There is no tour.")
    return view.tour


def _one(kind: str, cards: Iterable[str]) -> str:
    return {kind_of(card): card for card in sorted(cards, reverse=True)}[kind]


def _placed(cards: Sequence[str], spare: list[str], there: dict[str, str]) -> list[tuple[str, str]]:
    """The cards and slots for those of `cards`, such as `hype-2 on hype-1`, that are not there yet."""
    found = []
    for kind, slot in (text.split(" on ") for text in cards):
        if kind_of(there.get(slot, "")) != kind:
            spare.remove(card := _one(kind, spare))
            found.append((card, slot))
    return found


def lay(*cards: str) -> Plan:
    def plan(view: BandView) -> Move:
        there = {slot: placed.card for slot, placed in tour(view).grid.items()}
        return tuple(act.Lay(card, slot) for card, slot in _placed(cards, list(view.hand), there))

    return plan


def offer(*cards: str, badge: str) -> Plan:
    def plan(view: BandView) -> Move:
        draft, wanted = tour(view).draft, dict(text.split(" on ")[::-1] for text in cards)
        right = {p.slot: p.card for p in draft.cards if wanted.get(p.slot) == kind_of(p.card)}
        own = [*view.hand, *(p.card for p in tour(view).grid.values() if p.seat == view.seat)]
        spare = [card for card in own if card not in right.values()]
        return (
            *(act.UndraftCard(placed.slot) for placed in draft.cards if placed.slot not in right),
            *(act.DraftCard(card, slot) for card, slot in _placed(cards, spare, right)),
            *([] if draft.badge == badge else [act.DraftBadge(badge)]),
            act.MakeOffer(),
        )

    return plan


def admit(seat: int) -> Plan:
    return lambda view: (act.Admit(seat, tour(view).offers[seat].revision),)


def agree(view: BandView) -> Move:
    return (act.Agree(tour(view).revision),)


def set_out(name: str = "") -> Plan:
    return lambda view: (act.SetOut(tour(view).revision, name),)


def pick(kind: str) -> Plan:
    return lambda view: (act.Pick(_one(kind, tour(view).pot)),)


def shed(action: Callable[[str], Action], kind: str) -> Plan:
    return lambda view: (action(_one(kind, view.hand)),)


def practice(*rounds: str, first: int = YOU) -> list[Play]:
    """Turns at home from that seat on. Each string has the ids of the cards that are drawn in turn."""
    cards = " ".join(rounds).split()
    return [Play((first + turn) % 3, act.Practise(), [card]) for turn, card in enumerate(cards)]


def solo_tour(seat: int, cards: Sequence[str], spoils: str) -> list[Play]:
    """A whole turn, for a manager who ends it within the hand limit."""
    return [Play(seat, act.GoOnTour()), Play(seat, lay(*cards)), Play(seat, set_out(), spoils.split())]


def terms(scene: Scene, seat: int) -> tuple[dict[str, str], str]:
    """The seat's open offer: its cards by slot, and its badge."""
    made = tour(scene.view).offers[seat]
    return {placed.slot: kind_of(placed.card) for placed in made.cards}, made.badge


def on_grid(scene: Scene) -> dict[str, str]:
    return {slot: kind_of(placed.card) for slot, placed in tour(scene.view).grid.items()}


def pays(scene: Scene) -> tuple[int, int]:
    """How many fan cards and career cards the grid as it stands would pay."""
    rows, columns = scene.edition.grid[::-1], ["hype", "chops", "riffs", "gear"]
    due = {"fan": 0, "career": 0}
    for slot, kind in on_grid(scene).items():
        column, level = slot.split("-")
        if column in columns:
            due[rows[int(level) - 1][columns.index(column)]] += int(kind.rpartition("-")[2])
    return due["fan"], due["career"]
