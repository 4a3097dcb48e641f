"""Importing a sheet again, getting past a refusal, and undoing an import, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.people import PHONE
from tests.server.clients import Api
from tests.server.rockening.collectors import Collector


@pytest.fixture
def ana(server, person):
    with Api(server) as api:
        human = person("Ana", PHONE)
        human.owns = Collector(api, "Ana")
        human.owns.make(band="Owls", fights=42, wins=9)
        human.remember("profile", human.owns.key)
        human.page.goto(f"{server.url}/#/rockening/import")
        yield human


def paste(human, text):
    human.page.get_by_label("Paste cells").fill(text)
    human.tap("Preview these cells")


def test_an_update_shows_old_and_new_and_is_undone_after_a_reload(ana):
    before = ana.owns.cards()
    paste(ana, "Band,Members,Fights\nOwls,Ida Fluff,50\nMoss,Cy,5")
    changes = ana.page.get_by_role("region", name="Changes")
    expect(changes.locator("tbody :is(th, td)")).to_have_text(["Fights", "42", "50"])
    expect(ana.page.locator(".card-grid .rc-name")).to_have_text(["Moss", "Owls"])
    assert ana.fits_screen()
    ana.tap("Add 1 and update 1 card")
    expect(ana.toast).to_contain_text("You can undo this")

    ana.page.reload()
    ana.page.get_by_role("link", name="Import").click()
    ana.tap("Undo")
    expect(ana.page.get_by_role("dialog")).to_contain_text(re.compile("Removes 1 card.*changes to 1 card"))
    ana.tap("Yes")
    expect(ana.toast).to_contain_text("Removed 1 card, and restored 1")
    expect(ana.page.locator(".past-import")).to_have_count(0)
    assert ana.owns.cards() == before


def test_a_refusal_has_a_button_that_gets_past_it(ana):
    paste(ana, "Artist,Fights,Wins\nCal,7,2\nElk,1,2")
    ana.tap("Make them solo artists")
    expect(ana.page.get_by_role("alert").first).to_contain_text("more wins")
    ana.tap("Go on without the bad rows")
    expect(ana.page.get_by_role("list", name="Warnings")).to_contain_text("Elk")
    ana.tap("Add 1 card")
    expect(ana.toast).to_contain_text("Added 1 card")
    assert ana.owns.names(show="custom") == ["Cal", "Owls"]
