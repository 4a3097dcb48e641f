"""The Rockening's bots as an audience: their tastes are shown, and their votes follow them."""

from playwright.sync_api import expect

from greenroom.games.rockening.bots.audience.tastes import TASTES
from tests.browser.helpers import access
from tests.browser.helpers.people import PHONE
from tests.browser.helpers.positions import casual_play_until, sit_down
from tests.browser.helpers.tables import state_for

FUZZ = "Likes metal, punk and grunge. Soft spot: underdogs."


def test_a_bots_taste_is_shown_in_the_lobby_and_the_first_round(server, person):
    ana = person("Ana", PHONE)
    ana.host(server, "Song Fight! The Rockening")
    ana.tap("Add a bot")
    expect(ana.page.locator(".line-up li", has_text="Fuzz")).to_contain_text(FUZZ)
    access.check_screen(ana.page)
    first_turn = casual_play_until("rockening", lambda m: 0 in m.actors(), 1, players=12)
    ben = person("Ben", PHONE)
    sit_down(server, first_turn, [ben, *["casual"] * 10, "random"])
    tastes = ben.page.get_by_role("list", name="The bots’ tastes").get_by_role("listitem")
    expect(tastes).to_have_count(10)
    expect(tastes.filter(has_text="Fuzz")).to_contain_text(FUZZ)
    access.check_screen(ben.page)
    ben.tap("Start playing")
    ben.tap("12 players")
    expect(ben.page.locator(".roll > li", has_text="Fuzz")).to_contain_text(FUZZ)
    assert ben.page.locator(".roll").evaluate("list => list.scrollWidth <= list.clientWidth")


def test_each_bot_votes_as_the_character_that_it_is_named_for(server, person):
    ana = person("Ana", PHONE)
    ballot = casual_play_until("rockening", lambda m: m.view(0).phase == "vote", 1, players=12)
    ballot.play(0, ballot.legal(0)[0])
    sit_down(server, ballot, [ana, *["casual"] * 11])
    count = ana.page.locator(".vote-count")
    expect(count).to_be_attached()
    if count.is_hidden():
        ana.tap(ana.page.get_by_text("The count that tied"))
    expect(count.locator("q").first).to_be_hidden()
    ana.tap(count.locator("summary"))
    expect(count.locator("q").first).to_be_visible()
    state = state_for(server, ana)
    for vote in state["view"]["results"][0]["votes"][1:]:
        taste = TASTES[state["seats"][vote["seat"]]["name"]]
        assert vote["text"].startswith((taste.won_over, taste.persuaded, taste.conceding))
        expect(count).to_contain_text(vote["text"])
