"""The part of Bebop's largest board that a phone shows."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.bebop.table import spot
from tests.browser.helpers.access import check_screen
from tests.browser.helpers.people import PHONE
from tests.browser.helpers.positions import Away, casual_play_until, sit_down


@pytest.fixture
def players(server, person):
    """Four players at the start. Ana is on a phone, and Ben plays just before her."""
    ana, ben = person("Ana", PHONE), person("Ben")
    ana.page.clock.install(time=0)
    match = casual_play_until("bebop", lambda match: True, 1, players=4)
    [first] = match.actors()
    seats = {first: ben, (first + 1) % 4: ana}
    sit_down(server, match, [seats.get(seat) or Away(str(seat)) for seat in range(4)])
    return ana, ben


def middle(person, name):
    box = spot(person, name).bounding_box()
    return round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)


def width(person, name):
    return spot(person, name).bounding_box()["width"]


def fingers_on(person):
    """Gives a function that puts fingers at those points, or lifts them all."""
    screen, down = person.context.new_cdp_session(person.page), []

    def touch(*points):
        kind = "touchEnd" if not points else "touchMove" if down else "touchStart"
        down[:] = [{"x": x, "y": y} for x, y in points]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": down})

    return touch


def test_hexes_are_a_fingers_width_and_the_whole_board_is_a_tap_away(players):
    ana, _ = players
    assert width(ana, "F5") >= 44
    expect(spot(ana, "A6")).not_to_be_in_viewport()
    expect(ana.page.locator(".viewport > i:visible")).to_have_count(4)
    ana.tap("See all")
    for name in ("A6", "E1", "E11", "L5"):
        expect(spot(ana, name)).to_be_in_viewport(ratio=1)
    expect(ana.page.locator(".viewport > i:visible")).to_have_count(0)
    check_screen(ana.page, ".hex")

    spot(ana, "L5").tap()
    ana.tap("Close up")
    assert width(ana, "L5") >= 44
    expect(spot(ana, "L5")).to_be_in_viewport(ratio=1)


def test_a_rivals_move_comes_into_sight_but_never_under_a_finger(players):
    ana, ben = players
    touch, (x, y) = fingers_on(ana), middle(ana, "F5")
    touch((x, y))
    ben.tap(spot(ben, "L5"))
    ben.move("Claim L5")
    ana.catch_up(ben.seq)
    ana.page.clock.run_for(5000)
    assert middle(ana, "F5") == (x, y)
    touch((x + 30, y))
    touch()
    expect(spot(ana, "L5")).to_be_in_viewport(ratio=1)

    ben.move("Keep my dice")
    expect(ana.page.get_by_text("The best hexes lie")).to_be_visible()
    ana.page.clock.run_for(5000)
    before = middle(ana, "J5")
    spot(ana, "J5").tap()
    expect(ana.button("Claim J5")).to_be_visible()
    ana.page.clock.run_for(5000)
    assert middle(ana, "J5") == pytest.approx(before, abs=1)


def test_the_board_can_be_pinched_and_dragged(players):
    ana, ben = players
    ben.tap(spot(ben, "F6"))
    ben.move("Claim F6")
    ben.move("Keep my dice")
    ana.catch_up(ben.seq)
    touch, (x, y), before = fingers_on(ana), middle(ana, "F5"), width(ana, "F5")
    for spread in range(20, 41, 5):
        touch((x - spread, y), (x + spread, y))
    touch()
    assert abs(width(ana, "F5") / before - 2) < 0.05
    assert middle(ana, "F5") == pytest.approx((x, y), abs=2)

    for left in range(0, 61, 10):
        touch((200 - left, y))
    touch()
    assert middle(ana, "F5") == pytest.approx((x - 60, y), abs=2)
    expect(ana.button("Claim")).to_have_count(0)
    spot(ana, "F5").tap()
    expect(ana.button("Claim F5")).to_be_visible()
    assert ana.fits_screen()
