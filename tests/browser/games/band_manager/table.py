"""Positions to start from, and the taps that several tests share."""

from playwright.sync_api import expect

import greenroom

GAME = greenroom.load("band-manager")


def first_turn(players=3, **options):
    """A match in which seat 0 goes first."""
    matches = (GAME.start(players, seed, backstory=False, **options) for seed in range(100))
    return next(match for match in matches if match.view(None).first == 0)


def after_practice(*rounds, **options):
    """Players who have practised and drawn those cards, a round at a time. Seat 0 is to play."""
    record = first_turn(len(rounds[0]), **options).record()
    record["moves"] = [
        {"seat": seat, "actions": [{"type": "practise"}], "chance": [card]}
        for cards in rounds
        for seat, card in enumerate(cards)
    ]
    return greenroom.replay(record, seed=1)


def do(match, seat, kind, /, **fields):
    match.play(seat, GAME.action({"type": kind, **fields}))


def offer(match, seat, cards, badge, *, admitted=False):
    """`cards` maps slots to cards."""
    for where, card in cards.items():
        do(match, seat, "draft_card", card=card, slot=where)
    do(match, seat, "draft_badge", slot=badge)
    do(match, seat, "make_offer")
    if admitted:
        tour = match.view(None).tour
        do(match, tour.manager, "admit", seat=seat, revision=tour.offers[seat].revision)


def level_4_offers():
    """Five players, and each guest offers a whole column. The manager's Promoter spares the fan cards.

    Only the manager's level 2 fan card is needed, which a first tour of passion cards and a hype 1 won.
    """
    suits = ("hype", "chops", "riffs", "gear")
    rounds = [
        [own, *(f"{suit}-{card}" for suit in suits)]
        for own, card in zip(
            ("hype-1-8", "chops-0-9", "gear-0-9", "gear-0-10", "gear-0-11", "gear-1-8", "gear-2-4"),
            ("3-1", "2-1", "1-1", "1-2", "0-1", "0-2", "0-3"),
            strict=True,
        )
    ]
    match = after_practice(*rounds, crew=[["promoter"], [], [], [], []])
    passion = [card for card in match.view(0).hand if card.startswith("passion")]
    do(match, 0, "go_on_tour")
    for card, suit in zip(("hype-1-8", "chops-0-9", *passion), suits, strict=True):
        do(match, 0, "lay", card=card, slot=f"{suit}-1")
    do(match, 0, "set_out", revision=match.view(0).tour.revision, text="")
    while match.view(None).phase == "hand_limit":
        spare = [action for action in match.legal(0) if not action.card.startswith(("gear", "fan"))]
        match.play(0, spare[0])
    for seat in range(1, 5):
        do(match, seat, "practise")
    do(match, 0, "go_on_tour")
    do(match, 0, "lay", card=next(card for card in match.view(0).hand if "fan" in card), slot="fan-2")
    for seat, suit in enumerate(suits, 1):
        cards = {
            f"{suit}-{level}": f"{suit}-{card}" for level, card in enumerate(("1-2", "1-1", "2-1", "3-1"), 1)
        }
        offer(match, seat, cards, f"{suit}-4")
    return match


def slot(person, name):
    return person.page.locator(f'[data-slot="{name}"]')


def lay(person, card, where):
    """In a draft, or while arranging by hand."""
    person.tap(person.page.locator(f'.hand [data-card^="{card}"]'))
    person.move(slot(person, where))


def answer_of(person, seat):
    return person.page.locator(f'.answer[data-seat="{seat}"]')


def region(person, name):
    return person.page.get_by_role("region", name=name, exact=True)


def sheet(person):
    return person.page.get_by_role("dialog")


def confirm(person, button, reason=None):
    """Tap a button that opens a sheet, and then the sheet's main one."""
    person.tap(button)
    if reason:
        person.page.get_by_label("Your reason").fill(reason)
    person.move(sheet(person).locator(".primary"))


def draft(person, button="Build my own"):
    person.tap(button)
    expect(region(person, "Draft your offer")).to_be_visible()
    person.settle()
