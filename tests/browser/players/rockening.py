"""Plays the Rockening in the page, as somebody who never trades and leans on its suggestions."""

from playwright.sync_api import expect

from tests.browser.helpers.people import overtakeable

TITLE = "Song Fight! The Rockening"


def see_it_is_practice(person):
    """Until the page has heard so, it treats a bid as for keeps and asks first."""
    expect(person.page.locator(".stamp")).to_have_text("Not for keeps")


def start_playing(*people):
    """Closes the opening draw, which each person is shown before their first move."""
    for person in people:
        person.tap("Start playing")


def call_deadline(person):
    person.tap("Call Deadline")
    person.move(person.button("Call Deadline", person.page.get_by_role("dialog")))


@overtakeable
def step(person):
    if person.first_usable("Start playing"):
        start_playing(person)
        return True
    # With motion on, a count covers the runoff's ballot until it is over.
    if not person.page.locator(".top.yours").count() or person.page.locator(".reveal").count():
        return False
    if name := person.first_usable("Go to the vote", "Next name and pitch"):
        person.tap(name)
        return True
    if person.page.get_by_role("list", name="Ballot").count():
        # The lowest seat, so that the people's votes never go round in a circle.
        bands = person.page.locator(".ballot > li:has(.tick:not([aria-disabled]))").all()
        person.tap(min(bands, key=lambda band: int(band.get_attribute("data-seat"))).get_by_role("button"))
        person.move("Cast my vote")
        return True
    if person.first_usable("Pick for me"):
        person.tap("Pick for me")
    if person.first_usable("Call Deadline"):
        call_deadline(person)
        return True
    name = person.first_usable("End turn", "Discard", "Present my band", "Hand in my band", "Keep my card")
    person.move(name or person.page.get_by_role("button", name="Pass", exact=True))
    return True
