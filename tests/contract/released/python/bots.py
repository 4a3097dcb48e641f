import random

import greenroom

game = greenroom.load("bebop")
rng = random.Random(1)


def lead_after(view, action, seed):
    world = game.imagine(view, seed=seed)
    world.play(view.seat, action)
    while not world.over:
        seat = world.actors()[0]
        world.play(seat, rng.choice(world.legal(seat)))
    return 2 * world.scores[view.seat] - sum(world.scores)


def choose(view):
    tried = rng.sample(view.legal, min(4, len(view.legal)))
    return [max(tried, key=lambda action: sum(lead_after(view, action, seed) for seed in range(2)))]


players = [choose, greenroom.bot(game, "casual", seed=1).choose]
match = game.start(players=2, seed=7)
while not match.over:
    seat = match.actors()[0]
    match.play(seat, *players[seat](match.view(seat)))
print(match.scores)

import json
import random
import secrets
from time import sleep
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def sit_in(invite_link, choose=lambda state: [random.choice(state["legal"])]):
    server, place = invite_link.split("/#/table/")
    table, invite = place.split("/")
    headers = {"Content-Type": "application/json"}

    def call(path, body=None):
        data = None if body is None else json.dumps(body).encode()
        with urlopen(Request(f"{server}/api/tables/{table}{path}", data, headers)) as answer:
            return json.load(answer)

    seated = call("/join", {"name": "Metronome", "invite": invite, "key": secrets.token_hex()})
    headers["Authorization"] = f"Bearer {seated['token']}"
    while (state := call(""))["status"] != "over":
        if state["seat"] not in state["actors"]:
            sleep(0.3)
            continue
        try:
            call("/moves", {"id": secrets.token_hex(), "seq": state["seq"], "actions": choose(state)})
        except HTTPError as refusal:
            if refusal.code not in (409, 422, 429):  # the table has moved on, or we are too fast
                raise
            sleep(1)
    return state["view"]["scores"]
