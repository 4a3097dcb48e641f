"""Claiming, booking and the result."""

import json
import re
from pathlib import Path

import httpx
from playwright.sync_api import expect

import greenroom
from tests.browser.games.bebop.table import (
    AFTER_A_SHOW,
    ANA,
    BEN,
    ONE_SHORT,
    TWO_SHORT,
    claim,
    details,
    feature,
    lit,
    pick,
    place,
    says,
    scores,
    seated,
    spot,
)
from tests.browser.helpers.access import check_screen
from tests.browser.helpers.people import PHONE, play_to_the_end
from tests.browser.helpers.positions import Away, sit_down
from tests.browser.players import bebop
from tests.browser.players.bebop import tap_hex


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


def test_tokens_break_a_tie_on_the_final_screen(server, person):
    record = json.loads(
        (Path(__file__).parents[3] / "records/bebop-tie-break.json").read_text(encoding="utf-8")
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
