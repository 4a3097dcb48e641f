"""Every chapter on a phone, by tapping only what is marked."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.people import PHONE
from tests.browser.lessons.learner import follow, note, open_chapter, sentences
from tests.lessons.scenes import CHAPTERS

TALLEST_NOTE = 100


@pytest.mark.parametrize("game", sorted({name.split("/")[0] for name in CHAPTERS}))
def test_the_marks_lead_through_every_chapter(server, person, game):
    ana = person("Ana", PHONE)

    def leaves_room_for_the_table():
        assert note(ana).bounding_box()["height"] <= TALLEST_NOTE

    for name, chapter in CHAPTERS.items():
        if name.startswith(f"{game}/"):
            open_chapter(server, ana, name)
            follow(ana, sentences(name), leaves_room_for_the_table)
            expect(ana.page.get_by_role("link", name=f"{chapter.title} , finished")).to_be_visible()
