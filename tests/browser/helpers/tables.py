"""Helpers for tests that run on every game: a table in mid-game, and what the server says of it."""

import httpx
from playwright.sync_api import expect

from tests.browser.helpers.positions import casual_play_until, sit_down


def at_first_seats_turn(game, players=3):
    """A few turns in, with seat 0 alone to act."""
    return casual_play_until(
        game.NAME, lambda m: m.turns >= players and m.actors() == (0,), 2, players=players
    )


def two_people_and_a_bot(server, person, game, first_screen, **more):
    ana, ben = person("Ana", first_screen, **more), person("Ben")
    address = sit_down(server, at_first_seats_turn(game), [ana, ben, "casual"])
    return ana, ben, address


def state_for(server, who):
    """What the server tells that person, asked without counting as a visit."""
    table, token = token_of(who)
    headers = {"Authorization": f"Bearer {token}"}
    address = f"{server.url}/api/tables/{table}?glance=true&since=0"
    return httpx.get(address, headers=headers, verify=False).json()  # or each call loads the certificates


def token_of(who):
    table = who.page.url.split("#/")[1].split("/")[1]
    return table, who.page.evaluate(
        "id => JSON.parse(localStorage['greenroom.seats'])[id].passes[0].token", table
    )


def make_a_move(server, who, game):
    before = state_for(server, who)["moved_at"]
    expect(who.page.locator(".top.yours")).to_be_visible()
    for _ in range(20):
        seq = who.seq
        if state_for(server, who)["moved_at"] > before:
            return
        if not game.step(who):  # the page may be about to move by itself, as after "Pick for me"
            who.catch_up(seq + 1)
    raise AssertionError(f"{who.name} found no move to make.")
