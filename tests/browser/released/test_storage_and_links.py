import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.forked_server import ForkedServer

FOLDER = Path(__file__).parent
SAVED = json.loads((FOLDER / "browser.json").read_text(encoding="utf-8"))
STORAGE, LINKS, TABLES = SAVED["local_storage"], SAVED["links"], SAVED["tables"]

NOTE_KEYS_READ = """
    window.keysRead = new Set();
    const getItem = Storage.prototype.getItem;
    Storage.prototype.getItem = function (key) {
        keysRead.add(key);
        return getItem.call(this, key);
    };
"""


@pytest.fixture
def server(tmp_path):
    shutil.copy(FOLDER / "greenroom.db", tmp_path)
    with ForkedServer(tmp_path, flags=["--passphrase", "open mic"]) as server:
        yield server
    assert "Traceback" not in server.errors()


def test_the_page_finds_the_seats_collections_and_preferences_that_the_release_stored(server, person):
    origin = {
        "origin": server.url,
        "localStorage": [{"name": key, "value": value} for key, value in STORAGE.items()],
    }
    ana = person("Ana", storage_state={"cookies": [], "origins": [origin]})
    ana.context.add_init_script(NOTE_KEYS_READ)
    page = ana.page

    def open_table(name):
        page.goto(f"{server.url}/#/table/{TABLES[name]}")

    page.goto(f"{server.url}/")
    expect(page.get_by_role("region", name="Your unfinished games").get_by_role("listitem")).to_have_count(5)
    expect(ana.button("Show 1 hidden game")).to_be_visible()
    ana.tap("Settings")
    expect(page.get_by_label("Your name")).to_have_value("Ana")
    for label in ("Dark", "Sound when it is my turn", "Notify me when it is my turn"):
        expect(page.get_by_label(label)).to_be_checked()
    for label in ("Music and sounds", "Tips for beginners"):
        expect(page.get_by_label(label)).not_to_be_checked()
    ana.tap("Close")

    # The passphrase is not asked for, and only the owner is offered the wifi.
    ana.tap("Host a night")
    expect(ana.button("Open to my wifi")).to_be_visible()
    page.goto(f"{server.url}/#/")
    ana.tap("Set up")
    ana.tap("Options")
    expect(page.get_by_label("Bots’ level")).to_have_value("expert")
    expect(page.get_by_label("Bots’ pace")).to_have_value("slow")

    open_table("pass_and_play")
    expect(page.get_by_text("Playing as Ana")).to_be_visible()
    expect(page.get_by_text("You have muted")).to_contain_text("Ben")
    ana.tap("Tell it")
    expect(page.get_by_text("Playing as Cy")).to_be_visible()
    open_table("guided")
    ana.tap("Send the coach away")
    open_table("line_up")
    expect(page.get_by_label("Band name")).to_have_value("The Unsent Drafts")
    open_table("ballot")
    expect(page.get_by_role("list", name="Ballot")).to_be_visible()
    open_table("passing")
    expect(ana.button("Passing on all")).to_be_visible()

    page.goto(f"{server.url}/#/rockening")
    expect(page.get_by_text("This link opens a collection of 20 cards")).to_be_visible()
    ana.tap("Ignore the link")
    expect(page.get_by_text("Aardvark Choir").first).to_be_visible()
    whose = page.get_by_label("Whose cards")
    expect(whose.locator("option")).to_have_text(["Ana", "Cy", "Unnamed (set aside)"])
    whose.select_option(label="Unnamed (set aside)")
    expect(page.get_by_text("Aardvark Attic").first).to_be_visible()

    # The person's own link brings the seats and the collection to a browser that has none of their keys.
    page.goto(f"{server.url}/#/me")
    tablet = person("Ana")
    tablet.page.goto(page.get_by_label("Private link", exact=True).input_value())
    expect(tablet.page.get_by_role("region", name="Your finished games")).to_contain_text("Ben\u2069 won")
    tablet.page.goto(f"{server.url}/#/table/{TABLES['ballot']}")
    expect(tablet.page.get_by_role("list", name="Ballot")).to_be_visible()
    tablet.page.goto(f"{server.url}/#/rockening")
    expect(tablet.page.get_by_text("Aardvark Choir").first).to_be_visible()

    assert set(STORAGE) - set(page.evaluate("[...keysRead]")) == set()


def test_each_form_of_link_that_the_release_sent_opens(server, person):
    di = person("Di")
    page = di.page

    def follow(name):
        page.goto(server.url + LINKS[name])

    follow("watch")
    expect(di.prompt).to_contain_text("Ana")
    expect(page.get_by_label("Chat message")).to_have_count(0)
    follow("replay")
    expect(page.get_by_label("Watch from")).to_contain_text("Ben\u2069’s seat")
    follow("tv")
    expect(page.locator(".tv").get_by_text("Scan to join")).to_be_visible()
    follow("collection")
    expect(page.get_by_text("Aardvark Choir").first).to_be_visible()
    follow("seat")
    expect(di.button("Tell it")).to_be_visible()
    expect(page.get_by_role("log")).to_contain_text("Muted words")
    follow("owner")
    expect(page.get_by_role("heading", name="Greenroom")).to_be_visible()
    follow("invite")
    di.take_seat()
    expect(di.button("Open to my wifi")).to_be_visible()
