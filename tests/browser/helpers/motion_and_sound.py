"""What a person sees move, and hears."""

from playwright.sync_api import expect

MOVING = {"reduced_motion": "no-preference"}

_WATCH = """() => {
    window.flown = [];
    new MutationObserver((changes) => {
        for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
            if (!node.matches?.(".flight")) continue;
            const { width, height } = node.style;
            const ends = node.getAnimations()[0].effect.getKeyframes().filter(({ transform }) => transform);
            flown.push(ends.map(({ transform }) => {
                const { e, f } = new DOMMatrix(transform);
                return [e + parseFloat(width) / 2, f + parseFloat(height) / 2];
            }));
        }
    }).observe(document.querySelector(".table-page"), { childList: true });
}"""

_FLEW = """([from, to]) => {
    const within = (selector, [x, y]) => {
        const { left, right, top, bottom } = document.querySelector(selector).getBoundingClientRect();
        return left <= x && x <= right && top <= y && y <= bottom;
    };
    return flown.some(([start, end]) => within(from, start) && within(to, end));
}"""

# Stands in for the module that turns a tune into sound, which test_sound.py measures.
_SEQUENCER = """export function perform(out, tune) {
    (window.tunes ??= []).push(tune);
    document.body.dataset.tunes = tunes.length;
    return { ends: 0, cue() {} };
}"""


def watch_flights(person):
    person.page.evaluate(_WATCH)


def flew(person, start, end):
    """Whether a piece has flown from within one selector's element to within another's."""
    return person.page.evaluate(_FLEW, [start, end])


def listen(person):
    """Before the page opens. Its tunes are then kept for `heard`."""
    person.page.route(
        "**/sequencer-*.js", lambda route: route.fulfill(body=_SEQUENCER, content_type="text/javascript")
    )


def heard(person):
    """The first tune, once there is one."""
    expect(person.page.locator("body[data-tunes]")).to_be_attached()
    return person.page.evaluate("tunes[0]")
