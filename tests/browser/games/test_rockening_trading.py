"""What a player is told while trading, and following the coach's marks."""

import re

import pytest
from playwright.sync_api import expect

from greenroom.games.rockening.rules import actions as act
from tests.browser.games.test_rockening import begin, end_turn, first_turn, hand, offer
from tests.browser.helpers import access
from tests.browser.helpers.people import PHONE
from tests.browser.helpers.positions import Away, sit_down
from tests.browser.helpers.tables import token_of
from tests.browser.players import rockening
from tests.server.clients import Person


def notice(person):
    return person.page.locator("[data-kind=notice]")


def test_the_opening_says_who_starts_and_why_once(server, person):
    ben, match = person("Ben", PHONE), first_turn(theme="A wedding band", band_size=3)
    best = match.view(None).players[0].flipped[-1]
    sit_down(server, match, [Away("Ana"), ben, Away("Cy")])
    sheet = ben.page.get_by_role("dialog", name=re.compile("Ana.* goes first"))
    share = f"{round(100 * best.wins / best.fights)}%"
    for words in (best.band, share, "A wedding band", "3 members at most", "100", "Not for keeps"):
        expect(sheet).to_contain_text(words)
    rockening.start_playing(ben)
    ben.page.reload()
    expect(ben.page.locator(".situation")).to_have_text("1 more player before your turn.")
    expect(sheet).to_have_count(0)


def test_only_those_who_bid_are_told_how_the_auction_ended(server, api, person):
    ana, ben, match = person("Ana"), person("Ben", PHONE), first_turn(fights=9)
    begin(server, match, [ana, ben, Away("Cy")])
    seller = Person(api, *token_of(ana))
    ana.page.close()
    rockening.see_it_is_practice(ben)
    cards, draft = match.view(0).hand, ben.page.get_by_role("region", name="Your bid, not sent yet")

    def put_up(card):
        seller.play({"type": "offer", "card": card.id})
        expect(ben.page.locator(".lot")).to_contain_text(card.band)

    def draft_blind():
        ben.tap("Make a bid")
        ben.tap("Add a blind card")

    put_up(cards[0])
    draft_blind()
    ben.tap(ben.button("Cancel", draft))
    ben.move(ben.page.get_by_role("button", name="Pass", exact=True))
    seller.play({"type": "decline_all"})
    put_up(cards[1])
    expect(notice(ben)).to_have_count(0)

    draft_blind()
    access.check_screen(ben.page)
    seller.play({"type": "decline_all"})
    expect(notice(ben)).to_contain_text(re.compile(f"kept .{cards[1].band}. before you sent your bid"))
    ben.tap("OK")

    put_up(cards[2])
    draft_blind()
    ben.move("Send bid")
    seller.play({"type": "decline_all"})
    ben.page.reload()
    expect(notice(ben)).to_contain_text("your bid was turned down")

    # A further bid makes that old news.
    put_up(cards[3])
    draft_blind()
    ben.move("Send bid")
    expect(notice(ben)).to_have_count(0)
    seller.play({"type": "take_bid", "seat": 1, "revision": 2})
    blind = seller.state()["view"]["hand"][-1]["band"]
    expect(notice(ben)).to_contain_text(re.compile(f"You got .{cards[3].band}. for .{blind}. \\(blind\\)"))
    expect(hand(ben).last).to_contain_text("New")


def test_deadline_is_told_to_all_but_its_caller(server, person):
    ana, ben = person("Ana"), person("Ben", PHONE)
    begin(server, first_turn(fights=25), [ana, ben, Away("Cy")])
    rockening.call_deadline(ana)
    expect(notice(ben)).to_contain_text(re.compile("Ana. called it. You get one last turn"))
    expect(ana.page.locator(".situation")).to_contain_text("You have had your last turn")
    expect(notice(ana)).to_have_count(0)


@pytest.mark.parametrize(
    ("options", "said"),
    [({}, "Your band needs drums"), ({"theme": "Best folk trio"}, "Your band has vocals, guitar and bass")],
)
def test_a_trio_is_not_asked_for_a_fourth_role(server, person, options, said):
    card = {"band": "Three", "members": [{"name": "Al", "roles": ["vocals", "guitar", "bass"]}]}
    ana, match = (
        person("Ana", PHONE),
        first_turn(decks=[[card | {"fights": 1, "wins": 0}] * 9] * 3, **options),
    )
    sit_down(server, match, [ana, Away("Ben"), Away("Cy")])
    expect(ana.page.locator("[data-part=roles]")).to_have_text(said)


def test_the_largest_hand_is_cut_down_in_two_taps(server, person):
    ana, match = person("Ana", PHONE), first_turn()
    offer(match)
    match.play(1, *[act.AddBlind()] * len(match.view(1).deck), act.MakeBid())
    match.play(0, act.TakeBid(1, 1))
    begin(server, match, [ana, Away("Ben"), Away("Cy")])
    expect(hand(ana)).to_have_count(19)
    expect(ana.page.locator(".zine")).to_have_attribute("data-more-after", "")
    access.check_screen(ana.page)
    ana.tap("Pick for me")
    ana.move("Discard and end turn")
    expect(hand(ana)).to_have_count(5)


def test_a_double_tap_by_touch_makes_one_move(server, person):
    ana, match = person("Ana", PHONE), first_turn(fights=9)
    for _ in range(6):
        end_turn(match)
    sit_down(server, match, [ana, Away("Ben"), Away("Cy")])
    # As on an iPhone, whose clicks carry no count. An event is timed when it is made.
    double_tap = """async () => {
        const events = ["pointerdown", "click", "pointerdown", "click"]
            .map((type) => new PointerEvent(type, { bubbles: true, pointerType: "touch" }));
        for (const event of events)
            await document.querySelector(".moves > :last-child button").dispatchEvent(event);
    }"""
    expect(ana.button("Pick for me")).to_be_visible()
    ana.page.evaluate(double_tap)
    ana.settle()
    expect(ana.button("Discard and end turn")).to_be_visible()
    expect(hand(ana)).to_have_count(6)
