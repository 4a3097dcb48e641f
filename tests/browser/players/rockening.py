"""Plays the Rockening in the page, as somebody who never trades and leans on its suggestions."""

from playwright.sync_api import expect

from tests.browser.helpers.people import overtakeable

TITLE = "Song Fight! The Rockening"


def see_it_is_practice(person):
    """Until the page has heard so, it treats a bid as for keeps and asks first."""
    expect(person.page.locator(".stamp")).to_have_text("Practice")


@overtakeable
def step(person):
    if not person.page.locator(".top.yours").count():
        return False
    if person.can("Skip to the vote"):
        person.tap("Skip to the vote")
        return True
    if person.page.get_by_role("list", name="Ballot").count():
        # The lowest seat, so that the people's votes never go round in a circle.
        bands = person.page.locator(".ballot > li:has(.tick:not([aria-disabled]))").all()
        person.tap(min(bands, key=lambda band: int(band.get_attribute("data-seat"))).get_by_role("button"))
        person.move("Cast my vote")
        return True
    name = person.first_usable(
        "Deadline", "Keep all", "Discard", "Present my band", "Hand in my band", "Decline all", "Keep my card"
    )
    person.move(name or person.page.get_by_role("button", name="Pass", exact=True))
    return True
