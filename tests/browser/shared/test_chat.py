"""What people write stays text, and can be muted."""

import re

from playwright.sync_api import expect

from tests.browser.helpers.people import PHONE
from tests.browser.helpers.positions import sit_down
from tests.browser.helpers.tables import at_first_seats_turn, state_for
from tests.browser.players.band_manager import TITLE

NAME = "<img id=planted src=x>\"'&lt;"
REMARK = "</p><script id=planted>alert(1)</script><a id=planted href=javascript:alert(1)>{{1+1}}"


def log(who):
    return who.page.get_by_role("log")


def test_markup_in_a_name_or_a_remark_stays_text(server, person, game):
    mal, ben = person(NAME), person("Ben")
    sit_down(server, at_first_seats_turn(game), [mal, ben, "casual"])
    mal.say(REMARK)
    mal.menu("Pause")
    expect(log(ben).locator(".chat bdi")).to_have_text([NAME, REMARK])
    expect(log(ben).locator(".note").last).to_contain_text(NAME)
    expect(ben.page.locator("[data-news]")).to_contain_text(REMARK)
    ben.tap("Menu")
    expect(ben.page.get_by_role("list", name="Players", exact=True).last).to_contain_text(NAME)
    assert ben.page.locator("#planted").count() == 0
    ben.tap(ben.page.get_by_role("link", name="Look back"))
    expect(ben.page.locator(".score-chart")).to_contain_text(NAME)
    assert ben.page.locator("#planted").count() == 0


def test_anybody_mutes_one_person_and_the_host_mutes_all_and_sets_hints(server, person):
    ana, mal = person("Ana"), person(NAME, PHONE)
    mal.join(ana.host(server, TITLE))
    expect(ana.page.locator(".line-up")).to_contain_text(NAME)
    mal.say("Boo")
    expect(log(ana)).to_contain_text("Boo")
    ana.tap(ana.page.get_by_role("button", name=re.compile("^Mute .* for me")))
    mal.say("Hiss")
    ana.say("Anyway")
    expect(log(ana).locator(".said")).to_have_text(["Anyway"])
    ana.page.reload()
    expect(log(ana).locator(".said")).to_have_text(["Anyway"])
    expect(log(mal).locator(".said")).to_have_count(3)
    ana.tap("Unmute")
    expect(log(ana).locator(".said")).to_have_count(3)

    assert not state_for(server, mal)["hints"]
    for label in ("Hints", "Mute the chat"):
        expect(mal.page.get_by_label(label)).to_have_count(0)
        ana.page.get_by_label(label).click()
        expect(ana.page.get_by_label(label)).to_be_checked()
    assert state_for(server, mal)["hints"]
    mal.say("Let me speak")
    expect(mal.toast).to_have_text("The host has muted the chat.")
    expect(mal.page.get_by_label("Chat message")).to_have_value("Let me speak")
    assert ana.page.locator("#planted").count() == 0
