"""A full state that fits a view."""

from dataclasses import dataclass

from greenroom.games.band_manager.edition.schema import SUITS
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.state import NEGOTIATION_ACTIONS, BandState, Tour, hands_are_hidden
from greenroom.games.band_manager.rules.terms import Draft, Offer
from greenroom.games.band_manager.rules.view import BandView, TourView
from greenroom.kernel.chance import Chance


def fits(ruleset: Ruleset, view: BandView) -> bool:
    """Whether the edition has the view's cards and slots, and as many cards of each deck."""
    piles = [*view.career_discards, *view.fan_discards, *view.boxed]
    in_hands, slots = [*view.hand], []
    for player in view.players:
        piles += player.banked
        in_hands += player.shown
    if tour := view.tour:
        piles += [*tour.pot, *(placed.card for placed in tour.grid.values())]
        slots += [*tour.grid, *(request.slot for request in tour.asked.values() if request.slot)]
        proposals: list[Draft | Offer] = [tour.draft, *tour.offers.values()]
        for terms in proposals:
            slots += [placed.slot for placed in terms.cards] + ([terms.badge] if terms.badge else [])
    in_sight = {*piles, *in_hands}
    total = len(piles) + view.career_deck + view.fan_deck + sum(player.hand_size for player in view.players)
    fans_held = len(ruleset.fan_cards) - len(in_sight.intersection(ruleset.fan_cards)) - view.fan_deck
    return (
        total == len(ruleset.cards)
        and (ruleset.edition.crew is not None or not view.options.has_crew)
        and ruleset.cards.keys() >= in_sight
        and ruleset.slots.keys() >= set(slots)
        and (fans_held >= 0 if hands_are_hidden(view.options, view.phase) else fans_held == 0)
    )


@dataclass(slots=True)
class Sight:
    """What a view shows of the hands, and the cards that it shows nowhere."""

    hands: list[list[str]]
    career: list[str]
    """In the deck or in hands. So are the `fans`, though with memory aids none is in a hand."""
    fans: list[str]
    passion: list[str]
    """In hands, which happens only without memory aids."""


def _hands_in_sight(view: BandView) -> list[list[str]]:
    return [list(view.hand if seat == view.seat else p.shown) for seat, p in enumerate(view.players)]


def sight_of(ruleset: Ruleset, view: BandView) -> Sight:
    hands = _hands_in_sight(view)
    in_sight = {card for hand in hands for card in hand}
    in_sight.update(view.career_discards, view.fan_discards, view.boxed)
    in_sight.update(*(player.banked for player in view.players))
    if view.tour:
        in_sight.update(view.tour.pot, (placed.card for placed in view.tour.grid.values()))
    career, fans, passion = (
        [card for card in cards if card not in in_sight]
        for cards in (ruleset.career_cards, ruleset.fan_cards, ruleset.passion_cards)
    )
    return Sight(hands, career, fans, passion)


def _deal_fans_and_passion(ruleset: Ruleset, view: BandView, sight: Sight, chance: Chance) -> None:
    """Put those that are out of sight into the hands, where possible so that nobody has won already."""
    hands, players, goal = sight.hands, view.players, ruleset.edition.fans_to_win
    places = [seat for seat, hand in enumerate(hands) for _ in range(players[seat].hand_size - len(hand))]
    room = [goal - 1 - ruleset.fans_in((*hand, *p.banked)) for hand, p in zip(hands, players, strict=True)]
    for _ in range(len(sight.fans) - view.fan_deck):
        card = chance.choose(sight.fans)
        if not (roomy := [seat for seat in places if ruleset.fans[card] <= room[seat]]):
            card, roomy = min(sight.fans, key=ruleset.fans.__getitem__), [max(places, key=room.__getitem__)]
        seat = chance.choose(roomy)
        sight.fans.remove(card)
        places.remove(seat)
        hands[seat].append(card)
        room[seat] -= ruleset.fans[card]
    for card in sight.passion:
        hands[chance.draw(places)].append(card)


def imagine(ruleset: Ruleset, view: BandView, chance: Chance) -> BandState:
    sight = sight_of(ruleset, view)
    hands, career_deck = sight.hands, sight.career
    if hands_are_hidden(view.options, view.phase):
        _deal_fans_and_passion(ruleset, view, sight, chance)
    unseen: set[str] = set()
    for hand, player in zip(hands, view.players, strict=True):
        hand += [chance.draw(career_deck) for _ in range(player.hand_size - len(hand))]
        hand.sort()
        unseen.update(card for card in hand if card not in player.shown and ruleset.cards[card].kind in SUITS)
    state = state_in_sight(ruleset, view)
    state.hands, state.unseen, state.career_deck, state.fan_deck = hands, unseen, career_deck, sight.fans
    state.votes = [_vote(view, seat, chance) for seat in range(len(view.players))]
    state.ballots = int(None not in state.stories)
    return state


def state_in_sight(ruleset: Ruleset, view: BandView) -> BandState:
    """A state with only the cards that the view shows. It will do for trying the actions of a negotiation."""
    return BandState(
        players=len(view.players),
        turns=view.turns,
        winners=view.winners,
        ending=view.ending,
        ruleset=ruleset,
        options=view.options,
        phase=view.phase,
        active=view.active,
        first=view.first,
        hands=_hands_in_sight(view),
        unseen=set(),
        banked=[player.banked for player in view.players],
        crews=[player.crew for player in view.players],
        swap_with=view.swap_with,
        passes=view.passes,
        career_deck=[],
        fan_deck=[],
        career_discards=view.career_discards,
        fan_discards=view.fan_discards,
        boxed=view.boxed,
        stories=[player.story for player in view.players],
        votes=[None] * len(view.players),
        tour=tour_from(view, view.tour) if view.tour else None,
        revisions=view.revisions,
        fanless_turns=view.fanless_turns,
        idle_turns=view.idle_turns,
        kicked_by=[player.kicked_by for player in view.players],
    )


def _vote(view: BandView, seat: int, chance: Chance) -> int | None:
    if seat == view.seat:
        return view.vote
    others = [other for other in range(len(view.players)) if other != seat]
    return chance.choose(others) if view.players[seat].voted else None


def tour_from(view: BandView, seen: TourView) -> Tour:
    """The others are imagined with no draft and, unless they are known to be out, all their actions."""
    tour = Tour(
        manager=seen.manager,
        revision=seen.revision,
        actions_left=[
            0 if s in seen.out_of_actions else NEGOTIATION_ACTIONS for s in range(len(view.players))
        ],
        unanswered=set(seen.unanswered),
        drafted_cards=[{} for _ in view.players],
        drafted_badges=[None] * len(view.players),
        grid=dict(seen.grid),
        badges=dict(seen.badges),
        guests=set(seen.guests),
        agreed=set(seen.agreed),
        offers=dict(seen.offers),
        asked=dict(seen.asked),
        answered=seen.answered,
        rejected=seen.rejected,
        admitted=dict(seen.admitted),
        band=seen.band,
        pot=list(seen.pot),
        picks=seen.picks,
        booked=seen.booked,
        proposed_names=seen.proposed_names,
    )
    if view.seat is not None:
        tour.set_draft(view.seat, seen.draft)
        tour.actions_left[view.seat] = seen.actions_left
    return tour
