"""Why the winner won, and who came where."""

from greenroom.games.rockening.rules import actions as act
from tests.games.rockening.bands import GAME, card, closing, quartet
from tests.games.rockening.table import A, B, C, D, E, voting


def ending(*hands, votes=(1, 0, 0), **options):
    """By default seat 0 wins, and seat 1 is the runner-up."""
    match = closing(*hands, **options)
    for seat in match.view(None).contenders:
        casts = [act.Cast(held.id, 0) for held in match.view(seat).hand]
        match.play(seat, *casts, act.NameBand(), act.Pitch())
    for seat, choice in enumerate(votes):
        match.play(seat, act.Vote(choice))
    return match


def compared(match, seat=None):
    return GAME._rules.preview(match.view(seat)).comparisons


def test_the_winner_is_compared_with_the_runner_up_and_then_with_me():
    no_drums = [card(role, 30) for role in ("vocals", "guitar", "bass", "bass")]
    match = ending(quartet(10, 2), no_drums, quartet(10, 1))
    runner_up, mine = compared(match, 2)
    assert (runner_up.winner, runner_up.rival, mine.rival) == (0, 1, 2)
    assert runner_up.winners_edges == ("somebody on drums", "more wins (8 to 0)")
    assert runner_up.rivals_edges == ("more experience (120 fights to 40)",)
    assert (mine.winners_edges, mine.rivals_edges, mine.upset) == (("more wins (8 to 4)",), (), False)
    assert compared(match, 0) == compared(match, 1) == compared(match) == (runner_up,)


def test_a_win_against_the_better_band_is_an_upset():
    [comparison] = compared(ending(quartet(10, 1), quartet(10, 5)))
    assert (comparison.upset, comparison.winners_edges) == (True, ())


def test_fewer_wins_from_far_fewer_fights_are_a_better_share():
    [comparison] = compared(ending(quartet(5, 4), quartet(50, 5)))
    assert comparison.winners_edges == ("a better share of wins (80% to 10%)",)


def test_the_theme_counts_by_its_genres_and_by_the_roles_that_it_rules_out():
    punks = [card(role, genre="punk") for role in ("vocals", "guitar", "bass")]
    [comparison] = compared(ending(punks, quartet()[:3], theme="punk"))
    assert comparison.winners_edges == ("more members who fit the theme (3 to 0)",)
    [comparison] = compared(ending(quartet()[:3], quartet(), theme="no drums"))
    assert "no drums, as the theme asked" in comparison.winners_edges


def test_bands_that_missed_the_runoff_are_placed_by_the_first_vote():
    table = voting(5).vote("BAABC")
    assert table.preview(A).comparisons == ()
    preview = table.vote("BAAAB").preview(E)
    assert [preview.places[seat] for seat in (A, B, C, D, E)] == [1, 2, 3, 4, 4]
    assert [comparison.rival for comparison in preview.comparisons] == [B, E]


def test_a_win_that_everybody_shares_has_nothing_to_compare():
    table = voting(playoff_limit=1).vote("BCA").vote("BCA")
    table.play_out()
    preview = table.pitch().vote("BCA").preview(A)
    assert (preview.places, preview.comparisons) == ((1, 1, 1), ())
