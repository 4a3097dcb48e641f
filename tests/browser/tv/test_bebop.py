import re

from playwright.sync_api import expect

import greenroom
from tests.browser.helpers.motion_and_sound import heard, listen
from tests.browser.helpers.positions import casual_play_until
from tests.browser.tv.helpers import names, watch


def before_the_last_move():
    """A whole game of four, and the same game with its last move yet to be made."""
    whole = casual_play_until("bebop", lambda match: match.over, 2, players=4)
    record = whole.record()
    *earlier, last = record["moves"]
    return whole, greenroom.replay({**record, "moves": earlier}, seed=1), last


def test_the_last_booking_its_performances_and_the_banners_are_scored_one_by_one(server, api, tv):
    whole, match, last = before_the_last_move()
    listen(tv)
    players = watch(tv, server, api, match)
    tv.page.keyboard.press("Enter")
    scores = list(match.scores)

    def shows_scores():
        expect(tv.page.locator(".tv-agents .points")).to_have_text([str(score) for score in scores])
        assert tv.faults() == []

    def add(points):
        scores[:] = map(sum, zip(scores, points, strict=True))

    shows_scores()
    expect(tv.page.locator(".seated")).to_have_count(4 * 16 - 1)
    seq = players.seats[last["seat"]].play(*last["actions"])
    booked, *events = players.seats[0].state(since=seq - 1)["events"]
    assert {"performed", "banner_scored"} <= {event["type"] for event in events}
    tv.shows(".tv-latest", f"booked {booked['die']['colour']} {booked['die']['face']} on {booked['hex']}")
    scores[last["seat"]] += booked["points"]
    shows_scores()

    tv.wait(1.5)
    for event in events:
        if event["type"] == "performed":
            for feature in event["features"]:
                expect(tv.region("Performance")).to_contain_text(
                    f"{feature['feature']}, worth {feature['rating']}"
                )
                add(feature["points"])
                shows_scores()
                tv.wait(1.8)
            tv.shows(tv.region("Performance"), "Take a bow!")
            tv.wait(3)
        elif event["type"] == "banner_scored":
            expect(tv.region("Banner")).to_contain_text(f"The {event['colour']} banner")
            for feature in event["features"]:
                add(feature["points"])
            shows_scores()
            tv.wait(3.5)

    assert scores == list(whole.scores)
    tv.shows(tv.items("Places").first, names(4)[whole.winners[0]])
    expect(tv.region("Result")).to_contain_text(re.compile("beat .* by \\d+ point"))
    assert heard(tv)["style"] == "jazz"
