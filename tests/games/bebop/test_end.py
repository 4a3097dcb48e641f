"""Final majorities, and the winner."""

import pytest

from tests.games.bebop.table import A, B, C, Table

RED = "A . Arb Arb Brb Brb Brk"


def ended(drawing, **position):
    """After the game's last booking, a lone die on A1."""
    table = Table(drawing, hand="pp", supply={A: "", B: "", C: ""}, **position)
    assert not table.match.over
    table.book("pp", "A1")
    assert (table.match.ending, table.match.actors()) == ("all_booked", ())
    return table.match


def test_tied_majorities_each_score_their_own_tokens():
    assert ended(RED, tokens={A: "bbbk", B: "bb"}).scores == (3, 2, 0)


def test_tokens_score_again_in_each_banner_family():
    assert ended(f"{RED} Agb Cgp", tokens={A: "bbbk", B: "bb"}).scores == (6, 2, 0)


def test_a_minority_scores_nothing():
    assert ended("A . Arb Brb Brb", tokens={A: "bbb", B: "b"}).scores == (0, 1, 0)


def test_each_feature_has_its_own_majority():
    assert ended("A . Arp Arb Brk", tokens={A: "pbbkkkk", B: "pbk"}).scores == (3, 1, 0)


def test_a_majority_needs_a_die():
    assert ended("A . Brb Brb", tokens={A: "k", B: "p", C: "kk"}).scores == (0, 0, 0)


@pytest.mark.parametrize(
    ("row", "scores"), [("A . Ark* Ark . Brk Brk Cgk", (1, 0, 0)), ("A . Ark Ark . Brk* Brk Cgk", (0, 1, 0))]
)
def test_only_the_family_with_the_banner_scores(row, scores):
    assert ended(row, tokens={A: "k", B: "k", C: "k"}).scores == scores


def test_a_stage_that_never_performed_scores_nothing():
    match = ended("A . Brk Byk\n - - [k] .")
    assert (match.scores, match.view(None).players[B].tokens["keys"]) == ((0, 0, 0), 0)


def test_the_last_booking_wins_a_token_and_a_banner_that_count():
    table = Table("- A Bgb\n Cyp [k]", supply={A: "", B: "", C: ""})
    table.book("gk", "A2")
    points = table.view.players[A].points
    assert ((points.families, points.stages, points.banners), table.scores) == ((1, 8, 1), (10, 0, 0))


@pytest.mark.parametrize(
    ("points", "tokens", "winners", "by_tokens"),
    [
        ({A: 9, B: 10}, {A: "kkk"}, (B,), False),
        ({A: 10, B: 10, C: 9}, {A: "kk", B: "pbk", C: "bbbb"}, (B,), True),
        ({A: 10, B: 10, C: 10}, {A: "kk", B: "p", C: "pb"}, (A, C), True),
        ({A: 10, B: 10}, {A: "k", B: "p"}, (A, B), False),
    ],
)
def test_most_points_wins_then_most_tokens_and_a_tie_in_both_is_shared(points, tokens, winners, by_tokens):
    match = ended("A", points=points, tokens=tokens)
    assert (match.winners, match.events(None)[-1].by_tokens) == (winners, by_tokens)


def test_banner_points_can_decide_the_game():
    assert ended(RED, points={C: 2}, tokens={A: "bbb"}).winners == (A,)
