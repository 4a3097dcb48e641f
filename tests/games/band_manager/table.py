"""Positions written as text.

A card is its kind and value: `hype2`, `fan4`, `passion`. A grid is drawn top level first, in the columns
hype, chops, riffs, gear, fan. A cell is `.` or an owner and a value (`M2`, or `Mp` for a passion card),
then `*A` if A's badge lies on it. M is the manager, and A, B, C, D sit clockwise from M.
"""

import pytest

import greenroom
from greenroom.games.band_manager.rules.state import Known
from greenroom.games.band_manager.rules.terms import Draft, Offer, Placed

GAME = greenroom.load("band-manager")
VERSIONS = {1: greenroom.load("band-manager", rules=1), 2: GAME}
M, A, B, C, D = range(5)
NAMES = "MABCD"
COLUMNS = ("hype", "chops", "riffs", "gear", "fan")


def name_of(card):
    kind, value, _ = card.split("-")
    return kind if kind == "passion" else kind + value


def names(cards):
    return " ".join(sorted(map(name_of, cards)))


def cells(drawing):
    return [row.split() for row in drawing.strip().splitlines()]


def refused(why):
    return pytest.raises(greenroom.IllegalMove, match=why)


class Table:
    """M's turn, with these hands. With a grid, M is assembling it and everybody has answered."""

    def __init__(self, grid=None, players=3, crew=None, rules=2, **hands):
        """`crew` maps seats to their crew, as in `{M: "roadie lawyer"}`."""
        dealt = [crew.get(seat, "").split() for seat in range(players)] if crew else []
        self.game = VERSIONS[rules]
        self.match = self.game.start(players, seed=1, backstory=False, crew=dealt)
        self.state.boxed = self.state.ruleset.passion_cards
        self.state.hands = [[] for _ in range(players)]
        self.state.active = self.state.first = M
        for name, cards in hands.items():
            self.state.hands[NAMES.index(name)] = sorted(self.take(cards))
        if grid is not None:
            self.do(M, "go_on_tour")
            self._stage(grid)

    @property
    def state(self):
        """A test may change it by hand, so what the rules have worked out about it is dropped."""
        if tour := self.match._state.tour:
            tour.known = Known()
        return self.match._state

    @property
    def tour(self):
        return self.match.view(None).tour

    @property
    def phase(self):
        return self.match.view(None).phase

    def take(self, cards):
        """Those cards, out of the decks and the box."""
        state, taken = self.state, []
        for name in cards.split():
            pools = (*state.career_deck, *state.fan_deck, *state.boxed)
            taken.append(card := next(card for card in pools if name_of(card) == name))
            state.career_deck = [other for other in state.career_deck if other != card]
            state.fan_deck = [other for other in state.fan_deck if other != card]
            state.boxed = tuple(other for other in state.boxed if other != card)
        return taken

    def piles(self, **piles):
        """Leave just these cards in the named decks and discard piles."""
        for pile, cards in {pile: self.take(cards) for pile, cards in piles.items()}.items():
            setattr(self.state, pile, cards if pile.endswith("deck") else tuple(cards))

    def _stage(self, drawing):
        tour = self.state.tour
        tour.unanswered.clear()
        for level, row in enumerate(reversed(cells(drawing)), 1):
            for column, cell in zip(COLUMNS, row, strict=False):
                if cell != ".":
                    slot = f"{column}-{level}"
                    [card] = self.take("passion" if cell[1] == "p" else column + cell[1])
                    tour.grid[slot] = Placed(slot, card, NAMES.index(cell[0]))
                    if "*" in cell:
                        tour.badges[NAMES.index(cell[-1])] = slot
        for guest in set(tour.badges) - {M}:
            terms = tuple(tour.cards_of(guest)), tour.badges[guest]
            tour.guests.add(guest)
            tour.set_draft(guest, Draft(*terms))
            tour.admitted[guest] = Offer(guest, *terms, 0)

    def shows(self, drawing):
        tour, drawn = self.tour, {}
        for slot, placed in tour.grid.items():
            name = name_of(placed.card)
            drawn[slot] = NAMES[placed.seat] + ("p" if name == "passion" else name[-1])
        for seat, slot in tour.badges.items():
            drawn[slot] += f"*{NAMES[seat]}"
        return drawn == {
            f"{column}-{level}": cell
            for level, row in enumerate(reversed(cells(drawing)), 1)
            for column, cell in zip(COLUMNS, row, strict=False)
            if cell != "."
        }

    def action(self, seat, kind, /, **fields):
        """A card's name stands for the nearest such card: the seat's own, or one in the pot."""
        if "card" in fields:
            state, tour = self.state, self.state.tour
            own = [*state.hands[seat], *(p.card for p in (tour.cards_of(seat) if tour else ()))]
            near = [*(tour.pot if tour else ()), *own, *state.banked[seat], *state.ruleset.cards]
            fields["card"] = next(card for card in near if name_of(card) == fields["card"])
        return GAME.action({"type": kind, **fields})

    def do(self, seat, kind, /, **fields):
        return self.match.play(seat, self.action(seat, kind, **fields))

    def can(self, seat):
        return {action.type for action in self.match.legal(seat)}

    def hand(self, seat):
        return names(self.match.view(seat).hand)

    def lay(self, card, slot):
        return self.do(M, "lay", card=card, slot=slot)

    def draft(self, seat, badge, cards=None):
        """`cards` maps slots to cards, and replaces what was drafted. The badge may be None."""
        for placed in self.match.view(seat).tour.draft.cards:
            self.do(seat, "undraft_card", slot=placed.slot)
        for slot, card in (cards or {}).items():
            self.do(seat, "draft_card", card=card, slot=slot)
        if (drafted := self.match.view(seat).tour.draft.badge) != badge:
            self.do(seat, "draft_badge", slot=badge or drafted)

    def offer(self, seat, badge, cards=None):
        self.draft(seat, badge, cards)
        self.do(seat, "make_offer")

    def admit(self, seat):
        return self.do(M, "admit", seat=seat, revision=self.tour.offers[seat].revision)

    def agree(self, *seats):
        for seat in seats:
            self.do(seat, "agree", revision=self.tour.revision)

    def set_out(self, band=""):
        return self.do(M, "set_out", revision=self.tour.revision, text=band)

    def go(self):
        """Everybody agrees and the tour sets out. Returns the spoils."""
        self.agree(*self.tour.guests)
        return next(event.cards for event in self.set_out() if event.type == "spoils_revealed")

    def divide(self):
        """Everybody takes the first card that they may. Returns who picked."""
        order = []
        while self.phase == "divide":
            [seat] = self.match.actors()
            self.match.play(seat, self.match.legal(seat)[0])
            order.append(NAMES[seat])
        return " ".join(order)

    def practise(self, turns=1):
        for _ in range(turns):
            self.do(self.match.actors()[0], "practise")
