"""The Rockening's collections in the page: the collection itself, the lobby, and the private link."""

import json
import re
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.helpers.people import FRIENDS_HOST, PHONE
from tests.server.clients import bearer, ok
from tests.server.rockening.collectors import Collector, abandon, sheet, started, trade


def follow(human, name):
    human.page.get_by_role("link", name=name).first.click()


def choose(human, label, option):
    human.page.get_by_label(label, exact=True).select_option(label=option)


def names(human):
    return human.page.locator(".card-grid .rc-name")


def sees(human, text):
    expect(human.page.get_by_text(text).first).to_be_visible()
    assert human.fits_screen()


def upload(human, name, data):
    human.page.locator("[type=file]").set_input_files({"name": name, "mimeType": "", "buffer": data})


def stored(human, name):
    return json.loads(human.page.evaluate("name => localStorage['greenroom.' + name]", name))


def test_cards_are_found_chosen_for_the_deck_exported_and_printed(server, collector):
    ana = collector("Ana")
    ana.owns.load(sheet(range(100, 150), "Zebra"))
    ana.page.goto(server.url)
    follow(ana, "Your collection")
    sees(ana, "70 cards")

    choose(ana, "Sort by", "Fights")
    expect(names(ana).first).to_have_text("Zebra 49")
    ana.tap("Next page")
    expect(names(ana).first).to_have_text("Zebra 25")
    ana.page.get_by_role("spinbutton").fill("99")
    ana.page.keyboard.press("Enter")
    expect(names(ana)).to_have_count(70 - 2 * 24)
    choose(ana, "Show", "Homemade")
    ana.tap("Reverse the order")
    expect(names(ana).first).to_have_text("Zebra 0")
    ana.page.get_by_label("Search").fill("zebra 7")
    expect(names(ana)).to_have_text([f"Zebra {n}" for n in (7, 17, 27, 37, 47)])
    choose(ana, "Role", "Drums")
    sees(ana, "No card matches.")

    follow(ana, "Deck")
    ana.tap("Pick for me")
    ana.page.get_by_label("Cards, 6 to 60").fill("10")
    ana.tap("Pick the deck")
    bar = ana.page.get_by_role("region", name="Your deck")
    expect(bar).to_contain_text("10 in the deck735 fights")  # 149 + 148 + 147 + 146 + 145
    sees(ana, "can call Deadline alone")
    ana.tap(ana.page.get_by_role("button", name=re.compile("In deck.*Zebra 49")))
    expect(bar).to_contain_text("9 in the deck730 fights")
    ana.tap(ana.page.get_by_role("button", name=re.compile("Add to deck.*Zebra 49")))
    expect(bar).to_contain_text("10 in the deck735 fights")

    follow(ana, "Cards")
    ana.tap("Export or print")
    with ana.page.expect_download() as everything:
        ana.tap("Export JSON")
    assert {card["id"] for card in json.loads(everything.value.path().read_text())["cards"]} == ana.owns.ids()
    choose(ana, "Cards to export", "In the deck")
    with ana.page.expect_download() as deck:
        ana.tap("Export CSV")
    assert re.findall(r"Zebra (\d+)", deck.value.path().read_text()) == [str(n) for n in range(40, 50)]

    follow(ana, "Print the deck")
    sees(ana, "10 cards on 2 sheets")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", ana.page.pdf(format=paper))) == 2
    ana.page.emulate_media(media="print")
    expect(ana.button("Print")).to_be_hidden()
    size = ana.page.locator(".rock-card").first.bounding_box()
    assert [round(size[side] * 25.4 / 96) for side in ("width", "height")] == [63, 88]


def test_an_export_in_parts_is_saved_file_by_file_and_again_if_the_cards_change(server, collector):
    ana, versions = collector("Ana"), iter("abb")

    def in_two_parts(route):  # a real one takes 20 MB
        headers = {"Export-Parts": "2", "Export-Version": next(versions)}
        route.fulfill(headers=headers, body=route.request.url)

    def save(button):
        with ana.page.expect_download() as saved:
            ana.tap(button)
        return saved.value.suggested_filename, saved.value.path().read_text().partition("?")[2]

    ana.page.route("**/export?*", in_two_parts)
    ana.page.goto(server.url)
    follow(ana, "Your collection")
    ana.tap("Export or print")
    assert save("Export CSV") == ("rockening-cards-1-of-2.csv", "format=csv&show=all&part=1")
    ana.page.keyboard.press("Escape")
    ana.tap("Export or print")
    sees(ana, "These cards take 2 CSV files")
    assert save("Save file 2 of 2") == ("rockening-cards-2-of-2.csv", "format=csv&show=all&part=2")
    sees(ana, "save the other files again")
    save("Save file 1 of 2")
    expect(ana.page.get_by_role("button", name="Saved file")).to_have_count(2)
    sees(ana, "All 2 CSV files are saved")


def test_another_encoding_is_chosen_after_a_refusal_or_in_the_preview(server, collector):
    ana = collector("Ana")
    ana.page.goto(f"{server.url}/#/rockening")
    follow(ana, "Import")
    upload(ana, "dos.csv", "Band,Members,Fights,Wins\nOwls,Al,1,0\nOwls\x1b,Al,1,0".encode("cp850"))
    sees(ana, "not plain text")
    ana.tap(ana.page.get_by_text("Try another text encoding"))
    choose(ana, "Text encoding", "Western, DOS (CP850)")
    sees(ana, "has a control character")

    upload(ana, "czech.csv", "Band,Members,Fights,Wins\nČechomor,Jan,5,1".encode("cp1250"))
    sees(ana, "The file is not Unicode, and was read as")
    choose(ana, "Text encoding", "Western, Mac (Mac-Roman)")
    expect(ana.page.get_by_text('"»echomor" in line 2')).to_be_in_viewport()
    choose(ana, "Text encoding", "Central European (Windows-1250)")
    expect(names(ana)).to_have_text(["Čechomor"])
    expect(ana.page.get_by_label("Warnings")).to_have_count(0)
    ana.tap("Add 1 card")
    expect(ana.toast).to_contain_text("Added 1 card")
    assert ana.owns.names(show="custom") == ["Čechomor"]


def test_a_card_is_made_with_a_large_photo_edited_and_removed(server, api, collector, tmp_path):
    ana, band = collector("Ana"), "<b>אבני החול</b>"
    ana.page.goto(f"{server.url}/#/rockening")
    ana.tap(names(ana))
    sees(ana, "A card of the standard set cannot be changed.")
    expect(ana.button("Remove this card")).to_have_count(0)
    ana.tap("Close")

    follow(ana, "Make a card")
    ana.tap("Add a member")
    typed = {"Band name": band, "Member 1": "Noa", "Roles of member 1": "Drummer, vocals", "Member 2": "Gil"}
    for label, text in (typed | {"Fights entered": "3", "Fights won": "4"}).items():
        ana.page.get_by_label(label, exact=True).fill(text)
    upload(ana, "notes.jpg", b"not a picture")
    expect(ana.toast).to_contain_text("not a picture")
    # As a bitmap this has 18 MB, which the server would refuse for its size and for its format.
    Image.new("RGB", (3000, 2000), "red").save(photo := tmp_path / "gig.bmp")
    ana.page.locator("[type=file]").set_input_files(photo)
    expect(ana.button("Remove the photo")).to_be_visible()
    ana.tap("Save the card")
    sees(ana, "more wins (4) than fights (3)")
    ana.page.get_by_label("Fights entered").fill("9")
    ana.tap("Save the card")
    expect(names(ana).first).to_have_text(band)
    [card] = [owned["card"] for owned in ana.owns.cards(show="custom")]
    assert card["members"] == [{"name": "Noa", "roles": ["drums", "vocals"]}, {"name": "Gil", "roles": []}]
    assert Image.open(BytesIO(api.http.get(f"/api/rockening/photos/{card['photo']}").content)).size == (
        640,
        427,
    )

    ana.tap(names(ana))
    follow(ana, "Edit")
    ana.page.get_by_label("Band name").fill("Sandstones")
    ana.tap("Remove the photo")
    ana.tap("Save the card")
    expect(names(ana).first).to_have_text("Sandstones")
    assert ana.owns.cards(show="custom")[0]["card"] == card | {"band": "Sandstones", "photo": None}

    ana.tap(names(ana))
    ana.tap("Remove this card")
    ana.tap("Yes")
    expect(names(ana)).to_have_count(20)


def test_an_import_is_previewed_matched_and_updated_and_a_bad_one_names_its_rows(server, collector):
    ana = collector("Ana")
    ana.page.goto(f"{server.url}/#/rockening/import")
    upload(ana, "bad.csv", b"Band,Members,Fights,Wins\nOwls,Ann,1,2\nMoss,Cy,5,0\nFern,Di,many,0")
    faults = ana.page.get_by_role("alert").get_by_role("listitem")
    expect(faults).to_have_text([re.compile("Row 2"), re.compile("Row 4")])

    ana.page.get_by_label("Paste cells").fill("Lot\tMembers\tFights\tWins\nCafé\tAnn\t12\t3\nMoss\tCy\t5\t0")
    ana.tap("Preview these cells")
    choose(ana, "Lot", "Band name")
    ana.tap("Read it this way")
    expect(names(ana)).to_have_text(["Café", "Moss"])
    ana.tap("Check the columns")
    choose(ana, "Wins", "Leave out")
    ana.tap("Read it this way")
    expect(ana.page.get_by_role("list", name="Warnings")).to_contain_text("wins")
    assert ana.owns.cards(show="custom") == []
    ana.tap("Add 2 cards")
    sees(ana, "22 cards")

    newer = "Band;Members;Fights;Wins\nCafé;Ann;13;4\nMoss;Cy;5;0\nFern;Di;1;1".encode("cp1252")
    follow(ana, "Import")
    upload(ana, "newer.csv", newer)
    sees(ana, "1 updated, 1 new and 1 the same already")
    ana.tap("Add 1 and update 1 card")
    sees(ana, "23 cards")
    mine = [owned["card"] for owned in ana.owns.cards(show="custom")]
    assert [(card["band"], card["wins"]) for card in mine] == [("Café", 4), ("Fern", 1), ("Moss", 0)]

    follow(ana, "Import")
    upload(ana, "newer.csv", newer)
    expect(ana.button("Nothing to change")).to_be_visible()
    ana.page.get_by_label("Add all as new cards").check()
    ana.tap("Add 3 cards")
    sees(ana, "26 cards")


def test_a_trade_leaves_a_story_a_promise_and_a_request_to_save_the_link(server, api, collector):
    ana, ben = collector("Ana"), Collector(api, "Ben")
    seats = started([ana.owns, ben, Collector(api, "Cy")])
    passes = [{"key": "Ana", "profile": ana.owns.key, "token": seats[0].token}]
    ana.remember("seats", {seats[0].table_id: {"passes": passes}})
    ana.remember("shared-profiles", [{"name": "Ben", "key": ben.key}])
    prompt = ana.page.get_by_role("complementary", name="Your private link")
    with ana.page.expect_response("**/api/me"):
        ana.page.goto(f"http://{FRIENDS_HOST}:{server.port}/")
    expect(ana.page.get_by_role("region", name="Your unfinished games")).to_be_visible()
    expect(prompt).to_have_count(0)

    trade(seats, blind=2, promise="A pint")
    ana.page.reload()
    ana.tap("Save my link")
    expect(ana.page.get_by_role("img", name="QR code")).to_be_visible()
    expect(ana.page.get_by_label("Private link", exact=True)).to_have_value(
        re.compile(f"/me/{stored(ana, 'person')}$")
    )
    ana.tap("I have saved it")
    expect(prompt).to_have_count(0)
    assert ok(api.http.get("/api/me", headers=bearer(stored(ana, "person"))))["link_saved"]

    ana.page.evaluate("location.hash = '#/rockening'")
    choose(ana, "Show", "From trades")
    expect(ana.page.locator(".card-grid > li")).to_have_text([re.compile("In a game.*From .Ben")] * 3)
    ana.tap(names(ana))
    sees(ana, "Traded by Ben to Ana")
    ana.tap("Close")
    follow(ana, "Promises")
    ana.tap("Settle")
    ana.tap("It was kept")
    expect(ana.page.get_by_role("region", name="Owed to you")).to_contain_text(re.compile("A pint.*kept"))

    abandon(seats)
    choose(ana, "Whose cards", "Ben")
    expect(ana.page.get_by_role("region", name="You owe")).to_contain_text(re.compile("A pint.*kept"))
    follow(ana, "Cards")
    sees(ana, "You are down to 18 cards.")
    ana.tap("Top up to 20")
    expect(names(ana)).to_have_count(20)


def test_the_lobby_tells_the_stakes_and_follows_decks_as_they_are_mended(server, api, collector):
    ana, ben = collector("Ana"), Collector(api, "Ben")
    started([ana.owns, Collector(api, "Cy"), Collector(api, "Di")])
    table = api.table("rockening", ["human"] * 3)
    host = ben.sit(table)
    ana.page.goto(f"{server.url}/#/table/{table.id}/{table.invitation['invite']}")
    panel = ana.page.get_by_role("region", name="Stakes and decks")
    expect(panel).to_contain_text("leaves your collection for good")
    ana.take_seat()

    expect(panel).to_contain_text("Cannot start")
    expect(panel).to_contain_text(re.compile("20 of your cards are held by .*Cy.*Di"))
    ana.tap("Leave that game")
    ana.tap("Yes")
    expect(panel).not_to_contain_text("Cannot start")

    ben.load(sheet([1] * 6))
    ben.bring(ben.ids(show="custom"))
    expect(panel.get_by_role("listitem").first).to_contain_text(re.compile("Ben6 cards.*cannot reach 100"))

    ana.tap("Add a player on this device")
    ana.page.get_by_label("Their name").fill("Eve")
    ana.tap("Add them")
    follow(ana, re.compile("Choose .Eve.’s deck"))
    ana.tap("In deck")
    sees(ana, "19 in the deck")
    follow(ana, "Back to the lobby")
    expect(panel).to_contain_text("Ana20 cardsEve19 cards")

    ok(host.call("PATCH", body={"options": {"cards": "host"}}))
    expect(panel.get_by_role("heading", name="Not for keeps")).to_be_visible()
    sees(ana, "Everybody is dealt 6 cards.")


def test_a_link_brings_a_collection_to_a_seat_and_sets_the_old_one_aside(server, api, collector):
    ana, other = collector("Ana"), Collector(api, "Ana at home", "home-key")
    other.make()
    table = api.table("rockening", ["human", "human", "casual"])
    ana.join(f"{server.url}/#/table/{table.id}/{table.invitation['invite']}")

    def deck_at_table():
        return ok(table.spectator.call("GET", "/rockening"))["seats"][0]["size"]

    ana.page.goto(f"{server.url}/#/rockening/key/mistyped")
    sees(ana, "This server has no such collection.")
    ana.tap("Go on without it")
    follow(ana, "Link")
    ana.page.get_by_label("Saved link").fill("http://old-address.test/#/rockening/key/home-key")
    ana.tap("Open")
    sees(ana, "This browser already has")
    ana.page.reload()
    ana.tap("Mine")
    sees(ana, "21 cards")
    expect(ana.toast).to_contain_text("now has the collection")
    assert (stored(ana, "profile"), deck_at_table()) == ("home-key", 21)

    choose(ana, "Whose cards", "Ana (set aside)")
    follow(ana, "Link")
    ana.tap("Play with this one again")
    expect(ana.toast).to_contain_text("these cards again")
    assert (stored(ana, "profile"), deck_at_table()) == (ana.owns.key, 20)
    assert [it["key"] for it in stored(ana, "earlier-profiles")] == ["home-key"]


def test_under_a_sub_path_the_owner_issues_a_lost_link_again(server, api, person, collector):
    server.stop()
    server.flags = ["--public-url", public := f"http://{FRIENDS_HOST}:{server.port}/games"]
    server.start()
    owner, ben, new_phone = collector("Olga"), collector("Ben"), person("Ben", PHONE)
    table = api.table("rockening", ["human"] * 3)
    for each in (owner, ben):
        each.owns.sit(table)
    ben.owns.make()
    asked = []
    for each in (owner, new_phone):
        each.page.on("request", lambda request: asked.append(request.url))

    def issue(name):
        owner.tap(owner.button("New link", owner.page.get_by_role("listitem").filter(has_text=name)))
        owner.tap("Yes")

    owner.remember("owner", server.owner_key)
    owner.page.goto(f"{public}/#/rockening/link")
    issue("Ben")
    link = owner.page.get_by_label("New private link", exact=True).input_value()
    owner.tap("Close")
    issue("Olga")
    expect(owner.toast).to_contain_text("has the new link already")
    assert Collector(api, "Olga", stored(owner, "profile")).profile()["name"] == "Olga"

    new_phone.page.goto(link)
    sees(new_phone, "21 cards")
    expect(new_phone.page).to_have_url(f"{public}/#/rockening")
    key = link.rpartition("/")[2]
    assert (stored(new_phone, "profile"), stored(new_phone, "name")) == (key, "Ben")
    assert [url for url in asked if key in url or not url.startswith(public)] == []

    ben.page.goto(f"{public}/#/rockening")
    sees(ben, "Your link has been replaced")
    expect(ben.page.get_by_role("region", name="Everybody’s collections")).to_have_count(0)
    ben.page.goto(link)
    sees(ben, "21 cards")
