"""A room that is set up over HTTP, so that a test can begin at the screen that it is about."""

from playwright.sync_api import expect

from tests.browser.helpers.people import PHONE
from tests.server.clients import Person as Seat
from tests.server.clients import least_trouble, ok
from tests.server.rooms.friends import Friend, Member, new_key


class Night:
    def __init__(self, server, api, person, host, *guests):
        self.server, self.api, self.person, self.host = server, api, person, host
        self.id = Friend(api, host).host().room_id
        self.url = f"{server.url}/#/room/{self.id}"
        for name in guests:
            self.join(name)

    def call(self, method, path="", body=None, by=None):
        return ok(Member(Friend(self.api, by or self.host), self.id).do(method, path, body))

    @property
    def code(self):
        return self.call("GET")["code"]

    def id_of(self, name):
        return next(it["id"] for it in self.call("GET")["people"] if it["name"] == name)

    def join(self, name):
        Friend(self.api, name).join(self.code)

    def page_of(self, name, screen=PHONE):
        """That member's browser, in the room."""
        who = self.person(name, screen)
        who.remember("person", new_key(name))
        who.remember("name", name)
        who.page.goto(self.url)
        expect(who.page.locator(".green-room, .table-page, .cover")).to_be_visible()
        return who

    def start(self, game, *names, **more):
        self.call("PATCH", body={"pace": "instant"})
        people = [self.id_of(name) for name in names] or None
        return self.call("POST", "/games", {"game": game, "people": people, **more})["tables"][0]

    def seat(self, table, name):
        return Seat(self.api, table, new_key(name))

    def play(self, table, until=lambda state: state["status"] == "over"):
        """Makes everybody's moves at a table without bots. Returns its state."""
        state = Seat(self.api, table, None).state()
        while not until(state):
            seat = self.seat(table, state["seats"][state["actors"][0]]["name"])
            state = seat.state()
            ok(seat.send({"id": str(state["seq"]), "seq": state["seq"], "actions": least_trouble(state)}))
            state = seat.state()
        return state


def chip(who, name):
    return who.button(name, who.page.get_by_role("region", name="Who is here"))


def sheet(who):
    return who.page.get_by_role("dialog").last
