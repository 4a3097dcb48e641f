"""What the page is told beyond the view."""

import pytest

from greenroom.games.rockening.rules import actions as act
from tests.games.rockening.table import A, B, Table, lining_up, voting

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
