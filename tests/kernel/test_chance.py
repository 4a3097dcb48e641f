from collections import Counter

import pytest

from greenroom import BadRecord
from greenroom.kernel.chance import RecordedChance, SeededChance, SystemChance, chance_from


def rolls(chance, count=20):
    return [chance.choose(range(1000)) for _ in range(count)]


def test_seeded_chance_is_splitmix64():
    # The reference outputs for state 0 start e220a839, 6e789e6a and 06c45d18.
    chance = SeededChance(0)
    assert [chance.choose(range(2**32)) for _ in range(3)] == [0xE220A839, 0x6E789E6A, 0x06C45D18]


def test_a_seed_of_any_size_repeats_and_differs_from_the_others():
    seeds = (0, 1, -1, 2**64, 2**64 + 1, 10**100)
    assert all(rolls(chance_from(seed)) == rolls(chance_from(seed)) for seed in seeds)
    assert len({tuple(rolls(chance_from(seed))) for seed in seeds}) == len(seeds)


def test_every_face_is_as_likely_within_a_seed_and_across_neighbouring_seeds():
    one = chance_from(1)
    for chances in ([one] * 6000, map(chance_from, range(6000))):
        counts = Counter(chance.choose("abcdef") for chance in chances)
        # Four standard deviations, of 29 each, either side of 1,000.
        assert all(884 < counts[face] < 1116 for face in "abcdef")


@pytest.mark.parametrize("seed", [1, None])
def test_a_draw_leaves_the_pool_and_a_choice_does_not(seed):
    chance, pool = chance_from(seed), ["a", "b", "c"]
    chosen = chance.choose(pool)
    drawn = [chance.draw(pool) for _ in range(3)]
    assert (sorted(drawn), pool, chance.outcomes) == (["a", "b", "c"], [], (chosen, *drawn))


def test_a_copy_draws_the_same_only_if_it_is_seeded():
    seeded, system = chance_from(1), SystemChance()
    assert rolls(seeded.copy()) == rolls(seeded)
    assert rolls(system.copy()) != rolls(system)


@pytest.mark.parametrize("pool", ["abc", "cba"])
def test_a_recorded_outcome_names_the_card_whatever_the_order_of_the_pool(pool):
    chance, cards = RecordedChance("ca"), list(pool)
    assert [chance.draw(cards), chance.draw(cards), cards] == ["c", "a", ["b"]]


def test_recorded_outcomes_must_be_possible_and_neither_too_few_nor_too_many():
    with pytest.raises(BadRecord, match="could not have come up"):
        RecordedChance("z").choose("abc")
    with pytest.raises(BadRecord, match="missing"):
        RecordedChance("").choose("abc")
    with pytest.raises(BadRecord, match="nothing was drawn"):
        RecordedChance("a").finish()


def test_batches_follow_splitmix64_and_a_copy_goes_on_from_any_point_in_one():
    def one_by_one(z):
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
        return (z ^ z >> 31) * 2**62 >> 64

    expected = [one_by_one((2**64 - 5 + step * 0x9E3779B97F4A7C15) % 2**64) for step in range(1, 60)]
    chance = SeededChance(2**64 - 5)
    for done in range(40):
        twin = chance.copy()
        assert [twin.choose(range(2**62)) for _ in range(19)] == expected[done : done + 19]
        assert chance.choose(range(2**62)) == expected[done]
