"""The parts of the page that every game shares."""

import re

from playwright.sync_api import expect

from tests.browser.helpers.access import keyboard_only, type_into
from tests.browser.helpers.people import FRIENDS_HOST, PHONE
from tests.browser.players.band_manager import TITLE


def line_up(person):
    return person.page.locator(".line-up li")


def test_one_click_starts_a_game_against_bots_that_home_then_lists(server, person):
    ana = person("Ana", PHONE)
    ana.remember("pace", "slow")
    ana.page.goto(server.url)
    ana.tap(ana.button("Play against bots", ana.page.get_by_role("article", name=TITLE)))
    ana.move("Tell it")
    expect(ana.prompt).to_have_text("Vote for the best backstory")
    ana.tap("The rule for this step")
    expect(ana.page.get_by_role("dialog")).to_contain_text("votes in secret")

    ana.page.goto(server.url)
    ana.tap("Hide this game")
    ana.tap("Show 1 hidden game")
    ana.tap(ana.page.get_by_role("link", name=re.compile("with .Fuzz. and .Tempo. Your turn")))
    expect(ana.prompt).to_have_text("Vote for the best backstory")


def test_the_lobby_over_plain_http(server, person):
    ana, ben = person("Ana"), person("<i>Ben</i>", PHONE)
    link = ana.host(server, TITLE)
    expect(ana.page.get_by_text("only works on this machine")).to_be_visible()
    expect(ana.button("Open to my wifi")).to_be_visible()
    assert server.owner_key not in ana.page.url

    link = link.replace("127.0.0.1", FRIENDS_HOST)
    ben.join(link)
    assert not ben.page.evaluate("isSecureContext")
    expect(line_up(ana).nth(1)).to_contain_text("<i>Ben</i>")
    assert ben.page.get_by_alt_text("QR code").evaluate(
        "image => image.decode().then(() => image.naturalWidth)"
    )
    ben.tap("Copy")
    expect(ben.toast).to_contain_text("Link copied")
    ben.page.get_by_label("Chat message").press("ControlOrMeta+v")
    ben.tap("Send")
    expect(ana.page.get_by_role("log")).to_contain_text(link)

    ben.tap("Star badge")
    expect(ben.toast).to_have_text(re.compile("Ana. has that badge"))
    ben.tap("Moon badge")
    expect(ana.button("Moon badge")).to_be_disabled()

    ana.tap("Add a bot")
    expect(line_up(ben)).to_have_count(4)
    ana.tap("Remove seat 3")
    expect(line_up(ben).nth(2)).to_contain_text("beginner bot")
    ana.page.get_by_label("Quick game").click()
    expect(ben.page.get_by_text("Quick game: on.")).to_be_visible()
    expect(ben.page.get_by_label("Quick game")).to_have_count(0)
    assert ben.fits_screen()

    ana.tap("Unseat")
    ana.tap("Yes")
    expect(ben.toast).to_have_text("You no longer have a seat at this table.")


def test_reloads_and_restarts_bring_everybody_back(server, person):
    ana, ben = person("Ana"), person("Ben", PHONE)
    ben.join(ana.host(server, TITLE))
    server.kill()
    expect(ben.page.get_by_role("alert")).to_contain_text("Reconnecting")
    server.start()
    ana.page.reload()
    ana.tap("Start now")
    ana.move("Tell it")

    expect(ben.button("Tell it")).to_be_visible()
    hand = " + ".join(ben.page.locator(".hand .face > small").all_inner_texts())
    server.kill()
    ben.page.get_by_role("textbox").fill("Told while the server was down")
    ben.tap("Tell it")
    server.start()
    expect(ana.page.locator(".stories")).to_contain_text("Told while the server was down")
    expect(ana.page.get_by_role("log").get_by_text("Told while the server was down")).to_have_count(1)

    ben.page.reload()
    expect(ben.prompt).to_have_text("Vote for the best backstory")
    expect(ben.page.locator(".stories li", has_text="You").filter(has_text=hand)).to_contain_text(
        "Told while"
    )


def test_a_link_to_no_table_says_so(server, person):
    ana = person("Ana")
    ana.page.goto(f"{server.url}/#/table/abc/def")
    expect(ana.page.get_by_role("alert")).to_have_text("There is no such table on this server.")


def test_the_look_follows_the_system_until_chosen_and_choices_are_remembered(server, person):
    ana = person("Ana", PHONE, color_scheme="dark")
    ana.page.goto(server.url)
    body, ink, chalk = ana.page.locator("body"), "rgb(23, 20, 15)", "rgb(244, 239, 224)"
    expect(body).to_have_css("color", chalk)
    ana.page.emulate_media(color_scheme="light")
    expect(body).to_have_css("color", ink)
    ana.tap("Turn sound off")
    ana.tap("Set up")
    with ana.page.expect_response("**/seats/2"):
        ana.page.locator(".bot-setup").get_by_label("Bots’ level").select_option("expert")
    expect(ana.page.get_by_label("Bots’ level")).to_have_value("expert")
    ana.page.goto(server.url)
    ana.tap("Settings")
    ana.page.get_by_label("Dark").check()

    ana.page.reload()
    expect(body).to_have_css("color", chalk)
    expect(ana.button("Turn sound on")).to_be_visible()
    ana.tap(ana.button("Play against bots", ana.page.get_by_role("article", name=TITLE)))
    ana.tap("Menu")
    expect(ana.page.get_by_label("Music and sounds")).not_to_be_checked()
    expect(line_up(ana).locator("small.clip")).to_have_text(["host, connected", "expert bot", "expert bot"])


def test_from_home_to_the_table_by_keyboard_with_the_news_read_out(server, person):
    ana = keyboard_only(person("Ana"))
    ana.remember("pace", "instant")
    ana.page.goto(server.url)
    ana.tap("Host a night")
    type_into(ana.page.get_by_label("Your name"), "Ana")
    ana.page.keyboard.press("Enter")
    expect(ana.button("Start Band Manager")).to_be_visible()
    ana.menu("Home")
    ana.tap("Set up")
    ana.tap("Start the game")
    # The button has gone, and the focus has not been dropped.
    expect(ana.page.locator(".game-room:focus-within")).to_be_attached()

    ana.tap("Menu")
    ana.tap("Leave the table")
    expect(ana.button("Close").last).to_be_focused()
    ana.page.keyboard.press("Escape")
    expect(ana.button("Leave the table")).to_be_focused()
    ana.page.keyboard.press("Escape")
    expect(ana.button("Menu")).to_be_focused()

    news = ana.page.locator('[data-news][aria-live="polite"]')
    type_into(ana.page.locator("main").get_by_role("textbox"), "I found a kazoo")
    ana.move("Tell it")
    expect(news).to_contain_text("I found a kazoo")
    ana.page.reload()
    ana.settle()
    expect(news).not_to_contain_text("kazoo")
