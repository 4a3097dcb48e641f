"""Take-backs and replays."""

import json
import re

import httpx
from playwright.sync_api import expect

import greenroom
from greenroom.kernel.match import may_take_back
from tests.browser.helpers.people import PHONE
from tests.browser.helpers.positions import casual_play_until, sit_down
from tests.browser.helpers.tables import at_first_seats_turn, state_for, token_of, two_people_and_a_bot


def harmless_step(match):
    """An action of seat 0's that everybody sees, and that draws and shows nothing."""
    for action in match.legal(0):
        after = match.copy()
        if after.play(0, action) and may_take_back(match, after) and after.turns == match.turns:
            return action
    return None


def test_taking_a_step_back(server, person, game):
    match = casual_play_until(game.NAME, lambda m: m.actors() == (0,) and harmless_step(m), 2, players=3)
    ana, ben = person("Ana", PHONE), person("Ben")
    sit_down(server, match, [ana, ben, person("Cleo")])
    expect(ana.button("Take back")).to_have_count(0)
    lines = ben.page.get_by_role("log").locator("p:not(.note)")
    before = lines.all_inner_texts()

    table, token = token_of(ana)
    move = {"id": "1", "seq": ana.seq, "actions": [greenroom.to_json(harmless_step(match))]}
    httpx.post(
        f"{server.url}/api/tables/{table}/moves", json=move, headers={"Authorization": f"Bearer {token}"}
    )
    expect(lines).not_to_have_count(len(before))
    expect(ben.button("Take back")).to_have_count(0)
    ana.move("Take back")

    expect(ben.page.get_by_role("log")).to_contain_text("took a step back")
    assert lines.all_inner_texts() == before
    assert state_for(server, ana)["view"] == greenroom.to_json(match.view(0))
    expect(ana.button("Take back")).to_have_count(0)


def test_bots_wait_for_a_take_back_until_they_are_told_to_go_on(server, person, pass_time):
    match = casual_play_until("bebop", lambda m: m.actors() == (0,), 2, players=4)
    match.play(0, next(action for action in match.legal(0) if action.tile == "basic"))
    ana = person("Ana", PHONE)
    address = sit_down(server, match, [ana, *["casual"] * (len(match.scores) - 1)], pace="slow", rated=True)
    table = address.replace("#/table", "api/tables")
    ana.move("Keep my dice")
    pass_time(-600)  # so that the hold outlasts a slow machine
    expect(ana.button("Take back")).to_contain_text(re.compile(r"\d s left"))
    # The first one in a rated game asks, and the game is paused meanwhile.
    for button, then in (("Take back", (True, None)), ("Take it back", (False, "take_back"))):
        with ana.page.expect_response(lambda answer: answer.request.method == "PATCH"):
            ana.tap(button)
        state = ana.page.request.get(table).json()
        assert (state["paused"], state["unrated"]) == then
    ana.move("Keep my dice")
    ana.move("Take back")
    ana.move("Keep my dice")
    pass_time(-600)
    ana.tap("Go on")
    expect(ana.button("Take back")).to_have_count(0)
    ana.tap("Skip the bots’ pauses")
    expect(ana.page.locator(".top.yours")).to_be_visible()


def shown_move(person):
    return person.page.locator(".replay")


def test_looking_back_in_a_running_game_shows_what_my_seat_knew(server, person, game):
    ana, _, _ = two_people_and_a_bot(server, person, game, PHONE)
    record = at_first_seats_turn(game).record()
    ana.menu("Look back")
    expect(shown_move(ana)).to_have_attribute("data-move", str(len(record["moves"])))
    expect(ana.page.get_by_label("Watch from")).to_have_count(0)
    with ana.page.expect_response(lambda response: "/replay/" in response.url) as answer:
        ana.tap("Previous step")
    frame = answer.value.json()
    then = greenroom.replay({**record, "moves": record["moves"][: frame["move"]]})
    assert frame["view"] == greenroom.to_json(then.view(0))
    expect(shown_move(ana)).to_have_attribute("data-move", str(frame["move"]))
    assert ana.fits_screen()
    ana.tap(ana.page.get_by_role("link", name="Back"))
    expect(ana.page.locator(".top.yours")).to_be_visible()


def says_you(person):
    """Whether a seat is called "you". A pitch may use the word, so only the frame and names count."""
    words = person.page.locator(".top, .replay .who").all_text_contents()
    return any(re.search(r"\byour?\b", each, re.IGNORECASE) for each in words)


def test_a_finished_game_replays_by_link_and_from_its_file(server, person, game, tmp_path):
    ana, eve = person("Ana"), person("Eve", PHONE)
    match = casual_play_until(game.NAME, lambda match: match.over, 2, players=3)
    names, last = ["Ana", "Fuzz", "Tempo"], str(len(match.record()["moves"]))
    sit_down(server, match, [ana, "casual", "casual"])
    expect(ana.page.get_by_label("With the players’ names")).not_to_be_checked()
    ana.page.get_by_label("With the players’ names").click()
    with ana.page.expect_download() as download:
        ana.tap(ana.page.get_by_role("link", name="Save record"))
    download.value.save_as(tmp_path / "record.json")
    ana.tap(ana.page.get_by_role("link", name="Watch the replay"))
    expect(ana.page.locator(".top")).to_contain_text("Your seat")
    ana.page.get_by_label("Speed").select_option("4×")
    ana.tap("Play")
    expect(shown_move(ana)).not_to_have_attribute("data-move", "0")
    ana.tap("Pause")
    ana.page.get_by_label("Watch from").select_option("open")
    expect(ana.page.get_by_role("list", name="All hands").locator("> li")).to_have_count(3)
    ana.page.get_by_label("Watch from").select_option("1")
    expect(ana.page.get_by_role("list", name="Open hand")).to_contain_text("Fuzz")
    ana.page.get_by_label("Step", exact=True).press("End")
    expect(ana.page).to_have_url(re.compile(f"/1/{last}$"))

    ana.page.reload()
    expect(shown_move(ana)).to_have_attribute("data-move", last)
    expect(ana.page.get_by_label("Speed")).to_have_value("4")
    expect(ana.prompt).to_have_text(re.compile(f"{names[match.winners[0]]}. wins!"))
    scores = [f"{name} {score}" for name, score in zip(names, match.scores, strict=True)]
    expect(ana.page.locator(".score-chart .pill")).to_have_text(scores)

    eve.page.goto(ana.link_from("Share"))
    expect(shown_move(eve)).to_have_attribute("data-move", last)
    expect(eve.page.get_by_role("list", name="Open hand")).to_contain_text("Fuzz")
    eve.tap("See the result")
    expect(eve.result.get_by_role("listitem").first).to_contain_text(names[match.winners[0]])
    eve.page.goto(server.url)
    (tmp_path / "broken.json").write_text("{")
    eve.page.get_by_label("Open a saved record").set_input_files(tmp_path / "broken.json")
    expect(eve.toast).to_contain_text("not a Greenroom record")
    record = json.loads((tmp_path / "record.json").read_bytes())
    record["edition"]["name"] = "Café"
    (tmp_path / "record.json").write_text(json.dumps(record, ensure_ascii=False), encoding="cp1252")
    eve.page.get_by_label("Open a saved record").set_input_files(tmp_path / "record.json")
    expect(eve.toast).to_contain_text("was read as Windows-1252")
    eve.page.get_by_label("Watch from").select_option("0")
    expect(eve.page.get_by_role("list", name="Open hand")).to_contain_text("Ana")
    assert not says_you(eve)
    eve.page.get_by_label("Step", exact=True).press("End")
    expect(shown_move(eve)).to_have_attribute("data-move", last)
    assert not says_you(eve)
