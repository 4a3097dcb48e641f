"""Plays Bebop in the page, as somebody who books whenever they can and takes what comes first."""

from contextlib import suppress

from playwright.sync_api import TimeoutError as Gone

TITLE = "Bebop"

# One look at the page, so that all of it is from the same moment.
_NEXT = """() => {
    const has = (selector) => document.querySelector(selector) !== null;
    if (document.querySelector(".top")?.textContent.includes("See the result")) return "result";
    if (!has(".top.yours") || !has('.tray[data-forced="false"]')) return null;
    if (has(".takes")) return "take";
    if (has(".confirm:not([aria-disabled])")) return "confirm";
    return document.querySelector(".prompt").textContent.match(/book/i) ? "book" : "claim";
}"""


def step(person):
    # A clock may move for a person while they look, so a button may be gone before it is tapped.
    person.page.set_default_timeout(5000)
    with suppress(Gone):
        return _step(person)
    return True


def _step(person):
    find = person.page.locator
    match person.page.evaluate(_NEXT):
        case None:
            return False
        case "result":
            person.tap("See the result")
            return True
        case "take":
            person.move(find(".takes button"))
            return True
        case "book":
            if not find('.hand [aria-pressed="true"]').count():
                person.tap(find(".hand button"))
            if find(".confirm[aria-disabled]").count():
                person.tap(find('.hex[aria-label*="would score"]'))
        case "claim":
            person.tap(find('.hex.normal[aria-label*="empty"]'))
    person.move(find(".confirm"))
    return True
