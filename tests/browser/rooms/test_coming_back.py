"""A person's private link, their history and their data."""

import json
import re

from playwright.sync_api import expect

from tests.browser.helpers.access import check_screen
from tests.browser.helpers.people import PHONE
from tests.browser.rooms.night import chip, sheet
from tests.databases import sql
from tests.server.rooms.friends import new_key


def part(who, name):
    return who.page.get_by_role("region", name=name)


def test_one_link_moves_all_of_me_until_i_replace_it(server, night, person):
    room = night("Ana", "Ben")
    room.play(room.start("bebop"))
    room.start("band-manager", "Ana")
    old = room.page_of("Ana")
    old.settle()
    old.page.goto(f"{server.url}/#/")
    old.tap("Save my link")
    link = old.page.get_by_label("Private link", exact=True).input_value()
    old.tap("I have saved it")
    expect(old.button("Save my link")).to_have_count(0)

    new = person("Ana", PHONE)
    new.page.goto(link)
    expect(part(new, "Your rooms")).to_contain_text("\u2068Ana\u2069’s room")
    assert new_key("Ana") not in new.page.url
    lists = new.page.locator(".my-games h2")
    expect(lists).to_have_text(["Your unfinished games", "Your rooms", "Your finished games"])
    expect(part(new, "Your finished games").get_by_role("link")).to_contain_text(["won", "Replay", "Review"])
    check_screen(new.page)
    new.tap(new.page.get_by_role("link", name="Your turn"))
    new.move("Tell it")

    new.page.goto(f"{server.url}/#/me")
    expect(new.page.get_by_label("Private link", exact=True)).to_have_value(link)
    check_screen(new.page)
    new.tap("Replace my link")
    new.tap("Yes")
    expect(new.page.get_by_label("Private link", exact=True)).not_to_have_value(link)
    expect(old.page.get_by_role("heading", name="This device is signed out")).to_be_visible()
    old.page.get_by_label("Saved link").fill(new.page.get_by_label("Private link", exact=True).input_value())
    old.tap("Open")
    expect(part(old, "Your rooms")).to_be_visible()


def test_the_host_moves_a_lost_persons_standings_and_seat_to_their_new_self(night, person):
    room = night("Ana", "Ben")
    room.play(room.start("bebop"))
    table = room.start("band-manager", "Ben")
    ana, ben = room.page_of("Ana"), person("Ben", PHONE)
    ben.page.goto(f"{room.server.url}/{room.code}")
    ben.page.get_by_label("Your name").fill("Ben")
    ben.tap("Join")
    expect(ben.page.get_by_text(re.compile("You are .Ben 2.*Ana. is being asked"))).to_be_visible()
    expect(ana.page.get_by_text(re.compile("Is .Ben 2. the same person as .Ben"))).to_be_visible()
    check_screen(ana.page)
    ana.tap("No")
    ana.tap(chip(ana, "Ben"))
    ana.page.get_by_label("Lost their private link?").select_option(label="Ben 2")
    ana.tap("Make them one")
    ana.tap("Yes")
    expect(ben.button("Tell it")).to_be_visible()
    assert table in ben.page.url
    expect(ana.page.locator(".ticker")).to_contain_text("place to")
    ana.tap("Standings")
    expect(sheet(ana).get_by_role("row", name="Ben").get_by_role("cell").first).to_have_text("1")
    expect(sheet(ana).locator("tbody tr")).to_have_count(2)
    check_screen(ana.page)


def test_i_download_my_data_and_delete_myself_and_the_owner_deletes_the_room(server, night):
    room = night("Ana", "Ben")
    room.call("POST", "/chat", {"text": "See you"}, by="Ben")
    ana, ben = room.page_of("Ana"), room.page_of("Ben")
    ben.menu("Move to another device")
    with ben.page.expect_download() as download:
        ben.tap("Download my data")
    data = json.loads(download.value.path().read_text())
    assert (data["name"], [it["id"] for it in data["rooms"]]) == ("Ben", [room.id])
    assert "See you" in json.dumps(data)
    ben.tap("Delete me")
    ben.tap("Yes")
    expect(ben.toast).to_contain_text("deleted")
    assert new_key("Ben") not in ben.page.evaluate("JSON.stringify(localStorage)")
    expect(chip(ana, "Ben")).to_have_count(0)

    ana.page.goto(server.owner_url)
    ana.tap(ana.page.get_by_role("link", name="You and your data"))
    ana.tap(ana.page.get_by_role("link", name="Manage this server’s data"))
    expect(part(ana, "Rooms")).to_have_text("Rooms: 0")
    ana.page.get_by_label("Unused for at least").select_option(label="Any time")
    expect(part(ana, "Rooms")).to_contain_text(re.compile("Rooms: 1.*Ana"))
    check_screen(ana.page)
    ana.tap(ana.button("Delete this", part(ana, "Rooms")))
    ana.tap("Yes")
    expect(part(ana, "Rooms")).to_have_text("Rooms: 0")
    ana.page.goto(room.url)
    expect(ana.page.get_by_role("alert")).to_contain_text("no such room")


def test_a_card_that_i_made_is_something_to_lose_and_its_link_leads_to_my_running_game(server, person):
    ana, tablet = person("Ana", PHONE), person("Ana", PHONE)
    ana.page.goto(f"{server.url}/#/rockening")
    ana.tap(ana.page.get_by_role("link", name="Make"))
    ana.page.get_by_label("Band name").fill("Sandstones")
    ana.page.get_by_label("Member 1", exact=True).fill("Noa")
    ana.tap("Save the card")
    expect(ana.page.get_by_role("complementary", name="Your private link")).to_contain_text("card")
    ana.tap("Save my link")
    link = ana.page.get_by_label("Private link", exact=True).input_value()
    ana.tap("Close")
    ana.tap("Later")
    ana.page.goto(f"{server.url}/#/")
    expect(ana.button("Host a night")).to_be_visible()
    expect(ana.button("Save my link")).to_have_count(0)
    ana.tap("Play against bots")
    ana.settle()

    tablet.page.goto(link)
    tablet.tap(tablet.page.get_by_role("link", name="Your turn"))
    expect(tablet.button("Tell it")).to_be_visible()
    tablet.page.goto(f"{server.url}/#/rockening")
    expect(tablet.page.get_by_text("Sandstones").first).to_be_visible()


def test_a_damaged_room_is_not_taken_for_one_that_i_was_removed_from(server, person):
    ana = person("Ana", PHONE)
    ana.remember("name", "Ana")
    ana.page.goto(server.url)
    ana.tap("Host a night")
    expect(ana.button("Standings")).to_be_visible()
    server.stop()
    sql(server.database, "UPDATE rooms SET body = substr(body, 2)")
    server.start()
    expect(ana.page.get_by_role("alert")).to_contain_text("database is damaged")
    check_screen(ana.page)


def test_home_does_not_list_a_damaged_game_as_playing(server, person):
    ana = person("Ana", PHONE)
    ana.remember("name", "Ana")
    ana.page.goto(server.url)
    ana.page.get_by_role("button", name="Play against bots").first.click()
    expect(ana.button("Tell it")).to_be_visible()
    server.stop()
    sql(server.database, "DELETE FROM entries WHERE seq = 2")
    server.start()
    expect(ana.page.get_by_role("alert")).to_contain_text("You can start another.")
    ana.page.goto(server.url)
    expect(ana.page.get_by_role("region", name="Your unfinished games")).to_contain_text("Damaged")
