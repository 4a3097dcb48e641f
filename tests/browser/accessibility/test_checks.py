"""Each check of `access` passes a good screen and fails a bad one."""

from types import SimpleNamespace

import pytest

from tests.browser.helpers import access
from tests.browser.helpers.people import PHONE

FRAME = """<!doctype html><html lang="en"><title>A screen</title>
<meta name="viewport" content="width=device-width">
<style>button, label { display: inline-block; min-width: 44px; min-height: 44px }</style>"""


@pytest.fixture(scope="module")
def show(browser):
    context = browser.new_context(**PHONE)
    page = context.new_page()

    def show(body):
        page.set_content(FRAME + body)
        return page

    yield show
    context.close()


def test_a_good_screen_passes(show):
    body = '<button>Go</button><label><input type="checkbox"> Loud</label><p>See <a href="#">this</a>.</p>'
    bands = '<div data-band="part"><p data-band="inner" style="font-size: 12px">Part</p></div>' * 5
    access.check_screen(show(body + bands))


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_faint_text_is_found_in_the_theme_that_has_it(show, theme):
    page = show(
        f"<style>@media (prefers-color-scheme: {theme}) {{ p {{ color: #ccc }} }}</style><p>Faint</p>"
    )
    assert [each.split(": ")[:2] for each in access.violations(page)] == [[theme, "color-contrast"]]


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("<button></button>", "button-name"),
        ('<button style="min-height: 0; height: 43px">Go</button>', "44 x 43 px"),
        ('<p style="width: 400px">Wide</p>', "scrolls sideways.*<html"),
        ('<div style="overflow: auto"><button style="width: 400px">Go</button></div>', "sideways.*<div"),
        ('<p style="overflow: hidden; font: 30px/0.9 serif"><bdi>Ann</bdi></p>', "px cut off.*<p"),
        ('<p style="background: #eee; font: 30px/0.7 serif"><bdi>Åke</bdi></p>', "px cut off.*<p"),
        ('<p style="font-size: 11.5px">Fine print</p>', "text of 11.5 px: Fine print"),
        ('<div style="scale: 0.5"><p style="font-size: 20px">Shrunk</p></div>', "text of 10.0 px"),
        (
            '<svg viewBox="0 0 200 40" width="100"><text y="20" font-size="20">Drawn</text></svg>',
            "of 10.0 px",
        ),
        ('<style>p::after { content: "New"; font-size: 9px }</style><p>Old</p>', "text of 9.0 px: New"),
        ('<p data-band="strip">Strip</p>' * 6, "6 bands"),
        ('<p data-band="top">Your turn</p><p>Anything</p>', "marked no band"),
    ],
)
def test_a_bad_screen_fails(show, body, fault):
    with pytest.raises(AssertionError, match=fault):
        access.check_screen(show(body))


@pytest.mark.parametrize(("position", "found"), [("sticky", []), ("absolute", ["target-size"])])
def test_a_control_may_be_scrolled_half_under_a_sticky_bar_and_no_other(show, position, found):
    page = show(f"""<body style="margin: 0"><div style="height: 586px"></div>
        <button style="display: block">Go</button>
        <button style="display: block; position: {position}; bottom: 0; width: 100%">Start</button>""")
    assert [each.split(": ")[1] for each in access.violations(page)] == found
    assert page.get_by_text("Start").bounding_box()["y"] == 640 - 44


def test_keys_reach_controls_ahead_behind_and_inside_a_group(show):
    page = show("""<body onclick="document.title += event.target.textContent">
        <button>A</button><input aria-label="Name" value="old">
        <div role="toolbar" onkeydown="event.key == 'ArrowRight' && event.target.nextSibling.focus()"
        ><button>B</button><button tabindex="-1">C</button></div><button>D</button>""")
    for name in "DAC":
        access.press(page.get_by_role("button", name=name))
    access.type_into(page.get_by_label("Name"), "new")
    assert (page.title(), page.get_by_label("Name").input_value()) == ("A screenDAC", "new")


def test_a_control_that_is_replaced_as_it_is_found_is_looked_for_again(show):
    page = show("""<body onclick="document.title = event.target.id"><button id="old">Go</button>""")
    found = page.get_by_text("Go").element_handle()
    found.evaluate("each => each.outerHTML = '<button id=new>Go</button>'")
    target = page.get_by_text("Go")
    stale, evaluate = [found.evaluate], target.evaluate
    target.evaluate = lambda script: (stale.pop() if stale else evaluate)(script)
    access.press(target)
    assert page.title() == "new"


def test_keys_do_not_reach_what_only_a_pointer_can_or_pass_a_trap(show, monkeypatch):
    monkeypatch.setattr(access, "MOST_KEYS", 5)
    page = show('<div onclick="">Tap</div><button onkeydown="return false">Trap</button><button>Go</button>')
    with pytest.raises(AssertionError, match="cannot reach"):
        access.press(page.get_by_text("Tap"))
    with pytest.raises(AssertionError, match="did not reach"):
        access.press(page.get_by_text("Go"))


def test_a_pointer_is_a_fault_for_somebody_with_only_a_keyboard(show):
    page = show("<button>Go</button>")
    access.keyboard_only(SimpleNamespace(page=page))
    with page.expect_event("pageerror") as fault:
        page.get_by_text("Go").click()
    assert fault.value.message == "A pointer was used."
