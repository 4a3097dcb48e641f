"""Tapping only what is marked makes the coach's moves."""

from playwright.sync_api import expect

from tests.browser.games.band_manager.table import GAME
from tests.browser.helpers.people import PHONE
from tests.browser.helpers.positions import sit_down
from tests.browser.helpers.tables import state_for

MOST_TAPS = 12
"""Between one move that is sent and the next."""


def without_words(actions):
    return [{key: value for key, value in action.items() if key != "text"} for action in actions]


def follow_a_hint(person):
    """Taps the marks until a move is sent, which must be the hint or a part of it."""
    with person.page.expect_response("**/hint") as answer:
        person.tap("Hint")
    hinted, sent = without_words(answer.value.json()["actions"]), []
    person.moves_sent()
    for _ in range(MOST_TAPS):
        in_sheet = person.page.get_by_role("dialog").count()
        mark = person.page.locator("dialog [data-suggested]" if in_sheet else "[data-suggested]")
        expect(mark).to_have_count(1)
        expect(mark).not_to_have_attribute("aria-disabled", "true")
        person.move(mark)
        if sent := [action for move in person.moves_sent() for action in without_words(move)]:
            break
    assert sent, hinted
    assert all(action in hinted for action in sent), (sent, hinted)
    person.page.evaluate("document.querySelector('[aria-label=\"Close the hint\"]')?.click()")
    return {action["type"] for action in sent}


def follow_hints(server, people, until):
    """Everybody is a person, so nothing moves between a hint and its taps. Returns the types of action."""
    host, made = people[0], set()
    host.tap("Menu")
    host.tap(host.page.get_by_label("Hints"))
    expect(host.page.get_by_label("Hints")).to_be_checked()
    host.tap("Close")
    while not until(state := state_for(server, host)):
        actor = people[state["actors"][0]]
        actor.catch_up(state["seq"])
        made |= follow_a_hint(actor)
    return made


def test_from_the_crew_draft_to_the_first_spoils(server, person):
    people = [person(name, PHONE) for name in ("Ana", "Ben", "Cleo")]
    sit_down(server, GAME.start(3, 1, entourage=True, quick=True), people)
    made = follow_hints(
        server, people, lambda state: state["view"]["phase"] == "divide" or state["view"]["turns"]
    )
    assert {"hire", "tell", "vote"} <= made
    assert made & {"go_on_tour", "practise"}
