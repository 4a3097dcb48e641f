"""A TV whose time a test sets, and people who play over HTTP."""

import re
from pathlib import Path

from playwright.sync_api import expect

import greenroom
from greenroom.kernel.codec import adapter
from tests.browser.helpers.people import FRIENDS_HOST
from tests.browser.helpers.positions import Away, sit_down
from tests.server.clients import Person, ok
from tests.server.rooms.friends import Friend

AWKWARD_NAMES = ["Wolfgang Maximilian Wollmammut W", "عبد الرحمن بن محمد الأندلسي", "Ångström Nguyễn"]
_SOFA = (Path(__file__).parent / "sofa.js").read_text()
_SETTLED = """async () => {
    await document.fonts.ready;
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""


def names(number):
    """Ana, Ben, the awkward ones, and then plain ones."""
    return ["Ana", "Ben", *AWKWARD_NAMES, *(f"Guest {n}" for n in range(6, number + 1))][:number]


def on_the_wifi(url):
    """At this address the server has a link to give to phones."""
    return url.replace("127.0.0.1", FRIENDS_HOST)


def said(text):
    """Matches those words, with or without the marks that isolate a name in a sentence."""
    return re.compile("[\u2068\u2069]*".join(map(re.escape, text)))


class Tv:
    """Its clock stands still, so that each scene stays up until the test lets time pass."""

    def __init__(self, viewer):
        self.page = viewer.page
        self.seconds = 1000.0
        self.wait(0)

    def wait(self, seconds):
        self.seconds += seconds
        self.page.clock.set_fixed_time(self.seconds)

    def faults(self):
        self.page.evaluate(_SETTLED)
        return self.page.evaluate(_SOFA)

    def shows(self, target, text):
        """Waits for that text, and then checks the whole picture."""
        expect(self.page.locator(target) if isinstance(target, str) else target).to_contain_text(said(text))
        faults = self.faults()
        assert not faults, faults

    def reaches(self, seq):
        """Waits for the move with that seq, which must not be queued behind a beat."""
        expect(self.page.locator(".tv-scene")).to_have_attribute("data-seq", str(seq))

    def region(self, name):
        return self.page.get_by_role("region", name=name)

    def items(self, name):
        return self.page.get_by_role("list", name=name, exact=True).get_by_role("listitem")

    def rewrite(self, change):
        """Passes each answer's text through `change`. There is no socket, so the page polls."""

        def answer(route):
            response = route.fetch()
            route.fulfill(response=response, body=change(response.text()))

        self.page.route_web_socket("**/live", lambda socket: socket.close())
        self.page.route("**/api/**", answer)

    def join(self, room, reach=on_the_wifi):
        self.page.goto(f"{reach(room.api.url)}/{room.state()['code']}")
        self.page.get_by_role("button", name="This is a TV").click()
        expect(self.region("How to join")).to_be_visible()


class Players:
    """Everybody at a table, by seat."""

    def __init__(self, api, table, tokens):
        self.table = table
        self.seats = [Person(api, table, token) for token in tokens]
        game = greenroom.load(self.seats[0].state()["game"])
        self._views = adapter(type(game.start(seed=1).view(0)))

    def view(self, seat=0):
        return self._views.validate_python(self.seats[seat].state()["view"])

    def do(self, seat, kind, /, **fields):
        return self.seats[seat].play({"type": kind, **fields})

    def play(self, seat, *actions):
        return self.seats[seat].play(*greenroom.to_json(list(actions)))


def watch(tv, server, api, match):
    """Seats people in the middle of that match, and puts it on the TV."""
    people = [Away(name) for name in names(len(match.view(None).scores))]
    address = sit_down(server, match, people)
    tv.page.goto(address.replace("/table/", "/tv/"))
    expect(tv.page.locator(".tv-scene")).to_be_visible()
    return Players(api, address.split("/")[-1], [each.token for each in people])


class Room:
    def __init__(self, api, host="Ana"):
        self.api = api
        self.members = [Friend(api, host).host()]
        self.id = self.members[0].room_id

    def call(self, method, path="", body=None, by=0):
        return ok(self.members[by].do(method, path, body))

    def state(self):
        return self.call("GET")

    def admit(self, *guests):
        self.members += self.members[0].invite(*guests)

    def start(self, game, **more):
        """The players at each of the new tables."""
        tables = self.call("POST", "/games", {"game": game, **more})["tables"]
        state = self.state()
        keys = {each["id"]: it.key for each, it in zip(state["people"], self.members, strict=True)}
        seating = {it["id"]: [keys[each["person"]] for each in it["players"]] for it in state["tables"]}
        return [Players(self.api, table, seating[table]) for table in tables]
