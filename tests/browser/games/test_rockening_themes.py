"""Choosing a theme in the lobby, and seeing how it was read."""

from playwright.sync_api import expect

from tests.browser.helpers import access
from tests.browser.helpers.people import PHONE


def check_reading(within, liked, disliked):
    expect(within.locator(".theme-reading .for dd")).to_have_text(liked)
    expect(within.locator(".theme-reading .against dd")).to_have_text(disliked)


def test_the_host_changes_a_reading_and_everybody_sees_it(server, person):
    ana, ben = person("Ana", PHONE), person("Ben", PHONE)
    ben.join(ana.host(server, "The Rockening"))
    field, sheet = ana.page.get_by_placeholder("Any kind of band"), ana.page.get_by_role("dialog")
    field.fill("polka for geese, no metal or ska")
    ana.page.reload()
    check_reading(ben.page, ["polka"], ["metal", "ska"])
    expect(ana.page.locator(".theme-field")).to_contain_text("Not understood: “\u2068geese")
    expect(ana.page.locator(".theme-field")).to_contain_text("Few cards fit")
    assert not ben.can("Change the genres")

    ana.tap("Change the genres")
    ana.tap("Remove polka")
    ana.tap("Cancel")
    ana.tap("Change the genres")
    ana.tap("Remove ska")
    sheet.get_by_role("radiogroup", name="metal").get_by_label("For").check()
    sheet.get_by_role("radiogroup", name="polka").get_by_label("Against").check()
    ana.tap("Add jazz")
    sheet.get_by_label("Another genre").fill("???")
    access.check_screen(ana.page)
    ana.tap("Use these genres")
    expect(ana.toast).to_contain_text("???")
    sheet.get_by_label("Another genre").fill("RnB")
    ana.tap("Use these genres")
    check_reading(ben.page, ["metal", "jazz", "r&b"], ["polka"])

    check_reading(ana.page, ["metal", "jazz", "r&b"], ["polka"])
    ana.tap("Change the genres")
    ana.tap("Go back to the automatic reading")
    check_reading(ana.page, ["polka"], ["metal", "ska"])
    ana.tap("Pick a ready theme")
    ana.tap("Loud but not metal")
    expect(field).to_have_value("Loud but not metal")
    field.fill("funky but not disco")
    field.press("Enter")
    check_reading(ana.page, ["funk"], ["disco"])

    ana.tap("Start now")
    expect(ben.page.locator(".masthead")).to_contain_text("funky but not disco")
    expect(ben.page.get_by_role("dialog")).to_contain_text("It should suit the theme: funky but not disco")
    ben.tap("Start playing")
    ben.tap("Theme")
    check_reading(ben.page.get_by_role("dialog"), ["funk"], ["disco"])
    access.check_screen(ben.page)
