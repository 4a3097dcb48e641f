"""The TV links of a table that has no room, and the plain stage of a game that has no screens."""

from playwright.sync_api import expect

from tests.browser.tv.helpers import on_the_wifi, said
from tests.server.clients import ok


def test_the_released_links_show_the_lobby_and_the_game_and_follow_to_the_next(server, api, tv):
    table = api.table("band-manager", ["human"] * 3)
    link = f"{on_the_wifi(server.url)}/#/tv/{table.id}/{table.invitation['invite']}"
    tv.page.goto(link)
    people = [table.join("Ana")]
    expect(tv.items("At the table")).to_have_text(["Ana", "Open seat", "Open seat"])
    expect(tv.page.get_by_alt_text("QR code")).to_be_visible()
    tv.shows(tv.region("How to join"), "Scan to join")

    people += [table.join("Ben"), table.join("Cy")]
    ok(people[0].call("POST", "/start"))
    expect(tv.page.get_by_role("heading", name="Tell your backstory")).to_be_visible()
    link = link.replace("#/tv/", "#/screen/")
    tv.page.goto(link)
    for each in people:
        ok(each.call("PUT", "/abandon"))
    expect(tv.region("Result")).to_contain_text("Show cancelled")
    following = ok(people[0].call("POST", "/again", {"game": "bebop"}))["id"]
    expect(tv.region("Up next")).to_contain_text("Bebop")
    assert tv.page.url == link.replace(table.id, following)


def test_a_game_that_the_page_does_not_know_gets_the_plain_stage(server, api, tv):
    """Bebop goes by another name on its way to the page."""
    table = api.table("bebop", ["human"] * 4)
    players = table.started()
    tv.rewrite(lambda text: text.replace('"bebop"', '"hexes"'))
    tv.page.goto(f"{server.url}/#/tv/{table.id}")
    expect(tv.items("Scores")).to_have_text([f"Player {seat} 0" for seat in range(4)])
    [seat] = players[0].state()["actors"]
    expect(tv.page.locator(".tv-prompt")).to_contain_text(said(f"Waiting for Player {seat}"))
    assert tv.faults() == []
