"""Every word of a Rockening card can be read: its accents on a screen, and all of its members on paper."""

from playwright.sync_api import expect

from greenroom.games.rockening.rules import actions as act
from tests.browser.games.test_rockening import end_turn, first_turn
from tests.browser.helpers import access
from tests.browser.helpers.people import LAPTOP, PHONE
from tests.browser.helpers.positions import Away, sit_down

ACCENTED = ["Éire Åska", "Čechomor Žižkov Őrség Ễ", "Ẳng Ẩn Nguyễn"]

# The text that lies outside the card, or outside any part of it that clips.
CUT_TEXT = """() => [...document.querySelectorAll(".rc-name span, .rc-members bdi, .rc-flavour, .rc-wins")]
    .filter((part) => part.textContent && (part.checkVisibility() || !part.matches(".rc-roles")))
    .filter((part) => {
        const box = part.getBoundingClientRect(), face = part.closest(".rc-face").getBoundingClientRect();
        const spills = part.clientWidth && part.scrollWidth > part.clientWidth + 1;
        return !box.width || spills || box.right > face.right || box.bottom > face.bottom;
    }).map((part) => part.textContent)"""


def fonts_of(page, selector):
    """Those that Chromium drew the first such element's text in."""
    page.evaluate("document.fonts.ready")
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    node = tools.send("DOM.querySelector", {"nodeId": root, "selector": selector})
    return {
        font["familyName"].split()[0] for font in tools.send("CSS.getPlatformFontsForNode", node)["fonts"]
    }


def test_accents_are_whole_and_in_the_font_of_their_word(server, person):
    members = [{"name": name, "roles": ["bass"]} for name in ACCENTED]
    deck = [
        {"band": ACCENTED[n % 2], "members": members, "fights": 25, "wins": 1, "genres": ["čardáš"]}
        for n in range(20)
    ]
    match = first_turn(decks=[deck] * 3, theme="Žižkov ČŐ")
    match.play(0, act.Offer(max(match.view(0).hand, key=lambda card: len(card.band)).id))
    ben = person(ACCENTED[0], PHONE)
    sit_down(server, match, [Away(ACCENTED[2]), ben, Away(ACCENTED[1])])
    assert access.cut_accents(ben.page) == []
    ben.tap("Start playing")
    for screen in (PHONE, LAPTOP):
        ben.page.set_viewport_size(screen["viewport"])
        expect(ben.page.locator(".side")).to_have_count(int(screen is LAPTOP))
        assert access.cut_accents(ben.page) == []
    assert fonts_of(ben.page, ".floor .rc-name span") == {"Anton"}
    assert fonts_of(ben.page, ".floor .rc-members > :nth-child(3) bdi") == {"Barlow"}
    assert fonts_of(ben.page, ".theme") == {"Barlow"}

    match = first_turn(decks=[deck] * 3)
    match.play(0, act.CallDeadline())
    while match.view(None).phase != "line_up":
        end_turn(match)
    while match.view(None).phase == "line_up":
        seat = match.actors()[0]
        casts = [act.Cast(card.id, 1, "bass") for card in match.view(seat).hand[:5]]
        match.play(seat, *casts, act.NameBand("Åska Čech Ẳng Őr"), act.Pitch("Ẳ"))
    cy = person(ACCENTED[1], PHONE)
    sit_down(server, match, [cy, Away(ACCENTED[0]), Away(ACCENTED[2])])
    expect(cy.page.locator(".ransom").first).to_be_visible()
    assert access.cut_accents(cy.page) == []


def test_a_printed_card_lists_every_member(server, collector):
    def band(count, name, roles=("guitar",), **more):
        members = [{"name": f"{name} {n + 1}"[-100:], "roles": roles} for n in range(count)]
        ana.owns.make(**{"band": f"{count} of them", "members": members, "genres": ["ska"], **more})
        return [member["name"] for member in members]

    ana, long = collector("Ana"), "Hubert Blaine Wolfeschlegelsteinhausen the Younger"
    names = [
        *band(2, long, band="Čechomor Åska"),
        *band(7, "Émile Žák"),
        *band(12, "Ẳng Nguyễn", ["vocals", "theremin"], flavour="Twelve in a van. " * 8),
        *band(20, "Ana Őrség"),
        *band(20, long, band="The Very Long Name " * 5, flavour="Many words. " * 23),
        *band(20, "W" * 100, [f"{n}" * 20 for n in range(10, 22)], band="W" * 100, flavour="W" * 280),
    ]
    ana.owns.bring(ana.owns.ids(show="custom"))
    ana.page.goto(f"{server.url}/#/rockening/print/deck")
    listed = ana.page.locator(".rc-members bdi:not(.rc-roles)")
    expect(listed).to_have_count(len(names))
    assert sorted(listed.all_text_contents()) == sorted(names)
    ana.page.evaluate("document.fonts.ready")
    # A phone's preview shows all that will be printed.
    expect(listed.filter(visible=True)).to_have_count(len(names))
    assert ana.page.evaluate(CUT_TEXT) == []
    ana.page.emulate_media(media="print")
    assert ana.page.evaluate(CUT_TEXT) == []
    # Only the last, which is at every limit, has to go without its roles and its picture.
    expect(ana.page.locator(".rc-face:has(.rc-roles:visible)")).to_have_count(5)
