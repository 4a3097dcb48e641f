"""Entering a box by tapping, on a phone."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from greenroom.games.bebop.edition.diagram import read_map
from tests.browser.helpers.access import check_screen
from tests.browser.helpers.people import PHONE
from tests.browser.rooms.night import Night
from tests.editions.files import for_players
from tests.server.clients import ok
from tests.server.rockening.collectors import sheet
from tests.server.rooms.friends import Friend, new_key
from tests.server.workshop.makers import Edition, uploaded

# Thirty-two normal hexes for two players' seats, and two stages of three spaces.
BOARD = """
2  2  2  2  2  2  2  2
2 S2 S2 S2  2 V2  2  2
2  2  2  2  2  2  2  2
2  2  2 S2 S2 S2  2  2
2  2  2  2  2  2  2  2
"""


def at_work(server, person, game):
    ana = person("Ana", PHONE)
    ana.remember("person", new_key("Ana"))
    ana.remember("pace", "instant")
    ana.page.goto(server.url)
    ana.tap(ana.page.get_by_role("link", name="Workshop"))
    ana.tap(game)
    expect(status(ana)).to_contain_text("ready to play")
    return ana


def status(who):
    return who.page.locator(".workbench > footer > p")


def stored(api):
    ana = Friend(api, "Ana")
    return ok(ana.call("GET", f"/editions/{ok(ana.call('GET', '/editions'))[0]['id']}/data"))


def test_a_shirt_is_tapped_in_checked_undone_and_played(server, api, person):
    ana = at_work(server, person, "Band Manager")
    check_screen(ana.page)
    ana.tap("Level 1 hype")
    expect(status(ana)).to_contain_text("Level 1: this last row needs a fan slot")
    expect(ana.page.locator(".slot[aria-invalid]")).to_have_count(4)
    check_screen(ana.page)
    ana.tap("Undo")
    ana.tap("Remove top")
    for _ in range(2):
        ana.tap("Level 2 chops")

    ana.tap("Cards")
    ana.page.get_by_label("Gear cards of value 4").fill("0")
    expect(status(ana)).to_contain_text("the career deck has no gear 4")
    check_screen(ana.page)
    ana.tap("Fix")
    ana.tap("Leave that card out")
    ana.tap("Crew")
    expect(status(ana)).to_contain_text("ready to play")
    check_screen(ana.page)

    ana.page.route("**/data?*", lambda route: route.abort("internetdisconnected"))
    ana.page.get_by_label("The Roadie’s name").fill("Big Dave")
    expect(status(ana)).to_contain_text("Not saved yet")
    ana.page.reload()
    expect(ana.page.get_by_label("The Roadie’s name")).to_have_value("Big Dave")
    ana.page.unroute("**/data?*")
    expect(status(ana)).to_contain_text("ready to play")
    data = stored(api)
    assert data["grid"] == [
        ["fan"] * 3 + ["career"],
        ["fan", "null", "career", "career"],
        ["fan"] + ["career"] * 3,
    ]
    assert (len(data["quick_game"]), data["crew"]["names"]["roadie"]) == (2, "Big Dave")
    ana.tap("Play bots")
    expect(ana.page.locator(".edition")).to_contain_text("My box")
    expect(ana.page.get_by_text("Big Dave").first).to_be_attached()


def test_a_board_for_two_is_painted_over_a_photo_and_mended_by_its_offers(server, api, person):
    ana = at_work(server, person, "Bebop")
    check_screen(ana.page)
    sent = []
    ana.page.on("request", lambda request: sent.append(len(request.post_data_buffer or b"")))
    Image.effect_mandelbrot((900, 700), (-2, -1, 1, 1), 50).save(photo := io.BytesIO(), "PNG")
    ana.page.get_by_label("Add photo").set_input_files(
        {"name": "a.png", "mimeType": "", "buffer": photo.getvalue()}
    )
    touches = ana.context.new_cdp_session(ana.page)

    def swipe(*fingers):
        """Each finger goes from one point of the screen to another."""
        for kind, at in (("touchStart", 0), ("touchMove", 1)):
            points = [{"id": n, "x": it[at]["x"], "y": it[at]["y"]} for n, it in enumerate(fingers)]
            touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def on_screen(row, column):
        place = """([x, y]) => new DOMPoint(x, y)
            .matrixTransform(document.querySelector(".canvas svg > g").getScreenCTM()).toJSON()"""
        return ana.page.evaluate(place, [34.64 * (column + row % 2 / 2), 30 * row])

    def stroke(row, first, last):
        swipe([on_screen(row, first), on_screen(row, last)])

    picture = ana.page.locator(".canvas image")
    width = float(picture.get_attribute("width"))
    swipe([on_screen(4, 4), on_screen(4, 3)], [on_screen(4, 6), on_screen(4, 7)])
    expect(picture).not_to_have_attribute("width", f"{width:g}")
    assert float(picture.get_attribute("width")) == pytest.approx(2 * width, rel=0.02)
    check_screen(ana.page)
    ana.tap("Done")
    swipe([on_screen(4, 4), on_screen(5, 4)], [on_screen(4, 6), on_screen(5, 6)])
    expect(ana.page.locator(".painted")).to_have_count(0)  # two fingers move the sheet, and paint nothing

    for row in range(5):
        stroke(row, 0, 7)
    ana.tap("Stage")
    stroke(1, 1, 4)
    expect(status(ana)).to_contain_text("the stage at B2 has 4 spaces")
    assert ana.page.locator(".at-fault").get_attribute("d").count("M") == 4
    check_screen(ana.page)
    ana.page.reload()
    ana.tap("Undo")
    ana.tap("Stage")
    stroke(1, 1, 3)
    stroke(3, 3, 5)
    ana.tap("VIP")
    stroke(1, 5, 5)
    expect(status(ana)).to_contain_text("6 stage spaces for 15 tokens")
    expect(picture).to_have_count(1)
    ana.tap("Fix")
    check_screen(ana.page)
    ana.tap("Fit the edition to this board")
    expect(status(ana)).to_contain_text("ready to play")
    data = stored(api)
    assert set(read_map(data["boards"]["roomy"]["map"])) == set(read_map(BOARD))
    assert max(sent) < 5000, "The photo stays in the browser."
    for tab in ("Players", "Track", "Pieces"):
        ana.tap(tab)
        check_screen(ana.page)
    ana.tap("Play bots")
    expect(ana.page.locator(".hex.normal")).to_have_count(33)


def test_a_card_set_comes_from_my_collection(server, api, person):
    Friend(api, "Ana").collector.load(sheet(range(10, 18)))
    ana = at_work(server, person, "The Rockening")
    ana.tap("Choose bands")
    expect(ana.button("Use only these 8")).to_be_visible()
    check_screen(ana.page)
    ana.tap("Use only these 8")
    ana.tap("Fix")
    ana.tap("Deal decks of 8 cards")
    expect(status(ana)).to_contain_text("ready to play")
    check_screen(ana.page)
    ana.tap("Deadline: out of reach")
    expect(ana.page.locator("p.warning")).to_contain_text("about 75 fights")  # 13 to 17
    check_screen(ana.page)
    ana.page.get_by_role("textbox", name="Deadline").fill("70")
    ana.tap("Play bots")
    ana.settle()
    table = Friend(api, "Ana").at(ana.page.url.rpartition("/")[2]).state()
    assert (table["edition"], table["options"]["cards"], stored(api)["deadline"]) == (
        "My box",
        "edition",
        70,
    )


def test_a_friend_s_link_is_checked_copied_and_chosen_for_a_room(server, api, person):
    edition = uploaded(Friend(api, "Cy"), for_players(2))
    night = Night(server, api, person, "Ana", "Ben", "Di")
    night.call("PATCH", body={"game": "bebop"})
    ana = night.page_of("Ana")
    ana.page.goto(f"{server.url}/#/workshop/{edition.id}")
    expect(ana.page.get_by_role("img", name="A board of")).to_be_visible()
    ana.tap("Check its balance")
    expect(ana.page.get_by_role("progressbar")).to_be_visible()
    check_screen(ana.page)
    ana.page.reload()
    expect(ana.page.get_by_role("region", name="Balance")).to_contain_text("down from", timeout=120_000)
    check_screen(ana.page)
    ana.tap("Keep a copy")
    ana.tap(ana.page.get_by_role("link", name="Workshop"))
    expect(ana.page.get_by_role("img", name="A board of")).to_be_visible()
    check_screen(ana.page)

    ana.page.goto(night.url)
    ana.tap("Options")
    ana.tap(ana.page.get_by_role("radio", name="Seaside"))
    expect(ana.page.get_by_role("radio", name="Seaside")).to_be_checked()
    expect(ana.page.get_by_role("combobox", name=re.compile("^Board"))).to_have_count(0)
    check_screen(ana.page)
    ana.tap("Close")
    expect(ana.button("Start Bebop at 2 tables")).to_be_visible()
    check_screen(ana.page)
    [mine] = ok(Friend(api, "Ana").call("GET", "/editions"))
    Edition(Friend(api, "Ana"), mine).change(name="Renamed")
    ana.page.reload()
    expect(ana.button("Use the latest")).to_be_visible()
    check_screen(ana.page)
    ana.tap("Use the latest")
    ben = night.page_of("Ben")
    expect(ben.page.locator(".edition")).to_contain_text("Renamed")
    expect(ben.page.get_by_role("img", name="A board of")).to_be_visible()
    check_screen(ben.page)
