"""Plays Band Manager in the page, as somebody who leans on its suggestions."""

from tests.browser.helpers.people import overtakeable

TITLE = "Band Manager"
PLAIN = (
    "Choose for me",
    "Keep mine",
    "Tell it",
    "Vote",
    "Keep my passion cards",
    "Go on tour",
    "Pick for me",
)
MANAGING = ("Choose this tour", "Cancel", "Set out", "Best tours", "Give up")
ANSWERS = ("Agree", "Make offer", "Say no", "Stay out", "Bank", "Discard")


@overtakeable
def step(person):
    if not person.page.locator(".top.yours").count():
        return False
    if person.page.locator("button", has_text="Picking…").count():
        return False
    name = person.first_usable(*PLAIN, *MANAGING, *ANSWERS)
    if name in ("Best tours", "Give up") and person.page.locator(".answer.waiting").count():
        return False
    if name in ("Set out", "Give up", "Say no"):
        person.tap(name)
        _confirm(person)
    elif name:
        person.move(name)
    return name is not None


def _confirm(person):
    """A bot may have changed the table before the sheet opened, or since."""
    sheet = person.page.get_by_role("dialog")
    if sheet.count():
        person.move(sheet.locator(".primary"))
    if sheet.count():
        person.page.keyboard.press("Escape")
