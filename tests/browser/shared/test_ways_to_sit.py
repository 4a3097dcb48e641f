"""Spectators, the TV, pass and play, and the next game."""

import json
import re

from playwright.sync_api import expect

import greenroom
from tests.browser.helpers.people import FRIENDS_HOST, PHONE, TV
from tests.browser.helpers.positions import casual_play_until, sit_down
from tests.browser.helpers.tables import at_first_seats_turn, two_people_and_a_bot


def test_a_spectator_is_sent_only_what_is_public(server, person, game):
    ana, _, _ = two_people_and_a_bot(server, person, game, PHONE)
    ana.tap("Menu")
    eve, frames = person("Eve", PHONE), []
    eve.page.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    with eve.page.expect_websocket() as opened:
        eve.page.goto(ana.link_from("Let others watch"))
    if not frames:
        opened.value.wait_for_event("framereceived")
    expect(eve.prompt).to_contain_text("Ana")
    assert json.loads(frames[0])["view"] == greenroom.to_json(at_first_seats_turn(game).view(None))
    expect(eve.button("Ask for a seat")).to_have_count(0)
    assert eve.fits_screen()


def test_the_next_game_takes_everybody_and_the_tv_along_and_keeps_a_tally(server, person, game):
    ana, ben, tv = person("Ana", PHONE), person("Ben"), person("TV", TV)
    match = casual_play_until(game.NAME, lambda match: match.over, 2, players=3)
    sit_down(server, match, [ana, ben, "casual"])
    ben.tap("Menu")
    tv.page.goto(ben.link_from("Show on a TV").replace("127.0.0.1", FRIENDS_HOST))
    screen = tv.page
    expect(screen.get_by_role("region", name="Result")).to_be_visible()
    expect(screen.get_by_alt_text("QR code")).to_be_visible()

    following = greenroom.load(greenroom.GAMES[greenroom.GAMES.index(game.NAME) - 1]).title
    ben.tap("Another game")
    ben.tap(following)
    winner = ["Ana", "Ben", "Fuzz"][match.winners[0]]
    expect(screen.get_by_role("list", name="Tonight, after 1 game")).to_contain_text(f"{winner} 1 win")
    for page in (ana.page, ben.page):
        expect(page.get_by_role("heading", name=following)).to_be_visible()
        expect(page.get_by_role("region", name="Tonight’s tally")).to_contain_text(f"{winner} · 1 win")
    ana.tap("Start the game")
    for page in (ana.page, ben.page):
        expect(page.locator(".table-page")).to_be_visible()
    expect(screen.locator(".tv-scene")).to_be_visible()
    expect(screen.get_by_role("button")).to_have_count(0)


def test_pass_and_play_with_a_cover_between_secret_hands(server, person, game):
    sofa, remote = person("Ana", PHONE), person("Cleo")
    sofa.remember("pace", "instant")
    link = sofa.host(server, game.TITLE)
    sofa.tap("Add a player on this device")
    sofa.page.get_by_label("Their name").fill("Ben")
    sofa.tap("Add them")
    expect(sofa.page.locator(".line-up .pill", has_text="Here")).to_have_count(2)
    people = [sofa]
    if sofa.page.get_by_text("Open seat", exact=True).count():  # Bebop has its secrets at two players
        remote.join(link)
        people.append(remote)
    sofa.tap("Start the game")
    passes = sofa.page.evaluate("Object.values(JSON.parse(localStorage['greenroom.seats']))[0].passes")
    assert len({each["profile"] for each in passes}) == 2

    uncovered = []
    expect(sofa.page.locator(".cover, .table-page")).to_be_visible()
    while len(uncovered) < 3 or set(uncovered) != {"Ana", "Ben"}:
        assert not sofa.result.count()
        assert sofa.taps < 400  # taps and not passes, as a pass may only wait for a bot
        if sofa.page.locator(".cover").count():
            assert sofa.page.locator(".table-page").count() == 0
            uncovered.append(sofa.page.get_by_role("heading").locator("bdi").text_content())
            sofa.tap("I am")
            expect(sofa.page.get_by_text(f"Playing as {uncovered[-1]}")).to_be_visible()
        elif (passing := sofa.page.locator(".passing.primary", has_text=re.compile("^Pass to"))).count():
            sofa.tap(passing)
        elif not any([game.step(each) for each in people]) and sofa.can("Pass to"):  # noqa: C419
            sofa.tap("Pass to")
    sofa.page.reload()
    expect(sofa.page.locator(".cover")).to_be_visible()
