"""A step's time-out is excused only when somebody else has moved the table on."""

import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeout

from tests.browser.helpers.people import LAPTOP, Person, overtakeable

TABLE = """<div class="table-page" data-seq="1" data-sending="false">
    <button onclick="this.parentNode.dataset.seq++">Play</button></div>"""


@pytest.fixture
def ana(browser):
    ana = Person(browser, "Ana", LAPTOP)
    ana.page.set_content(TABLE)
    yield ana
    ana.context.close()


def attempt(person, first):
    @overtakeable
    def step(person):
        first()
        person.button("Missing").click(timeout=1)

    return step(person)


def test_a_missing_button_fails_unless_somebody_else_has_moved(ana):
    with pytest.raises(PlaywrightTimeout, match="Missing"):
        attempt(ana, lambda: None)
    with pytest.raises(PlaywrightTimeout, match="Missing"):
        attempt(ana, lambda: ana.move("Play"))
    assert attempt(ana, lambda: ana.page.evaluate("document.querySelector('div').dataset.seq++")) is True
