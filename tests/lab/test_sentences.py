"""What the report says of figures that are given."""

from collections import Counter

import pytest

from greenroom.balance.findings import Bar, Change, Figure, Finding
from greenroom.balance.sentences import changes, describe
from greenroom.balance.topics import LENGTH, TURN_ORDER, ordinal


@pytest.mark.parametrize(
    ("wins", "uneven", "said"),
    [
        (
            (56, 44),
            (56, 44),
            "The 1st player wins 56.0%; the 2nd player wins 44.0%. That is further from an even 50%",
        ),
        (
            (45, 30, 25),
            (45,),
            "the 3rd player wins 25.0%. Only 45.0% is further from an even 33.3% than chance",
        ),
        (
            (24, 26, 37, 13),
            (13,),
            "The 4th player wins 13.0%. That is further from an even 25% than chance explains.",
        ),
        (
            (24, 28, 25, 23),
            (),
            "is within chance of an even 25%, but could hide a gap of 11 percentage points.",
        ),
    ],
)
def test_wins_by_turn_order(wins, uneven, said):
    figures = [
        Figure(won, 100, interval=(won / 100 - 0.08, won / 100 + 0.08), uneven=won in uneven) for won in wins
    ]
    bars = [Bar(ordinal(place), [figure]) for place, figure in enumerate(figures, 1)]
    assert said in describe(Finding(TURN_ORDER, bars), 0, len(wins))


def test_a_spread():
    finding = Finding(LENGTH, [], [Counter(range(1, 101))])
    assert (
        describe(finding, 0, 2)
        == "Typically a game takes 50 turns. Four in five lie from 10 to 90, and all from 1 to 100."
    )


@pytest.mark.parametrize(
    ("significant", "said"), [(True, "On average a game takes 15.0 turns, down from 20.0."), (False, "")]
)
def test_only_a_change_beyond_chance_is_told(significant, said):
    bar = Bar("Mean", [Figure(200, 10), Figure(150, 10)], Change(-5, 17.5, significant=significant))
    assert changes(Finding(LENGTH, [bar])) == said
