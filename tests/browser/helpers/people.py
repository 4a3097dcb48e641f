"""A person at the page, who only looks and taps."""

import json
import os
import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

import greenroom

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
FRIENDS_HOST = "game-night.test"
TV = {"viewport": {"width": 1920, "height": 1080}}
# Chromium itself logs a call that is refused or gets no answer. The page deals with those.
_NO_ANSWER = re.compile("Failed to load resource|WebSocket connection to")
# A font may be on its way when a test kills the server or cuts the line.
_CUT_OFF = re.compile("net::ERR_(CONNECTION_|EMPTY_RESPONSE|CONTENT_LENGTH_MISMATCH|INTERNET_DISCONNECTED)")
_BUTTONS_WORDS = """[...document.querySelectorAll("button:not([aria-disabled])")]
    .map((button) => button.ariaLabel ?? button.textContent).join()"""
_POSITION = """[document.querySelector(".table-page")?.dataset.seq, !!document.querySelector(".finale")]"""
# Patches build on the last state, so a screen that changed one would spoil all later ones.
_WATCH_SOCKETS = """{
    const [parse, send] = [JSON.parse, WebSocket.prototype.send];
    const frozen = (_, value) => Object.freeze(value);
    JSON.parse = (text, more) => parse(text, /^{"type":"(state|patch)"/.test(text) ? frozen : more);
    globalThis.movesSent = [];
    WebSocket.prototype.send = function (text) {
        const { type, id, actions } = parse(text);
        if (type === "move") movesSent.push(actions);
        if (type !== "move" || !globalThis.movesByRequest) return send.call(this, text);
        this.onmessage({ data: JSON.stringify({ type: "error", id }) });
    };
}"""

expect.set_options(timeout=20_000)


def _escaped(words):
    return re.escape(words).replace("/", r"\/")


def required(program, name):
    if program is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"There is no {name}.")
    return program


class Person:
    def __init__(self, browser, name, screen) -> None:
        self.name = name
        self.taps = 0
        self.faults = []
        self.last_seen = None
        self.context = browser.new_context(**{"reduced_motion": "reduce", **screen})
        self.context.add_init_script(_WATCH_SOCKETS)
        self.page = self.context.new_page()
        self.context.on("weberror", lambda fault: self.faults.append(str(fault.error)))
        self.context.on("console", self._note_error)

    def _note_error(self, message):
        """Anything blocked by the content security policy is a fault, and so is any other error."""
        blocked = "Content Security Policy" in message.text
        refused = _NO_ANSWER.match(message.text) and "/api/" in message.text + message.location["url"]
        if blocked or (message.type == "error" and not refused and not _CUT_OFF.search(message.text)):
            self.faults.append(f"{message.text} ({message.location['url']})")

    def button(self, name, within=None):
        """A button whose name starts with those words."""
        return (within or self.page).get_by_role("button", name=re.compile(rf"^{_escaped(name)}(\W|$)"))

    def can(self, name):
        return self.button(name).and_(self.page.locator(":not([aria-disabled])")).count() > 0

    def first_usable(self, *names):
        """As `can` for each in turn. Looking by role is slow, so words that are not there are passed over."""
        words = self.page.evaluate(_BUTTONS_WORDS)
        return next((name for name in names if name in words and self.can(name)), None)

    def tap(self, target) -> None:
        """Tap a locator, or the button of that name, whether or not it says that it can be used."""
        target = (self.button(target) if isinstance(target, str) else target).first
        # Playwright cannot tell that a button is guarded if the target is the box around it.
        target = target.filter(has_not=self.page.locator(".unarmed"))
        self.taps += 1
        target.click(force=target.get_attribute("aria-disabled") == "true")

    def move(self, target):
        """A tap that sends a move. Returns once the page shows the outcome."""
        self.tap(target)
        self.settle()
        self.last_seen = self.position()

    def moves_sent(self):
        """The actions of each move that has gone up the socket since this was last asked."""
        return self.page.evaluate("movesSent.splice(0)")

    @contextmanager
    def sending_a_move(self):
        """Gives a list, which afterwards holds the actions of the move."""
        self.moves_sent()
        yield (actions := [])
        self.page.wait_for_function("() => movesSent.length")
        actions += self.moves_sent()[0]

    def intercept_moves(self, answer):
        """The socket refuses each move, so the page sends it again in a request, which `answer` is given."""
        self.page.evaluate("globalThis.movesByRequest = true")
        self.page.route("**/moves", answer)

    def position(self):
        """Changes when the table moves on, or gives way to the result."""
        return self.page.evaluate(_POSITION)

    def settle(self):
        # Not `expect`, which describes the whole page each time that it has to look again.
        self.page.locator('.table-page[data-sending="false"], .cover').wait_for(state="attached")

    @contextmanager
    def between_frames(self):
        """Stops the page's clock, so that the effects that wait for the next frame do not run meanwhile."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)
        yield
        self.page.clock.resume()

    def remember(self, name, value):
        """Put something in the browser's storage, as an earlier visit would have."""
        key = json.dumps(f"greenroom.{name}")
        self.context.add_init_script(
            f"if (location.host) localStorage[{key}] ??= {json.dumps(json.dumps(value))}"
        )

    def join(self, link):
        self.page.goto(link)
        self.take_seat()

    def take_seat(self):
        self.page.get_by_label("Your name").fill(self.name)
        self.tap("Take a seat")
        expect(self.page.get_by_role("heading", name="Line-up")).to_be_visible()

    def host(self, server, title):
        """Open a lobby for that game with no room, as a program would, and return its invite link."""
        game = next(game for game in map(greenroom.load, greenroom.GAMES) if title in game.title)
        self.page.goto(server.owner_url)
        pace = json.loads(self.page.evaluate("localStorage['greenroom.pace']") or '"normal"')
        table = {"game": game.name, "seats": ["human"] * game.players[0], "pace": pace}
        made = self.page.request.post(f"{server.url}/api/tables", data=table).json()
        self.page.wait_for_url("**/#/")
        self.join(f"{server.url}/#/table/{made['id']}/{made['invite']}")
        return self.page.get_by_label("Invite link", exact=True).input_value()

    @property
    def prompt(self):
        return self.page.locator(".prompt")

    @property
    def toast(self):
        return self.page.locator(".toast")

    @property
    def result(self):
        return self.page.get_by_role("region", name="Result")

    @property
    def seq(self):
        return int(self.page.locator(".table-page").get_attribute("data-seq"))

    def catch_up(self, seq):
        seen = "seq => document.querySelector('.table-page')?.dataset.seq >= seq"
        while not self.page.evaluate(seen, seq):
            behind = min(self.seq, seq - 1)
            self.page.locator(f'.table-page:not([data-seq="{behind}"])').wait_for(state="attached")

    def menu(self, name):
        self.tap("Menu")
        self.tap(self.page.get_by_role("dialog").locator(".button", has_text=name))

    def say(self, text):
        folded = self.button("Log and chat").count()
        if folded:
            self.tap("Log and chat")
        self.page.get_by_label("Chat message").fill(text)
        self.tap("Send")
        if folded:
            self.tap("Close")

    def link_from(self, name):
        """The link that a button of the lobby or the open menu gives."""
        self.tap(name)
        link = self.page.get_by_label("Link", exact=True).input_value()
        while self.page.get_by_role("dialog").count():
            self.tap(self.button("Close").last)
        return link

    def fits_screen(self):
        return self.page.evaluate("document.documentElement.scrollWidth <= visualViewport.width")


def in_step(people):
    """Wait until everybody's page shows all that anybody's does."""
    seq = max(each.seq for each in people)
    for each in people:
        each.catch_up(seq)


def overtakeable(step):
    """A bot or a clock may take a button away before it is tapped. Any other time-out fails the test."""

    def attempt(person):
        person.last_seen = person.position()
        try:
            return step(person)
        except PlaywrightTimeout:
            if person.position() == person.last_seen:
                raise
            return True

    return attempt


def play_until_the_result(people, step):
    """`step(person)` makes one move if it can, and says whether it did."""
    first = people[0]
    while not first.result.count():
        seq = first.seq
        in_step(people)
        if not any([step(each) for each in people]) and not first.result.count():  # noqa: C419
            first.catch_up(seq + 1)


def play_to_the_end(people, step):
    play_until_the_result(people, step)
    for each in people:
        expect(each.result).to_be_visible()
