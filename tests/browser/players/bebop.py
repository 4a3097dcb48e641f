"""Plays Bebop in the page, as somebody who books whenever they can and takes what comes first."""

from tests.browser.helpers.people import overtakeable

TITLE = "Bebop"

# One look at the page, so that all of it is from the same moment.
_NEXT = """() => {
    const has = (selector) => document.querySelector(selector) !== null;
    if (document.querySelector(".top")?.textContent.includes("See the result")) return "result";
    if (!has(".top.yours") || !has('.dock[data-forced="false"]')) return null;
    if (has(".confirm:not([aria-disabled])")) return "confirm";
    if (has(".takes button")) return "take";
    return document.querySelector(".prompt").textContent.match(/book/i) ? "book" : "claim";
}"""


def tap_hex(person, hexes):
    """The board follows the focus, which saves dragging the hex into sight."""
    hexes.first.focus()
    person.tap(hexes)


@overtakeable
def step(person):
    find = person.page.locator
    match person.page.evaluate(_NEXT):
        case None:
            return False
        case "result":
            person.tap("See the result")
            return True
        case "take":
            person.tap(find(".takes button"))
        case "book":
            if not find('.hand [aria-pressed="true"]').count():
                person.tap(find(".hand button"))
            if find(".confirm[aria-disabled]").count():
                person.tap(find(".shelf button"))
        case "claim":
            tap_hex(person, find('.hex.normal[aria-label*="empty"]'))
    person.move(find(".confirm"))
    return True
