"""Positions to start from, and the taps that several tests share."""

import re

from playwright.sync_api import expect

import greenroom
from tests.browser.helpers.people import PHONE
from tests.browser.helpers.positions import sit_down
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
AFTER_A_SHOW = (*ONE_SHORT, book(ANA, "green keys", "A3", draws="yellow keys"), claim(BEN, "H4", "vip"))
TWO_SHORT = (
    *ONE_SHORT,
    claim(ANA, "B3", "vip"),
    claim(BEN, "C4", "vip"),
    book(ANA, "red keys", "B3", draws="yellow brass"),
    book(BEN, "red brass", "C4", draws="yellow brass"),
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
