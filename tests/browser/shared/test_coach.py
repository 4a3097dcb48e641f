"""Hints, the review, and the bots' characters."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

import greenroom
from greenroom.bots import coach
from greenroom.bots.arena import play
from greenroom.kernel.hooks.expert import HINT_LIMIT
from tests.browser.helpers.access import check_screen, keyboard_only
from tests.browser.helpers.people import PHONE
from tests.browser.helpers.positions import casual_play_until, sit_down
from tests.browser.helpers.tables import state_for
from tests.browser.players import bebop

TALLEST_BAND = 104
"""The news line's 44 px, and the 60 more that a hint may take."""


def band_height(person):
    return round(person.page.locator('[data-band="news"]').bounding_box()["height"])


def hint_of(person):
    return person.page.get_by_role("region", name="Hint")


def ask_for_a_hint(person):
    person.tap("Hint")
    expect(person.button("Play it")).not_to_have_attribute("aria-disabled", "true")


def at_my_turn(name, players):
    def reached(match):
        return match.turns >= 2 and match.actors() == (0,) and match.view(0).phase == "turn"

    return casual_play_until(name, reached, 2, players=players)


def test_a_hint_says_why_rings_its_move_and_plays_it_in_one_tap(server, person, game):
    match, ana = at_my_turn(game.NAME, 3), person("Ana", PHONE)
    advice = coach.hint(greenroom.load(game.NAME), match.view(0))
    sit_down(server, match, [ana, "casual", "casual"], pace="slow")
    if ana.can("Start playing"):
        ana.tap("Start playing")
    expect(ana.page.locator("[data-suggested]")).to_have_count(0)

    ask_for_a_hint(ana)
    expect(hint_of(ana)).to_contain_text(advice.reason)
    assert band_height(ana) <= TALLEST_BAND
    expect(ana.page.locator("[data-suggested]").first).to_be_in_viewport()
    with ana.sending_a_move() as sent:
        ana.move("Play it")
    assert sent == greenroom.to_json(advice.move)
    assert state_for(server, ana)["moved_at"]


def test_the_longest_hint_of_a_game_fits_a_phone_and_shows_all_that_it_will_say_for_me(server, person):
    game, ana, hints = greenroom.load("band-manager"), person("Ana", PHONE), []
    match, bot = game.start(5, seed=1, backstory=False), greenroom.bot(game, "casual", 1)
    while not match.over:
        view = match.view(seat := match.actors()[0])
        move = bot.choose(view) if seat else coach.hint(game, view).move
        if seat == 0 and any(action.type == "turn_down" for action in move):
            hints.append((match.copy(), move))
        match.play(seat, *move)
    position, move = max(hints, key=lambda hint: len(hint[1]))
    reason = ("Somebody would go home with more than you. " * 3)[:HINT_LIMIT]
    answer = {"actions": greenroom.to_json(move), "reason": reason}
    ana.page.route("**/hint", lambda route: route.fulfill(json=answer))
    sit_down(server, position, [ana, *["casual"] * 4])

    ask_for_a_hint(ana)
    expect(hint_of(ana)).to_contain_text(reason)
    assert band_height(ana) <= TALLEST_BAND
    check_screen(ana.page)
    ana.tap("Play it")
    sheet = ana.page.get_by_role("dialog", name="Play the hint?")
    for text in filter(None, (getattr(action, "text", "") for action in move)):
        expect(sheet).to_contain_text(text)
    with ana.sending_a_move() as sent:
        ana.move("Play it with these words")
    assert sent == answer["actions"]


def test_at_a_coached_table_the_coach_speaks_unasked_comes_and_goes_and_leads_to_the_review(server, person):
    def near_the_end(match):
        view = match.view(0)
        return view.actors == (0,) and not any(any(player.supply.values()) for player in view.players)

    ana = person("Ana", PHONE)
    address = sit_down(server, casual_play_until("bebop", near_the_end, 2, players=2), [ana, "casual"])
    ana.remember("guides", {address.rpartition("/")[2]: []})
    ana.page.reload()
    play_it, marks = ana.button("Play it"), ana.page.locator("[data-suggested]")
    expect(marks.first).to_be_visible()
    assert ana.page.evaluate("document.activeElement === document.body")
    seq = ana.seq

    ana.tap("Send the coach away")
    expect(marks).to_have_count(0)
    ana.page.reload()
    expect(ana.button("Call the coach back")).to_be_visible()
    expect(hint_of(ana)).to_have_count(0)
    ana.tap("Call the coach back")
    expect(marks.first).to_be_visible()
    assert ana.seq == seq
    assert bebop.step(ana)
    assert ana.seq > seq

    review = ana.page.get_by_role("link", name="See the review")
    usable = play_it.and_(ana.page.locator(":not([aria-disabled])"))
    while True:
        expect(usable.or_(review)).to_be_visible()
        if not usable.count():
            break
        ana.move(usable)
    ana.tap(review)
    expect(ana.page.get_by_role("heading", name="Your costliest decisions")).to_be_visible()


def test_among_friends_hints_wait_for_the_host_and_work_by_keyboard(server, person):
    ana, ben = person("Ana"), person("Ben", PHONE)
    sit_down(server, at_my_turn("bebop", 2), [ana, ben])
    expect(ana.button("Hint")).to_have_count(0)
    ana.tap("Menu")
    ana.tap(ana.page.get_by_label("Hints"))
    ana.tap("Close")
    expect(ben.button("Hint")).to_have_attribute("aria-disabled", "true")

    ask_for_a_hint(keyboard_only(ana))
    expect(hint_of(ben)).to_have_count(0)
    ana.page.keyboard.press("Escape")
    expect(hint_of(ana)).to_have_count(0)
    expect(ana.page.locator("[data-suggested]")).to_have_count(0)
    expect(ana.button("Hint")).to_be_focused()


@pytest.fixture
def careless():
    """A game of Bebop that seat 0 played at random."""
    game = greenroom.load("bebop")
    return play(game.start(2, seed=1), [Random(1), greenroom.bot(game, "casual", 1)])


def test_the_review_goes_on_in_the_background_and_shows_three_better_moves(server, person, careless):
    ana, held = person("Ana", PHONE), []
    sit_down(server, careless, [ana, "casual"], by_hand=True)
    expect(ana.result).to_contain_text("Was that loud enough?")
    link = ana.page.get_by_role("link", name="Review my game")

    ana.page.route(
        lambda url: "/review?" in url and not url.endswith("=0"), lambda it: held.append(it), times=1
    )
    with ana.page.expect_request(lambda it: "/review?" in it.url and not it.url.endswith("=0")):
        ana.tap(link)
    bar = ana.page.get_by_role("progressbar")
    expect(bar).not_to_have_attribute("value", "0")
    ana.page.go_back()
    expect(ana.result).to_be_visible()
    with ana.page.expect_response(lambda it: "/review?" in it.url and it.json()["next"] is None):
        held[0].continue_()

    ana.tap(link)
    cards = ana.page.get_by_role("article")
    expect(cards).to_have_count(3)
    expect(cards.last).not_to_contain_text("…")
    expect(bar).to_have_count(0)
    costs = [int(re.search(r"(\d+)%", text)[1]) for text in cards.locator(".cost").all_inner_texts()]
    assert costs == sorted(costs, reverse=True)
    turn = ana.page.get_by_role("slider", name="Turn")
    expect(turn).to_have_attribute("aria-valuetext", "At the end: Ana 0%, Fuzz 100%")
    check_screen(ana.page)

    cost, moves = (cards.nth(1).locator(part).inner_text() for part in (".cost", "dl"))
    ana.tap(cards.first.get_by_role("link"))
    expect(ana.page.locator("[data-suggested]").first).to_be_in_viewport()
    ana.tap(ana.page.get_by_role("link", name="Next decision"))
    second = ana.page.get_by_role("article", name="Decision 2")
    expect(second.locator("dl")).to_have_text(moves, use_inner_text=True)
    expect(ana.prompt).to_have_text(cost)
    expect(ana.page.locator("[data-suggested]").first).to_be_in_viewport()
    assert band_height(ana) <= TALLEST_BAND


def test_a_bot_is_introduced_in_the_lobby(server, person):
    ana = person("Ana", PHONE)
    ana.host(server, "Bebop")
    ana.page.get_by_label("Seat 2", exact=True).select_option("expert")
    expect(ana.page.get_by_role("listitem").filter(has_text="Fuzz")).to_contain_text("Has one setting: loud")
