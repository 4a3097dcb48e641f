"""The Rockening for a newcomer, for the keyboard, and with the most awkward text that a table allows."""

import json
import re

from playwright.sync_api import expect

from greenroom.games.rockening.rules import actions as act
from tests.browser.games.test_rockening import end_turn, first_turn, hand, offer
from tests.browser.helpers import access
from tests.browser.helpers.people import LAPTOP, PHONE, play_to_the_end
from tests.browser.helpers.positions import Away, sit_down
from tests.browser.players import rockening
from tests.server.clients import Api
from tests.server.rockening.collectors import Collector

MARKUP = '<img src=x onerror="alert(1)">'
RIGHT_TO_LEFT = "فرقة الصخور المتدحرجة 🎸🥁"
NAMES = ["W" * 24, RIGHT_TO_LEFT[:20], "<i>Cy</i> 🎤"]
BANDS = [MARKUP, RIGHT_TO_LEFT, "W" * 60]
LONG = f"{MARKUP} {RIGHT_TO_LEFT} {'W' * 60}"


def awkward_card(n):
    members = [{"name": name, "roles": [name[:20], "drums"]} for name in BANDS]
    card = {"band": BANDS[n % 3], "members": members, "genres": [MARKUP], "flavour": LONG}
    return card | {"fights": 25, "wins": n}


def awkward_match(players, rules=None):
    decks = [[awkward_card(n) for n in range(20)]] * players
    return first_turn(players, rules=rules, theme=LONG[:100], decks=decks)


def sit_among_absentees(server, match, me, seat=0):
    """The others never move, so each screen holds still."""
    seats = [Away(f"{NAMES[n % 3][:21]} {n}") for n in range(len(match.scores))]
    seats[seat] = me
    sit_down(server, match, seats)


def check(person, shows=None):
    """The screen is good for everybody, and nobody's markup has become an element."""
    if shows is not None:
        expect(shows.first).to_contain_text(MARKUP)
    access.check_screen(person.page)
    assert person.page.locator("img[onerror], .who i").count() == 0


def in_view(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)


def with_bids(players):
    match = awkward_match(players)
    offer(match)
    for seat in range(2, players):
        terms = [act.AddCard(card.id) for card in match.view(seat).hand[: seat % 3]]
        match.play(seat, *terms, act.AddBlind(), act.Promise(LONG[:100]), act.MakeBid())
    return match


def at_line_ups(players, rules=None):
    match = awkward_match(players, rules)
    match.play(0, act.CallDeadline())
    for _ in range(1, players):
        end_turn(match)
    return match


def hand_in(match, seat):
    casts = [act.Cast(card.id, seat % 3, MARKUP) for card in match.view(seat).hand]
    match.play(seat, *casts, act.NameBand(BANDS[seat % 3]), act.Pitch(LONG))


def test_selling_and_a_turn_at_a_full_table(server, person):
    ana = person("Ana", PHONE)
    sit_among_absentees(server, with_bids(12), ana)
    check(ana, ana.page.locator(".promised"))
    in_view(ana.prompt, ana.button("Your hand"), ana.page.locator(".lot"), ana.button("Keep my card"))
    for each in ana.page.locator(".bid").all():
        label, cards = (each.locator(part).first.bounding_box() for part in (".take span", ".card-row"))
        assert label["y"] + label["height"] <= cards["y"], "The label hides the bid"
    bid = ana.button("Choose this bid").first
    expect(bid).to_have_accessible_name(re.compile("1 blind card and the promise .*<img.*, from .*Cy"))
    ana.tap(bid)
    check(ana, ana.page.get_by_role("dialog"))
    ana.move("Trade")
    check(ana, ana.page.locator(".masthead"))
    in_view(*hand(ana).all())
    ana.tap("12 players")
    ana.tap(ana.page.locator(".roll button"))
    check(ana)
    ana.tap(ana.page.get_by_role("dialog").locator(".card-list button"))
    check(ana, ana.page.locator(".close-up"))


def test_bidding_by_keyboard(server, person):
    ben = access.keyboard_only(person("Ben", LAPTOP))
    sit_among_absentees(server, with_bids(3), ben, seat=1)
    check(ben, ben.page.get_by_role("dialog"))
    rockening.start_playing(ben)
    rockening.see_it_is_practice(ben)
    expect(hand(ben).first).to_have_accessible_name(re.compile(r"25 fights, \d+ wins?\..*drums"))
    ben.tap("Make a bid")
    ben.tap(hand(ben).last)
    ben.tap("Add a blind card")
    ben.tap("Add a promise")
    access.type_into(ben.page.get_by_label("What will you do"), MARKUP)
    check(ben)
    ben.tap("Done")
    ben.move("Send bid")
    expect(ben.prompt).to_contain_text("Your bid is in")
    expect(ben.button("Change bid")).to_be_visible()
    check(ben, ben.page.locator('.bid[data-seat="1"] .promised'))


def test_the_line_up_and_the_pitches(server, person):
    ana, match = person("Ana", PHONE), at_line_ups(12)
    for seat in match.view(None).contenders[:10]:
        hand_in(match, seat)
    sit_among_absentees(server, match, ana, seat=2)
    earlier = ana.page.get_by_role("region", name="On stage")
    members = ana.page.locator(".musicians button")
    check(ana, members)
    ana.tap(members)
    role = ana.page.get_by_label("Their role")
    role.fill(LONG)
    assert role.evaluate("box => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth")
    check(ana, members)
    ana.tap("Done")
    ana.tap("Next name and pitch")
    in_view(earlier, ana.page.get_by_label("Band name"), ana.button("Present my band"))
    ana.page.get_by_label("Your pitch").fill(LONG)
    check(ana, earlier)
    ana.tap(earlier.get_by_role("button"))
    ana.tap("All bands so far")
    expect(ana.page.get_by_role("dialog").get_by_role("article")).to_have_count(10)
    check(ana)
    ana.tap("Close")
    ana.move("Present my band")
    check(ana, ana.page.locator(".gig-poster .typed"))


def test_the_ballot_the_count_and_the_result(server, person):
    ana, match = person("Ana", PHONE), at_line_ups(12)
    for seat in match.view(None).contenders:
        hand_in(match, seat)
    for seat in range(1, 12):
        match.play(seat, act.Vote(0, LONG[:100]))
    sit_among_absentees(server, match, ana)
    ana.tap(ana.page.locator('[data-seat="3"] .tick'))
    check(ana, ana.page.locator(".ballot"))
    ana.page.emulate_media(reduced_motion="no-preference")
    # The count goes by the time, which here stops once the first vote is open.
    ana.page.clock.set_fixed_time(1000)
    ana.move("Cast my vote")
    expect(ana.page.locator(".reveal")).to_be_visible()
    ana.page.clock.set_fixed_time(1001)
    check(ana, ana.page.locator(".slip"))
    in_view(ana.button("Skip the count"))
    ana.page.keyboard.press("Escape")
    ana.tap(ana.page.locator(".vote-count summary"))
    check(ana, ana.page.locator(".vote-count q"))


def test_every_part_of_the_collection(server, person):
    ana = person("Ana", PHONE)
    with Api(server) as api:
        owner = Collector(api, "Ana")
        owner.profile()
        owner.load(json.dumps([awkward_card(n) for n in range(3)]).encode())
    ana.remember("profile", owner.key)
    landmarks = {
        "import": ".cells",
        "promises": ".two-up",
        "link": ".two-up",
        "make": ".card-form",
        "print/deck": ".print-sheets",
        "deck": ".deck-button",
        "cards": ".caption",
    }
    for part, landmark in landmarks.items():
        ana.page.goto(f"{server.url}/#/rockening/{part}")
        expect(ana.page.locator(landmark).first).to_be_visible()
        check(ana)
    ana.tap(ana.page.locator(".pasted", has_text=MARKUP))
    check(ana, ana.page.locator(".close-up"))

    ana.page.goto(f"{server.url}/#/rockening/import")
    ana.page.get_by_label("Paste cells").fill(f"<u>Lot</u>\tMembers\n{MARKUP}\t{RIGHT_TO_LEFT}")
    ana.tap("Preview these cells")
    check(ana, ana.page.locator(".matches"))
    ana.page.get_by_label("<u>Lot</u>", exact=True).select_option(label="Band name")
    ana.tap("Read it this way")
    check(ana, ana.page.locator(".card-grid"))


def test_a_whole_game_by_keyboard_alone(server, person):
    ana = access.keyboard_only(person("Ana", PHONE))
    ana.remember("pace", "instant")
    ana.page.goto(server.url)
    ana.tap(ana.button("Play against bots", ana.page.get_by_role("article", name=rockening.TITLE)))
    play_to_the_end([ana], rockening.step)
    assert ana.page.evaluate("document.activeElement !== document.body")
