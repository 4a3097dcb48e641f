"""Every shared screen passes axe-core in both themes, has large enough targets, and fits its width."""

from itertools import product

import pytest

from tests.browser.accessibility.shared_screens import WALKS, at_the_gig, on_the_ladder
from tests.browser.helpers.access import (
    crowding,
    cut_accents,
    sideways_scroll,
    small_targets,
    small_text,
    violations,
)
from tests.browser.helpers.people import LAPTOP, PHONE

# On a laptop the others hold the same parts as on a phone.
OWN_LAYOUT = {"Home", "Host's lobby", "Menu", "Paused", "Result", "Replay"}


@pytest.mark.parametrize(
    ("walk", "screen"),
    [*product(WALKS, [PHONE, LAPTOP]), (on_the_ladder, PHONE), (at_the_gig, PHONE)],
    ids=lambda it: "phone" if it is PHONE else "laptop" if it is LAPTOP else it.__name__,
)
def test_screens_work_for_everybody(server, person, walk, screen):
    found = []
    for name, who in walk(server, person, screen):
        faults = small_targets(who.page) + sideways_scroll(who.page) + cut_accents(who.page)
        faults += small_text(who.page) + crowding(who.page)
        if screen is PHONE or name in OWN_LAYOUT:
            faults += violations(who.page)
        found += [f"{name}: {fault}" for fault in faults]
    assert not found, "\n".join(found)
