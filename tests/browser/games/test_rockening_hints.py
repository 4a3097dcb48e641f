"""Tapping only what the coach has marked makes the coach's move, in every step before the line-ups."""

from playwright.sync_api import expect

import greenroom
from greenroom.games.rockening.rules import actions as act
from tests.browser.games.test_rockening import begin, end_turn, first_turn, hand, offer
from tests.browser.helpers.people import PHONE
from tests.browser.helpers.positions import Away, sit_down
from tests.browser.helpers.tables import state_for, token_of

MOST_TAPS = 24
# The table has moved on, or the move is on its way.
SENT = """(seq) => {
    const { dataset } = document.querySelector(".table-page");
    return dataset.sending === "true" || dataset.seq > seq;
}"""


def gist(actions):
    """Moves are equivalent if they differ only in order, or in emptying a draft."""
    kept = [it for it in actions if it["type"] != "clear_draft" and it != {"type": "promise", "text": ""}]
    return sorted(sorted(action.items()) for action in kept)


def follow_the_marks(person):
    """Returns the actions that were sent."""
    seq = person.seq
    with person.sending_a_move() as sent:
        for _ in range(MOST_TAPS):
            person.tap(person.page.locator("[data-suggested]"))
            if person.page.evaluate(SENT, seq):
                break
    person.settle()
    assert person.seq > seq
    return sent


def test_the_hints_of_a_game(server, api, person):
    ana, hints = person("Ana", PHONE), []
    begin(server, first_turn(round_limit=3, band_size=3), [ana, "casual", "casual"])
    table, token = token_of(ana)
    while True:
        state = state_for(server, ana)
        if state["view"]["phase"] == "line_up":
            break
        # A hint is asked for only when nobody else can move, and so outdate it.
        waiting = state["view"]["actors"] == [0]
        ana.catch_up(state["seq"] + (not waiting))
        if waiting:
            if not ana.page.get_by_role("region", name="Hint").count():
                ana.tap("Hint")
            answer = api.http.get(f"/api/tables/{table}/hint", headers={"Authorization": f"Bearer {token}"})
            hints.append(answer.json()["actions"])
            assert gist(follow_the_marks(ana)) == gist(hints[-1])
    assert {"offer", "discard"} <= {action["type"] for hint in hints for action in hint}


def check_leads_to(person, *move):
    """The hint is made up, so as to reach the moves that a coach seldom makes."""
    actions, page = greenroom.to_json(move), person.page
    page.route("**/hint", lambda route: route.fulfill(json={"actions": actions, "reason": "Trust me."}))
    person.tap("Hint")
    expect(page.get_by_role("region", name="Hint")).to_contain_text("Trust me")
    assert gist(follow_the_marks(person)) == gist(actions)


def test_the_marks_lead_from_my_own_bid_to_the_coachs(server, person):
    ben, match = person("Ben", PHONE), first_turn()
    end_turn(match)
    offer(match)
    begin(server, match, [ben, Away("Ana"), Away("Cy")])
    ben.tap("Menu")
    ben.tap(ben.page.get_by_label("Hints"))
    ben.tap("Close")
    ben.tap("Make a bid")
    ben.tap(hand(ben).first)
    for _ in range(2):
        ben.tap("Add a blind card")
    terms = act.AddCard(match.view(0).hand[1].id), act.AddBlind(), act.Promise("A beer")
    check_leads_to(ben, *terms, act.MakeBid())


def test_the_marks_lead_to_a_discard_and_deadline(server, person):
    ana, match = person("Ana", PHONE), first_turn(fights=20)
    for _ in range(6):
        end_turn(match)
    sit_down(server, match, [ana, "casual", "casual"])
    ana.tap(hand(ana).first)
    check_leads_to(ana, act.Discard(match.view(0).hand[2].id), act.CallDeadline())


def test_the_marks_lead_to_a_bid_and_its_confirmation(server, person):
    ana, match = person("Ana", PHONE), first_turn()
    offer(match)
    for seat in (1, 2):
        match.play(seat, act.AddBlind(), act.MakeBid())
    begin(server, match, [ana, "casual", "casual"])
    check_leads_to(ana, act.TakeBid(2, 2))
