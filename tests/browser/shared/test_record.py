"""The ladder in the page: choosing bots, rated games, and my record."""

from playwright.sync_api import expect

import greenroom
from greenroom.kernel.game import rules_of
from scripts.ladder_ratings import ladder
from tests.browser.helpers.people import PHONE
from tests.browser.helpers.positions import casual_play_until, sit_down

BEBOP = greenroom.load("bebop")
LADDER = ladder(BEBOP)


def bots_at(api, person):
    seats = api.http.get(f"/api/tables/{person.page.url.rpartition('/')[2]}").json()["seats"]
    return [(seat["name"], seat["kind"]) for seat in seats if seat["kind"] != "human"]


def test_a_newcomer_meets_the_weakest_bots_and_can_choose_any_level_and_character(server, api, person):
    ana = person("Ana", PHONE)
    ana.page.goto(server.url)
    poster = ana.page.get_by_role("article", name="Bebop")
    expect(poster.get_by_label("Bots’ level")).to_have_value(LADDER[0])
    expect(poster.get_by_role("option")).to_have_text([level.title() for level in LADDER])
    poster.get_by_label("Bots’ level").select_option(LADDER[-1])
    ana.tap(ana.button("Set up", poster))
    ana.tap("Fuzz")
    ana.tap(ana.button("Hiss", ana.page.get_by_role("dialog")))
    expect(ana.page.get_by_role("list", name="Players")).to_contain_text("Hiss")
    assert bots_at(api, ana) == [("Hiss", LADDER[-1])]


def test_the_result_tells_how_the_rating_moved_and_one_tap_starts_the_next_level(server, api, person):
    ana = person("Ana", PHONE)
    match = casual_play_until("bebop", lambda it: it.turns > 2 and it.actors() == (0,), 2, players=2)
    sit_down(server, match, [ana, "expert"], rated=True)
    ana.tap("Hint")
    ana.tap("Keep it rated")
    ana.menu("Abandon the game")
    expect(ana.page.get_by_role("dialog").last).to_contain_text("counts as a loss")
    ana.tap("Yes, abandon")
    news = ana.page.get_by_role("region", name="Your rating")
    expect(news).to_contain_text("That counts as a loss")
    rating = int(news.locator("b").inner_text())
    weakest, start = next(iter(rules_of(BEBOP).ratings.items()))
    assert rating < start
    ana.tap(f"Play {weakest} bots next")
    expect(ana.button("Hint")).to_be_visible()
    assert bots_at(api, ana) == [("Fuzz", weakest)]

    ana.page.goto(f"{server.url}/#/results")
    record = ana.page.get_by_role("region", name="Bebop")
    expect(record).to_contain_text(f"0 wins in 1 game{rating} provisional")
    ana.tap(ana.button(f"Play {weakest} bots next", record))
    expect(ana.button("Hint")).to_be_visible()
    assert bots_at(api, ana) == [("Fuzz", weakest)]
