import httpx
from playwright.sync_api import expect

import greenroom
from tests.browser.helpers.access import check_screen, keyboard_only, reach
from tests.browser.helpers.motion_and_sound import MOVING, flew, heard, listen, watch_flights
from tests.browser.helpers.people import FRIENDS_HOST, PHONE, in_step, play_to_the_end
from tests.browser.helpers.positions import Away, casual_play_until, sit_down
from tests.browser.players import band_manager


def first_turn(players=3, **options):
    """A match in which seat 0 goes first."""
    game = greenroom.load("band-manager")
    matches = (game.start(players, seed, backstory=False, **options) for seed in range(100))
    return next(match for match in matches if match.view(None).first == 0)


def after_practice(*rounds):
    """Three players who have practised and drawn those cards, a round at a time. Seat 0 is to play."""
    record = first_turn().record()
    record["moves"] = [
        {"seat": seat, "actions": [{"type": "practise"}], "chance": [card]}
        for cards in rounds
        for seat, card in enumerate(cards)
    ]
    return greenroom.replay(record, seed=1)


def slot(person, name):
    return person.page.locator(f'[data-slot="{name}"]')


def lay(person, card, where):
    person.tap(person.page.locator(f'.hand [data-card^="{card}"]'))
    person.move(slot(person, where))


def offer_of(person, seat):
    return person.page.locator(f'.offer[data-seat="{seat}"]')


def test_two_people_and_a_bot_play_a_whole_game(server, person):
    ana, ben = person("Ana"), person("Ben", PHONE)
    ana.remember("pace", "instant")
    ben.join(ana.host(server, band_manager.TITLE).replace("127.0.0.1", FRIENDS_HOST))
    ana.tap("Start now")
    play_to_the_end([ana, ben], band_manager.step)

    link = ana.page.get_by_role("link", name="Save record").get_attribute("href")
    match = greenroom.replay(httpx.get(f"{server.url}/{link}").json())
    assert match.over
    shown = [int(row.split()[-2]) for row in ben.result.get_by_role("listitem").all_inner_texts()]
    assert shown == sorted(match.scores, reverse=True)
    assert ben.fits_screen()

    ana.tap("Play again")
    expect(ben.page.get_by_text("to start the game")).to_be_visible()
    ana.tap("Start the game")
    expect(ben.prompt).to_contain_text("Tell your backstory")


def test_a_two_level_tour_of_three_takes_at_most_25_taps(server, person):
    # Four turns in, the hands that everybody has seen hold two levels between them.
    match = casual_play_until("band-manager", lambda match: match.turns == 4, seed=3)
    people = ana, ben, cleo = person("Ana", PHONE), person("Ben", PHONE), person("Cleo")
    sit_down(server, match, people)

    def do(who, *buttons):
        for name in buttons:
            expect(who.button(name)).to_be_enabled()
            who.move(name)
        in_step(people)

    do(ana, "Go on tour", "Suggest a tour")
    do(ben, "Suggest an offer", "Make offer")
    do(cleo, "Suggest an offer", "Make offer")
    do(ana, "Suggest a tour")
    do(ben, "Agree")
    do(cleo, "Agree")
    band = ana.page.get_by_label("Band name").input_value()
    do(ana, "Set out")
    for each in people:
        each.tap("Pick for me")
    expect(ana.page.locator(".flyer")).to_contain_text("level 2")
    expect(ana.page.locator(".flyer h2")).to_have_text(band)
    if ana.prompt.inner_text().startswith("Hand limit"):
        ana.move(ana.page.locator(".action-bar .primary"))

    expect(ben.prompt).to_contain_text("Your turn")
    expect(ben.page.locator(".flyer li")).to_have_count(3)
    assert sum(each.taps for each in people) <= 25


def test_a_guest_offers_and_agrees_without_a_badge(server, person):
    ana, ben = person("Ana", PHONE), person("Ben", PHONE)
    match = after_practice(["hype-3-1", "chops-2-1", "gear-1-1"])
    game = greenroom.load("band-manager")
    for seat, action in [
        (0, {"type": "go_on_tour"}),
        (0, {"type": "lay", "card": "hype-3-1", "slot": "hype-1"}),
        (2, {"type": "draft_card", "card": "gear-1-1", "slot": "gear-1"}),
        (2, {"type": "draft_badge", "slot": "gear-1"}),
        (2, {"type": "make_offer"}),
    ]:
        match.play(seat, game.action(action))
    sit_down(server, match, [ana, ben, Away("Cleo")])
    warning = ben.page.get_by_text("With no badge, you pick nothing and keep nothing.")

    lay(ben, "chops-2-1", "chops-1")
    expect(warning).to_have_count(0)
    ben.tap("Your badge")
    ben.move("Go without a badge")
    lay(ben, "passion", "riffs-1")  # the badge does not come back by itself
    ben.page.reload()
    expect(warning).to_be_visible()
    check_screen(ben.page)
    ben.move("Make offer with no badge")

    expect(offer_of(ana, 1)).to_contain_text("No badge 0 picks")
    expect(ana.page.locator(".ticker")).to_contain_text("and no badge")
    ana.move(ana.button("Admit", offer_of(ana, 1)))
    expect(ana.page.locator(".lacks")).to_contain_text("a guest’s badge")
    ana.move(ana.button("Admit", offer_of(ana, 2)))
    expect(ben.prompt).to_contain_text("tour with no badge")
    expect(warning).to_be_visible()
    ben.move("Agree with no badge")
    expect(offer_of(ana, 1)).to_contain_text("Agreed")

    ben.tap("Your badge")
    ben.move(slot(ben, "chops-1"))
    ben.move("Change offer")
    expect(offer_of(ana, 1)).to_contain_text("Unless admitted: 0 picks")
    ana.move(ana.button("Kick", offer_of(ana, 2)))
    ana.move(ana.button("Turn down", offer_of(ana, 1)))
    lay(ana, "passion", "gear-1")
    expect(ana.prompt).to_contain_text("One guest must have a badge: ask for one")
    expect(ben.prompt).to_contain_text("One guest must have a badge: offer yours")


def test_a_lifted_badge_is_not_counted_in_what_i_agree_to(server, person):
    match, game = after_practice(["hype-3-1", "chops-2-1", "gear-1-1"]), greenroom.load("band-manager")

    def do(seat, kind, /, **fields):
        match.play(seat, game.action({"type": kind, **fields}))

    do(0, "go_on_tour")
    do(0, "lay", card="hype-3-1", slot="hype-1")
    do(0, "lay", card=match.view(0).hand[0], slot="riffs-1")
    for seat, card, where, badge in [
        (1, "chops-2-1", "chops-1", "riffs-1"),
        (2, "gear-1-1", "gear-1", "gear-1"),
    ]:
        do(seat, "draft_card", card=card, slot=where)
        do(seat, "draft_badge", slot=badge)
        do(seat, "make_offer")
        do(0, "admit", seat=seat, revision=match.view(0).tour.offers[seat].revision)
    do(0, "lay", card=match.view(0).hand[0], slot="riffs-1")
    ben = person("Ben", PHONE)
    sit_down(server, match, [Away("Ana"), ben, Away("Cleo")])
    expect(ben.page.locator(".order")).to_contain_text("You get 0")
    expect(ben.page.locator(".pins .wanted")).to_have_count(0)
    ben.move("Agree with no badge")
    expect(ben.page.locator(".order")).to_contain_text("You get 0")
    ben.move("Ask for badge back")
    expect(offer_of(ben, 1)).to_contain_text("Badge riffs")


def test_negotiating_card_by_card(server, person):
    people = ana, ben, cleo = person("Ana", PHONE), person("Ben", PHONE), person("Cleo")
    sit_down(
        server,
        after_practice(["hype-3-1", "chops-2-1", "gear-1-1"], ["hype-0-1", "gear-0-1", "gear-0-2"]),
        people,
    )
    ana.move("Go on tour")
    lay(ana, "hype-3-1", "chops-1")
    expect(ana.toast).to_have_text("A hype card goes in the hype column.")
    ana.move(slot(ana, "hype-1"))  # the card is still held
    lay(ana, "passion", "riffs-1")
    ana.tap("Set out")
    expect(ana.toast).to_contain_text("Still empty: level 1 chops, level 1 gear")

    in_step(people)
    cleo.move("Stay out")
    lay(ben, "chops-2-1", "chops-1")
    expect(slot(ben, "chops-1")).to_contain_class("proposed")
    in_step(people)
    expect(slot(ana, "chops-1")).to_have_accessible_name("level 1 chops; pays career cards; empty")
    ben.move("Make offer")

    ana.tap(ana.button("Ask", offer_of(ana, 1)))
    ana.page.get_by_label("Your reason").fill("We have <no> van")
    ana.move(ana.button("Level 1 gear", ana.page.get_by_role("dialog")))
    expect(ben.prompt).to_contain_text("asks you for a card for level 1 gear")
    expect(ben.page.locator(".call")).to_contain_text("We have <no> van")
    lay(ben, "gear-0-1", "gear-1")
    ben.move("Change offer")
    in_step(people)
    ana.move(ana.button("Admit", offer_of(ana, 1)))

    # Hype 3 pays three fan cards; chops 2 and the passion card pay three career cards.
    outlook = cleo.page.get_by_role("region", name="The tour so far")
    expect(outlook).to_contain_text("3 fan cards")
    expect(outlook).to_contain_text("3 career")
    expect(ben.page.locator(".order")).to_contain_text("You get 5")
    ben.move("Agree")
    ben.page.get_by_label("Agree for me").click()

    lay(ana, "passion", "riffs-1")  # the same value, so the page agrees for Ben
    expect(ana.button("Set out")).to_be_enabled()

    lay(ana, "hype-0-1", "hype-1")
    expect(ben.page.get_by_text("Worse · Your picks: 5 → 2")).to_be_visible()
    expect(slot(ben, "hype-1")).to_contain_class("fresh")
    expect(offer_of(ana, 1)).to_contain_text("To agree")
    ben.move("Leave")
    expect(outlook).to_contain_text("Lacks chops gear")
    assert ana.fits_screen()
    assert ben.fits_screen()


def test_a_tour_laid_by_keyboard_is_seen_to_move_and_plays_its_cards(server, person):
    ana, ben = keyboard_only(person("Ana")), person("Ben", PHONE, **MOVING)
    listen(ana)
    match = after_practice(["hype-3-1", "chops-2-1", "gear-1-1"], ["gear-0-2", "gear-0-1", "gear-0-3"])
    sit_down(server, match, [ana, ben, Away("Cleo")])
    ana.move("Go on tour")
    in_step([ana, ben])
    watch_flights(ben)

    # The focus goes with a card to the lowest slot that it fits, and comes back to the hand.
    reach(ana.page.locator('.hand [data-card="hype-3-1"]'))
    ana.page.keyboard.press("Enter")
    expect(slot(ana, "hype-1")).to_be_focused()
    ana.move(slot(ana, "hype-1"))
    expect(ana.page.locator(".hand :focus")).to_have_count(1)
    in_step([ana, ben])
    assert flew(ben, '[data-place="seat-0"]', '[data-slot="hype-1"]')

    for card, where in (("passion", "chops-1"), ("passion", "riffs-1"), ("gear", "gear-1")):
        lay(ana, card, where)
    ana.move("Set out")
    riff = heard(ana)
    # Every other note is a card's value. A riffs card of 1 makes it punk, and gear of 0 brings no bass.
    assert riff["parts"][0]["melody"][::2] == [3, 1, 1, 0]
    assert riff["style"] == "punk"
    assert [part["instrument"] for part in riff["parts"]] == ["guitar", "drums", "voice"]


def test_the_quick_game_and_the_hand_limit(server, person):
    cleo = person("Cleo", PHONE)
    sit_down(server, first_turn(quick=True), ["casual", "casual", cleo])
    cleo.move(cleo.page.locator('.pot [data-card="gear-4-1"]'))
    expect(cleo.page.locator('.hand [data-card="gear-4-1"]')).to_be_visible()

    # Nine zeros and two passion cards, less a tour of four zeros that pays nothing, leave seven.
    # With two more there are two to shed.
    suits = ["hype", "chops", "riffs", "gear"]
    rounds = [[f"{suits[n % 4]}-0-{n // 4 + 1 + 3 * seat}" for seat in range(3)] for n in range(11)]
    ana = person("Ana", PHONE)
    sit_down(server, after_practice(*rounds), [ana, person("Ben"), person("Dev")])
    ana.move("Go on tour")
    for suit in suits:
        lay(ana, f"{suit}-0-1", f"{suit}-1")
    ana.page.get_by_label("Band name").fill("<b>The Tags</b>")
    ana.move("Set out")
    expect(ana.page.locator(".flyer h2")).to_have_text("<b>The Tags</b>")
    expect(ana.page.locator('.hand [aria-pressed="true"]')).to_have_count(2)
    ana.move("Discard 2")
    expect(ana.page.locator(".hand .card")).to_have_count(7)
