"""What is round every game: its sheets, and the two bands of a phone."""

import re

import pytest
from playwright.sync_api import expect

import greenroom
from tests.browser.helpers.people import PHONE
from tests.browser.helpers.positions import Away, casual_play_until, sit_down

IN_SHEET = "document.activeElement.closest('dialog')?.ariaLabel"
# The game keeps this much of a 640 px screen, whatever the frame has to say.
LEAST_ROOM = 486


@pytest.mark.parametrize("close_watcher", [True, False], ids=["chrome", "safari"])
def test_a_sheet_keeps_the_keyboard_the_pointer_and_a_screen_reader_to_itself(server, person, close_watcher):
    ana = person("Ana", PHONE)
    if not close_watcher:
        ana.context.add_init_script("delete window.CloseWatcher")
    sit_down(server, greenroom.load("bebop").start(seed=1), [ana, Away("Ben")])
    page, keys = ana.page, ana.page.keyboard
    ana.tap("Menu")
    expect(ana.button("Close")).to_be_focused()
    expect(page.get_by_role("button", name="The rule for this step")).to_have_count(0)
    expect(ana.button("Leave the table")).to_be_attached()
    expect(page.locator("dialog")).to_have_attribute("data-more-after", "")
    keys.press("Shift+Tab")
    expect(ana.button("Leave the table")).to_be_focused()
    expect(page.locator("dialog")).to_have_attribute("data-more-before", "")

    keys.press("Enter")
    expect(page.get_by_role("button")).to_have_text(["", "Yes, leave the table", "No"])
    for _ in range(4):
        keys.press("Tab")
        assert page.evaluate(IN_SHEET) == "Leave the table?"
    expect(ana.button("Yes")).to_be_focused()
    page.locator(".top button").first.focus()
    assert page.evaluate(IN_SHEET) == "Leave the table?"
    keys.press("Escape")
    expect(ana.button("Leave the table")).to_be_focused()

    page.mouse.click(340, 20)  # on the ? button
    expect(page.locator("dialog")).to_have_count(0)
    expect(ana.button("Menu")).to_be_focused()
    expect(ana.button("The rule for this step")).to_be_visible()


def foot_of_the_frame(who):
    box = who.page.locator('[data-band="news"]').bounding_box()
    return box["y"] + box["height"]


def test_alerts_take_turns_in_the_news_line_and_a_refusal_covers_none_of_the_game(server, person):
    ana, ben = person("Ana", PHONE), person("Wolfeschlegelsteinhausen")
    ana.remember("tips", False)
    match = casual_play_until("bebop", lambda m: m.turns > 2 and m.actors() == (1,), 1, players=2)
    sit_down(server, match, [ana, ben])
    ben.menu("Abandon the game")
    ben.tap("Yes")
    ben.menu("Pause")
    message = ana.page.locator(".message")
    expect(message).to_have_text("The game is paused.")
    assert foot_of_the_frame(ana) <= 640 - LEAST_ROOM
    ana.tap("Next message")
    expect(message).to_contain_text("voted to abandon the game")
    assert foot_of_the_frame(ana) <= 640 - LEAST_ROOM
    ana.tap("Play on")
    ana.tap("Resume")
    expect(ana.page.locator(".ticker")).to_contain_text(re.compile("resumed"))

    why = "The server is too busy to do that just now. " * 3
    ana.page.route("**/api/tables/*", lambda route: route.fulfill(status=409, json={"message": why}))
    ana.menu("Pause")
    expect(ana.toast).to_have_text(why)
    box = ana.toast.bounding_box()
    assert 0 <= box["y"] < box["y"] + box["height"] <= foot_of_the_frame(ana) + 1
