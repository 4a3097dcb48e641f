"""Further offers, presenting in turn and trades in a playoff, and a game under the rules from before them."""

import re

from playwright.sync_api import expect

from greenroom.games.rockening.rules import actions as act
from tests.browser.games.test_rockening import band_on, begin, end_turn, first_turn, hand
from tests.browser.helpers.people import PHONE, play_to_the_end
from tests.browser.helpers.positions import Away, sit_down
from tests.browser.helpers.tables import token_of
from tests.browser.players import rockening

ADD_A_SEAT = """([table, token]) => {
    const seats = JSON.parse(localStorage["greenroom.seats"]);
    seats[table].passes.push({ key: "Ben", profile: "Ben", token });
    localStorage["greenroom.seats"] = JSON.stringify(seats);
}"""


def lining_up(players=3, rules=None):
    """Seat 0 has called Deadline, so the bands go in the order 0, 2, 1."""
    match = first_turn(players, fights=25, rules=rules)
    match.play(0, act.CallDeadline())
    for _ in range(1, players):
        end_turn(match)
    return match


def present(match):
    [seat] = match.actors()
    casts = [act.Cast(card.id, 0) for card in match.view(seat).hand]
    match.play(seat, *casts, act.NameBand(f"Seat {seat} Sound"), act.Pitch(f"Old pitch {seat}."))


def draft(person, name, pitch):
    person.tap("Next name and pitch")
    person.page.get_by_label("Band name").fill(name)
    person.page.get_by_label("Your pitch").fill(pitch)


def on_stage(person):
    return person.page.locator(".stage").get_by_role("article")


def earlier(person):
    return person.page.get_by_role("region", name="On stage")


def test_a_second_card_is_offered_and_a_bid_for_the_first_does_not_carry_over(server, person):
    ana, ben = person("Ana", PHONE), person("Ben")
    begin(server, first_turn(), [ana, ben, Away("Cy")])
    ana.tap(hand(ana).first)
    ana.move("Offer for trade")
    ben.tap("Make a bid")
    ben.tap("Add a blind card")
    ana.move("Keep my card")
    expect(ana.page.locator(".situation")).to_contain_text("offer another card")
    expect(hand(ana).first).to_contain_text("Offered")
    ana.tap(hand(ana).first)
    ana.tap("Offer for trade")
    expect(ana.toast).to_contain_text("You have offered that card in this turn")
    second = band_on(hand(ana).nth(1))
    ana.tap(hand(ana).nth(1))
    ana.move("Offer for trade")
    expect(ben.page.locator(".lot .rc-name")).to_have_text(second)
    ben.tap("Make a bid")
    expect(ben.page.get_by_role("group", name="Blind cards")).to_contain_text("0 blind cards")


def test_a_later_player_hears_the_earlier_pitches_and_loses_nothing(server, person):
    ana, ben, fan = person("Ana"), person("Ben", PHONE), person("Fan")
    fan.page.goto(sit_down(server, lining_up(), [ana, ben, "casual"]))
    expect(fan.page.locator(".stage")).to_contain_text(re.compile("First up: .Ana"))
    draft(ben, "The Replies", "Half a thou")
    expect(ben.button("Present my band")).to_have_count(0)
    ben.tap(ben.page.get_by_text("What the bots listen for"))
    pitch = ben.page.get_by_label("Your pitch")
    pitch.focus()
    place = pitch.bounding_box()

    draft(ana, "The Openers", "Nobody can follow us.")
    ana.move("Present my band")
    expect(ben.prompt).to_have_text("Your turn to present your band")
    for each in (ana, fan):
        each.catch_up(ben.seq)
        expect(each.page.locator(".stage")).to_contain_text(re.compile("Band [12] of 3"))
    expect(pitch).to_be_focused()
    assert pitch.bounding_box() == place
    ben.page.keyboard.type("ght")
    ben.page.reload()
    ben.tap(earlier(ben).get_by_role("button"))
    ben.tap("All bands so far")
    expect(ben.page.get_by_role("article", name="The Openers")).to_contain_text("Nobody can follow us.")
    ben.tap("Close")
    ben.move("Present my band")
    for each in (ana, ben, fan):
        expect(on_stage(each)).to_contain_text(re.compile("The Replies.*Half a thought"))


def test_people_who_share_a_phone_each_keep_a_draft(server, person):
    phone, ben = person("Ana", PHONE), person("Ben")
    sit_down(server, lining_up(), [phone, Away("Cy"), ben])
    phone.page.evaluate(ADD_A_SEAT, token_of(ben))
    phone.page.reload()
    expect(phone.button("I am Ana")).to_be_visible()
    with phone.between_frames():
        for name in ("Ana", "Ben"):
            phone.tap(f"I am {name}")
            draft(phone, f"{name} Sound", "Mine.")
            phone.tap("Pass to")
    phone.tap("I am Ana")
    phone.move("Present my band")
    phone.tap("Pass to")
    phone.tap("I am Ben")
    expect(earlier(phone)).to_contain_text("Ana Sound")
    expect(phone.page.get_by_label("Band name")).to_have_value("Ben Sound")


def test_a_player_who_is_out_trades_and_a_playoff_shows_only_new_pitches(server, person):
    ana, ben, match = person("Ana"), person("Ben", PHONE), lining_up(4)
    for _ in range(4):
        present(match)
    for seat, choice in [*enumerate((2, 0, 0, 2))] * 2:
        match.play(seat, act.Vote(choice))
    end_turn(match)
    sit_down(server, match, [Away("Cy"), "casual", ana, ben])
    expect(ben.prompt).to_have_text("You are out, but may offer a trade")
    expect(ben.page.locator(".situation")).to_contain_text("no draw and no discard")
    ben.tap(hand(ben).first)
    ben.tap("Discard")
    expect(ben.toast).to_contain_text("out of the playoff")
    ben.move("Offer for trade")
    rockening.see_it_is_practice(ana)
    ana.tap("Make a bid")
    ana.tap("Add a blind card")
    ana.move("Send bid")
    ben.tap("Choose this bid")
    ben.move("Trade")
    ben.move("End turn")
    expect(ana.prompt).to_contain_text("Your playoff turn")
    ana.tap("Pick for me")
    ana.move("Discard")
    expect(earlier(ana)).to_contain_text("You present 2nd")
    expect(ben.page.get_by_text("First up")).to_be_visible()


def test_a_version_1_game_hides_the_bands_until_all_are_handed_in(server, person):
    ana, ben = person("Ana"), person("Ben", PHONE)
    sit_down(server, lining_up(rules=1), [ana, ben, "casual"])
    draft(ben, "Out of Turn", "First in.")
    ben.move("Hand in my band")
    expect(ben.page.get_by_text("The bands are shown when")).to_be_visible()
    ana.catch_up(ben.seq)
    expect(ana.page.get_by_text("First in.")).to_have_count(0)
    draft(ana, "The Callers", "Last in.")
    ana.move("Hand in my band")
    expect(ben.button("Go to the vote")).to_be_visible()
    ben.tap("All bands so far")
    expect(ben.page.get_by_role("dialog").get_by_role("article").first).to_contain_text("The Callers")
    ben.tap("Close")
    play_to_the_end([ana, ben], rockening.step)
