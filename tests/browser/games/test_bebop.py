import re

import httpx
from playwright.sync_api import expect

import greenroom
from tests.browser.helpers.access import check_screen
from tests.browser.helpers.motion_and_sound import MOVING, flew, heard, listen, watch_flights
from tests.browser.helpers.people import PHONE, play_to_the_end
from tests.browser.helpers.positions import Away, casual_play_until, sit_down
from tests.browser.players import bebop

# Stage A1 waits for A3, B2 and C2, and stage A4 for A3, B3 and C4. Each has all three features, which pay 6.
MAP = """
S2  S2   2  S2  S2
  S2   2   2  S2
V2   2   2   2  V2
   2   2   2   2   2
 2   2   2   2   2
   2   2   2   2   2
 2   2   2   2   2
   2   2   2   2   2
"""
QUEUE = "aqua keys aqua percussion purple brass yellow percussion"
HANDS = "green keys green brass red keys   green keys purple percussion red brass"
ANA, BEN = 0, 1


def position(*moves):
    """Two players on the map above, after those moves. Ana goes first."""
    record = greenroom.load("bebop").start(2, 1).record()
    edition = record["edition"]
    edition["seats"]["basic"] = 2
    edition["rating_track"] = [6, 5, 4]
    for set_up in edition["set_up"].values():
        set_up.update(tokens=2, marker_space=1)
    for board in edition["boards"].values():
        board["map"] = MAP
    chance = [*QUEUE.split(), *HANDS.split(), ANA]
    return greenroom.replay({**record, "chance": chance, "moves": list(moves)}, seed=1)


def claim(seat, where, tile="basic"):
    actions = [{"type": "claim", "tile": tile, "hex": where}, {"type": "keep_dice"}]
    return {"seat": seat, "actions": actions, "chance": []}


def book(seat, die, where, draws):
    colour, face = die.split()
    actions = [{"type": "book", "colour": colour, "face": face, "hex": where}, {"type": "take_from_bag"}]
    return {"seat": seat, "actions": actions, "chance": draws.split()}


# Green keys lie on B2 (Ana's) and C2 (Ben's). Ana is to play, with A3 open.
# She holds green brass, green keys and red keys.
ONE_SHORT = (
    claim(ANA, "B2"),
    claim(BEN, "C2"),
    book(ANA, "green keys", "B2", draws="green keys"),
    book(BEN, "green keys", "C2", draws="aqua brass"),
    claim(ANA, "A3"),
    claim(BEN, "H5"),
)


def seated(server, person, *moves):
    ana, ben = person("Ana", PHONE), person("Ben")
    sit_down(server, position(*moves), [ana, ben])
    return ana, ben


def spot(person, name):
    return person.page.locator(f'[data-hex="{name}"]')


def says(person, name, words):
    expect(spot(person, name)).to_have_attribute("aria-label", re.compile(words))


def details(person):
    return person.page.get_by_role("region", name="Details")


def feature(within, name):
    return within.locator(f'[data-feature="{name}"]')


def lit(person):
    return set(person.page.locator(".hex.lit").evaluate_all("all => all.map((hex) => hex.dataset.hex)"))


def scores(person):
    return person.page.locator(".agent .tally b")


def place(person, tile, where):
    person.tap(tile)
    person.tap(spot(person, where))
    person.move(f"Claim {where}")


def test_a_whole_game_ends_with_each_score_broken_down(server, person):
    ana = person("Ana", PHONE)
    ana.remember("pace", "instant")
    ana.page.goto(server.url)
    ana.tap(ana.button("Play against bots", ana.page.get_by_role("article", name=bebop.TITLE)))
    play_to_the_end([ana], bebop.step)

    link = ana.page.get_by_role("link", name="Save record").get_attribute("href")
    match = greenroom.replay(httpx.get(f"{server.url}/{link}").json())
    assert match.over
    for seat, player in enumerate(match.view(None).players):
        parts = (player.points.families, player.points.stages, player.points.banners, match.scores[seat])
        expect(ana.page.locator(f'.standings [data-seat="{seat}"] td')).to_have_text(list(map(str, parts)))
    # A claim is two taps and a booking four at most, with its new die.
    assert ana.taps <= 1 + 17 * 2 + 16 * 4
    ana.tap("See the table")
    expect(ana.page.locator(".hex .piece")).to_have_count(32)
    assert ana.fits_screen()


def test_a_die_shows_what_it_would_score_before_it_is_booked(server, person):
    ana, ben = seated(server, person, *ONE_SHORT, claim(ANA, "G1", "vip"), claim(BEN, "H4", "vip"))
    ana.tap("Green keys")
    # Three keys in the family, and the lead in keys.
    says(ana, "A3", "would score 9, sets off stage A1")
    says(ana, "G1", "would score 0$")
    expect(ana.page.locator(".tag")).to_have_text(["+9♪", "+0"])

    ana.tap(spot(ana, "A3"))
    expect(ana.button("Red keys, would score 6")).to_be_visible()
    ana.tap("Green brass")
    # One for the family, the lead in brass, and half of keys.
    expect(details(ana)).to_contain_text("You would score 10")
    for button in ana.page.locator(".fair button:visible").all():
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        expect(button).to_be_in_viewport(ratio=1)
    expect(feature(details(ana), "keys").locator(".gains")).to_have_text(re.compile(r"you \+3.*Ben.* \+3"))
    expect(scores(ben)).to_have_text(["0", "2"])

    ben.tap("Red brass")
    says(ben, "H5", "would score 0")
    ben.tap("Book")
    expect(ben.toast).to_have_text(re.compile("It is .Ana.’s turn"))

    ana.move("Book A3")
    expect(scores(ben)).to_have_text(["10", "5"])
    says(ben, "A3", "green brass, family of 3 with the banner, new")
    ana.move("Take aqua keys")
    expect(ana.button("Aqua keys")).to_be_visible()


def test_families_and_stages_can_be_inspected_by_touch_or_keyboard(server, person):
    ana, ben = seated(server, person, *ONE_SHORT)
    ana.tap(spot(ana, "C2"))
    expect(ana.page.locator(".outlined")).to_have_attribute("data-hexes", "B2 C2")
    expect(details(ana)).to_contain_text("Green family of 2")

    ana.tap(spot(ana, "B1"))
    expect(details(ana)).to_contain_text("2 listeners. Waits for A3")
    expect(ana.page.locator(".awaited")).to_have_attribute("data-awaited", "A3")
    expect(feature(details(ana), "keys").locator(".lead")).to_have_count(2)
    expect(feature(details(ana), "keys")).to_contain_text(re.compile(r"pays 6.*\+3.*\+3"))
    expect(feature(details(ana), "brass")).to_contain_text("nobody")

    ana.tap("Festival board")
    expect(ana.page.get_by_role("dialog").locator('[data-seat="1"] td')).to_have_text(["2", "0", "0", "2"])
    expect(ana.page.locator(".overview")).to_contain_text("Stage A4 waits for A3, B3 and C4")
    ana.tap("Green, 2 dice")
    expect(details(ana)).to_contain_text("Green family of 2")
    says(ana, "B3", "empty, beside stage A4, touching green keys$")

    spot(ben, "C2").focus()
    for key in ("ArrowUp", "ArrowRight", "ArrowRight", "Enter"):
        ben.page.keyboard.press(key)
    expect(spot(ben, "B4")).to_be_focused()
    expect(details(ben)).to_contain_text("0 listeners. Waits for A3 B3 C4")


def test_every_special_seat(server, person):
    show = (book(ANA, "green keys", "A3", draws="yellow keys"), claim(BEN, "H4", "vip"))
    ana, ben = seated(server, person, *ONE_SHORT, *show)
    ana.tap("VIP seat")
    expect(details(ana)).to_contain_text("gold VIP hex")
    normal = lit(ana) - {"C1", "C5"}
    assert (len(lit(ana)), len(normal)) == (28, 26)
    ana.tap("Backstage Pass")
    assert lit(ana) - normal == {"A1", "A2", "B1"}
    ana.tap("The Boot")
    assert lit(ana) - normal == {"H5"}
    ana.tap(spot(ana, "H4"))
    expect(ana.toast).to_contain_text("not a Boot, VIP seat or Backstage Pass")

    place(ana, "Double Claim", "E1")
    expect(ana.prompt).to_have_text("Claim your second seat")
    place(ana, "The Boot", "H5")
    says(ben, "H5", "Ana.’s open seat, The Boot")
    expect(ben.button("Basic seat, 1 left")).to_be_visible()

    place(ben, "Backstage Pass", "B1")
    says(ana, "B1", "Ben.’s open seat, Backstage Pass")
    ana.tap(spot(ana, "C1"))
    ana.tap("Reroll red keys")
    ana.move("Claim C1")
    says(ben, "C1", "Ana.’s open seat, VIP seat")
    expect(ben.page.get_by_role("log")).to_contain_text("Ana rerolled a die")

    place(ben, "Insta-Book", "D1")
    ben.tap("Red brass")
    expect(ben.button("Reroll")).to_be_visible()
    check_screen(ben.page, ".hex")
    ben.move("Book D1")
    ben.move("Bag")
    says(ana, "D1", "Ben.’s red brass")

    ana.tap("Insta-Book")
    expect(ana.toast).to_contain_text("You have 3 open seats, the limit")


def test_stages_that_share_a_feature_are_put_in_order(server, person):
    filling = (
        claim(ANA, "B3", "vip"),
        claim(BEN, "C4", "vip"),
        book(ANA, "red keys", "B3", draws="yellow brass"),
        book(BEN, "red brass", "C4", draws="yellow brass"),
    )
    ana, _ = seated(server, person, *ONE_SHORT, *filling)
    ana.tap("Green keys")
    ana.move("Book A3")
    expect(ana.button("Play A1 next")).to_be_visible()
    check_screen(ana.page, ".hex")
    ana.tap("A4 first")
    ana.move("Play A4 next")
    # Ana has 3 for the family and keys twice. Ben has 2 and 1 for families, and brass before it drops.
    expect(scores(ana)).to_have_text(["14", "9"])


def test_the_board_can_be_pinched_and_panned(server, person):
    ana, _ = seated(server, person)
    screen = ana.context.new_cdp_session(ana.page)

    def swipe(*fingers):
        """Each finger goes from one point to another."""
        for part in range(9):
            points = [{"x": x + (to_x - x) * part / 8, "y": y} for x, to_x, y in fingers]
            kind = "touchMove" if part else "touchStart"
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def hex_now():
        box = spot(ana, "E3").bounding_box()
        return round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2), box["width"]

    x, y, width = hex_now()
    swipe((x - 20, x - 60, y), (x + 20, x + 60, y))
    expect(ana.button("Zoom out")).to_be_visible()
    zoomed_x, zoomed_y, zoomed_width = hex_now()
    assert abs(zoomed_width / width - 3) < 0.05
    assert abs(zoomed_y - y) <= 2

    swipe((200, 140, y))
    assert abs(hex_now()[0] - (zoomed_x - 60)) <= 2
    assert lit(ana) == set(), "A drag is not a tap."
    spot(ana, "E3").tap()
    expect(ana.button("Claim E3")).to_be_visible()

    ana.tap("Zoom out")
    expect(ana.button("Zoom in")).to_be_visible()
    assert hex_now()[:2] == (x, y)
    assert ana.fits_screen()


def test_a_touch_on_a_crowded_board_brings_the_hexes_to_a_fingers_width(server, person):
    ana = person("Ana", PHONE)
    match = casual_play_until("bebop", lambda match: True, 1, players=4)
    sit_down(server, match, [ana if seat in match.actors() else Away(str(seat)) for seat in range(4)])
    whole = spot(ana, "E6").bounding_box()
    spot(ana, "E6").tap()
    expect(ana.button("Zoom out")).to_be_visible()
    close = spot(ana, "E7").bounding_box()
    assert whole["width"] < 44 <= close["width"]
    spot(ana, "E7").tap()
    ana.move("Claim E7")
    expect(ana.button("Zoom in")).to_be_visible()
    assert spot(ana, "E6").bounding_box() == whole
    ana.tap("Zoom in")
    assert spot(ana, "E6").bounding_box()["width"] >= 44


def test_a_rivals_dice_are_seen_to_move_and_a_stage_plays_its_instruments(server, person):
    ana, ben = person("Ana", PHONE), person("Ben", **MOVING)
    listen(ana)
    sit_down(server, position(*ONE_SHORT), [ana, ben])
    watch_flights(ben)
    ana.tap("Green brass")
    ana.move("Book A3")
    tune = heard(ana)
    entries = {part["instrument"]: part.get("enters", 0) for part in tune["parts"]}
    assert entries == {"bass": 0, "drums": 0, "brass": 5, "keys": 10}

    ana.move("Take aqua keys")
    expect(ben.prompt).to_contain_text("Your turn")
    assert flew(ben, '[data-place="seat-0"]', '[data-hex="A3"]')
    assert flew(ben, ".queue", '[data-place="seat-0"]')


def test_a_performance_plays_feature_by_feature_and_can_be_skipped(server, person):
    ana, ben, guest = person("Ana", PHONE), person("Ben"), person("Guest")
    for each in (ana, ben, guest):
        each.page.clock.install(time=0)
    guest.page.goto(sit_down(server, position(*ONE_SHORT), [ana, ben]))
    guest.settle()
    ana.tap("Green brass")
    for each in (ana, ben, guest):
        each.page.clock.pause_at(each.page.evaluate("Date.now()") / 1000 + 5)
    ana.move("Book A3")
    show = {each: each.page.get_by_role("region", name="Performance") for each in (ana, ben, guest)}

    expect(show[ben].get_by_role("heading")).to_have_text("Stage A1: percussion!")
    expect(feature(show[ben], "brass")).not_to_contain_text("+6")
    ben.page.clock.run_for(2500)
    expect(show[ben].get_by_role("heading")).to_have_text("Stage A1: brass!")
    expect(feature(show[ben], "brass")).to_contain_text("+6")
    expect(ben.page.locator(".outlined")).to_have_attribute("data-hexes", "A3")
    ben.tap("Skip the performance")
    expect(show[ben]).to_have_count(0)

    ana.move("Bag")
    expect(ben.prompt).to_contain_text("Your turn")
    expect(show[ana]).to_be_visible()
    expect(show[ben]).to_have_count(0)

    expect(show[guest]).to_be_visible()
    guest.page.clock.resume()
    guest.page.reload()
    expect(scores(guest)).to_have_text(["10", "5"])
    expect(show[guest]).to_have_count(0)
    expect(guest.page.locator(".tray")).to_have_count(0)
