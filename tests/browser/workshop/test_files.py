"""Other components, from the download to the record."""

import httpx
import pytest
from playwright.sync_api import expect

import greenroom
from tests.browser.helpers.people import LAPTOP, PHONE, play_to_the_end
from tests.browser.helpers.positions import Away, sit_down
from tests.browser.players import band_manager, bebop, rockening
from tests.editions.files import SMALL, STANDARD, changed, with_grid


def upload(person, folder, text, encoding="utf-8", refused=False):
    """The file is gone as soon as the server has answered."""
    path = folder / "mine.toml"
    path.write_text(text, encoding=encoding, newline="\r\n")
    with person.page.expect_response(lambda it: it.request.method == ("POST" if refused else "PUT")):
        person.page.get_by_label("Upload").set_input_files(path)
    path.unlink()


def notice(person):
    return person.page.locator(".edition")


def start(person):
    person.tap("Start")
    person.settle()


def test_download_change_mend_and_upload(server, person, tmp_path):
    ana, ben = person("Ana", PHONE), person("Ben")
    ana.page.goto(f"{server.url}/#/workshop")
    with ana.page.expect_download() as download:
        ana.tap(ana.page.get_by_role("link", name="Band Manager"))
    text = download.value.path().read_text(encoding="utf-8")
    assert (download.value.suggested_filename, text) == ("band-manager.toml", STANDARD["band-manager"])
    assert httpx.get(f"{server.url}/api/games/chess/edition").status_code == 404

    link = ana.host(server, band_manager.TITLE)
    upload(ana, tmp_path, changed(text, "hand_limit =", "hand_limt ="), refused=True)
    expect(ana.page.get_by_role("alert")).to_contain_text("Did you mean 'hand_limit'?")
    expect(ana.page.get_by_role("alert")).to_be_in_viewport()
    expect(ana.page.get_by_role("radio", name="Standard")).to_be_checked()
    upload(ana, tmp_path, changed(text, '"Standard"', '"Café"'), "cp1252")
    expect(ana.page.get_by_role("alert")).to_contain_text("was read as Windows-1252")
    expect(ana.page.get_by_role("radio", name="Café")).to_be_checked()
    upload(ana, tmp_path, changed(text, '"Standard"', '"<b>Café</b>"'), "utf-16")
    expect(ana.page.get_by_role("alert")).to_have_count(0)

    ben.page.goto(link)
    expect(notice(ben)).to_have_text("This table plays a custom edition: <b>Café</b>")
    ben.take_seat()
    expect(notice(ben)).to_be_in_viewport()
    ana.tap(ana.page.get_by_role("radio", name="Standard"))
    expect(notice(ben)).to_have_count(0)


@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["phone", "laptop"])
@pytest.mark.parametrize("levels", [2, 6])
def test_a_grid_of_any_height_is_drawn(server, person, tmp_path, screen, levels):
    ana = person("Ana", screen)
    ana.remember("pace", "instant")
    ana.host(server, band_manager.TITLE)
    upload(ana, tmp_path, with_grid(SMALL["band-manager"], [["fan", "null", "career", "fan"]] * levels))
    ana.tap(ana.page.get_by_label("Backstories"))
    expect(ana.page.get_by_label("Backstories")).not_to_be_checked()
    start(ana)
    expect(ana.page.locator(".top.yours")).to_be_visible()
    # A phone shows every level once a card can be put on one.
    if ana.can("Go on tour"):
        ana.move("Go on tour")
    ana.tap(ana.button("Arrange").or_(ana.button("Build my own")))
    slots = ana.page.locator(".slot")
    expect(slots).to_have_count(5 * levels - 1)
    expect(ana.page.locator(f'[data-slot="chops-{levels}"] > .owner')).to_have_text("nothing")
    expect(ana.page.locator('[data-slot="hype-1"]')).to_be_in_viewport(ratio=1)
    top = ana.page.locator(f'[data-slot="fan-{levels}"]')
    if screen is PHONE and levels > 4:  # six rows of buttons and a hand are more than it has room for
        expect(ana.page.locator(".hanger")).to_have_attribute("data-more-before", "")
        top.evaluate("slot => slot.scrollIntoView()")
    expect(top).to_be_in_viewport(ratio=1)
    expect(notice(ana)).to_be_in_viewport()
    assert ana.fits_screen()


@pytest.mark.parametrize(
    ("name", "player", "screen", "title"),
    [
        ("band-manager", band_manager, LAPTOP, "Garage Days"),
        ("bebop", bebop, PHONE, "Seaside"),
        ("rockening", rockening, PHONE, "Office Party"),
    ],
    ids=greenroom.GAMES,
)
def test_a_game_and_its_record_outlive_the_file(server, person, tmp_path, name, player, screen, title):
    ana = person("Ana", screen)
    ana.remember("pace", "instant")
    ana.host(server, player.TITLE)
    upload(ana, tmp_path, SMALL[name].replace("fans_to_win = 10", "fans_to_win = 3"))
    start(ana)
    server.kill()
    server.start()
    ana.page.reload()
    expect(notice(ana)).to_contain_text(title)
    expect(notice(ana)).to_be_in_viewport()
    if name == "bebop":
        expect(ana.page.get_by_role("heading", name="The Long Pier")).to_be_visible()
        expect(ana.page.locator(".hex.normal")).to_have_count(20)
    play_to_the_end([ana], player.step)

    table = ana.page.url.split("/table/")[1].split("/")[0].split("?")[0]
    record = httpx.get(f"{server.url}/api/tables/{table}/record").json()
    assert record["edition"]["name"] == title
    assert greenroom.replay(record).over


def test_a_table_on_earlier_rules_says_so(server, person):
    ana = person("Ana", PHONE)
    sit_down(server, greenroom.load("bebop", rules=1).start(seed=1), [ana, Away("Ben")])
    expect(ana.page.locator(".edition")).to_contain_text("earlier rules: version 1")
    ana.tap("OK")
    ana.page.reload()
    ana.settle()
    expect(ana.page.locator(".edition")).to_have_count(0)
    ana.tap("Menu")
    expect(ana.page.get_by_role("dialog")).to_contain_text("version 1. New tables play version 2.")
