"""Reactions and the bots' lines: where they show, when, and how they are silenced."""

from playwright.sync_api import expect

import greenroom
from greenroom.bots.talk.lines import ANSWERS, read_lines
from greenroom.bots.talk.policy import public_moments
from greenroom.kernel.game import rules_of
from tests.browser.helpers.people import PHONE, TV
from tests.browser.helpers.positions import Away, casual_play_until, sit_down
from tests.browser.tv.helpers import Tv
from tests.server.clients import Person, ok

(GOOD_LUCK,) = read_lines(ANSWERS)["Fuzz"]["good_luck"]


def phone(person):
    """Whose clock stands still once `stop_clock` is called, so that a bubble stays until time is let pass."""
    ana = person("Ana", PHONE)
    ana.remember("tips", False)
    ana.page.clock.install(time=0)
    return ana, ana.page.locator(".bubble")


def stop_clock(who):
    who.page.clock.pause_at(who.page.evaluate("Date.now()") / 1000 + 2)


def test_a_reaction_and_its_answer_show_in_the_news_line_and_on_the_tv_until_bots_are_silenced(
    server, person
):
    server.let_bots_talk()
    ana, bubble = phone(person)
    match = casual_play_until("bebop", lambda m: m.turns > 1 and m.actors() == (0,), 1, players=2)
    address = sit_down(server, match, [ana, "casual"])
    tv = Tv(person("TV", TV))
    tv.page.goto(address.replace("/table/", "/tv/"))
    expect(tv.page.locator(".tv-scene")).to_be_visible()
    band, announced = ana.page.locator('[data-band="news"]'), ana.page.locator("[data-news]")
    place = band.bounding_box()

    stop_clock(ana)
    ana.tap("React")
    ana.tap("Good luck")
    expect(bubble).to_have_text("Ana: Good luck!")
    ana.page.clock.run_for(1300)
    expect(bubble).to_have_text(f"Fuzz: {GOOD_LUCK}")
    expect(announced).to_contain_text(GOOD_LUCK)
    assert band.bounding_box() == place
    assert bubble.bounding_box()["y"] + bubble.bounding_box()["height"] <= place["y"] + place["height"]
    expect(band.locator(".pill")).to_have_count(0)
    tv.shows(".tv-said", f"Fuzz: {GOOD_LUCK}")

    ana.tap("React")
    ana.page.get_by_label("Let the bots talk").click()
    expect(bubble).to_have_count(0)
    ana.page.clock.resume()
    ana.page.reload()
    ana.tap("Log and chat")
    ana.tap("Clap")
    said = ana.page.get_by_role("log").locator(".said")
    expect(said).to_have_text(["Good luck!", "👏"])
    ana.tap("React")
    ana.page.get_by_label("Let the bots talk").click()
    ana.tap("Open the log and chat")
    expect(said).to_have_count(4)


def before_fuzz_wins_a_stage():
    """A game of three in which seat 0's next move has a stage perform for seat 1, and that move."""
    game = greenroom.load("bebop")
    talk = rules_of(game).talk(rules_of(game))
    for seed in range(20):
        match, bot = game.start(3, seed), greenroom.bot(game, "casual", seed=seed)
        while match.turns < 60:
            seat, after = match.actors()[0], match.copy()
            after.play(seat, *(move := bot.choose(match.view(seat))))
            if seat == 0 and ("won_stage", 1, None) in public_moments(talk, match, after):
                return match, move
            match = after
    raise AssertionError("No game came to that.")


def test_a_remark_waits_for_the_performance_and_goes_with_a_take_back(server, api, person):
    server.let_bots_talk()
    watcher, bubble = phone(person)
    match, move = before_fuzz_wins_a_stage()
    address = sit_down(server, match, [ben := Away("Ben"), "casual", Away("Cy")])
    player = Person(api, address.split("/")[-1], ben.token)
    ok(player.call("PATCH", body={"paused": True}))
    watcher.page.goto(address)
    watcher.settle()
    stop_clock(watcher)

    seq = player.play(*greenroom.to_json(list(move)))
    [line] = player.state(since=0)["talk"]
    expect(watcher.button("Skip the performance")).to_be_visible()
    watcher.page.clock.run_for(1300)
    assert not bubble.count()
    assert line["text"] not in watcher.page.locator("[data-news]").text_content()
    watcher.tap("Skip the performance")
    watcher.page.clock.run_for(1300)
    expect(bubble).to_have_text(f"Fuzz: {line['text']}")

    ok(player.call("POST", "/take-backs", {"id": "back", "seq": seq}))
    expect(bubble).to_have_count(0)
    expect(watcher.page.locator("[data-news]")).not_to_contain_text(line["text"])
