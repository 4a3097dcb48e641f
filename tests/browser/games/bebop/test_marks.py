"""Tapping only what is marked makes the coach's moves."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.bebop.table import AFTER_A_SHOW, TWO_SHORT, position
from tests.browser.helpers.people import PHONE
from tests.browser.helpers.positions import sit_down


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
        with ana.sending_a_move() as sent:
            follow_the_marks(ana)
        assert sent == advised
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
    with ana.sending_a_move() as sent:
        follow_the_marks(ana)
    assert sent == [advised]
