"""What the two games' screens show with memory aids, and without."""

import re

import pytest
from playwright.sync_api import expect

import greenroom
from tests.browser.helpers.access import check_screen
from tests.browser.helpers.people import PHONE
from tests.browser.helpers.positions import Away, casual_play_until, sit_down

each_way = pytest.mark.parametrize("aids", [True, False])


def bens_last_take(person):
    return person.page.get_by_role("dialog").locator("li, p").filter(has_text="Ben took").last


def after_a_round_of_practice(aids):
    """Ben has fans in hand and none banked, and Ana holds both seen and secret cards."""
    game = greenroom.load("band-manager")
    match = game.start(5, seed=1, backstory=False, memory_aids=aids)
    bot = greenroom.bot(game, "casual", seed=1)
    while not (match.scores[1] and match.view(None).phase == "turn"):
        match.play(seat := match.actors()[0], *bot.choose(match.view(seat)))
    for _ in range(5):
        match.play(match.actors()[0], game.action({"type": "practise"}))
    assert not match.view(None).players[1].banked
    return match


@each_way
def test_band_managers_fans_and_known_cards(server, person, aids):
    match = after_a_round_of_practice(aids)
    ana = person("Ana", PHONE)
    sit_down(server, match, [ana, *map(Away, ("Ben", "Cleo", "Dev", "Eve"))])
    bens = ana.page.locator('.player[data-place="seat-1"]')
    expect(bens.locator(".tally b")).to_have_text(str(match.scores[1] if aids else 0))
    expect(bens.get_by_text("banked, plus unknown")).to_have_count(0 if aids else 1)
    known = match.view(1).players[0].shown
    assert (0 < len(known) < len(match.view(0).hand)) == aids
    marked = ana.page.locator(".hand .card", has_text="known to the others")
    assert sorted(card.get_attribute("data-card") for card in marked.all()) == list(known)
    expect(ana.page.locator(".seen-legend")).to_have_count(int(aids))
    assert (ana.page.locator(".flyer .chip").count() > 0) == aids
    check_screen(ana.page)

    ana.tap(bens)
    expect(ana.page.get_by_role("dialog").locator(".chip")).to_have_count(
        len(match.view(1).hand) - 1 if aids else 0  # all but the card from practice
    )
    ana.tap("Close")
    ana.tap("Log and chat")
    expect(bens_last_take(ana)).to_contain_text(re.compile(r"took [a-z]+ \d$" if aids else "took a card$"))
    ana.tap("Close")
    ana.menu("Look back")
    if aids:
        expect(ana.page.locator(".replay")).to_be_visible()
    else:
        expect(ana.toast).to_contain_text("Memory aids are off")


@each_way
def test_bebops_dice_from_the_queue(server, person, aids):
    def both_have_just_taken_one(match):
        events = [event for event in match.events(None) if event.type in ("took", "booked", "rerolled")]
        last = [[event.type for event in events if event.seat == seat][-1:] for seat in (0, 1)]
        return last == [["took"], ["took"]] and match.events(None)[-1].type == "claimed"

    match = casual_play_until("bebop", both_have_just_taken_one, 1, players=2, memory_aids=aids)
    ana = person("Ana", PHONE)
    sit_down(server, match, [ana, Away("Ben")])
    mine, bens = (len(player.glimpsed) for player in match.view(0).players)
    assert (mine > 0, bens > 0) == (aids, aids)
    expect(ana.page.get_by_role("button", name="your rival knows")).to_have_count(mine)
    expect(ana.page.locator(".hand .seen-mark")).to_have_count(mine)
    expect(ana.page.locator(".seen-legend")).to_have_count(int(aids))
    in_sight = ana.page.locator('.agent[data-place="seat-1"] .die:not([data-piece$="hidden"])')
    expect(in_sight).to_have_count(bens)
    ana.tap("Log and chat")
    expect(bens_last_take(ana)).to_contain_text("took" if aids else "took a die from the queue")
    expect(bens_last_take(ana).locator(".die")).to_have_count(int(aids))


def test_the_host_turns_them_off_and_everybody_sees_it(server, person):
    ana, ben = person("Ana"), person("Ben", PHONE)
    ben.join(ana.host(server, "Bebop"))
    expect(ben.page.get_by_text("Memory aids")).to_have_count(0)
    ana.tap(ana.page.get_by_role("checkbox", name="Memory aids"))
    expect(ben.page.get_by_text("Memory aids: off.")).to_be_visible()
    ana.tap("Start")
    ben.menu("Look back")
    expect(ben.toast).to_contain_text("Memory aids are off")
