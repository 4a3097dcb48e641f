"""A full state that fits a view."""

from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.state import NEGOTIATION_ACTIONS, BandState, Tour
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
    return (
        total == len(ruleset.cards)
        and (ruleset.edition.crew is not None or not view.options.has_crew)
        and ruleset.cards.keys() >= in_sight
        and ruleset.slots.keys() >= set(slots)
        and len(in_sight.intersection(ruleset.fan_cards)) + view.fan_deck == len(ruleset.fan_cards)
    )


def imagine(ruleset: Ruleset, view: BandView, chance: Chance) -> BandState:
    hands = [list(view.hand if seat == view.seat else p.shown) for seat, p in enumerate(view.players)]
    in_sight = {card for hand in hands for card in hand}
    in_sight.update(view.career_discards, view.fan_discards, *(player.banked for player in view.players))
    if view.tour:
        in_sight.update(view.tour.pot, (placed.card for placed in view.tour.grid.values()))
    career_deck = [card for card in ruleset.career_cards if card not in in_sight]
    unseen: set[str] = set()
    for hand, player in zip(hands, view.players, strict=True):
        hand += [chance.draw(career_deck) for _ in range(player.hand_size - len(hand))]
        hand.sort()
        unseen.update(set(hand).difference(player.shown))
    return BandState(
        players=len(view.players),
        turns=view.turns,
        ballots=int(all(player.story is not None for player in view.players)),
        winners=view.winners,
        ending=view.ending,
        ruleset=ruleset,
        options=view.options,
        phase=view.phase,
        active=view.active,
        first=view.first,
        hands=hands,
        unseen=unseen,
        banked=[player.banked for player in view.players],
        crews=[player.crew for player in view.players],
        swap_with=view.swap_with,
        passes=view.passes,
        career_deck=career_deck,
        fan_deck=[card for card in ruleset.fan_cards if card not in in_sight],
        career_discards=view.career_discards,
        fan_discards=view.fan_discards,
        boxed=view.boxed,
        stories=[player.story for player in view.players],
        votes=[_vote(view, seat, chance) for seat in range(len(view.players))],
        tour=tour_from(view, view.tour) if view.tour else None,
        revisions=view.revisions,
        fanless_turns=view.fanless_turns,
        idle_turns=view.idle_turns,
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
    )
    if view.seat is not None:
        tour.drafts[view.seat] = seen.draft
        tour.actions_left[view.seat] = seen.actions_left
    return tour
