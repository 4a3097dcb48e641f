"""The ready offers and best tours that the page shows, against the rules."""

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

import greenroom
from greenroom.games.band_manager.rules import grid
from tests.conformance.playthrough import STYLES
from tests.games.band_manager.table import VERSIONS, A, B, C, D, M, Table, name_of, names

CREW = [["promoter", "booker"], ["understudy"], ["merch_seller", "roadie"], ["publicist"], ["lawyer"]]
GAMES = [
    (2, 3, {}),
    (2, 4, {"memory_aids": False}),
    (2, 5, {}),
    (2, 5, {"crew": CREW}),
    (1, 5, {}),
]
each_game = pytest.mark.parametrize("number", range(len(GAMES)))


def preview(match, seat):
    return match._rules.preview(match.view(seat))


@cache
def negotiations(number):
    """Positions from a game in which deals are struck and broken."""
    rules, players, options = GAMES[number]
    game, rng, met, found = VERSIONS[rules], Random(number), set(), []
    match, bot = game.start(players, number, backstory=False, **options), greenroom.bot(game, seed=number)
    while not match.over:
        if match.view(None).phase == "assemble":
            found.append(match.copy())
        seat, move = STYLES["unruly"](match, bot, rng, met)
        met.update(action.type for action in move)
        match.play(seat, *move)
    return rng.sample(found, min(50, len(found)))


def played_out(match):
    """Everybody agrees, and the tour sets out. Returns who took which cards, and who kept which."""
    tour, action = match.view(None).tour, greenroom.load("band-manager").action
    for guest in set(tour.guests) - set(tour.agreed):
        match.play(guest, action({"type": "agree", "revision": tour.revision}))
    events = [*match.play(tour.manager, action({"type": "set_out", "revision": tour.revision, "text": ""}))]
    while match.view(None).phase == "divide":
        [seat] = match.actors()
        events += match.play(seat, min(match.legal(seat), key=lambda pick: not pick.card.startswith("fan")))
    taken = [(event.seat, card) for event in events if event.type == "picked" for card in event.cards]
    booked = sum(event.type == "crew_helped" and event.effect.crew == "booker" for event in events)
    del taken[1 : 1 + booked]
    return taken, {event.seat: event.card for event in events if event.type == "kept_badged_card"}


def check_share(seat, terms, taken, kept):
    places = [place for place, (taker, _) in enumerate(taken, 1) if taker == seat]
    fans = [card for taker, card in taken if taker == seat and card.startswith("fan")]
    assert (terms.picks, terms.first_pick, terms.fan_picks) == (
        len(places),
        min(places, default=None),
        len(fans),
    )
    assert terms.keeps == kept.get(seat)


@each_game
def test_every_suggested_tour_plays_and_pays_as_it_says(number):
    paid = 0
    for position in negotiations(number):
        before = position.view(None).tour
        tours = preview(position, before.manager).tours
        assert len({(t.outlook.level, len(t.outlook.missing), *t.outlook.shares) for t in tours}) == len(
            tours
        )
        for suggested in tours:
            match = position.copy()
            match.play(before.manager, *suggested.move)
            tour = match.view(None).tour
            assert (tour.grid, tour.badges) == (suggested.grid, suggested.badges)
            assert suggested.kicks == tuple(seat for seat in before.guests if seat not in tour.guests)
            assert suggested.without_badge == (bool(tour.guests) and tour.manager not in tour.badges)
            assert preview(match, None).outlook == suggested.outlook
            if suggested.outlook.missing:
                continue
            taken, kept = played_out(match)
            if not match.over:
                paid += 1
                for share in suggested.outlook.shares:
                    check_share(share.seat, share, taken, kept)
                    assert set(share.gives) == {p.card for p in tour.grid.values() if p.seat == share.seat}
    assert paid >= 10


@each_game
def test_every_ready_offer_plays_can_be_admitted_and_is_what_it_says(number):
    counts = Counter()
    for position in negotiations(number):
        before = position.view(None).tour
        for seat in set(range(position.players)) - {before.manager}:
            offers = preview(position, seat).ready_offers
            counts[len(offers)] += 1
            assert len({offer.label for offer in offers}) == len(offers)
            # The answers to a request may also differ in the card that they bring.
            for one, other in combinations([offer.deal for offer in offers if seat not in before.asked], 2):
                columns = [(deal.badge or "").partition("-")[0] for deal in (one, other)]
                assert len(one.cards) != len(other.cards) or columns[0] != columns[1]
            for offer in offers:
                counts["paid"] += check_offer(position.copy(), seat, offer)
    assert counts[2] + counts[3] > 2 * counts[1]
    assert counts["paid"]


@pytest.mark.parametrize("number", range(2))
def test_no_offer_with_a_caution_is_suggested(number):
    for match in negotiations(number):
        for seat in range(match.players):
            offers = preview(match, seat).ready_offers
            assert not any(offer.caution and offer.label == "Suggested" for offer in offers)


def check_offer(match, seat, offer):
    """Returns whether it completed a tour, whose spoils then bore it out."""
    asked = seat in match.view(None).tour.asked
    match.play(seat, *offer.move)
    tour = match.view(None).tour
    assert (tour.offers[seat].cards, tour.offers[seat].badge or None) == (offer.deal.cards, offer.deal.badge)
    assert not asked or tour.answered[-1].status == "met"
    prospect = preview(match, None).offers[seat]
    assert prospect.deal == offer.deal
    if prospect.obstacle:
        assert (asked, offer.caution) == (True, prospect.obstacle)
        return False
    match.play(tour.manager, *prospect.admit)
    tour, outlook = match.view(None).tour, prospect.outlook
    assert offer.deal.gaps == len(outlook.missing)
    if outlook.missing or outlook.unbadged or tour.manager not in tour.badges:
        return False
    taken, kept = played_out(match)
    if not match.over:
        check_share(seat, offer.deal, taken, kept)
    return not match.over


@each_game
def test_a_draft_is_put_back_to_what_stands(number):
    for position in negotiations(number):
        tour = position.view(None).tour
        for seat in set(range(position.players)) - {tour.manager}:
            match = position.copy()
            if move := preview(match, seat).reset_draft:
                match.play(seat, *move)
            standing = tour.offers[seat].cards if seat in tour.offers else tour.grid.values()
            assert set(match.view(seat).tour.draft.cards) == {p for p in standing if p.seat == seat}
            assert preview(match, seat).reset_draft == ()


def four_offers():
    """The guests want all four columns of a level 1 tour, and the manager could stand in for one of them."""
    t = Table(". . . .", players=5, M="gear1", A="hype4", B="chops3", C="riffs3", D="gear3")
    for seat, card in zip((A, B, C, D), ("hype4", "chops3", "riffs3", "gear3"), strict=True):
        t.offer(seat, f"{card[:-1]}-1", {f"{card[:-1]}-1": card})
    return t


def test_the_manager_keeps_a_badge_where_any_tour_allows_it():
    t = four_offers()
    [best] = preview(t.match, M).tours
    t.match.play(M, *best.move)
    assert t.shows("A4*A B3*B C3*C M1*M")
    # A pot of 11: the manager's first pick, and then the fourth in each round of badges.
    assert (best.outlook.shares[0].picks, best.without_badge) == (3, False)


def test_a_manager_who_has_let_in_four_badges_is_shown_whom_to_kick():
    t = four_offers()
    for seat in (A, B, C, D):
        t.admit(seat)
    [best] = preview(t.match, M).tours
    assert (best.kicks, best.badges[M]) == ((D,), "gear-1")


def test_a_tour_that_costs_the_manager_their_badge_says_so():
    t = four_offers()
    t.state.career_deck.append(t.state.hands[M].pop())
    seen = preview(t.match, M)
    [only] = seen.tours
    assert (only.without_badge, only.outlook.shares[0].picks) == (True, 1)
    assert "no badge" in seen.suggestion.reason


@each_game
def test_no_suggestion_leaves_one_pick_beside_another_that_gives_more(number):
    for position in negotiations(number):
        tours = preview(position, position.view(None).active).tours
        complete = [tour for tour in tours if not tour.outlook.missing]
        if any(tour.without_badge for tour in complete):
            assert all(tour.outlook.shares[0].picks <= 1 for tour in complete)


def test_a_tour_that_is_one_card_short_asks_whoever_is_known_to_hold_it():
    t = Table(". . . .", M="hype2 chops1", A="riffs1", B="gear2")
    t.offer(A, "riffs-1", {"riffs-1": "riffs1"})
    [start] = preview(t.match, M).tours
    t.match.play(M, *start.move)
    assert t.shows("M2*M M1 A1*A .")
    assert (t.tour.asked[B].slot, start.outlook.missing) == ("gear-1", ("gear-1",))


def test_an_offer_to_an_empty_grid_is_estimated_for_a_whole_tour():
    t = Table(". . . .", A="chops2")
    [offer] = [offer for offer in preview(t.match, A).ready_offers if offer.deal.cards]
    # Three typical cards and the 2 make a pot of five, and the manager's badge would take hype: M M A M A.
    assert grid.level(t.state.ruleset, {p.slot: p for p in offer.deal.cards}) == 1
    assert (name_of(offer.deal.keeps), offer.deal.first_pick, offer.deal.picks) == ("chops2", 3, 2)


def test_the_offers_range_from_one_card_to_all_that_the_tour_lacks():
    t = Table("M2 . . .", A="chops2 riffs1 gear0")
    given = {names(p.card for p in offer.deal.cards) for offer in preview(t.match, A).ready_offers}
    assert {"chops2", "chops2 gear0 riffs1"} <= given


def test_a_member_meets_a_request_by_adding_to_their_terms():
    t = Table("M2*M A1*A M1 .", A="gear0")
    t.do(M, "ask_for_card", seat=A, slot="gear-1")
    t.match.play(A, *preview(t.match, A).ready_offers[0].move)
    t.admit(A)
    assert t.shows("M2*M A1*A M1 A0")


def test_a_request_can_be_met_with_the_strongest_card_or_the_weakest():
    t = Table("M2*M A1*A M1 .", A="gear3 gear1 gear0")
    t.do(M, "ask_for_card", seat=A, slot="gear-1")
    given = {it.label: names(p.card for p in it.deal.cards) for it in preview(t.match, A).ready_offers}
    assert "gear3" in given["As asked"]
    assert "chops1 gear0" in given.values()


def test_a_request_that_no_card_meets_has_no_ready_offer():
    t = Table("M2 M1 M1 .", A="hype0")
    t.do(M, "ask_for_card", seat=A, slot="gear-1")
    assert preview(t.match, A).ready_offers == ()


@pytest.mark.parametrize(
    ("hand", "level"),
    [("hype0 chops0 riffs0", 0), ("hype0 chops0 riffs0 passion", 1), ("passion " * 8 + "fan1", 2)],
)
def test_a_turn_says_how_far_the_hand_goes_alone(hand, level):
    assert preview(Table(M=hand).match, M).solo_level == level
