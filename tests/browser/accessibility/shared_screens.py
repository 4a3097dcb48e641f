"""A walk through every screen that the games share, by people with awkward names."""

from playwright.sync_api import expect

from tests.browser.helpers.gigs import DAY, first_try
from tests.browser.helpers.people import FRIENDS_HOST
from tests.browser.helpers.positions import casual_play_until, sit_down
from tests.browser.players import band_manager
from tests.databases import sql
from tests.server.clients import Api
from tests.server.rooms.friends import Friend, night

LONG = "W" * 32
RIGHT_TO_LEFT = "عبد الرحمن بن خالد 🎸🥁 7"


def _sheet(who, name):
    who.tap(name)
    expect(who.page.get_by_role("dialog").last).to_be_visible()
    yield name, who
    who.tap(who.button("Close").last)


def before_the_game(server, person, screen):
    """Yields each screen's name, and the person who is looking at it."""
    host, guest = person(LONG, screen), person(RIGHT_TO_LEFT, screen)
    host.page.goto(f"{server.url}/#/table/abc")
    expect(host.page.get_by_role("alert")).to_be_visible()
    yield "No such table", host
    host.page.goto(server.url)
    expect(host.button("Play against bots").first).to_be_visible()
    yield "Home", host
    yield from _sheet(host, "Settings")

    link = host.host(server, band_manager.TITLE).replace("127.0.0.1", FRIENDS_HOST)
    guest.page.goto(link)
    expect(guest.button("Take a seat")).to_be_visible()
    yield "Door", guest
    guest.take_seat()
    guest.say("مرحبا! Is this thing on? 🎤")
    expect(host.page.get_by_role("log")).to_contain_text("🎤")
    yield "Host's lobby", host
    yield "Guest's lobby", guest
    yield from _sheet(guest, "Move to another device")
    yield from _sheet(guest, "Leave the table")

    tv = person("TV", {"viewport": {"width": 1280, "height": 720}})
    tv.page.goto(link.replace("/table/", "/screen/"))
    expect(tv.page.get_by_alt_text("QR code")).to_be_visible()
    yield "TV lobby", tv

    host.tap("Add a player on this device")
    host.page.get_by_label("Their name").fill("Cleo")
    yield "Pass and play", host
    host.tap("Add them")
    host.tap("Start the game")
    for who in (host, host, guest):
        who.move("Tell it")
    expect(host.page.locator(".cover")).to_be_visible()
    yield "Cover", host
    host.tap("I am")
    yield "Shared table", host
    yield "TV table", tv
    guest.page.goto(link.split("#")[0])
    expect(guest.page.locator(".my-games")).to_be_visible()
    yield "Home with a game", guest


def at_the_table(server, person, screen):
    host, guest = person(LONG, screen), person(RIGHT_TO_LEFT, screen)
    match = casual_play_until("band-manager", lambda m: m.turns > 3 and m.actors() == (0,), 2, players=3)
    sit_down(server, match, [host, guest, "casual"])
    host.tap("Menu")
    host.page.get_by_label("Clock").select_option("relaxed")
    yield "Menu", host
    host.tap("Pause")
    expect(guest.button("Resume")).to_be_visible()
    guest.say("Back in five 🍕")
    yield "Paused", host
    yield from _sheet(host, "The rule for this step")
    if host.button("Log and chat").count():
        yield from _sheet(host, "Log and chat")

    host.tap("Menu")
    late = person("Latecomer 🎺", screen)
    late.page.goto(host.link_from("Invite somebody in"))
    late.tap("Ask for a seat")
    late.page.get_by_label("Your name").fill(late.name)
    yield "Ask for a seat", late
    late.page.get_by_label("Your name").press("Enter")
    yield from _sheet(host, "Let in")
    guest.context.set_offline(True)
    expect(guest.page.get_by_role("alert")).to_be_visible()
    yield "Offline", guest


def after_the_game(server, person, screen):
    host, guest = person(LONG, screen), person(RIGHT_TO_LEFT, screen)
    match = casual_play_until("band-manager", lambda match: match.over, 2, players=3)
    sit_down(server, match, [host, guest, "casual"])
    expect(host.result).to_be_visible()
    yield "Result", host
    yield from _sheet(host, "React")
    yield from _sheet(host, "Another game")
    host.tap(host.page.get_by_role("link", name="Watch the replay"))
    host.page.get_by_label("Step", exact=True).press("End")
    expect(host.page.locator(".replay")).to_have_attribute("data-move", str(len(match.record()["moves"])))
    yield "Replay", host
    if host.button("Scores").count():
        yield from _sheet(host, "Scores")
    yield from _sheet(host, "See the result")


def on_the_ladder(server, person, screen):
    alone = person(LONG, screen)
    match = casual_play_until("band-manager", lambda m: m.turns > 3 and m.actors() == (0,), 2, players=3)
    sit_down(server, match, [alone, "expert", "expert"], rated=True)
    yield from _sheet(alone, "Hint")
    alone.menu("Abandon the game")
    alone.tap("Yes, abandon")
    expect(alone.page.get_by_role("region", name="Your rating").get_by_role("button")).to_be_visible()
    yield "Rated result", alone
    alone.tap(alone.page.get_by_role("link", name="Your record"))
    alone.tap(alone.page.get_by_text("Latest results"))
    yield "Record", alone
    alone.tap(alone.page.get_by_role("link", name="Home"))
    alone.tap("Set up")
    yield from _sheet(alone, "Fuzz")


def at_the_gig(server, person, screen):
    with Api(server) as api:
        friends = night(api, LONG, RIGHT_TO_LEFT, "Cleo")
        for friend in friends[1:]:
            first_try(friend, "rockening")
    who = person(LONG, screen)
    who.remember("person", friends[0].key)
    who.page.goto(server.url)
    who.tap(who.page.get_by_role("link", name="The daily gig"))
    expect(who.button("Start the gig")).to_be_in_viewport(ratio=1)
    who.page.goto(f"{server.url}/#/gig/bebop/{DAY}")
    who.tap(who.page.get_by_role("link", name="The Rockening"))
    expect(who.page.get_by_role("row", name="Cleo")).to_be_visible()
    expect(who.button("Start the gig")).to_be_in_viewport(ratio=1)
    yield "Gig", who
    with Api(server) as api:
        first_try(Friend(api, LONG), "rockening")
    marked = "status = 'finished', place = 2, score = 1, hint = TRUE, take_back = TRUE"
    sql(server.database, f"UPDATE gig_tries SET {marked}")
    who.page.reload()
    expect(who.button("Share my result")).to_be_visible()
    yield "Gig with results", who
    yield from _sheet(who, "Share my result")


WALKS = (before_the_game, at_the_table, after_the_game)
