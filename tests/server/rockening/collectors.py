"""People with collections, as clients of a real server."""

from tests.server.clients import Person, bearer, ok

BAND = {
    "band": "The Lint Traps",
    "members": [{"name": "Ida Fluff", "roles": ["vocals", "drums"]}],
    "fights": 9,
    "wins": 2,
    "genres": ["garage"],
    "flavour": "Warm and dry.",
}


class Collector:
    def __init__(self, api, name, key=None):
        self.api = api
        self.name = name
        self.key = key or f"key-of-{name}"

    def call(self, method, path, body=None, content=None, **params):
        return self.api.http.request(
            method,
            f"/api/rockening{path}",
            json=body,
            content=content,
            params=params,
            headers=bearer(self.key),
        )

    def get(self, path, **params):
        return ok(self.call("GET", path, **params))

    def profile(self):
        return self.get("/profile")

    def cards(self, **params):
        return self.get("/cards", **{"limit": 500, **params})["cards"]

    def ids(self, **params):
        return {owned["card"]["id"] for owned in self.cards(**params)}

    def names(self, **params):
        return [owned["card"]["band"] for owned in self.cards(**params)]

    def make(self, **changes):
        return ok(self.call("POST", "/cards", BAND | changes))["card"]["id"]

    def load(self, text, **params):
        return ok(self.call("POST", "/import", content=text, **params))

    def bring(self, ids):
        return ok(self.call("PUT", "/deck", {"cards": list(ids)}))

    def sit(self, table):
        body = {
            "name": self.name,
            "invite": table.invitation["invite"],
            "key": self.name,
            "profile": self.key,
        }
        return Person(self.api, table.id, ok(table.spectator.call("POST", "/join", body))["token"])


def sheet(fights, prefix="Band"):
    """A CSV file with a band for each number of fights."""
    rows = [f"{prefix} {n},Player {n} (bass),{count},0" for n, count in enumerate(fights)]
    return "\n".join(["Band,Members,Fights,Wins", *rows])


def lobby(collectors, bots=(), **options):
    """The table, and the people in its first seats."""
    table = collectors[0].api.table("rockening", ["human"] * len(collectors) + [*bots], options=options)
    return table, [collector.sit(table) for collector in collectors]


def started(collectors, bots=(), **options):
    """The bots are paused."""
    _, people = lobby(collectors, bots, **options)
    if bots:
        ok(people[0].call("PATCH", body={"paused": True, "pace": "instant"}))
    ok(people[0].call("POST", "/start"))
    return people


def terms(person):
    return ok(person.call("GET", "/rockening"))


def hand(person):
    return [card["id"] for card in person.state()["view"]["hand"]]


def turn_of(people, seat):
    """Everybody before that seat just ends their turn."""
    while (active := people[0].state()["actors"][0]) != seat:
        spare = [{"type": "discard", "card": card} for card in hand(people[active])[5:]]
        people[active].play(*spare, {"type": "end_turn"})


def offer(person):
    person.play({"type": "offer", "card": (card := hand(person)[0])})
    return card


def bidding(person, cards=(), blind=0, promise=""):
    actions = [{"type": "add_card", "card": card} for card in cards] + [{"type": "add_blind"}] * blind
    return person.next_move(*actions, {"type": "promise", "text": promise}, {"type": "make_bid"})


def taking(person):
    """The move that takes the first bid."""
    return person.next_move(
        next(action for action in person.state()["legal"] if action["type"] == "take_bid")
    )


def auction(people, blind=0, promise=""):
    """Seat 0 offers a card and seat 1 bids one. Returns the two."""
    turn_of(people, 0)
    sold, paid = offer(people[0]), hand(people[1])[0]
    ok(people[1].send(bidding(people[1], [paid], blind, promise)))
    return sold, paid


def trade(people, **bid):
    cards = auction(people, **bid)
    ok(people[0].send(taking(people[0])))
    return cards


def abandon(people):
    for person in people:
        ok(person.call("PUT", "/abandon"))
