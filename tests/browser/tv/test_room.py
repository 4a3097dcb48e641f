"""A room on the TV: the way in, arrivals, several tables, and what interrupts a game."""

import re

from playwright.sync_api import expect

from greenroom.server.rooms.core.membership import MOST_MEMBERS
from tests.browser.tv.helpers import Room, names, said
from tests.server.clients import ok

SCREENS = [(1280, 720, "0.666667"), (3840, 2160, "2"), (1440, 900, "0.75")]
SPOIL = """() => {
    document.querySelector("h1").style.fontSize = "27px";
    document.querySelector("[role=alert]").style.translate = "0 900px";
    document.querySelector("main").append(document.createElement("button"));
}"""


def test_the_code_and_arrivals_fit_any_screen_and_outlast_a_reload(api, tv):
    room = Room(api)
    room.call("PATCH", body={"game": "bebop"})
    tv.join(room)
    tv.shows(tv.region("How to join"), room.state()["code"])
    expect(tv.region("How to join")).to_contain_text("game-night.test:")
    expect(tv.page.get_by_alt_text("QR code")).to_be_visible()
    expect(tv.region("Up next")).to_contain_text("Bebop")
    expect(tv.items("In the next game")).to_have_text(["Ana", "1 bot"])

    everybody = names(MOST_MEMBERS)
    room.admit(*everybody[1:5])
    # Bebop seats four, so five people make tables of three and two.
    tv.shows(tv.items("Table 2").last, everybody[4])
    expect(tv.items("Table 1")).to_have_text(everybody[:3])
    room.admit(*everybody[5:])
    tv.page.reload()
    tv.shows(tv.items("Table 12").last, "Guest 48")
    expect(tv.region("Who is here").get_by_role("listitem")).to_have_text(everybody)

    for width, height, scale in SCREENS:
        tv.page.set_viewport_size({"width": width, "height": height})
        expect(tv.page.locator("main")).to_have_css("scale", scale)
        assert tv.faults() == []
        canvas = tv.page.locator("main").bounding_box()
        assert (round(canvas["width"]), round(canvas["height"])) == (width, height)


def test_the_host_decides_whether_the_tv_shows_the_code_or_anything(api, tv):
    room = Room(api)
    room.admit("Ben")
    tv.join(room)
    way_in, old = tv.region("How to join"), room.state()
    room.call("PATCH", body={"door_open": False})
    tv.shows(way_in, "The door is closed")
    expect(tv.page.locator("main")).not_to_contain_text(old["code"])

    room.call("PATCH", body={"door_open": True})
    room.call("DELETE", f"/people/{old['people'][1]['id']}")
    tv.shows(way_in, "Ask the host for the code")
    expect(tv.page.get_by_alt_text("QR code")).to_have_count(0)
    screen = f"/screens/{old['screens'][0]['id']}"
    room.call("PUT", f"{screen}/code")
    expect(way_in).to_contain_text(room.state()["code"])
    expect(tv.page.get_by_alt_text("QR code")).to_be_visible()

    room.call("DELETE", screen)
    tv.shows("main", "This TV is not in the room")

    # The check that every scene gets can fail.
    tv.page.evaluate(SPOIL)
    assert {fault.split()[0] for fault in tv.faults()} == {"A", "27.0", "Beyond"}


def test_all_time_stands_beside_tonight_on_a_server_that_phones_cannot_reach(api, tv):
    room = Room(api)
    room.admit(*names(14)[1:])
    record = '"played":30,"wins":12,"played_tonight":3,"wins_tonight":1'
    tv.rewrite(lambda text: re.sub(r'"played":0,.*?"wins_tonight":0', record, text))
    tv.join(room, reach=str)
    tv.shows(tv.region("How to join"), "Phones cannot reach this server yet")
    tv.wait(10)
    tv.shows(tv.items("All time").first, "Ana 12 wins in 30 games")
    expect(tv.items("Tonight").first).to_have_text("Ana 1 win in 3 games")
    expect(tv.items("Tonight").last).to_have_text("and 3 more")


def test_two_tables_share_the_screen_through_a_pause_a_lost_line_and_an_abandoned_game(api, tv):
    room = Room(api)
    room.admit(*names(8)[1:])
    room.call("PATCH", body={"game": "bebop", "clock": "relaxed", "private": True})
    tv.join(room)
    tables = dict(zip(["Ana", names(5)[4]], room.start("bebop"), strict=True))
    expect(tv.items("Tables")).to_have_count(2)
    featured = tv.page.locator(".tv-strip .featured")
    first, second = sorted(tables, key=lambda name: name not in featured.inner_text())
    tv.shows(tv.region("How to join"), room.state()["code"])
    expect(tv.page.get_by_role("timer")).to_be_visible()

    ok(tables[second].seats[0].call("PATCH", body={"paused": True}))
    tv.shows(tv.items("Tables").filter(has_text=second), "Paused")
    tv.wait(21)
    tv.shows(featured, second)
    expect(tv.page.get_by_role("heading", name="Paused")).to_be_visible()

    for player in tables[first].seats:
        ok(player.call("PUT", "/abandon"))
    expect(tv.items("Tables").filter(has_text=first)).to_contain_text("Finishing")
    tv.wait(9)
    tv.shows(tv.region("Result"), "Show cancelled")
    tv.wait(16)
    expect(tv.items("Tables")).to_have_count(0)
    expect(tv.items("Scores").first).to_contain_text(said(second))

    tv.page.context.set_offline(True)
    tv.shows(tv.page.get_by_role("alert"), "Connection lost")
    tv.page.context.set_offline(False)
    expect(tv.page.get_by_role("alert")).to_have_count(0)
