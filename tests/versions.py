"""The rules versions of the registered games, for tests that must hold under each."""

import pytest

from greenroom.games import RULES


def versions_of(name):
    return range(1, RULES[name].latest + 1)


each_version = pytest.mark.parametrize(
    ("name", "rules"), [(name, rules) for name in RULES for rules in versions_of(name)]
)
