"""The guided games of Band Manager and Bebop, played by doing as each lesson says."""

import re

import httpx
from playwright.sync_api import expect

import greenroom
from tests.browser.helpers.access import check_screen, keyboard_only
from tests.browser.helpers.people import PHONE, play_to_the_end
from tests.browser.players import band_manager, bebop

# The page keeps the list, as a lesson may come up between two looks from here.
NOTE_LESSONS = """() => {
    window.lessonsShown = new Set();
    const note = () => lessonsShown.add(document.querySelector(".lesson")?.dataset.lesson);
    new MutationObserver(note).observe(document, { subtree: true, childList: true, attributes: true });
    note();
}"""


def learn(server, ana, title):
    ana.remember("pace", "instant")
    ana.page.goto(server.url)
    ana.tap(ana.button("Learn to play", ana.page.get_by_role("article", name=title)))


def lesson(ana):
    return ana.page.locator(".lesson")


def on_lesson(ana, name):
    expect(lesson(ana)).to_have_attribute("data-lesson", name)
    expect(ana.page.locator(".pointer")).to_be_visible()


def finish(server, ana, step):
    """Reads every lesson that comes. Returns their names, and the game."""
    ana.page.evaluate(NOTE_LESSONS)

    def read_or_step(ana):
        if ana.can("Got it"):
            ana.tap("Got it")
            return True
        return step(ana)

    play_to_the_end([ana], read_or_step)
    table = re.search(r"/table/([^/?]+)", ana.page.url)[1]
    met = set(ana.page.evaluate("[...lessonsShown]"))
    return met, greenroom.replay(httpx.get(f"{server.url}/api/tables/{table}/record").json())


def test_the_first_gig(server, person):
    ana = person("Ana", PHONE)
    learn(server, ana, band_manager.TITLE)
    for name in ("goal", "row", "pay"):
        on_lesson(ana, name)
        ana.tap("Got it")
    met, match = finish(server, ana, band_manager.step)
    assert {"turn", "pick"} <= met
    assert match.ending == "fans"
    assert 8 <= max(match.scores) < 8 + 4
    expect(ana.page.get_by_text("A full game runs to 27 fans")).to_be_visible()


def test_the_open_mic_by_keyboard_alone(server, person):
    ana = keyboard_only(person("Ana", PHONE))
    learn(server, ana, bebop.TITLE)
    on_lesson(ana, "goal")
    ana.tap("Got it")
    on_lesson(ana, "stage")
    ana.tap(ana.page.locator('[data-hex="A3"]'))
    on_lesson(ana, "claim")
    ana.tap(ana.page.locator('.hex.normal[aria-label*="empty"]'))
    expect(ana.page.locator(".confirm")).to_be_focused()
    expect(lesson(ana)).to_contain_text("reroll")

    met, match = finish(server, ana, bebop.step)
    assert {"claim", "book", "take", "family", "special", "performed"} <= met
    # Five seats each fill all ten hexes, so no stage is left waiting.
    assert len(match.view(None).placed) == 10
    assert not any(match.view(None).stages.values())
    check_screen(ana.page)
