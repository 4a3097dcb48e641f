"""Plays Band Manager in the page, as somebody who leans on its suggestions."""

from contextlib import suppress

from playwright.sync_api import TimeoutError as Gone

TITLE = "Band Manager"


def step(person):
    # Bots move while a person looks, so a button may be gone before it is tapped.
    person.page.set_default_timeout(3000)
    with suppress(Gone):
        return _step(person)
    return True


def _step(person):
    if not person.page.locator(".top.yours").count():
        return False
    if person.page.get_by_role("button", name="Picking for you").count():
        return False
    for name in (
        "Choose for me",
        "Keep mine",
        "Tell it",
        "Vote",
        "Keep my passion cards",
        "Go on tour",
        "Set out",
        "Pick for me",
        "Say no",
    ):
        if person.can(name):
            person.move(name)
            return True
    if person.can("Give up"):
        return _manage(person)
    if person.can("Suggest an offer") and person.can("Stay out"):
        person.move("Suggest an offer")
    for name in ("Agree", "Make offer", "Stay out", "Bank", "Discard"):
        if person.can(name):
            person.move(name)
            return True
    return False


def _manage(person):
    if person.page.locator(".offer.waiting").count():
        return False
    person.move("Suggest a tour" if person.can("Suggest a tour") else "Give up")
    return True
