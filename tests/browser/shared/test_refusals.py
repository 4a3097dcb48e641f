"""When the server says no, or not yet, the page says why and loses nothing."""

from playwright.sync_api import expect

from greenroom.games.rockening.rules.actions import Vote
from tests.browser.games.test_rockening import voting
from tests.browser.helpers.access import check_screen
from tests.browser.helpers.people import PHONE
from tests.browser.helpers.positions import Away, casual_play_until, sit_down
from tests.browser.helpers.tables import state_for
from tests.browser.players import band_manager

DISK_FULL = (503, "storage", "The disk is full.")
TOO_FAST = (429, "too_fast", "That was too fast.")


def refuse(who, pattern, refusals):
    """Answers with each refusal in turn, and then lets calls through. Returns the bodies sent."""
    sent = []

    def answer(route):
        sent.append(route.request.post_data_json)
        if not refusals:
            return route.continue_()
        status, error, message = refusals.pop(0)
        body = {"error": error, "message": message}
        return route.fulfill(status=status, json=body, headers={"Retry-After": "0.05"})

    who.intercept_moves(answer) if pattern == "**/moves" else who.page.route(pattern, answer)
    return sent


def test_the_passphrase_is_asked_for_until_it_is_right_and_then_remembered(server, person):
    server.stop()
    server.flags = ["--passphrase", "open mic"]
    server.start()
    ana = person("Ana", PHONE)
    ana.remember("name", "Ana")
    ana.page.goto(server.url)
    ana.tap("Host a night")
    ana.tap("Close")
    ana.tap("Host a night")
    words = ana.page.get_by_label("Passphrase")
    expect(words).to_be_focused()
    words.fill("open bar")
    place = ana.button("Let me in").bounding_box()
    ana.tap("Let me in")
    expect(ana.page.get_by_role("alert")).to_have_text("That is not this server's passphrase.")
    assert ana.button("Let me in").bounding_box() == place
    check_screen(ana.page)
    words.fill("open mic")
    words.press("Enter")
    expect(ana.button("Start Band Manager")).to_be_visible()

    ana.page.goto(server.url)
    ana.tap("Set up")
    expect(ana.button("Start the game")).to_be_visible()


def test_a_move_that_is_put_off_is_kept_and_a_refused_remark_is_given_back(server, person):
    ana, ben = person("Ana"), person("Ben")
    match = casual_play_until("band-manager", lambda match: True, 2, players=3)
    sit_down(server, match, [ana, ben, "casual"])
    refusals = [DISK_FULL] * 10_000
    sent = refuse(ana, "**/moves", refusals)
    ana.tap("Tell it")
    expect(ana.page.locator(".alert")).to_contain_text("The disk is full. Your move is kept")
    ana.move("Stop trying")
    expect(ana.page.locator(".alert")).to_have_count(0)
    assert state_for(server, ana)["moved_at"] == 0

    sent.clear()
    refusals[:] = [DISK_FULL, *[TOO_FAST] * 4]
    ana.move("Tell it")
    expect(ana.button("Tell it")).to_have_count(0)
    assert sent == [sent[0]] * 6
    expect(ana.page.locator(".alert")).to_have_count(0)

    refuse(ana, "**/chat", [TOO_FAST] * 4)
    ana.say("Encore")
    expect(ana.toast).to_have_text("That was too fast.")
    expect(ana.page.get_by_label("Chat message")).to_have_value("Encore")
    ana.tap("Send")
    expect(ben.page.get_by_role("log").get_by_text("Encore")).to_have_count(1)


def test_a_limit_on_tables_and_a_page_that_is_out_of_date_are_explained(server, person):
    ana = person("Ana", PHONE)
    ana.page.goto(server.url)
    sent = refuse(ana, "**/api/tables", [(429, "too_many_tables", "You have too many tables.")])
    ana.tap("Set up")
    expect(ana.toast).to_have_text("You have too many tables.")
    assert len(sent) == 1

    # After an upgrade the server no longer has the files that an open page knows.
    ana.page.route("**/assets/band-manager-*.js", lambda route: route.fulfill(status=404))
    ana.tap(ana.button("Play against bots", ana.page.get_by_role("article", name=band_manager.TITLE)))
    expect(ana.page.get_by_role("alert")).to_contain_text("out of date")
    assert any("assets/band-manager" in fault for fault in ana.faults)
    ana.faults.clear()
    ana.page.unroute("**/assets/band-manager-*.js")
    ana.tap("Reload")
    expect(ana.button("Tell it")).to_be_visible()


def test_a_second_vote_that_was_delayed_does_not_count_in_the_runoff_that_the_first_opens(server, person):
    ana, match = person("Ana", PHONE), voting()
    match.play(1, Vote(2))
    match.play(2, Vote(0))
    sit_down(server, match, [ana, Away("Ben"), Away("Cy")])
    refusals = [DISK_FULL] * 10_000
    refuse(ana, "**/moves", refusals)
    for seat in (1, 2):
        ana.tap(ana.page.locator(f'.ballot > li[data-seat="{seat}"]').get_by_role("button"))
        ana.tap("Cast my vote")
    refusals.clear()

    expect(ana.page.locator(".alert")).to_contain_text("Your delayed move was not made")
    view = state_for(server, ana)["view"]
    assert (view["ballot"], view["vote"]) == ("runoff", None)
    ana.tap("OK")
    expect(ana.page.locator(".alert")).to_have_count(0)
