"""The whole state of a match, secrets included."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from greenroom.games.band_manager.rules.crew import Abilities, Role
from greenroom.games.band_manager.rules.options import Options
from greenroom.games.band_manager.rules.ruleset import Places, Ruleset
from greenroom.games.band_manager.rules.terms import (
    NO_DRAFT,
    Draft,
    Offer,
    Placed,
    ProposedName,
    Request,
    place,
)
from greenroom.kernel.parts import Action, State

Phase: TypeAlias = Literal[
    "hire",
    "entourage",
    "swap",
    "backstory",
    "vote",
    "trade_in",
    "turn",
    "assemble",
    "divide",
    "hand_limit",
    "over",
]

NEGOTIATION_ACTIONS = 200
"""What one seat may do in one negotiation, so that every game ends."""
NAME_PROPOSALS = 3
"""How many names a guest may propose for one band. They do not count among those actions."""


IN_PLAY: tuple[Phase, ...] = ("turn", "assemble", "divide", "hand_limit")
"""The phases from the first turn until the end."""


def hands_are_hidden(options: Options, phase: Phase) -> bool:
    """Whether even the cards that went into a hand in sight are left to the others' memory."""
    return not options.memory_aids and phase in IN_PLAY


class Known:
    """What `actors` and `legal` have worked out about a negotiation, and drafting leaves true.

    It is no part of the position, so a copy or a pickle starts without it.
    """

    __slots__ = ("choices", "managers_cards", "waiting")

    def __init__(self) -> None:
        self.waiting: tuple[int, ...] = ()
        self.choices: dict[int, tuple[Places, tuple[Action, ...]]] = {}
        """By guest: where their cards can go, and their answers to the manager."""
        self.managers_cards: tuple[str, ...] = ()
        """In hand and on the grid, which no action of a negotiation changes."""

    def forget(self) -> None:
        """After anything that the others can see."""
        self.waiting = ()
        self.choices.clear()

    def __reduce__(self) -> tuple[type["Known"], tuple[()]]:
        return Known, ()


@dataclass(slots=True)
class Tour:
    manager: int
    revision: int
    """Of the grid and its badges. An agreement holds for one revision."""
    actions_left: list[int]
    unanswered: set[int]
    """The guests who have yet to offer or decline."""
    drafted_cards: list[dict[str, str]]
    """Each seat's private draft, by slot."""
    drafted_badges: list[str | None]
    grid: dict[str, Placed] = field(default_factory=dict)
    badges: dict[int, str] = field(default_factory=dict)
    guests: set[int] = field(default_factory=set)
    """The members other than the manager."""
    agreed: set[int] = field(default_factory=set)
    offers: dict[int, Offer] = field(default_factory=dict)
    asked: dict[int, Request] = field(default_factory=dict)
    answered: tuple[Request, ...] = ()
    rejected: tuple[Offer, ...] = ()
    """Offers turned down, and the terms of members who were kicked or left."""
    admitted: dict[int, Offer] = field(default_factory=dict)
    band: str | None = None
    pot: list[str] = field(default_factory=list)
    picks: int = 0
    booked: int = 0
    """The cards that the Booker has taken, which are not picks."""
    proposed_names: tuple[ProposedName, ...] = ()
    known: Known = field(default_factory=Known, compare=False, repr=False)

    def copy(self) -> "Tour":
        return Tour(
            self.manager,
            self.revision,
            self.actions_left[:],
            self.unanswered.copy(),
            [cards.copy() for cards in self.drafted_cards],
            self.drafted_badges[:],
            self.grid.copy(),
            self.badges.copy(),
            self.guests.copy(),
            self.agreed.copy(),
            self.offers.copy(),
            self.asked.copy(),
            self.answered,
            self.rejected,
            self.admitted.copy(),
            self.band,
            self.pot[:],
            self.picks,
            self.booked,
            self.proposed_names,
        )

    def cards_of(self, seat: int) -> list[Placed]:
        """That seat's cards on the grid, in order of slot name like an offer's."""
        return [placed for slot in sorted(self.grid) if (placed := self.grid[slot]).seat == seat]

    def draft_of(self, seat: int) -> Draft:
        cards, badge = self.drafted_cards[seat], self.drafted_badges[seat]
        if not cards and not badge:
            return NO_DRAFT
        return Draft(tuple([place(slot, cards[slot], seat) for slot in sorted(cards)]), badge)

    def set_draft(self, seat: int, draft: Draft) -> None:
        self.drafted_cards[seat] = {placed.slot: placed.card for placed in draft.cards}
        self.drafted_badges[seat] = draft.badge


@dataclass(slots=True, kw_only=True)
class BandState(State):
    ruleset: Ruleset
    options: Options
    phase: Phase
    active: int = 0
    """Whose turn it is, in the game, the draft or the trade of passion cards."""
    first: int | None = None
    hands: list[list[str]]
    """Each sorted, so that its order tells nothing."""
    unseen: set[str]
    """The cards in hands that only their holder has seen."""
    banked: list[tuple[str, ...]]
    crews: list[tuple[Role, ...]]
    swap_with: int | None = None
    """Who has been offered the active seat's entourage."""
    passes: int = 0
    """In a row, in the draft."""
    career_deck: list[str]
    fan_deck: list[str]
    career_discards: tuple[str, ...] = ()
    fan_discards: tuple[str, ...] = ()
    boxed: tuple[str, ...] = ()
    stories: list[str | None]
    votes: list[int | None]
    tour: Tour | None = None
    revisions: int = 0
    """The last number given to a grid or an offer. None is used twice in a game."""
    fanless_turns: int = 0
    idle_turns: int = 0
    kicked_by: list[int | None]
    """The last manager to kick each seat. No rule reads it, but some bots hold a grudge."""

    def copy(self) -> "BandState":
        return BandState(
            players=self.players,
            turns=self.turns,
            ballots=self.ballots,
            winners=self.winners,
            ending=self.ending,
            ruleset=self.ruleset,
            options=self.options,
            phase=self.phase,
            active=self.active,
            first=self.first,
            hands=[hand[:] for hand in self.hands],
            unseen=self.unseen.copy(),
            banked=self.banked[:],
            crews=self.crews[:],
            swap_with=self.swap_with,
            passes=self.passes,
            career_deck=self.career_deck[:],
            fan_deck=self.fan_deck[:],
            career_discards=self.career_discards,
            fan_discards=self.fan_discards,
            boxed=self.boxed,
            stories=self.stories[:],
            votes=self.votes[:],
            tour=self.tour.copy() if self.tour else None,
            revisions=self.revisions,
            fanless_turns=self.fanless_turns,
            idle_turns=self.idle_turns,
            kicked_by=self.kicked_by[:],
        )

    def fans(self, seat: int) -> int:
        """In hand and banked. A fan card on the grid counts for nobody."""
        return self.ruleset.fans_in((*self.hands[seat], *self.banked[seat]))

    def abilities(self, seat: int) -> Abilities:
        return self.ruleset.abilities(self.crews[seat])

    def all_abilities(self) -> list[Abilities]:
        return [self.ruleset.abilities(crew) for crew in self.crews]

    def next_revision(self) -> int:
        self.revisions += 1
        return self.revisions

    def on_tour(self) -> Tour:
        assert self.tour is not None
        return self.tour
