import json
import re
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

import greenroom
from tests.browser.helpers.access import check_screen
from tests.browser.helpers.motion_and_sound import MOVING, flew, heard, listen, watch_flights
from tests.browser.helpers.people import PHONE, play_to_the_end
from tests.browser.helpers.positions import Away, sit_down
from tests.browser.players import bebop
from tests.browser.players.bebop import tap_hex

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
    return person.page.locator(".dock")


def feature(within, name):
    return within.locator(f'[data-feature="{name}"]')


def lit(person):
    return set(person.page.locator(".hex.lit").evaluate_all("all => all.map((hex) => hex.dataset.hex)"))


def scores(person):
    return person.page.locator(".agent .tally b")


def pick(person, tile):
    person.tap(person.page.locator(".seat-picker > button"))
    person.tap(tile)


def place(person, tile, where):
    pick(person, tile)
    tap_hex(person, spot(person, where))
    person.move(f"Claim {where}")
    person.move("Keep my dice")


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
        expect(ana.page.locator(f'.points [data-seat="{seat}"] td')).to_have_text(list(map(str, parts)))
        tokens = (*player.tokens.values(), sum(player.tokens.values()))
        expect(ana.page.locator(f'.held [data-seat="{seat}"] td')).to_have_text(list(map(str, tokens)))
    # A claim is three taps with its reroll, and a booking five at most with its new die.
    assert ana.taps <= 1 + 17 * 3 + 16 * 5
    ana.tap("See the table")
    expect(ana.page.locator(".hex .piece")).to_have_count(32)
    assert ana.fits_screen()


def test_a_die_shows_what_it_would_score_before_it_is_booked(server, person):
    ana, ben = seated(server, person, *ONE_SHORT, claim(ANA, "G1", "vip"), claim(BEN, "H4", "vip"))
    ana.tap("Green keys")
    # Three keys in the family, and the lead in keys.
    says(ana, "A3", "would score 9, sets off stage A1")
    says(ana, "G1", "would score 0$")
    expect(ana.page.locator(".tag")).to_have_text(["+9", "+0"])

    ana.tap("A3: 9 points 1 stage plays")
    expect(ana.button("Red keys, would score 6")).to_be_visible()
    ana.tap("Green brass")
    # One for the family, the lead in brass, and half of keys.
    expect(details(ana)).to_contain_text("Book A3 for 10 points?")
    expect(details(ana)).to_contain_text("Green family of 3. You get 1, as 1 die in it shows brass.")
    for button in ana.page.locator(".fair button:visible").all():
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        expect(button).to_be_in_viewport(ratio=1)
    expect(details(ana)).to_contain_text(
        re.compile("Stage A1 plays. You get 9 points and the brass and keys tokens. .Ben. gets 3 points.")
    )
    ana.tap("Why?")
    expect(feature(ana.page, "keys")).to_contain_text(
        re.compile(r"you\s1, .Ben.\s1. So .* get 3 points each")
    )
    ana.page.reload()
    expect(ana.button("Book A3")).to_be_visible()
    expect(scores(ben)).to_have_text(["0", "2"])

    ben.tap("Red brass")
    says(ben, "H5", "would score 0")
    ben.tap("Book")
    expect(ben.toast).to_have_text(re.compile("It is .Ana.’s turn"))

    ana.move("Book A3")
    expect(scores(ben)).to_have_text(["10", "5"])
    says(ben, "A3", "green brass, family of 3 with the banner, new")
    ana.tap("Aqua keys in the queue")
    ana.move("Take aqua keys")
    expect(ana.button("Aqua keys")).to_be_visible()
    # She leads brass, and ties for keys, in the green banner's family.
    expect(ana.button("Your tokens")).to_have_accessible_name(
        re.compile("percussion ?0 brass ?1 keys ?1 worth 2 points")
    )


def test_families_and_stages_can_be_inspected_by_touch_or_keyboard(server, person):
    ana, ben = seated(server, person, *ONE_SHORT)
    tap_hex(ana, spot(ana, "C2"))
    expect(ana.page.locator(".outlined")).to_have_attribute("data-hexes", "B2 C2")
    expect(details(ana)).to_contain_text("Green family of 2")

    tap_hex(ana, spot(ana, "B1"))
    expect(details(ana)).to_contain_text(re.compile("2 listeners.*waits for a die on A3"))
    expect(ana.page.locator(".awaited")).to_have_attribute("data-awaited", "A3")
    expect(feature(details(ana), "keys")).to_contain_text(
        re.compile("pays 6.*you and .Ben. get 3 points each")
    )
    expect(feature(details(ana), "brass")).to_contain_text("nobody")

    ana.tap("Close")
    ana.tap("Stages pay")
    expect(ana.page.get_by_role("dialog").locator('[data-seat="1"] td')).to_have_text(["2", "0", "0", "2"])
    expect(ana.page.locator(".overview")).to_contain_text("Stage A4 waits for A3, B3 and C4")
    ana.tap("Green, 2 dice")
    expect(details(ana)).to_contain_text("Green family of 2")
    says(ana, "B3", "empty, beside stage A4, touching green keys$")

    spot(ben, "C2").focus()
    for key in ("ArrowUp", "ArrowRight", "ArrowRight", "Enter"):
        ben.page.keyboard.press(key)
    expect(spot(ben, "B4")).to_be_focused()
    expect(details(ben)).to_contain_text(re.compile("0 listeners.*waits for dice on A3, B3 and C4"))


AFTER_A_SHOW = (*ONE_SHORT, book(ANA, "green keys", "A3", draws="yellow keys"), claim(BEN, "H4", "vip"))


def test_every_special_seat(server, person):
    ana, ben = seated(server, person, *AFTER_A_SHOW)
    expect(ana.page.locator("[data-bootable]")).to_have_attribute("data-bootable", "H5")
    expect(ben.page.locator("[data-bootable]")).to_have_count(0)
    powers = {"VIP seat": {"C1", "C5"}, "Backstage Pass": {"A1", "A2", "B1"}, "The Boot": {"H5"}}
    for tile, hexes in powers.items():
        pick(ana, tile)
        assert lit(ana) == hexes
        tap_hex(ana, spot(ana, "E3"))
        expect(details(ana)).to_contain_text(re.compile(f"spends your .* without its power.*{max(hexes)}"))
        expect(ana.button("Claim E3 without its power")).to_be_visible()
        tap_hex(ana, spot(ana, max(hexes)))
        expect(ana.button(f"Claim {max(hexes)}")).not_to_contain_text("without")
        ana.tap("Cancel")
    pick(ana, "The Boot")
    tap_hex(ana, spot(ana, "H4"))
    expect(ana.toast).to_contain_text("not a Boot, VIP seat or Backstage Pass")

    place(ana, "Double Claim", "E1")
    expect(ana.prompt).to_have_text("Claim your second seat")
    tap_hex(ana, spot(ana, "H5"))
    expect(details(ana)).to_contain_text(re.compile("This boots .Ben. off H5"))
    ana.move("Claim H5")
    ana.move("Keep my dice")
    says(ben, "H5", "Ana.’s open seat, The Boot")
    told = re.compile("Ana. booted you off H5.*You get your basic seat back")
    expect(ben.page.locator('[data-kind="notice"]')).to_contain_text(told)
    expect(ana.page.locator('[data-kind="notice"]')).to_have_count(0)
    ben.tap("Special seats")
    expect(ben.button("Basic seat, 1 left")).to_be_visible()
    ben.tap("Close")

    place(ben, "Backstage Pass", "B1")
    says(ana, "B1", "Ben.’s open seat, Backstage Pass")
    pick(ana, "VIP seat")
    tap_hex(ana, spot(ana, "C1"))
    ana.move("Claim C1")
    ana.tap("Red keys")
    ana.move("Reroll red keys")
    says(ben, "C1", "Ana.’s open seat, VIP seat")
    expect(ben.page.get_by_role("log")).to_contain_text("Ana rerolled a die")

    pick(ben, "Double Claim")
    ben.tap(spot(ben, "D1"))
    expect(details(ben)).to_contain_text(
        "without its power. A second claim would pass your limit of 3 open seats"
    )
    pick(ben, "Insta-Book")
    ben.move("Claim D1")
    expect(ben.button("Red brass, would score")).to_be_visible()
    ben.move("Keep my dice")
    ben.tap("Red brass")
    check_screen(ben.page, ".hex")
    ben.move("Book D1")
    ben.tap("Bag")
    ben.move("Draw from the bag")
    says(ana, "D1", "Ben.’s red brass")

    tap_hex(ana, spot(ana, "F3"))
    expect(ana.toast).to_contain_text("You have 3 open seats, the limit")


TWO_SHORT = (
    *ONE_SHORT,
    claim(ANA, "B3", "vip"),
    claim(BEN, "C4", "vip"),
    book(ANA, "red keys", "B3", draws="yellow brass"),
    book(BEN, "red brass", "C4", draws="yellow brass"),
)


def test_two_stages_are_both_previewed_and_put_in_order(server, person):
    ana, _ = seated(server, person, *TWO_SHORT)
    ana.tap("Green keys")
    # Keys pays 6 and then 5, and Ben's red brass is the only brass listener.
    stages = details(ana).locator("[data-stage]")
    expect(stages).to_have_count(2)
    expect(details(ana)).to_contain_text("Book A3 for 14 points?")
    expect(stages.filter(has_text="A4")).to_contain_text(re.compile("Ben. gets 6 points and the brass token"))
    for stage in stages.all():
        expect(stage).to_be_in_viewport(ratio=1)
    ana.move("Book A3")
    expect(ana.button("Play A1 next")).to_be_visible()
    check_screen(ana.page, ".hex")
    ana.tap("A4 first")
    ana.move("Play A4 next")
    # Ana has 3 for the family and keys twice. Ben has 2 and 1 for families, and brass before it drops.
    expect(scores(ana)).to_have_text(["14", "9"])


def follow_the_marks(person):
    """Taps what is marked, until that has sent a move."""
    marked = person.page.locator("[data-suggested]")
    while "confirm" not in (marked.get_attribute("class") or ""):
        person.tap(marked)
        expect(marked).to_have_count(1)
    person.move(marked)


def test_tapping_what_is_marked_plays_every_hint_of_a_game(server, person):
    ana = person("Ana", PHONE)
    sit_down(server, position(*AFTER_A_SHOW), [ana, "casual"])
    # Neither of these ends by itself, as a turn with only one move does.
    at_rest = ana.page.locator('.table-page[data-sending="false"]')
    hinted = at_rest.locator("[data-suggested]")
    unhinted = at_rest.locator('main:has(.top.yours):has(button[aria-label="Hint"])')
    unhinted = unhinted.locator('.dock[data-forced="false"]')
    hints, kinds = [], set()
    ana.page.on("response", lambda answer: answer.url.endswith("/hint") and hints.append(answer))
    while True:
        expect(ana.result.or_(hinted).or_(unhinted).first).to_be_visible()
        if ana.result.count():
            break
        if not hinted.count():
            ana.tap("Hint")
        expect(hinted).to_have_count(1)
        advised = hints[-1].json()["actions"][:1]
        with ana.page.expect_request("**/moves") as sent:
            follow_the_marks(ana)
        assert sent.value.post_data_json["actions"] == advised
        kinds.add(advised[0]["type"])
    assert kinds > {"claim", "book"}


@pytest.mark.parametrize(
    ("moves", "advised", "astray"),
    [
        (AFTER_A_SHOW, {"type": "claim", "tile": "boot", "hex": "H1"}, ["Red keys"]),
        (AFTER_A_SHOW, {"type": "claim", "tile": "boot", "hex": "H5"}, ["Special seats", "VIP seat"]),
        (
            TWO_SHORT,
            {"type": "book", "colour": "green", "face": "keys", "hex": "A3"},
            ["Special seats", "The Boot"],
        ),
    ],
)
def test_the_marks_lead_back_from_another_draft(server, person, moves, advised, astray):
    ana = person("Ana", PHONE)
    sit_down(server, position(*moves), [ana, "casual"])
    ana.page.route(
        "**/hint", lambda route: route.fulfill(json={**route.fetch().json(), "actions": [advised]})
    )
    for name in astray:
        ana.tap(name)
    ana.tap("Hint")
    with ana.page.expect_request("**/moves") as sent:
        follow_the_marks(ana)
    assert sent.value.post_data_json["actions"] == [advised]


def test_tokens_break_a_tie_on_the_final_screen(server, person):
    record = json.loads(
        (Path(__file__).parents[2] / "records/bebop-tie-break.json").read_text(encoding="utf-8")
    )
    match = greenroom.replay(record)
    [winner], ana = match.winners, person("Ana", PHONE)
    level = [seat for seat, score in enumerate(match.scores) if score == match.scores[winner]]
    [loser] = set(level) - {winner}
    sit_down(server, match, [ana if seat == loser else Away(f"P{seat}") for seat in range(len(match.scores))])
    won, mine = (sum(match.view(None).players[seat].tokens.values()) for seat in (winner, loser))
    expect(ana.result).to_contain_text(
        f"level on {match.scores[winner]} points, so tokens decide: {won} against {mine}"
    )
    expect(ana.result.get_by_role("listitem").nth(1)).to_contain_text(re.compile(f"2nd.*You.*{mine} tokens"))
    for name in ("Banner by banner", "Stage by stage"):
        ana.tap(ana.page.get_by_text(name))
    check_screen(ana.page)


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

    ana.tap("Aqua keys in the queue")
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
    expect(feature(show[ben], "brass")).to_have_count(0)
    ben.page.clock.run_for(2500)
    expect(show[ben].get_by_role("heading")).to_have_text("Stage A1: brass!")
    expect(feature(show[ben], "brass")).to_contain_text("gets 6 points and the token")
    expect(ben.page.locator(".outlined")).to_have_attribute("data-hexes", "A3")
    ben.tap("Skip the performance")
    expect(show[ben]).to_have_count(0)

    expect(show[ana]).to_be_visible()
    ana.tap("Bag")
    expect(show[ana]).to_have_count(0)
    ana.move("Draw from the bag")
    expect(ben.prompt).to_contain_text("Your turn")
    expect(show[ben]).to_have_count(0)

    expect(show[guest]).to_be_visible()
    guest.page.clock.resume()
    guest.page.reload()
    expect(scores(guest)).to_have_text(["10", "5"])
    expect(show[guest]).to_have_count(0)
    expect(guest.page.locator(".hand")).to_have_count(0)
