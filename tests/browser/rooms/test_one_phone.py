"""Several people on one phone."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

import greenroom
from tests.browser.games.band_manager.table import GAME, after_practice
from tests.browser.helpers.access import check_screen
from tests.browser.helpers.people import PHONE
from tests.browser.helpers.positions import Away, sit_down
from tests.browser.rooms.night import chip, sheet
from tests.server.clients import Person as Seat
from tests.server.clients import ok

APP = Path(__file__).parents[3] / "web/src/App.tsx"
LOADED = ".cover, .table-page, .home, main.narrow .panel, [role=alert]:not(:empty)"


def at_bens_pick(server, api, person):
    """Ana and Ben share a phone. Returns it, their seats, and the titles of each one's secret cards."""
    match = after_practice(*[[f"{suit}-0-{n}" for n in (1, 2, 3)] for suit in ("hype", "chops", "gear")])
    bot = greenroom.bot(GAME, "casual", seed=1)
    while match.view(None).phase != "divide" or match.actors() != (1,):
        seat = match.actors()[0]
        match.play(seat, *bot.choose(match.view(seat)))
    people = [Away("Ana"), Away("Ben"), Away("Cy")]
    table = sit_down(server, match, people).rpartition("/")[2]
    phone, seats = person("Ana", PHONE), [Seat(api, table, each.token) for each in people[:2]]
    passes = [{"key": name, "profile": name, "token": it.token} for name, it in zip("AB", seats, strict=True)]
    phone.remember("seats", {table: {"passes": passes}})
    cards = ok(seats[0].call("GET", "/components"))["cards"]
    public = json.dumps(Seat(api, table, None).state(since=0))
    known = {card["title"] for name, card in cards.items() if f'"{name}"' in public}
    return phone, seats, [{cards[it]["title"] for it in match.view(seat).hand} - known for seat in (0, 1)]


def test_no_route_shows_a_hand_while_the_page_plays_as_somebody_else(server, api, person):
    phone, seats, secrets = at_bens_pick(server, api, person)
    page, table = phone.page, seats[0].table_id
    assert all(secrets)

    def hands_on_show():
        html = page.evaluate(
            "document.body.textContent + [...document.querySelectorAll('[title]')].map(e => e.title)"
        )
        return [seat for seat in (0, 1) if any(title in html for title in secrets[seat])]

    routes = set(re.findall(r'(?:case|page ===) "(\w+)"', APP.read_text()))
    assert {"table", "replay", "review"} < routes
    for route in sorted(routes):
        for end in ("", "/0", "/1/3", "/open") if route in ("replay", "review") else ("/1",):
            page.goto("about:blank")
            page.goto(f"{server.url}/#/{route}/{table}{end}")
            expect(page.locator(LOADED).first).to_be_visible()
            assert hands_on_show() == [], route + end

    page.goto(f"{server.url}/#/table/{table}")
    expect(page.locator(".playing-as")).to_have_text(re.compile("Playing as Ben"))
    expect(phone.button("Hint")).to_have_count(0)
    for name in ("Log and chat", "The rule for this step", "Menu"):
        phone.tap(name)
        expect(sheet(phone)).to_be_visible()
        assert hands_on_show() == [], name
        phone.tap("Close")
    phone.tap("Menu")
    expect(phone.button("Take \u2068Ben\u2069 out of the game")).to_be_visible()
    phone.tap(page.get_by_role("link", name="Look back"))
    expect(page.get_by_role("heading", name="Pass to Ben")).to_be_visible()
    assert hands_on_show() == []
    phone.tap("I am")
    expect(page.locator(".replay")).to_be_visible()
    assert hands_on_show() == [1]
    page.evaluate("place => location.hash = place", f"#/replay/{table}/0")
    expect(page.get_by_role("heading", name="Pass to Ana")).to_be_visible()
    assert hands_on_show() == []


def test_two_join_on_one_phone_keep_their_own_drafts_and_see_the_clock_on_the_cover(night):
    room = night("Ana", "Cy")
    room.call("PATCH", body={"game": "rockening", "clock": "relaxed"})
    phone = room.page_of("Ana")
    page = phone.page
    phone.menu("Add a player on this device")
    page.get_by_label("Their name").fill("Ben")
    phone.tap("Add them")
    expect(chip(phone, "Ben")).to_be_visible()
    expect(phone.button("Yes, for keeps")).to_have_count(2)
    phone.tap("Menu")
    expect(phone.button("Take \u2068Ben\u2069 out of the room")).to_be_visible()
    phone.tap("Close")

    room.start("band-manager")
    story = page.locator("main").get_by_role("textbox")
    expect(page.locator(".playing-as")).to_contain_text("Ana")
    story.fill("Ana’s own story")
    page.reload()
    expect(story).to_have_value("Ana’s own story")
    with phone.between_frames():
        phone.tap("Tell it")
        expect(page.locator(".hand-over")).to_have_text(re.compile("Over to Ben"))
    expect(page.locator(".playing-as")).to_contain_text("Ben")
    expect(story).not_to_have_value("Ana’s own story")

    room.start("rockening")
    phone.tap("Go to my table")
    expect(page.locator(".cover").get_by_role("timer")).to_have_text(re.compile(r"[12]:\d\d"))
    check_screen(page)
    phone.tap("I am")
    phone.tap("Start playing")
    phone.menu(re.compile("Take .Ben. out of the game"))
    phone.tap("Yes")
    expect(page.locator(".playing-as, .cover h1")).to_contain_text("Ana")
