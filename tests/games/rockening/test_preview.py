"""What the page is told beyond the view."""

from functools import reduce
from itertools import combinations, product
from operator import or_
from random import Random

import pytest

from greenroom.games.rockening.bots.audience.reasons import describe
from greenroom.games.rockening.bots.evaluator import CORE, EXTRA, evaluator_for
from greenroom.games.rockening.edition.cards import Card, Member
from greenroom.games.rockening.rules import actions as act
from greenroom.games.rockening.rules.terms import Part
from tests.games.rockening.table import A, B, C, Table, lining_up, voting

pytestmark = pytest.mark.usefixtures("rules")


def test_fights_and_what_may_be_discarded():
    preview = Table(A="a40 a30 a20 a8 a3 a1").preview(A)
    assert (preview.fights, preview.deadline, preview.can_call, preview.must_discard) == (102, 100, False, 1)
    assert preview.suggested_discards == ("a1",)
    # Of six cards just one goes, and only the 1 leaves the 100 that Deadline needs.
    assert (preview.may_discard, preview.spare_fights) == (1, 2)


def test_a_blocked_control_says_why():
    table = Table(A="a99")
    blocked = table.preview(A).blocked
    assert (blocked.offer, blocked.end_turn) == (None, None)
    assert blocked.discard == "You cannot discard your last card."
    assert blocked.call_deadline == "Deadline needs 100 fights in your hand; you have 99."
    assert table.preview(B).blocked.end_turn == "It is not your turn."
    table.offer("a99").bid(B, promise="A beer")
    assert table.preview(A).blocked.take_bid == {B: "A promise alone would leave your hand empty."}
    assert table.preview(B).blocked.bid is None


def test_one_card_covers_one_role_however_many_it_lists():
    roles = {cover.role: cover for cover in Table(A="a1").preview(A).roles}
    assert [role for role, cover in roles.items() if cover.cards] == ["vocals", "drums", "oboe"]
    assert sum(cover.covered for cover in roles.values()) == 1
    assert {cover.role for cover in Table().preview(A).roles if cover.covered} == {"vocals", "drums", "oboe"}


def holding(*roles, **options):
    """A holds a card for each role, named after it. B holds the same, with a "2" after each name."""
    table = Table(**options)
    for seat, mark in ((A, ""), (B, "2")):
        cards = [Card(role, (Member("Al", (role,)),), 1, 0, id=role + mark) for role in roles]
        table.match._state.hands[seat] = tuple(cards)
    return table


def needed(preview):
    return preview.roles_needed, [cover.role for cover in preview.roles if cover.core and not cover.covered]


THREE = [{"band_size": 3}, {"theme": "Best folk trio"}, {"theme": "A Three-Piece, no metal"}]


@pytest.mark.parametrize("options", THREE)
def test_a_band_of_three_needs_no_fourth_role(options):
    assert needed(holding("vocals", "guitar", "bass", **options).preview(A)) == (0, [])
    assert needed(holding("vocals", "guitar", "oboe", **options).preview(A)) == (1, ["bass", "drums"])


@pytest.mark.parametrize("theme", ["", "anything but a trio", "a trio or a quartet", "patriotic"])
def test_a_larger_band_needs_all_four(theme):
    assert needed(holding("vocals", "guitar", "bass", theme=theme).preview(A)) == (1, ["drums"])


@pytest.mark.parametrize("options", THREE)
def test_the_bots_find_no_fourth_role_lacking_in_a_band_of_three(options):
    def comment(*roles):
        table = holding(*roles, **options)
        evaluator = evaluator_for(table.game._rules.ruleset, table.view().options)
        return describe(
            evaluator, evaluator.understand(Part(card, 0, card.id) for card in table.view(A).hand)
        )

    assert "lacks" not in comment("vocals", "guitar", "bass")
    assert "it lacks one of bass and drums" in comment("vocals", "guitar", "oboe")


def test_a_deal_names_the_roles_that_it_brings_and_costs():
    table = holding("vocals", "guitar", "oboe")
    state = table.match._state
    state.hands[B] += (Card("Kit", (Member("Kit", ("drums",)),), 1, 0, id="drums"),)
    state.hands[B] = tuple(card for card in state.hands[B] if card.id != "vocals2")
    table.offer("vocals")
    assert [(deal.seat, deal.gains) for deal in table.preview(B).deals] == [(A, ("vocals",))]
    assert table.preview(None).deals == ()

    def changes(cards):
        [deal] = table.bid(B, cards).preview(A).deals
        return deal.gains, deal.loses

    assert changes("guitar2") == ((), ("vocals",))
    assert changes("drums") == (("drums",), ("vocals",))


def test_a_full_trio_is_promised_no_fourth_role():
    table = holding("vocals", "guitar", "bass", "oboe", theme="a trio")
    table.match._state.hands[B] = (Card("Kit", (Member("Kit", ("drums",)),), 1, 0, id="drums"),)
    [deal] = table.offer("bass").bid(B, "drums").preview(A).deals
    assert (deal.gains, deal.loses) == ((), ())


def test_deadline_counts_five_cards_at_most():
    preview = Table(A="a20 b20 c20 d20 a10 a9", decks=["v15 v1", "w1", "x1"]).preview(A)
    assert (preview.fights, preview.best_fights, preview.reachable_fights) == (99, 90, 95)


def test_the_round_counts_from_one():
    table, rounds = Table(), []
    for _ in range(4):
        rounds.append(table.preview(None).round)
        table.end_turn()
    assert rounds == [1, 1, 1, 2]


def test_the_suggested_band_is_balanced_and_can_be_handed_in():
    table = lining_up()
    suggestion = table.preview(A).line_up
    assert sorted(part.role for part in suggestion.band.parts) == ["drums", "vocals"]
    table.play(A, *suggestion.move)
    assert table.pitch().view().bands[0] == suggestion.band


def test_a_playoff_suggestion_starts_from_the_last_band():
    table = voting().vote("BCA").vote("BCA")
    table.play(A, act.Discard("e50"), act.EndTurn())
    table.play_out()
    band = table.preview(A).line_up.band
    assert (band.name, band.parts[0].card.id, band.parts[0].role) == ("The As", "a50", "vocals")


def test_verdicts_wait_for_the_vote():
    table = voting()
    assert table.preview(A).verdicts == ()
    # Two singers fill one role, for 10, and each card has the full 4 for experience.
    assert table.vote("BAA").preview(A).verdicts[0].appeal == 18


def test_a_move_leaves_the_parts_that_it_does_not_change_as_the_same_objects():
    table = Table(A="a40 a30").offer("a40")
    previewer = table.match._rules.previewer()
    view = table.view(C)
    preview = previewer(view)
    table.match = table.match.copy()  # as the server does for each move
    table.bid(B, promise="A beer")
    later = table.view(C)
    assert later.auction != view.auction
    assert all(getattr(later, part) is getattr(view, part) for part in ("players", "legal"))
    parts = ("roles", "deals", "blocked", "stage_seconds")
    assert all(getattr(previewer(later), part) is getattr(preview, part) for part in parts)


@pytest.mark.parametrize("theme", ["", "no metal, no pop, no drums"])
def test_the_search_for_a_band_finds_what_trying_every_band_does(theme):
    table, rng = Table(theme=theme), Random(1)
    ruleset = table.match._rules.ruleset
    evaluator = evaluator_for(ruleset, table.view(A).options)

    def worth(band):
        traits = list(map(evaluator.traits, band))
        return sum(it.merit for it in traits) + max(
            sum(CORE if role else EXTRA * it.has_extra for role, it in zip(roles, traits, strict=True))
            for roles in product(*[(0, *it.core) for it in traits])
            if sum(roles) == reduce(or_, roles, 0)
        )

    for held, size in product(range(1, 7), (2, 5)):
        hand = rng.sample(ruleset.edition.bands, held)
        best = max(worth(band) for count in range(size + 1) for band in combinations(hand, count))
        value, band = evaluator.best_few(hand, size)
        assert (value, worth(band)) == pytest.approx((best, best))
        assert evaluator.best_band(hand) == evaluator.best_few(hand, 5)[1]
