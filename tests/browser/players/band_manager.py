"""Plays Band Manager in the page, as somebody who leans on its suggestions."""

from tests.browser.helpers.people import overtakeable

TITLE = "Band Manager"
PLAIN = ("Choose for me", "Keep mine", "Tell it", "Vote", "Keep my passion cards")
PLAIN += ("Go on tour", "Set out", "Pick for me", "Say no")
ANSWERS = ("Agree", "Make offer", "Stay out", "Bank", "Discard")


@overtakeable
def step(person):
    if not person.page.locator(".top.yours").count():
        return False
    if person.page.locator("button", has_text="Picking for you").count():
        return False
    name = person.first_usable(*PLAIN, "Give up", "Suggest an offer", *ANSWERS)
    if name == "Give up":
        return _manage(person)
    if name == "Suggest an offer":
        if person.can("Stay out"):
            person.move(name)
        name = person.first_usable(*ANSWERS)
    if name:
        person.move(name)
    return name is not None


def _manage(person):
    if person.page.locator(".offer.waiting").count():
        return False
    person.move("Suggest a tour" if person.can("Suggest a tour") else "Give up")
    return True
