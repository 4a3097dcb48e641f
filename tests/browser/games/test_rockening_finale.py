"""The Rockening from the line-up on: a draft that outlasts its page, the stage, the count and the end."""

import re

from playwright.sync_api import expect

import greenroom
from greenroom.games.rockening.rules import actions as act
from tests.browser.games.test_rockening import LISTEN, voting
from tests.browser.games.test_rockening_hints import follow_the_marks, gist
from tests.browser.games.test_rockening_versions import draft, lining_up, on_stage, present
from tests.browser.helpers.people import PHONE, TV
from tests.browser.helpers.positions import Away, sit_down
from tests.browser.helpers.tables import token_of
from tests.server.clients import Person, ok


def saving(person, text):
    """Waits until the server has a draft with that text."""
    return person.page.expect_response(
        lambda answer: answer.url.endswith("/draft") and text in (answer.request.post_data or "")
    )


def test_a_line_up_follows_me_to_another_device_and_goes_in_when_time_runs_out(
    server, api, person, pass_time
):
    ana, ben, laptop = person("Ana", PHONE), person("Ben"), person("Ana's laptop")
    address = sit_down(server, lining_up(), [ana, Away("Cy"), ben])
    ok(Person(api, *token_of(ana)).call("PATCH", body={"clock": "brisk"}))
    ana.tap("Menu")
    expect(ana.page.get_by_text("A line-up gets three times as long")).to_be_visible()
    ana.tap("Close")
    with saving(ana, "Worth the"):
        draft(ana, "The Latecomers", "Worth the")
    laptop.remember("seats", ana.page.evaluate("JSON.parse(localStorage['greenroom.seats'])"))
    ana.page.goto("about:blank")

    laptop.page.goto(address)
    laptop.tap("Next name and pitch")
    expect(laptop.page.get_by_label("Your pitch")).to_have_value("Worth the")
    with saving(laptop, "Worth the wait"):
        laptop.page.get_by_label("Your pitch").fill("Worth the wait")
    laptop.page.close()
    pass_time(121)
    expect(ben.page.get_by_role("region", name="On stage")).to_contain_text("The Latecomers Worth the wait")
    ana.page.goto(address)
    expect(ana.page.locator(".message")).to_contain_text(
        re.compile("time ran out.*presented .The Latecomers")
    )
    expect(on_stage(ana)).to_contain_text("Worth the wait")


def test_a_band_that_a_stand_in_presents_comes_up_and_plays_on_every_screen(server, api, person):
    ana, ben, tv = person("Ana"), person("Ben", PHONE), person("TV", TV)
    ben.remember("muted", False)
    ben.context.add_init_script(LISTEN)
    address = sit_down(server, lining_up(), [ana, ben, Away("Cy")], pace="normal")
    tv.page.goto(address.replace("/table/", "/tv/"))
    ana.tap(ana.page.locator(".musicians button"))
    ana.page.get_by_label("Their role").fill("guitar")
    ana.tap("Done")
    with saving(ana, "Back soon"):
        draft(ana, "Gone Fishing", "Back soon")
    draft(ben, "The Patient", "Still here.")
    ben.tap("Ready")
    expect(ben.page.locator(".stage")).to_contain_text("You are on 3rd")
    ok(Person(api, *token_of(ana)).call("PUT", "/seats/0/stand-in"))
    ana.page.close()
    for poster in (on_stage(ben), tv.page.get_by_role("article")):
        expect(poster).to_contain_text("Gone Fishing")
    expect(ben.page.locator("body")).to_have_attribute("data-heard", re.compile("guitar"))
    tv.page.reload()
    expect(tv.page.get_by_role("article")).to_contain_text(re.compile("Gone Fishing.*Back soon"))


def test_alone_against_eleven_bots_the_finale_takes_a_few_taps(server, person):
    ana = person("Ana", PHONE)
    sit_down(server, lining_up(12), [ana, *["casual"] * 11], pace="normal")
    # The next bot leaves a pitch that is made aloud on stage for longest.
    draft(ana, "In a Hurry", "")
    ana.move("Present my band")
    ana.tap("Skip to the vote")
    expect(ana.page.get_by_role("list", name="Ballot").get_by_role("article")).to_have_count(12)
    expect(ana.page.get_by_text("everybody sees who you voted for")).to_be_in_viewport()


def test_bands_that_come_at_once_each_have_their_time_and_a_spectator_goes_on_to_the_vote(
    server, api, person
):
    ana, fan, match = person("Ana"), person("Fan"), lining_up(rules=1)
    for seat in (2, 1):
        casts = [act.Cast(card.id, 0) for card in match.view(seat).hand]
        match.play(seat, *casts, act.NameBand(f"Seat {seat} Sound"), act.Pitch())
    fan.page.goto(sit_down(server, match, [ana, Away("Ben"), Away("Cy")]))
    expect(fan.page.get_by_text("Sound check")).to_be_visible()
    with fan.between_frames():
        draft(ana, "Seat 0 Sound", "")
        ana.move("Hand in my band")
        for seat in (0, 2, 1):
            expect(on_stage(fan)).to_have_attribute("aria-label", f"Seat {seat} Sound")
            fan.page.clock.run_for(15_000)
        expect(fan.page.get_by_role("list", name="Ballot")).to_be_visible()


def test_the_count_builds_in_step_over_a_reload_and_the_end_says_why(server, person):
    moving = {"reduced_motion": "no-preference"}
    ana, tv, late = person("Ana", PHONE, **moving), person("TV", TV, **moving), person("Late", **moving)
    match = voting(roles=["cowbell", "cowbell", "drums"])
    match.play(1, act.Vote(2, "That cowbell."))
    match.play(2, act.Vote(1))
    address = sit_down(server, match, [ana, Away("Ben"), Away("Cy")])
    tv.page.goto(address.replace("/table/", "/tv/"))
    expect(tv.page.get_by_role("list", name="Ballot")).to_be_visible()

    def at(seconds):
        for each in (ana, tv):
            each.page.clock.set_fixed_time(1000 + seconds)

    at(0)
    ana.tap("Choose Seat 0 Sound")
    expect(ana.toast).to_have_text("You cannot vote for your own band.")
    ana.tap("Choose Seat 2 Sound")
    ana.page.get_by_label("Why this band?").fill("Those drums.")
    ana.page.reload()
    ana.move("Cast my vote")
    counts = ana.page.locator(".reveal"), tv.page.get_by_role("region", name="The count")
    for count in counts:
        expect(count.locator("h2")).to_have_text("Drum roll…")
    at(3)
    ana.page.reload()
    for count in counts:
        expect(count.locator("li b")).to_have_text(["1 vote", "1 vote"])
    late.page.goto(address)
    expect(late.page.locator(".summary")).to_be_visible()
    expect(late.page.get_by_role("dialog")).to_have_count(0)

    ana.tap("Skip the count")
    ana.page.reload()
    expect(ana.result.locator(".why-won b")).to_have_text(
        [re.compile("Seat 2 Sound. beat .Seat 1 Sound. by 2 votes to 1"), "It beat yours by 2 votes to 0."]
    )
    expect(ana.page.get_by_role("dialog")).to_have_count(0)
    expect(ana.page.locator(".vote-count .leader")).to_contain_text(re.compile("Those drums.*That cowbell"))


def test_a_runoff_says_why_and_the_end_places_those_who_missed_it(server, person):
    ana, match = person("Ana", PHONE), lining_up(5)
    for _ in range(5):
        present(match)
    for seat, choice in [*enumerate((1, 2, 1, 2, 3)), (1, 2), (2, 1), (3, 1), (4, 1)]:
        match.play(seat, act.Vote(choice))
    sit_down(server, match, [ana, *map(Away, ("Ben", "Cy", "Di", "Ed"))])
    expect(ana.page.locator("[data-part=runoff]")).to_have_text(
        re.compile("Runoff: .Seat 2 Sound. and .Seat 1 Sound. tied with 2 votes each")
    )
    ana.tap("Choose Seat 1 Sound")
    ana.move("Cast my vote")
    expect(ana.result).to_contain_text("by 4 votes to 1 in the runoff")
    expect(ana.result).to_contain_text("It beat yours by 2 votes to 0 in the first vote")
    expect(ana.result.get_by_role("listitem").nth(2)).to_have_text(re.compile("3rd.*Di.*out with 1 vote"))


def test_the_marks_lead_to_the_coachs_band_and_vote(server, person):
    ana, match = person("Ana", PHONE), lining_up()
    casts = [act.Cast(card.id, 1, "spoons" if n else "drums") for n, card in enumerate(match.view(0).hand)]
    band = greenroom.to_json([*casts, act.NameBand("The Hints"), act.Pitch("Trust us.")])
    sit_down(server, match, [ana, "casual", "casual"])
    for move, seq in ((band, ana.seq), ([{"type": "vote", "seat": 2, "text": ""}], ana.seq + 5)):
        ana.catch_up(seq)
        hint = {"seq": seq, "actions": move, "reason": "Trust me."}
        ana.page.route("**/hint", lambda route, _, hint=hint: route.fulfill(json=hint))
        ana.tap("Hint")
        assert gist(follow_the_marks(ana)) == gist(move)
