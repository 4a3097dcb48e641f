"""What is half made in the Rockening: a lobby's stakes, a card, its photo and a bid."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.games.test_rockening import begin, first_turn, hand, offer
from tests.browser.helpers import access
from tests.browser.helpers.people import PHONE
from tests.browser.helpers.tables import token_of
from tests.browser.players import rockening
from tests.server.clients import Person
from tests.server.rockening.collectors import BAND, Collector

RED, BLUE = (255, 0, 0), (0, 0, 255)


def field(human, label):
    return human.page.get_by_label(label, exact=True)


def choose_photo(human):
    """Its left half is red and its right half is blue."""
    photo = Image.new("RGB", (1200, 400), BLUE)
    photo.paste(RED, (0, 0, 600, 400))
    photo.save(file := BytesIO(), "PNG")
    human.page.locator("[type=file]").set_input_files(
        {"name": "gig.png", "mimeType": "image/png", "buffer": file.getvalue()}
    )
    expect(human.button("Crop the photo")).to_be_visible()


def saved_photo(api, human):
    """The colours at its left and right edges, and its width."""
    human.tap("Save the card")
    expect(human.page.get_by_role("link", name="Make a card")).to_be_visible()
    [owned] = human.owns.cards(show="custom")
    photo = Image.open(BytesIO(api.http.get(f"/api/rockening/photos/{owned['card']['photo']}").content))
    edges = [photo.getpixel((x, 5)) for x in (2, photo.width - 3)]
    return [RED if red > blue else BLUE for red, _, blue in edges], photo.width


def test_the_lobby_says_the_stakes_that_start(server, person):
    ana, ben = person("Ana", PHONE), person("Ben", PHONE)
    link = ana.host(server, rockening.TITLE)
    stakes = ana.page.locator(".terms h2")
    expect(stakes).to_have_text("Not for keeps, for now")
    ben.page.goto(link)
    expect(ben.page.locator(".terms h2")).to_have_text("For keeps if two play")

    ana.page.route("**/rockening", lambda route: route.abort())
    ben.take_seat()
    expect(stakes).to_have_text("Checking the stakes…")
    ana.page.unroute("**/rockening")
    expect(stakes).to_have_text("For keeps")

    ben.tap("Leave the table")
    ben.tap("Yes")
    expect(stakes).to_have_text("Not for keeps, for now")
    ana.tap("Start now")
    rockening.see_it_is_practice(ana)


def test_a_half_typed_card_outlasts_a_reload_in_its_own_collection_alone(server, api, collector):
    ana, ben = collector("Ana"), Collector(api, "Ben")
    ana.remember("shared-profiles", [{"name": "Ben", "key": ben.key}])
    made = ana.owns.make(band="Owls")
    ana.page.goto(f"{server.url}/#/rockening/make")
    field(ana, "Band name").fill("Half a Na")
    ana.tap("Add a member")
    field(ana, "Roles of member 2").fill("bass, tu")
    choose_photo(ana)
    ana.page.reload()
    expect(field(ana, "Band name")).to_have_value("Half a Na")
    expect(field(ana, "Roles of member 2")).to_have_value("bass, tu")
    expect(ana.page.locator(".proof img")).to_be_visible()
    access.check_screen(ana.page)

    field(ana, "Whose cards").select_option(label="Ben")
    expect(field(ana, "Band name")).to_have_value("")
    expect(ana.page.locator(".proof img")).to_have_count(0)
    field(ana, "Whose cards").select_option(label="Ana")

    ana.page.goto(f"{server.url}/#/rockening/edit/{made}")
    expect(field(ana, "Band name")).to_have_value("Owls")
    field(ana, "Band name").fill("Owlets")
    choose_photo(ana)
    ana.owns.call("PUT", f"/cards/{made}", BAND | {"band": "Barn Owls"})
    ana.page.reload()
    expect(field(ana, "Band name")).to_have_value("Owlets")
    expect(ana.page.get_by_text("The card has changed since")).to_be_visible()
    ana.tap("Start again")
    ana.tap("Yes")
    expect(field(ana, "Band name")).to_have_value("Barn Owls")

    ana.page.goto(f"{server.url}/#/rockening/make")
    expect(ana.page.get_by_text("Its photo was not kept")).to_be_visible()
    ana.page.get_by_role("link", name="Cancel").click()
    ana.page.get_by_role("link", name="Make a card").click()
    expect(field(ana, "Band name")).to_have_value("")


def test_a_card_whose_answer_was_lost_before_a_reload_is_made_once(server, collector):
    ana = collector("Ana")
    ana.page.goto(f"{server.url}/#/rockening/make")
    field(ana, "Band name").fill("Owls")
    field(ana, "Member 1").fill("Al")
    ana.page.route("**/cards?once=*", lambda route: (route.fetch(), route.abort()), times=1)
    ana.tap("Save the card")
    expect(ana.page.locator(".card-form").get_by_role("alert")).to_be_visible()
    ana.page.reload()
    ana.tap("Save the card")
    ana.page.get_by_role("link", name="Make a card").click()
    expect(field(ana, "Band name")).to_have_value("")
    assert ana.owns.names(show="custom") == ["Owls"]


def test_a_photo_is_cropped_by_touch_when_chosen_and_by_keyboard_afterwards(server, api, collector):
    ana = collector("Ana")
    ana.page.goto(f"{server.url}/#/rockening/make")
    field(ana, "Band name").fill("Owls")
    field(ana, "Member 1").fill("Al")
    choose_photo(ana)
    ana.tap("Crop the photo")
    access.check_screen(ana.page)
    expect(ana.button("Use this crop")).to_be_in_viewport(ratio=1)
    frame = ana.page.get_by_role("dialog").get_by_role("img").bounding_box()
    touches, y = ana.context.new_cdp_session(ana.page), frame["y"] + 50
    for kind, points in [("Start", [100]), ("Move", [200]), ("Move", [355]), ("End", [])]:
        where = [{"x": x, "y": y} for x in points]
        touches.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": where})
    expect(field(ana, "Left to right")).to_have_value("0")
    ana.tap("Use this crop")
    expect(ana.page.get_by_role("dialog")).to_have_count(0)
    ana.page.reload()
    colours, width = saved_photo(api, ana)
    assert colours == [RED, RED]
    assert width == pytest.approx(400 * frame["width"] / frame["height"], abs=3)

    [card] = ana.owns.ids(show="custom")
    ana.page.goto(f"{server.url}/#/rockening/edit/{card}")
    choose_photo(ana)
    ana.tap("Crop the photo")
    ana.tap(ana.button("Cancel"))
    assert saved_photo(api, ana) == ([RED, BLUE], 640)

    ana.page.goto(f"{server.url}/#/rockening/edit/{card}")
    access.keyboard_only(ana).tap("Crop the photo")
    for slider in ("Zoom", "Left to right"):
        access.reach(field(ana, slider))
        ana.page.keyboard.press("End")
    ana.tap("Use this crop")
    expect(ana.page.get_by_role("dialog")).to_have_count(0)
    colours, width = saved_photo(api, ana)
    assert colours == [BLUE, BLUE]
    assert width == pytest.approx(213 / 4 * frame["width"] / frame["height"], abs=3)


def test_a_half_made_bid_outlasts_a_reload_for_its_bidder_and_auction_alone(server, api, person):
    match = first_turn()
    offer(match)
    ana, ben, cy = person("Ana"), person("Ben", PHONE), person("Cy")
    begin(server, match, [ana, ben, cy])
    table, _ = token_of(ana)
    seller, other = (Person(api, *token_of(each)) for each in (ana, cy))
    for each in (ana, cy):
        each.page.close()
    draft = ben.page.get_by_role("region", name="Your bid, not sent yet")
    ben.tap("Make a bid")
    ben.tap(hand(ben))
    ben.tap("Add a blind card")
    ben.tap("Add a promise")
    ben.page.get_by_label("What will you do").fill("I’ll mix your ne")

    # Cy now shares Ben's device.
    share = """([table, token]) => {
        const seats = JSON.parse(localStorage["greenroom.seats"]);
        seats[table].passes.push({ key: "Cy", profile: "Cy", token });
        localStorage["greenroom.seats"] = JSON.stringify(seats);
    }"""
    ben.page.evaluate(share, [table, other.token])
    ben.page.reload()
    ben.tap("I am Cy")
    rockening.start_playing(ben)
    expect(ben.button("Make a bid")).to_be_visible()
    ben.tap("Pass to Ben")
    ben.tap("I am Ben")
    expect(draft).to_contain_text("I’ll mix your ne")
    expect(ben.button("Send bid", draft)).to_contain_text("1 card, 1 blind card and a promise")

    # The page is away while the seller goes on to another card.
    address = ben.page.url
    bidder = Person(api, *token_of(ben))
    ben.page.goto("about:blank")
    first = seller.state()["view"]["auction"]["card"]["id"]
    for each in (other, bidder):
        each.play({"type": "pass"})
    if seller.state()["view"]["auction"]:
        seller.play({"type": "decline_all"})
    seller.play(next(it for it in seller.state()["legal"] if it["type"] == "offer" and it["card"] != first))
    ben.page.goto(address)
    ben.tap("I am Cy")
    ben.tap("Pass to Ben")
    ben.tap("I am Ben")
    expect(ben.button("Make a bid")).to_be_visible()
