"""Band Manager's expansions in the page."""

from playwright.sync_api import expect

import greenroom
from tests.browser.games.band_manager.table import confirm, first_turn, lay, slot
from tests.browser.helpers.access import check_screen, keyboard_only
from tests.browser.helpers.people import PHONE, in_step, play_to_the_end
from tests.browser.helpers.positions import casual_play_until, sit_down
from tests.browser.players import band_manager


def test_a_game_with_every_option_from_the_lobby_to_the_end_by_keyboard(server, person):
    ana = keyboard_only(person("Ana", PHONE))
    ana.remember("pace", "instant")
    ana.host(server, band_manager.TITLE)
    expect(ana.page.get_by_text("bawdy titles, for adults")).to_be_visible()
    for name in ("Quick game", "Entourage", "NSFW cards"):
        switch = ana.page.get_by_role("checkbox", name=name)
        expect(switch).not_to_be_checked()
        ana.tap(switch)
        expect(switch).to_be_checked()
    ana.tap("Start now")
    expect(ana.prompt).to_have_text("Take a crew member for your entourage")
    play_to_the_end([ana], band_manager.step)
    check_screen(ana.page)


def test_drafting_and_swapping(server, person):
    game = greenroom.load("band-manager")
    matches = (game.start(3, seed, entourage=True) for seed in range(100))
    people = ana, ben, cleo = person("Ana", PHONE), person("Ben", PHONE), person("Cleo")
    address = sit_down(server, next(match for match in matches if match.actors() == (0,)), people)
    for each, crew in zip(people, ("Teacher", "Lawyer", "Booker"), strict=True):
        in_step(people)
        each.move(crew)
    in_step(people)
    ana.tap("3 fans")
    ana.move("Offer to Ben")
    watcher = person("Dev", PHONE)
    watcher.page.goto(address)
    for each in (ben, watcher):
        expect(each.page.get_by_role("region", name="The swap")).to_contain_text("Practice draws you 2 cards")
    assert not watcher.can("Swap")
    ben.move("Swap")
    expect(ben.page.locator('.entourage[data-seat="1"]')).to_contain_text("3 fans")
    expect(ben.page.locator('.entourage[data-seat="0"]')).to_contain_text("Lawyer")
    for each in (ben, cleo, ana):
        in_step(people)
        each.move("Pass")
    expect(ana.prompt).to_contain_text("Tell your backstory")
    expect(cleo.page.get_by_text("swapped entourages with").first).to_be_visible()
    ana.tap(ana.page.locator('.player[data-place="seat-0"]'))
    expect(ana.page.get_by_role("dialog")).to_contain_text("Touring alone, you still place your badge")


def test_abilities_are_counted_beforehand_and_named_when_they_work(server, person):
    record = first_turn(crew=[["publicist", "understudy", "lawyer"], [], []]).record()
    record["moves"] = [
        {"seat": turn % 3, "actions": [{"type": "practise"}], "chance": [card]}
        for turn, card in enumerate(["chops-2-1", "hype-0-1", "hype-0-2", "gear-0-1", "hype-0-3", "hype-0-4"])
    ]
    ana, ben, cleo = person("Ana", PHONE), person("Ben"), person("Cleo")
    sit_down(server, greenroom.replay(record, seed=1), [ana, ben, cleo])
    ana.move("Go on tour")
    ana.tap("Arrange")
    for card, where in (
        ("chops", "hype-1"),
        ("passion", "chops-1"),
        ("passion", "riffs-1"),
        ("gear", "gear-1"),
    ):
        lay(ana, card, where)
    ana.tap("Your badge")
    ana.move(slot(ana, "hype-1"))
    expect(ana.page.locator(".figures")).to_contain_text("3 fan cards")
    expect(ana.page.locator(".promised")).to_have_text(["Publicist +1", "Understudy", "Lawyer"])
    ana.tap("Done")
    confirm(ana, "Set out")
    expect(ana.page.locator(".deeds")).to_contain_text("Your Publicist added 1 card to the spoils")
    # On the table, and in the log.
    for place in (".deeds", ".lines"):
        expect(ben.page.locator(place)).to_contain_text("badged a card on a solo tour")


def test_crew_leave_the_admit_buttons_in_sight_on_a_phone(server, person):
    def offers_wait(match):
        view = match.view(0)
        return view.phase == "assemble" and len(view.actors) == 1 and len(view.tour.offers) >= 3

    crew = [
        ["promoter", "publicist", "booker"],
        ["teacher", "roadie"],
        ["merch_seller"],
        ["understudy"],
        ["lawyer"],
    ]
    ana = person("Ana", PHONE)
    match = casual_play_until("band-manager", offers_wait, 5, players=5, crew=crew)
    sit_down(server, match, [ana if seat in match.actors() else "casual" for seat in range(5)])
    expect(ana.button("Admit").first).to_be_in_viewport(ratio=0.99)
    assert ana.fits_screen()
