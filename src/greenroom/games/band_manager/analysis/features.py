"""Band Manager's numbered actions and observations.

Cards of one kind and value play alike, so observations count them by pile. An action names a card by its pile
and its place in that pile, where a card that is neither laid nor drafted comes first: `hype-2#1`.
"""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import product
from operator import truediv
from typing import Any, get_args

from greenroom.games.band_manager.edition.schema import SUITS
from greenroom.games.band_manager.rules.crew import ROLES, Role
from greenroom.games.band_manager.rules.phases.turn import MOST_TURNS
from greenroom.games.band_manager.rules.ruleset import Card, Ruleset
from greenroom.games.band_manager.rules.state import NEGOTIATION_ACTIONS, Phase
from greenroom.games.band_manager.rules.terms import Draft, Offer, Placed
from greenroom.games.band_manager.rules.view import BandView, PlayerView, TourView
from greenroom.kernel.hooks.features import Features, Observation, multi_hot, one_hot, scaled
from greenroom.kernel.parts import Action

_ACTIONS_WITHOUT_FIELDS = (
    "pass keep_passion practise go_on_tour lift_badge set_out give_up "
    "make_offer decline withdraw refuse agree leave tell"
)
MOST_ARRANGING = 25
"""After this many actions in a negotiation a seat may only answer or finish. With the 200 that the rules
allow, random play takes 30,000 steps a game, which is of no use to a learner."""
ARRANGING = {
    *("lay", "take_back", "place_badge", "lift_badge", "ask_for_card", "ask_for_badge"),
    *("draft_card", "undraft_card", "draft_badge"),
}
_NO_TOUR = TourView(
    manager=-1,
    revision=0,
    grid={},
    badges={},
    guests=(),
    agreed=(),
    unanswered=(),
    offers={},
    asked={},
    answered=(),
    admitted={},
    rejected=(),
    out_of_actions=(),
    band=None,
    pot=(),
    picks=0,
    booked=0,
    draft=Draft(),
    actions_left=0,
)


class BandFeatures(Features[BandView]):
    def __init__(self, rules: Any, opening: BandView) -> None:
        super().__init__(rules, opening)
        self.ruleset: Ruleset = rules.ruleset
        self._has_crew = opening.options.has_crew
        self.pile_of = {card.id: f"{card.kind}-{card.value}" for card in self.ruleset.cards.values()}
        self._sizes = Counter(self.pile_of.values())
        self._places = {slot: place for place, slot in enumerate(self.ruleset.slots)}
        self._highest = max(card.value for card in self.ruleset.cards.values())
        self._latest = opening, self._card_names(opening)

    def action_names(self) -> Iterator[str]:
        ruleset, others = self.ruleset, self.other_seats()
        yield from _ACTIONS_WITHOUT_FIELDS.split()
        for kind, other in product(("vote", "admit", "turn_down", "kick"), others):
            yield f"{kind} {other}"
        yield from (f"ask_for_card {other} {slot}" for other, slot in product(others, ruleset.slots))
        yield from (f"ask_for_badge {other} {suit}" for other, suit in product(others, SUITS))
        for kind, slot in product(("take_back", "undraft_card", "place_badge", "draft_badge"), ruleset.slots):
            yield f"{kind} {slot}"
        for card, word in self.names_by_pile(ruleset.cards).items():
            yield f"pick {word}"
            yield f"bank {word}" if ruleset.cards[card].kind == "fan" else f"discard {word}"
            for slot in ruleset.fits[card] + (ruleset.stand_in_slots[card] if self._has_crew else ()):
                yield from (f"lay {word} {slot}", f"draft_card {word} {slot}")
            if ruleset.cards[card].kind == "passion":
                rewards = dict.fromkeys(ruleset.edition.quick_game)
                yield from (f"trade_in {word} {reward.suit} {reward.value}" for reward in rewards)
        if self._has_crew:
            yield from ("answer_swap True", "answer_swap False", *(f"hire {role}" for role in ROLES))
            yield from (f"add_crew {role} {other}" for role, other in product(ROLES, others))
            values = sorted({ruleset.fans[card] for card in ruleset.fan_cards})
            yield from (f"add_fans {value} {other}" for value, other in product(values, others))

    def offered_actions(self, view: BandView) -> Sequence[Action]:
        if view.tour and view.tour.actions_left <= NEGOTIATION_ACTIONS - MOST_ARRANGING:
            return [action for action in view.legal if action.type not in ARRANGING]
        return view.legal

    def field_text(self, view: BandView, field: str, value: Any) -> str:
        if field != "card":
            return super().field_text(view, field, value)
        # A hand has hundreds of actions, which are named one after another.
        named, words = self._latest
        if named is not view:
            self._latest = named, words = view, self._card_names(view)
        return words[value]

    def _card_names(self, view: BandView) -> dict[str, str]:
        tour = view.tour or _NO_TOUR
        laid = [placed.card for placed in tour.grid.values() if placed.seat == view.seat]
        drafted = [placed.card for placed in tour.draft.cards]
        cards = tour.pot if view.phase == "divide" else (*view.hand, *laid)
        return self.names_by_pile(sorted(cards, key=lambda card: (card in drafted, card in laid, card)))

    def names_by_pile(self, cards: Iterable[str]) -> dict[str, str]:
        places: Counter[str] = Counter()
        words = {}
        for card in cards:
            pile = self.pile_of[card]
            places[pile] += 1
            words[card] = f"{pile}#{places[pile]}"
        return words

    def max_actions(self) -> int:
        # Once out of actions, a seat may still agree to each change by another. One turn more is the start.
        negotiation = self.players**2 * NEGOTIATION_ACTIONS
        return (MOST_TURNS + 1) * (negotiation + 2 * len(self.ruleset.cards))

    def observation(self, view: BandView) -> Observation:
        ruleset, seats, tour = self.ruleset, self.seats(view), view.tour or _NO_TOUR
        return {
            "phase": one_hot(view.phase, get_args(Phase)),
            "active": one_hot(view.active, seats),
            "swap_with": one_hot(view.swap_with, seats),
            "actors": multi_hot(view.actors, seats),
            "scores": scaled([view.scores[seat] for seat in seats], ruleset.edition.fans_to_win),
            "hand": self.piles(view.hand),
            "players": [number for seat in seats for number in self._player(view.players[seat])],
            "decks": [
                *scaled([view.career_deck], len(ruleset.career_cards)),
                *scaled([view.fan_deck], len(ruleset.fan_cards)),
            ],
            "out_of_play": self.piles(view.career_discards + view.fan_discards + view.boxed),
            "stalemate": [
                *scaled([view.passes, view.fanless_turns, view.idle_turns], self.players),
                *scaled([view.turns], MOST_TURNS),
            ],
            "grid": self._slots(tour.grid.values()),
            "members": [number for seat in seats for number in self._member(tour, seat)],
            "draft": self._terms(tour.draft),
            "actions_left": scaled(
                [max(0, tour.actions_left - NEGOTIATION_ACTIONS + MOST_ARRANGING)], MOST_ARRANGING
            ),
            "pot": self.piles(tour.pot),
            "picks": scaled([tour.picks], len(ruleset.slots)),
        }

    def _player(self, player: PlayerView) -> list[float]:
        return [*self.piles(player.shown), *self.holdings(player.hand_size, player.banked, player.crew)]

    def holdings(self, hand_size: int, banked: Iterable[str], crew: Container[Role]) -> Iterator[float]:
        edition = self.ruleset.edition
        yield from scaled([hand_size], 3 * edition.hand_limit)
        yield from scaled([self.ruleset.fans_in(banked)], edition.fans_to_win)
        yield from multi_hot(crew, ROLES if self._has_crew else ())

    def _member(self, tour: TourView, seat: int) -> Iterator[float]:
        """Where a seat stands in the negotiation: its cards and badge, its offer, and what it is asked."""
        slots, request = self.ruleset.slots, tour.asked.get(seat)
        for group in ((tour.manager,), tour.guests, tour.agreed, tour.unanswered, tour.out_of_actions):
            yield float(seat in group)
        yield from multi_hot({slot for slot, placed in tour.grid.items() if placed.seat == seat}, slots)
        yield from one_hot(tour.badges.get(seat), slots)
        yield from self._terms(tour.offers.get(seat, _NO_TOUR.draft))
        yield from one_hot(request and request.slot, slots)
        yield from one_hot(request and request.column, SUITS)

    def _terms(self, terms: Offer | Draft) -> list[float]:
        return self._slots(terms.cards) + one_hot(terms.badge, self.ruleset.slots)

    def _slots(self, cards: Iterable[Placed]) -> list[float]:
        """For each slot: whether it has a card, the card's value, and whether it is a passion card."""
        numbers = [0.0] * 3 * len(self._places)
        for placed in cards:
            at = 3 * self._places[placed.slot]
            numbers[at : at + 3] = self.figures(self.ruleset.cards[placed.card])
        return numbers

    def figures(self, card: Card) -> tuple[float, float, float]:
        return 1.0, card.value / self._highest, float(card.kind == "passion")

    def piles(self, cards: Iterable[str]) -> list[float]:
        counts = dict.fromkeys(self._sizes, 0)
        for card in cards:
            counts[self.pile_of[card]] += 1
        return list(map(truediv, counts.values(), self._sizes.values()))
