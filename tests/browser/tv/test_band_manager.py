from playwright.sync_api import expect

from tests.browser.games.band_manager.table import GAME, after_practice, do, level_4_offers, offer
from tests.browser.tv.helpers import said, watch


def test_the_longest_backstory_the_vote_and_a_first_turn(server, api, tv):
    match, story = GAME.start(5, 1), ("I was born in a wardrobe, with a tuba. " * 8)[:279] + "!"
    for seat in range(1, 5):
        do(match, seat, "tell", text=story)
    players = watch(tv, server, api, match)
    tv.shows(".tv-prompt", "Waiting for Ana to tell a backstory")
    players.do(0, "tell", text=story)
    tv.shows(".tv-backstory", story)
    tv.wait(12)
    tv.shows(".tv-introductions", "Vote for the best backstory")
    for seat, choice in enumerate([1, 0, 1, 1, 0]):
        players.seats[seat].play({"type": "vote", "seat": choice})
    tv.shows(".tv-sign", "Ben goes first")
    expect(tv.page.locator(".tv-sign")).to_contain_text("with 3 votes")
    tv.wait(3)
    tv.shows(".tv-sign", "Ben’s turn")
    players.do(1, "practise")
    tv.shows(".tv-sign", "Ben practises")
    expect(tv.page.locator(".card, .chip")).to_have_count(0)


def test_a_deal_is_made_and_the_spoils_are_divided(server, api, tv):
    match = after_practice(["hype-2-1", "riffs-0-1", "gear-1-1"], ["chops-1-1", "gear-3-1", "gear-0-1"])
    do(match, 0, "go_on_tour")
    do(match, 0, "lay", card="hype-2-1", slot="hype-1")
    do(match, 0, "lay", card="chops-1-1", slot="chops-1")
    offer(match, 2, {"gear-1": "gear-1-1"}, "gear-1")
    do(match, 1, "draft_card", card="riffs-0-1", slot="riffs-1")
    do(match, 1, "draft_card", card="gear-3-1", slot="gear-1")
    do(match, 1, "draft_badge", slot="riffs-1")
    players, deal = watch(tv, server, api, match), tv.items("The deal")
    tv.shows(deal.nth(1), "Ben is thinking")
    expect(tv.page.get_by_role("img", name="gear 3")).to_have_count(0)

    players.do(1, "make_offer")
    tv.shows(deal.nth(1), "with a badge on level 1 riffs")
    expect(deal.nth(1).get_by_role("img", name="gear 3")).to_be_visible()
    tv.wait(2)
    players.seats[0].play({"type": "turn_down", "seat": 2, "text": "Ben has the better amp."})
    tv.shows(deal.nth(2), "was turned down Ben has the better amp.")
    tv.wait(2)
    players.seats[0].play({"type": "admit", "seat": 1, "revision": players.view().tour.offers[1].revision})
    # The rulebook's example: hype 2, chops 1, riffs 0 and gear 3.
    tv.shows(deal.last, "It pays 2 fan cards and 4 career cards")
    tv.wait(2)
    revision = players.view().tour.revision
    players.do(1, "agree", revision=revision)
    players.do(0, "set_out", revision=revision, text="The Amps")
    tv.shows(".tv-sign", "Ana and Ben set out on a level 1 tour")
    tv.wait(3.5)
    tv.shows(tv.region("The spoils"), "The spoils of The Amps")
    expect(tv.region("The spoils").get_by_role("img")).to_have_count(6)

    # Ana has no badge, so she picks once and Ben gets the rest.
    best, other, *rest = sorted(players.view().tour.pot, key=lambda card: (card[:3] == "fan", card))[::-1]
    for seat, card in [(0, best), (1, other), *((1, card) for card in rest)]:
        tv.wait(2)
        tv.reaches(players.do(seat, "pick", card=card))
    fans = [int(card.split("-")[1]) for card in (best, other)]
    tv.shows(".tv-sign", "Home from a level 1 tour")
    expect(tv.items("Takings")).to_contain_text([f"+{number} fan" for number in fans])
    expect(tv.items("Fans")).to_contain_text([said(f"{number} of 27 fans") for number in [*fans, 0]])


def test_five_players_and_a_level_4_tour_fit(server, api, tv):
    match = level_4_offers()
    for seat in range(1, 4):
        do(match, 0, "admit", seat=seat, revision=match.view(0).tour.offers[seat].revision)
    players = watch(tv, server, api, match)
    tv.shows(tv.items("The deal").nth(4), "with a badge on level 4 gear")
    players.seats[0].play({"type": "admit", "seat": 4, "revision": players.view().tour.offers[4].revision})
    tv.shows(tv.items("The deal").last, "A full level 4 tour")
    tv.wait(2)
    revision = players.view().tour.revision
    for seat in range(1, 5):
        players.do(seat, "agree", revision=revision)
    players.do(0, "set_out", revision=revision, text="W" * 40)
    tv.shows(".tv-sign", "W" * 40)
    tv.wait(3.5)
    # Each of the four columns holds cards worth 1, 1, 2 and 3.
    expect(tv.region("The spoils").get_by_role("img")).to_have_count(28)
    assert tv.faults() == []
