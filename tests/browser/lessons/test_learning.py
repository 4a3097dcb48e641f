"""Finding the lessons, straying in one, and going on to a first game."""

from playwright.sync_api import expect

from tests.browser.helpers.access import check_screen, keyboard_only
from tests.browser.helpers.people import PHONE
from tests.browser.lessons.learner import follow, note, open_chapter, read, sentences


def test_a_wrong_tap_gets_a_reason_and_a_reload_keeps_the_place(server, person):
    ana = person("Ana", PHONE)
    first, practise, drawn, *_ = sentences("band-manager/solo-tour")
    ana.page.goto(server.url)
    ana.tap(ana.page.get_by_role("article", name="Band Manager").get_by_text("Learn to play"))
    start = ana.page.get_by_role("link", name="Start: Your first tour")
    expect(start).to_be_visible()
    check_screen(ana.page)
    ana.tap(start)

    read(ana, first)
    ana.move("Practise")
    expect(ana.prompt).to_contain_text("Not yet")
    follow(ana, [first])
    read(ana, practise)
    ana.move("Go on tour")
    expect(ana.prompt).to_have_text(practise.why)
    check_screen(ana.page)
    follow(ana, [practise])
    read(ana, drawn)

    ana.page.reload()
    read(ana, drawn)
    ana.tap(ana.page.get_by_role("link", name="All lessons"))
    ana.tap(ana.page.get_by_role("link", name="Go on: Your first tour"))
    read(ana, drawn)
    ana.tap(ana.page.get_by_role("link", name="All lessons"))
    ana.tap(ana.page.get_by_role("link", name="Your first tour Practise"))
    read(ana, first)


def test_a_chapter_by_keyboard_leads_to_a_game_with_the_coach(server, person):
    ana = keyboard_only(person("Ana"))
    open_chapter(server, ana, "rockening/trading")
    follow(ana, sentences("rockening/trading"))
    expect(ana.page.get_by_role("link", name="Next: Fights and the Deadline")).to_be_visible()
    ana.tap("Play a game with the coach")
    ana.tap("Start playing")
    expect(ana.page.locator(".coach-hint")).to_be_visible()
    expect(note(ana)).to_have_count(0)
    table = ana.page.request.get(ana.page.url.replace("#/table", "api/tables")).json()
    assert [seat["kind"] for seat in table["seats"]] == ["human", "beginner", "beginner"]
