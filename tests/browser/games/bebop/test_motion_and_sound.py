"""What moves and what plays when a die is booked."""

from playwright.sync_api import expect

from tests.browser.games.bebop.table import ONE_SHORT, feature, position, scores
from tests.browser.helpers.motion_and_sound import MOVING, flew, heard, listen, watch_flights
from tests.browser.helpers.people import PHONE
from tests.browser.helpers.positions import sit_down


def test_a_rivals_dice_are_seen_to_move_and_a_stage_plays_its_instruments(server, person):
    ana, ben = person("Ana", PHONE), person("Ben", **MOVING)
    listen(ana)
    sit_down(server, position(*ONE_SHORT), [ana, ben])
    watch_flights(ben)
    ana.tap("Green brass")
    ana.move("Book A3")
    tune = heard(ana)
    entries = {part["instrument"]: part.get("enters", 0) for part in tune["parts"]}
    assert entries == {"bass": 0, "drums": 0, "brass": 5, "keys": 10}

    ana.tap("Aqua keys in the queue")
    ana.move("Take aqua keys")
    expect(ben.prompt).to_contain_text("Your turn")
    assert flew(ben, '[data-place="seat-0"]', '[data-hex="A3"]')
    assert flew(ben, ".queue", '[data-place="seat-0"]')


def test_a_performance_plays_feature_by_feature_and_can_be_skipped(server, person):
    ana, ben, guest = person("Ana", PHONE), person("Ben"), person("Guest")
    for each in (ana, ben, guest):
        each.page.clock.install(time=0)
    guest.page.goto(sit_down(server, position(*ONE_SHORT), [ana, ben]))
    guest.settle()
    ana.tap("Green brass")
    for each in (ana, ben, guest):
        each.page.clock.pause_at(each.page.evaluate("Date.now()") / 1000 + 5)
    ana.move("Book A3")
    show = {each: each.page.get_by_role("region", name="Performance") for each in (ana, ben, guest)}

    expect(show[ben].get_by_role("heading")).to_have_text("Stage A1: percussion!")
    expect(feature(show[ben], "brass")).to_have_count(0)
    ben.page.clock.run_for(2500)
    expect(show[ben].get_by_role("heading")).to_have_text("Stage A1: brass!")
    expect(feature(show[ben], "brass")).to_contain_text("gets 6 points and the token")
    expect(ben.page.locator(".outlined")).to_have_attribute("data-hexes", "A3")
    ben.tap("Skip the performance")
    expect(show[ben]).to_have_count(0)

    expect(show[ana]).to_be_visible()
    ana.tap("Bag")
    expect(show[ana]).to_have_count(0)
    ana.move("Draw from the bag")
    expect(ben.prompt).to_contain_text("Your turn")
    expect(show[ben]).to_have_count(0)

    expect(show[guest]).to_be_visible()
    guest.page.clock.resume()
    guest.page.reload()
    expect(scores(guest)).to_have_text(["10", "5"])
    expect(show[guest]).to_have_count(0)
    expect(guest.page.locator(".hand")).to_have_count(0)
