"""Checks that the screen in front of a person works for everybody, and a person with no pointer."""

from functools import cache
from pathlib import Path

from tests.browser.helpers.people import required

AXE = Path(__file__).parents[3] / "web/node_modules/axe-core/axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
MOST_KEYS = 300
LEAST_TEXT_PX = 12
MOST_BANDS = 5
WIDEST_PHONE = 480

# Colours and sizes are judged at rest.
SETTLE = """for (const each of document.getAnimations())
    if (each.effect.getComputedTiming().endTime < Infinity) each.finish();"""

RUN_AXE = f"""async (runOnly) => {{
    {SETTLE}
    // What a sticky bar half covers depends on how far the page is scrolled, so the bars go to their places.
    const unstuck = [...document.querySelectorAll("*")]
        .filter((each) => getComputedStyle(each).position === "sticky")
        .map((bar) => bar.animate({{ position: "relative", inset: "auto" }}, {{ fill: "forwards" }}));
    const {{ violations }} = await axe.run({{ runOnly, resultTypes: ["violations"], preload: false }});
    for (const each of unstuck) each.cancel();
    return violations.flatMap(({{ id, nodes }}) =>
        nodes.map((node) => `${{id}}: ${{node.html.slice(0, 160)}} ${{node.failureSummary}}`));
}}"""

SMALL_TARGETS = f"""(exempt) => {{
    {SETTLE}
    const controls = `button, a[href], input, select, textarea, summary, [role=button], [role=tab],
        [role=option], [role=radio], [role=checkbox], [role=switch], [role=link]`;
    const inSentence = (each) => each.matches("a") && getComputedStyle(each).display === "inline"
        && each.parentElement.textContent.trim() !== each.textContent.trim();
    const screen = [...document.querySelectorAll("[aria-modal]")].at(-1) ?? document;
    return [...screen.querySelectorAll(controls)].flatMap((each) => {{
        if (!each.checkVisibility({{ visibilityProperty: true }}) || inSentence(each)) return [];
        if (each.closest("[inert], .unseen") || (exempt && each.closest(exempt))) return [];
        const boxes = [each, ...(each.labels ?? [])].map((part) => part.getBoundingClientRect());
        if (boxes.some(({{ width, height }}) => Math.min(width, height) >= 43.5)) return [];
        const size = `${{Math.round(boxes[0].width)}} x ${{Math.round(boxes[0].height)}}`;
        return [`${{size}} px: ${{each.outerHTML.slice(0, 160)}}`];
    }});
}}"""

SIDEWAYS = f"""([width, exempt]) => {{
    {SETTLE}
    const panes = [...document.body.querySelectorAll("*")].filter((each) =>
        each.scrollWidth > each.clientWidth + 1 && /auto|scroll/.test(getComputedStyle(each).overflowX)
        && !each.matches("input, textarea") && !(exempt && each.closest(exempt)));
    if (document.documentElement.scrollWidth > width) panes.push(document.documentElement);
    return panes.map((each) => `scrolls sideways, ${{each.scrollWidth}} px: ${{each.cloneNode().outerHTML}}`);
}}"""

# A name is any text with a direction of its own. A box that clips must have room for the tallest accents.
# A label must hold the name's own, which would be lost against whatever is behind it.
CUT_ACCENTS = f"""async () => {{
    {SETTLE}
    const TALLEST = "ÉÅČŐỄẲ", pen = document.createElement("canvas").getContext("2d");
    const fontOf = (style) => `${{style.fontWeight}} ${{style.fontSize}} ${{style.fontFamily}}`;
    const names = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = walker.nextNode()); ) {{
        const parent = text.parentElement;
        const isName = parent.closest("bdi, [dir=auto]") || text.data.includes("\\u2068");
        if (isName && parent.checkVisibility() && !parent.closest(".unseen, svg")) names.push(text);
    }}
    const fonts = new Set(names.map((text) => fontOf(getComputedStyle(text.parentElement))));
    // Offline, a font that has not come yet stays away, and the person sees the fallback too.
    await Promise.allSettled([...fonts].map((font) => document.fonts.load(font, TALLEST)));
    const level = new CSSStyleSheet();
    level.replaceSync("* {{ rotate: none !important; scale: none !important; transform: none !important }}");
    document.adoptedStyleSheets = [level];
    const found = names.flatMap((text) => {{
        const range = document.createRange();
        range.selectNode(text);
        const [line] = range.getClientRects();
        if (!line) return [];
        const style = getComputedStyle(text.parentElement), font = fontOf(style);
        pen.font = font;
        const baseline = line.top + pen.measureText("H").fontBoundingBoxAscent;
        // Letters are measured large, as their heights are rounded to whole pixels.
        pen.font = font.replace(style.fontSize, "100px");
        const topOf = (letters) =>
            baseline - (pen.measureText(letters).actualBoundingBoxAscent * parseFloat(style.fontSize)) / 100;
        const own = style.textTransform === "uppercase" ? text.data.toUpperCase() : text.data;
        const latin = own.replace(/\\P{{Script=Latin}}/gu, "");
        for (let box = text.parentElement; box !== document.body; box = box.parentElement) {{
            // A sheet lies above the page, whatever box it was rendered in.
            if (box.querySelector("dialog[open]")?.contains(text)) break;
            const {{ overflowY, display, backgroundColor, flexDirection }} = getComputedStyle(box);
            // A reversed column starts out scrolled to its foot.
            if (box.scrollTop || (flexDirection === "column-reverse" && overflowY === "auto")) break;
            const clips = overflowY !== "visible" && display !== "inline";
            if (!clips && !backgroundColor.startsWith("rgb(")) continue;
            const edge = box.getBoundingClientRect().top + box.clientTop;
            const lost = edge - topOf(clips ? TALLEST : latin);
            if (lost > 1 && edge < baseline)
                return [`${{lost.toFixed(1)}} px cut off ${{font}}: ${{box.cloneNode().outerHTML}}`];
        }}
        return [];
    }});
    document.adoptedStyleSheets = [];
    return [...new Set(found)];
}}"""

# The size as drawn: a font's size times the scale of its drawing, and of every box round it.
SMALL_TEXT = f"""(least) => {{
    {SETTLE}
    const lengthOf = ({{ a, b }}) => Math.hypot(a, b);
    const scaleOf = (box) => {{
        if (!box) return 1;
        if (box instanceof SVGGraphicsElement) return lengthOf(box.getScreenCTM());
        const {{ transform, scale, zoom }} = getComputedStyle(box);
        const own = lengthOf(new DOMMatrix(transform)) * Math.abs(parseFloat(scale) || 1) * zoom;
        return own * scaleOf(box.parentElement);
    }};
    const screen = [...document.querySelectorAll("[aria-modal]")].at(-1) ?? document.body;
    const found = [...screen.querySelectorAll("*")].flatMap((each) => {{
        if (each.closest(".unseen, .flight, title, desc, defs")) return [];
        if (!each.checkVisibility({{ visibilityProperty: true, opacityProperty: true }})) return [];
        const own = [...each.childNodes].map((node) => node.data ?? "").join("").trim();
        return [null, "::before", "::after"].flatMap((part) => {{
            const {{ content, fontSize }} = getComputedStyle(each, part);
            const text = part ? /^"(.*?)"/.exec(content)?.[1].trim() : own;
            const size = text ? parseFloat(fontSize) * scaleOf(each) : 0;
            if (!size || size > least - 0.05) return [];
            const tag = each.cloneNode().outerHTML;
            return [`text of ${{size.toFixed(1)}} px: ${{text.slice(0, 40)}} in ${{tag}}`];
        }});
    }});
    return [...new Set(found)];
}}"""

BANDS = """() => [...document.querySelectorAll("[data-band]:not([data-band] *, dialog *, .flight *)")]
    .filter((each) => each.checkVisibility() && each.offsetHeight)
    .map((each) => each.dataset.band)"""

# The keys that lead towards the target. Tab goes to a group with one stop, and arrows move inside it.
NEXT_KEYS = """(target) => {
    const here = document.activeElement;
    if (here === target) return [];
    // The page removed it just after it was found. Shift moves nothing, and then it is looked for again.
    if (!target.isConnected) return ["Shift"];
    const stops = [...(target.closest("dialog") ?? document).querySelectorAll("*")].filter((each) =>
        each.tabIndex >= 0 && !each.disabled && !each.closest("[inert]") && each.checkVisibility()
        && !each.matches("[role=radiogroup]:has(:checked) input:not(:checked)"));
    const group = target.tabIndex < 0 && target.parentElement.closest(`[role=grid], [role=listbox],
        [role=radiogroup], [role=tablist], [role=toolbar], [role=application], [role=group]`);
    if (group && group.contains(here)) {
        const [from, to] = [here, target].map((each) => each.getBoundingClientRect());
        const across = to.x + to.width / 2 - from.x - from.width / 2;
        const down = to.y + to.height / 2 - from.y - from.height / 2;
        if (Math.abs(down) > from.height / 3) return [down > 0 ? "ArrowDown" : "ArrowUp"];
        return [across > 0 ? "ArrowRight" : "ArrowLeft"];
    }
    const goal = group ? stops.find((each) => group.contains(each)) : target;
    const [from, to] = [stops.indexOf(here), stops.indexOf(goal)];
    if (to < 0) return null;
    if (from >= 0) return Array(Math.abs(to - from)).fill(to > from ? "Tab" : "Shift+Tab");
    return [here.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab"];
}"""


@cache
def _axe_source():
    return required(AXE if AXE.exists() else None, "axe-core").read_text(encoding="utf-8")


def violations(page):
    """What axe-core finds against WCAG 2.2 AA. In the second theme only the colours can differ."""
    if not page.evaluate("'axe' in window"):
        # The content security policy would refuse a script tag.
        page.evaluate(f"() => {{ {_axe_source()} }}")
    now = page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'")
    found = []
    for theme, rules in (
        ("light" if now == "dark" else "dark", {"type": "rule", "values": COLOUR_RULES}),
        (now, {"type": "tag", "values": WCAG_22_AA}),
    ):
        page.emulate_media(color_scheme=theme)
        # A page that follows the theme by script hears of the change with the next frame.
        page.evaluate("new Promise(requestAnimationFrame)")
        found += [f"{theme}: {each}" for each in page.evaluate(RUN_AXE, rules)]
    return found


def small_targets(page, exempt=None):
    """Controls under 44 px either way. A field's label counts for it, and a link in a sentence is let off."""
    return page.evaluate(SMALL_TARGETS, exempt)


def sideways_scroll(page, exempt=None):
    """The page, or any pane in it, that scrolls sideways."""
    return page.evaluate(SIDEWAYS, [page.viewport_size["width"], exempt])


def cut_accents(page):
    """Boxes that would cut the accents off the capitals of a name."""
    return page.evaluate(CUT_ACCENTS)


def _is_phone(page):
    return page.viewport_size["width"] <= WIDEST_PHONE


def small_text(page):
    """On a phone, text that is drawn smaller than 12 px. With a sheet open, only the sheet's."""
    return page.evaluate(SMALL_TEXT, LEAST_TEXT_PX) if _is_phone(page) else []


def crowding(page):
    """On a phone, a table of more than five bands, or whose game has marked none with `data-band`."""
    bands = page.evaluate(BANDS) if _is_phone(page) else []
    if len(bands) > MOST_BANDS:
        return [f"{len(bands)} bands: {', '.join(bands)}"]
    return ["the game has marked no band"] if bands and set(bands) <= {"top", "news"} else []


def check_screen(page, exempt=None):
    """All the checks. `exempt` selects what may be small or scroll sideways, such as a map that zooms."""
    found = violations(page) + small_targets(page, exempt) + sideways_scroll(page, exempt) + cut_accents(page)
    found += small_text(page) + crowding(page)
    assert not found, "\n".join(found)


def reach(target):
    """Bring the focus to a locator by real presses of Tab, Shift+Tab and the arrows."""
    pressed = 0
    while keys := target.evaluate(NEXT_KEYS):
        pressed += len(keys)
        assert pressed <= MOST_KEYS, f"{MOST_KEYS} keys did not reach {target}"
        for key in keys:
            target.page.keyboard.press(key)
    assert keys is not None, f"The keyboard cannot reach {target}"


def press(target):
    """Reach a control and work it."""
    reach(target)
    ticks = target.evaluate("each => each.matches('input, [role=checkbox], [role=radio], [role=switch]')")
    target.page.keyboard.press("Space" if ticks else "Enter")


def type_into(field, text):
    """Reach a field and type over what it holds."""
    reach(field)
    field.page.keyboard.press("ControlOrMeta+a")
    field.page.keyboard.type(text)


def keyboard_only(person):
    """From now on the person's `tap` and `move` press keys, and any use of a pointer fails the test."""

    def tap(target):
        person.taps += 1
        press((person.button(target) if isinstance(target, str) else target).first)

    person.tap = tap
    watch = "addEventListener('pointerdown', () => { throw new Error('A pointer was used.') }, true)"
    person.page.add_init_script(watch)
    person.page.evaluate(watch)
    return person
