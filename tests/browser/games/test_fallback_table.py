"""A game with no screens of its own is played on the plain table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.access import check_screen
from tests.browser.helpers.people import PHONE, overtakeable, play_to_the_end
from tests.conformance.test_adding_a_game import add_encore
from tests.process import ServerProcess


@pytest.fixture
def server(tmp_path, monkeypatch):
    add_encore(tmp_path)
    edition = tmp_path / "src/greenroom/games/encore/standard.toml"
    edition.write_text(edition.read_text().replace("target = 30", "target = 10"))  # a shorter game
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "src"))
    with ServerProcess(tmp_path) as server:
        yield server
    assert server.errors() == ""


@overtakeable
def sing_or_bow(person):
    name = person.first_usable("Sing", "Bow")
    if name:
        person.move(name)
    return name is not None


def test_a_person_plays_encore_to_its_end_and_watches_the_replay(server, person):
    ana = person("Ana", PHONE)
    ana.remember("pace", "instant")
    ana.page.goto(server.url)
    poster = ana.page.get_by_role("article", name="Encore")
    expect(poster.get_by_role("button")).to_have_text(["Play against bots", "Set up"])
    ana.tap(ana.button("Play against bots", poster))

    expect(ana.prompt).to_have_text("Your turn")
    table = ana.page.get_by_role("region", name="The table")
    expect(table.locator(".field-row")).to_contain_text(["Active You", "Applause at stake 0"])
    rules = table.get_by_text("sing as many songs as you dare")
    expect(rules).to_be_in_viewport(ratio=1)
    table.get_by_text("Components").click()
    expect(table).to_contain_text("Target 10")
    check_screen(ana.page)
    ana.move("Sing")
    expect(table).to_contain_text(re.compile("You (sang: applause [1-5]|got booed: lost 0)"))
    expect(rules).to_be_hidden()
    play_to_the_end([ana], sing_or_bow)

    expect(ana.prompt).to_have_text("Game over: target reached")
    points = ana.result.locator(".won").inner_text().split()[-2]
    assert int(points) >= 10
    expect(ana.page.get_by_role("link", name="Review")).to_have_count(0)
    ana.page.get_by_role("link", name="Watch the replay").click()
    ana.page.get_by_label("Step", exact=True).press("End")
    expect(table.get_by_role("list", name="Scores")).to_contain_text(points)
