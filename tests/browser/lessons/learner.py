"""A learner who reads each note and taps only what is marked."""

from playwright.sync_api import expect

from greenroom.kernel.hooks.lessons import Ask, Play
from tests.lessons.scenes import CHAPTERS

MOST_TAPS = 40
"""In one task."""

_MARKED = "[data-suggested] > .button, [data-suggested]:not(:has(> .button))"
_RINGS_IN_SIGHT = """() => [...document.querySelectorAll(".pointer")].every((ring) => {
    const { left, top, width, height } = ring.getBoundingClientRect();
    const under = document.elementFromPoint(left + width / 2, top + height / 2);
    return width && height && under && !under.closest(".lesson, .top");
})"""


def note(person):
    return person.page.locator(".lesson")


def open_chapter(server, person, name):
    person.remember("pace", "instant")
    person.page.goto(f"{server.url}/#/learn/{name}")


def read(person, step):
    """Waits for that sentence, and checks that all that it points at is ringed and in sight."""
    if person.button("Skip", note(person)).count():
        person.tap(person.button("Skip", note(person)))
    expect(note(person).locator("p")).to_have_text(step.text)
    rings = person.page.locator(".pointer")
    expect(rings).to_have_count(1 if isinstance(step, Ask) else len(step.at.split()))
    person.page.wait_for_function(_RINGS_IN_SIGHT)


def go_on(person):
    note(person).get_by_role("button").press("Enter")


def marked(person):
    sheets = person.page.get_by_role("dialog")
    return (sheets.last if sheets.count() else person.page).locator(_MARKED)


def do_as_marked(person, step):
    for _ in range(MOST_TAPS):
        person.move(marked(person))
        assert not person.page.locator(".refused").count(), person.prompt.text_content()
        if note(person).locator("p").text_content() != step.text:
            return
    raise AssertionError(f"The marks lead nowhere: {step.text}")


def sentences(name):
    return [step for step in CHAPTERS[name].steps if not isinstance(step, Play)]


def follow(person, steps, check=lambda: None):
    for step in steps:
        read(person, step)
        check()
        if isinstance(step, Ask):
            do_as_marked(person, step)
        else:
            go_on(person)
