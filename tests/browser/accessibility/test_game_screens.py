"""Every phase of Band Manager and Bebop, in both themes and at both sizes, with awkward names."""

from playwright.sync_api import expect

from tests.browser.helpers.access import check_screen, sideways_scroll, small_targets
from tests.browser.helpers.people import LAPTOP, PHONE
from tests.browser.helpers.positions import Away, casual_play_until, sit_down
from tests.browser.players.bebop import tap_hex

NAMES = ["W" * 24, "محمد عبد الرحمن الطويل", "🎸🥁 DJ 👩‍🎤👨‍🎤", "Wolfeschlegelsteinhausen", "שרה כהן"]
CREW = [["promoter", "publicist"], ["teacher", "roadie"], ["merch_seller"], ["understudy"], ["lawyer"]]
# A hex may be partly out of sight. games/bebop/test_board.py checks their width.
HEXES = ".hex"


def sit_at(server, person, game, reached, **options):
    """Whoever is to act sits down, at a phone. The others are people who are away, so nothing moves."""
    match = casual_play_until(game, lambda match: reached(match.view(match.actors()[0])), 5, **options)
    me = match.actors()[0]
    ana = person(NAMES[me], PHONE)
    away = [Away(name) for name in NAMES[: len(match.scores)]]
    sit_down(server, match, [ana if seat == me else each for seat, each in enumerate(away)])
    return ana


def may(view, kind):
    return any(action.type == kind for action in view.legal)


def check(ana, needed, *, laptop=False):
    """`needed` selects the part of the table that the step is about. Only some steps repay axe twice."""
    for screen in (PHONE, LAPTOP):
        ana.page.set_viewport_size(screen["viewport"])
        expect(ana.page.locator(".side")).to_have_count(int(screen is LAPTOP))
        if screen is PHONE or laptop:
            check_screen(ana.page, HEXES)
        else:
            assert small_targets(ana.page, HEXES) + sideways_scroll(ana.page) == []
        for part in (".prompt", ".pit, .dock", *needed):
            expect(ana.page.locator(part).last).to_be_in_viewport(ratio=0.98)
    ana.page.set_viewport_size(PHONE["viewport"])
    expect(ana.page.locator(".side")).to_have_count(0)


def check_sheet(ana, opener):
    ana.tap(opener)
    check_screen(ana.page, HEXES)
    ana.tap("Close")


BAND_MANAGER = {
    "entourage": (lambda view: may(view, "pass"), {"entourage": True}, ".fan-values"),
    "swap": (lambda view: view.phase == "swap", {"entourage": True}, ".swap"),
    "backstory": (lambda view: view.phase == "backstory", {}, "textarea"),
    "vote": (lambda view: view.phase == "vote", {}, ".stories"),
    "trade_in": (lambda view: view.phase == "trade_in", {"quick": True}, ".pot"),
    "offer": (
        lambda view: view.tour and view.seat in view.tour.unanswered,
        {},
        '.option[aria-pressed="true"]',
    ),
    "agree": (lambda view: may(view, "agree"), {}, ".my-terms"),
    "set_out": (lambda view: may(view, "set_out"), {}, ".figures"),
    "divide": (lambda view: view.phase == "divide" and len(view.tour.pot) > 7, {}, ".pot"),
    "hand_limit": (lambda view: view.phase == "hand_limit", {}, '.shedding [aria-pressed="true"]'),
}


def test_band_manager_step_by_step(server, person):
    primaries = {}
    for step, (reached, options, needed) in BAND_MANAGER.items():
        ana = sit_at(server, person, "band-manager", reached, **options)
        check(ana, [needed], laptop=step == "divide")
        # A vote has its buttons by the stories.
        if step != "vote":
            box = ana.page.locator(".action-bar .primary").bounding_box()
            primaries[step] = round(box["x"] + box["width"]), box["y"], box["height"]
        ana.page.close()
    assert all(box == primaries["set_out"] for box in primaries.values()), primaries

    ana = sit_at(server, person, "band-manager", lambda view: view.turns >= 3 and view.phase == "turn")
    check(ana, [".shirt", ".flyer"])
    check_sheet(ana, ana.page.locator(".hand .card"))
    check_sheet(ana, ana.page.locator(".player"))


def test_band_manager_with_five_players_and_their_crew(server, person):
    def offers_wait(view):
        return may(view, "admit") and view.seat == view.tour.manager and len(view.tour.offers) >= 3

    ana = sit_at(server, person, "band-manager", offers_wait, players=5, crew=CREW)
    check(ana, [".shirt", ".figures", ".answer:nth-child(2)"], laptop=True)
    check_sheet(ana, "Ask")
    check_sheet(ana, "The rule for this step")

    admits, noes = (
        [each.bounding_box() for each in ana.page.locator(f".answer {it}").all()]
        for it in (".admit", ".button.warning")
    )
    assert len(admits) >= 3
    assert all(no["x"] - admit["x"] - admit["width"] >= 44 for admit in admits for no in noes)

    ana.tap("Arrange")
    ana.tap(ana.page.locator(".hand .card"))
    check_screen(ana.page)


def test_bebop_step_by_step(server, person):
    def crowded(view):
        return view.turns >= 60 and may(view, "book") and may(view, "claim")

    ana = sit_at(server, person, "bebop", crowded, players=4)
    check(ana, [".grounds", ".my-tokens"], laptop=True)
    buttons = []
    for target in ('.hex.normal[aria-label*="empty"]', ".hand button", ".hex.stage:not(.done)"):
        tap_hex(ana, ana.page.locator(target))
        check_screen(ana.page, HEXES)
        buttons += [each.bounding_box() for each in ana.page.locator(".confirm").all()]
        ana.page.keyboard.press("Escape")
    assert buttons[0] == buttons[1]
    for name in ("Stages pay", "Your tokens"):
        check_sheet(ana, name)
    check_sheet(ana, ana.page.locator(".agent"))

    ana = sit_at(server, person, "bebop", lambda view: view.phase == "take", players=4, board="tight")
    check(ana, [".grounds", ".takes"])
    expect(ana.page.locator(".side")).to_have_count(0)
    assert ana.page.locator(".controls").bounding_box()["height"] < 2 * 44
