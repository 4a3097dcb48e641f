"""Nobody is ever stuck."""

import re

from playwright.sync_api import expect

from tests.browser.helpers.access import check_screen
from tests.browser.helpers.people import PHONE
from tests.browser.helpers.positions import casual_play_until, sit_down
from tests.browser.helpers.tables import at_first_seats_turn, make_a_move, state_for, two_people_and_a_bot


def log(person):
    return person.page.get_by_role("log")


def offline_marks(person):
    return person.page.locator("main").get_by_role("img", name="Not connected")


def test_a_phone_that_slept_says_so_and_catches_up_and_two_tabs_both_work(server, person, game):
    ana, ben, address = two_people_and_a_bot(server, person, game, PHONE)
    expect(offline_marks(ana)).to_have_count(0)
    ben.context.set_offline(True)
    expect(ben.page.get_by_role("alert")).to_contain_text("Connection lost")

    first_tab, ana.page = ana.page, ana.context.new_page()
    ana.page.goto(address)
    ana.settle()
    make_a_move(server, ana, game)
    seq = ana.seq
    ana.page.close()
    ana.page = first_tab
    ana.catch_up(seq)

    assert ben.seq < seq
    ben.context.set_offline(False)
    ben.catch_up(seq)
    expect(ben.page.get_by_role("alert")).to_have_count(0)
    ben.page.close()
    expect(offline_marks(ana).first).to_be_visible()


def test_a_move_whose_answer_is_lost_counts_once(server, person, game):
    ana, sent = person("Ana", PHONE), []
    match = casual_play_until(
        game.NAME, lambda m: m.actors() == (0,) and m.view(0).phase == "turn", 2, players=3
    )
    sit_down(server, match, [ana, "casual", "casual"])

    def lose_the_first_answer(route):
        sent.append((route.request.post_data_json["id"], (answer := route.fetch()).json()))
        route.abort() if len(sent) == 1 else route.fulfill(response=answer)

    ana.intercept_moves(lose_the_first_answer)
    make_a_move(server, ana, game)
    ana.settle()
    assert sent[0] == sent[1]
    assert "seq" in sent[0][1]


def test_moving_to_another_device_and_being_let_back_in(server, person, game, pass_time):
    ana, ben, _ = two_people_and_a_bot(server, person, game, PHONE)
    ana.tap("Menu")
    tablet = person("Ana")
    tablet.page.goto(ana.link_from("Move to another device"))
    expect(tablet.prompt).to_have_text(ana.prompt.inner_text())
    assert "/me/" not in tablet.page.url
    ana.page.close()
    old_address = tablet.page.url
    tablet.page.goto("about:blank")

    ben.tap("Menu")
    anew = person("Ana", PHONE)
    anew.page.goto(ben.link_from("Invite somebody in"))
    anew.tap("Ask for a seat")
    anew.page.get_by_label("Your name").fill("Ana")
    anew.tap(anew.button("Ask", anew.page.get_by_role("dialog")))
    ben.tap("Let in")
    seat = ben.button("Ana", ben.page.get_by_role("dialog"))
    expect(seat).to_contain_text("not connected")
    ben.tap(seat)
    expect(ben.toast).to_have_text(re.compile("Ana. is here and playing"))
    pass_time(31)
    expect(seat).to_contain_text("away")
    ben.tap(seat)

    expect(anew.page.locator(".top.yours")).to_be_visible()
    make_a_move(server, anew, game)
    tablet.page.goto(old_address)
    expect(tablet.toast).to_have_text("You no longer have a seat at this table.")


def test_a_bot_stands_in_by_choice_or_for_somebody_idle(server, person, game, pass_time):
    ana, ben, _ = two_people_and_a_bot(server, person, game, PHONE)
    ben.tap("Menu")
    rows = ben.page.get_by_role("dialog").get_by_role("listitem")
    expect(ben.button("Let a bot play", rows.nth(0))).to_be_disabled()
    ben.tap(ben.button("Let a bot play", rows.nth(1)))
    ben.tap("Close")
    ben.tap("Take my seat back")
    expect(log(ben)).to_contain_text(re.compile("Ben. is back"))

    moved_at = state_for(server, ana)["moved_at"]
    pass_time(120)
    expect(ben.page.get_by_text(re.compile("Ana. is idle"))).to_be_visible()
    seq = ben.seq
    ben.tap("Let a bot play")
    expect(ana.page.get_by_text("A bot is playing for you.")).to_be_visible()
    ana.catch_up(seq + 2)
    assert state_for(server, ana)["moved_at"] > moved_at
    ana.tap("Take my seat back")
    expect(ana.page.locator(".message")).to_contain_text(re.compile(r"A bot made \d+ moves? for you\..*You"))


def test_the_host_leaves_and_the_rest_abandon(server, person, game):
    ana, ben, cleo = person("Ana", PHONE), person("Ben"), person("Cleo")
    sit_down(server, at_first_seats_turn(game), [ana, ben, cleo])
    ana.menu("Leave the table")
    ana.tap("Yes")
    expect(ana.page.get_by_role("heading", name="Greenroom")).to_be_visible()
    expect(log(cleo)).to_contain_text(re.compile("Ben. is the host now"))

    ben.menu("Abandon the game")
    ben.tap("Yes")
    expect(cleo.page.locator(".alert")).to_contain_text(re.compile("Ben. voted to abandon the game"))
    cleo.tap("Abandon")
    expect(ben.result).to_contain_text("Show cancelled")


def test_the_last_to_vote_is_told_that_going_would_abandon_the_game(server, person):
    ana, ben = person("Ana", PHONE), person("Ben")
    sit_down(server, casual_play_until("bebop", lambda match: True, 1, players=2), [ana, ben])
    ben.menu("Abandon the game")
    ben.tap("Yes")
    expect(ben.page.locator(".alert")).to_contain_text(re.compile("Waiting for .Ana"))
    expect(ana.page.locator(".alert")).to_contain_text("voted to abandon")

    ana.tap("Menu")
    warning = ana.page.get_by_text("Everybody but you has voted to abandon the game")
    ana.tap("Leave the table")
    expect(warning).to_be_visible()
    ana.tap("No")
    ana.tap("Let a bot play")
    expect(warning).to_be_visible()
    assert state_for(server, ana)["status"] == "playing"
    ana.tap("Yes")
    expect(ana.result).to_contain_text("Show cancelled")
    expect(ana.page.get_by_role("dialog")).to_have_count(0)


def test_a_clock_can_be_paused_and_moves_for_me_when_it_runs_out(server, person, game, pass_time):
    ana, ben, _ = two_people_and_a_bot(server, person, game, PHONE)
    ana.tap("Menu")
    ana.page.get_by_label("Clock").select_option("brisk")
    expect(ben.page.get_by_role("timer")).to_contain_text("Ana 0:")
    ana.tap("Pause")
    expect(ben.page.get_by_text("The game is paused.")).to_be_visible()
    left = state_for(server, ana)["seats"][0]["time_left"]
    pass_time(60)
    assert state_for(server, ana)["seats"][0]["time_left"] == left > 0

    ben.tap("Resume")
    expect(ben.page.get_by_text("The game is paused.")).to_be_hidden()
    pass_time(40)
    expect(log(ben)).to_contain_text(re.compile("Time ran out for .Ana"))
    told = ana.page.get_by_role("status").filter(has_text="Your time ran out")
    expect(told).to_be_in_viewport(ratio=1)
    ben.menu("Pause")
    ana.page.reload()
    ana.tap("Next message")
    expect(told).to_be_visible()
    check_screen(ana.page, ".hex")
    ana.tap("OK")
    ana.page.reload()
    expect(ana.page.get_by_text("The game is paused.")).to_be_visible()
    expect(ana.page.get_by_text("made for you")).to_have_count(0)


LISTEN = """
    window.calls = [];
    document.hasFocus = () => false;
    OscillatorNode.prototype.start = () => calls.push("sound");
    OscillatorNode.prototype.stop = () => {};
    PushManager.prototype.subscribe = () => Promise.reject(new DOMException("", "AbortError"));
    const show = ServiceWorkerRegistration.prototype.showNotification;
    ServiceWorkerRegistration.prototype.showNotification = async function (...parts) {
        await show.apply(this, parts);
        document.body.dataset.notified = parts[0];
    };
"""


def test_the_title_a_sound_a_notification_and_my_games_call_me(server, whole_browser, person, game):
    ana, ben = person("Ana", PHONE), person("Ben", browser=whole_browser, permissions=["notifications"])
    ben.context.add_init_script(LISTEN)
    sit_down(server, at_first_seats_turn(game), [ana, ben, "casual"])
    expect(ana.page).to_have_title(re.compile("^Your turn"))
    expect(ben.page).not_to_have_title(re.compile("^Your turn"))
    ben.tap("Menu")
    for label in ("Sound when", "Notify me"):
        ben.page.get_by_label(label).click()
        expect(ben.page.get_by_label(label)).to_be_checked()
    ben.page.evaluate("calls.length = 0")

    ana.menu("Let a bot play")
    expect(ben.page.locator("body")).to_have_attribute("data-notified", "Your turn")
    assert "sound" in ben.page.evaluate("calls")
    ben.page.goto(server.url)
    expect(ben.page.locator(".my-games")).to_contain_text("Your turn")
