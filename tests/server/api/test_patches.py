"""A client that applies patches, with a library of its own, always holds the whole state."""

import json
from dataclasses import dataclass
from random import Random

from hypothesis import given
from hypothesis import strategies as st
from jsonpatch import apply_patch
from pydantic_core import to_json

import greenroom
from greenroom.server.api.messages.live import Patch
from greenroom.server.api.states.json_patch import Differ
from greenroom.server.api.states.state_json import StateEncoders
from greenroom.server.tables.core import commands as c
from tests.server.clients import ok


@dataclass(frozen=True)
class Box:
    inside: object


VALUES = st.recursive(
    st.none() | st.integers(2, 4) | st.sampled_from(["a", "b"]),
    lambda inner: (
        st.lists(inner, max_size=9).map(tuple)
        | st.dictionaries(st.sampled_from([7, "", "a/b", "~1", '"', "é"]), inner)
        | st.builds(Box, inner)
    ),
    max_leaves=14,
)


def patched(old, new):
    ops = Differ({}).changes(b"/it", old, new)
    return apply_patch({"it": json.loads(to_json(old))}, list(map(json.loads, ops)))["it"], ops


@given(VALUES, VALUES, st.lists(VALUES, max_size=6), st.data())
def test_any_value_is_patched_into_any_other(old, new, around, data):
    at = data.draw(st.integers(0, len(around)))
    for one, other in [
        (old, new),
        ((*around[:at], old, *around[at:]), (*around[:at], new, *around[at:])),
        (tuple(around), (*around[:at], new, *around[at:])),
        ((*around[:at], old, *around[at:]), tuple(around)),
    ]:
        assert patched(one, other)[0] == json.loads(to_json(other))


def test_what_has_not_changed_is_not_sent():
    cards = tuple(f"card {number}" for number in range(20))
    _, ops = patched(Box({"pile": cards, "top": Box(1)}), Box({"pile": (*cards, "new"), "top": Box(2)}))
    assert list(map(json.loads, ops)) == [
        {"op": "add", "path": "/it/inside/pile/20", "value": "new"},
        {"op": "replace", "path": "/it/inside/top/inside", "value": 2},
    ]


def test_patches_follow_a_whole_game_with_its_detours(server, api, game):
    """Two viewers miss some states, as a slow reader does. A new encoder writes the whole ones."""
    table = api.table(
        game.name, ["human"] * 3, options={"quick": True} if game.name == "band-manager" else {}
    )
    table.filled()
    runtime, rng, bot = server.runtime(table.id), Random(1), greenroom.bot(game, seed=1)
    hashes, encoder = runtime.table.setup.token_hashes, server.services.encoders.of(runtime)
    moment, held = runtime.now(), {}
    runtime.now = lambda: moment

    def push_to(viewer, published):
        last, state = held.get(viewer, (None, None))
        since = last.seq if last else 0
        told = encoder.teller.tell(runtime, viewer, since, True, published)
        fresh = StateEncoders().of(runtime)
        whole = json.loads(fresh.whole(fresh.teller.tell(runtime, viewer, since, True)))
        if last:
            patch = json.loads(encoder.patch(last, told))
            assert (Patch(**patch).seq, apply_patch(state, patch["ops"], in_place=True)) == (told.seq, whole)
        held[viewer] = told, state or whole

    async def do(command):
        await runtime.execute(command)
        for viewer, chance_to_hear in ((hashes[0], 1), (hashes[1], 0.2), (None, 0.2)):
            if rng.random() < chance_to_hear or runtime.table.status == "over" or viewer not in held:
                push_to(viewer, True)

    async def play(moves):
        for _ in range(moves):
            if (match := runtime.table.match).over:
                return
            seat, seq = match.actors()[0], runtime.table.seq
            move = greenroom.to_json(bot.choose(match.view(seat)))
            await do(c.PlayMove(hashes[seat], f"move-{seq}", seq, move, seed=seq))
            if runtime.table.can_take_back(seat) and rng.random() < 0.1:
                await do(c.TakeBack(hashes[seat], f"back-{seq}", seq + 1))
            elif rng.random() < 0.05:
                await do(c.Say(hashes[seat], "Nice one"))

    server.wait_for(do(c.Say(hashes[0], "Ready?")))
    server.wait_for(do(c.Start(hashes[0], seed=1)))
    while not runtime.table.match.over:
        server.wait_for(play(20))
    assert {state["status"] for _, state in held.values()} == {"over"}


def test_a_socket_that_asks_gets_one_state_and_then_patches(table):
    host, *_ = people = table.filled()
    with host.live(patch=True, preview=True) as line:
        state = line.next("state", "patch")
        for step in (
            lambda: host.call("POST", "/start"),
            lambda: (mover := people[host.state()["actors"][0]]).send(mover.next_move()),
            lambda: host.call("POST", "/chat", {"text": "Hello"}),
            *(lambda person=person: person.call("PUT", "/abandon") for person in people),
        ):
            since, seq = state["seq"], ok(step())["seq"]
            patch = line.next("state", "patch")
            state = apply_patch(state, patch["ops"])
            assert (patch["type"], patch["seq"]) == ("patch", seq)
            assert unseated(state) == unseated(host.state(since=since, preview=True))
    assert (state["abandoned"], state["legal"]) == (True, [])


def unseated(state):
    """The calls of the test itself change who is connected."""
    return {**state, "seats": [{**seat, "connected": None} for seat in state["seats"]]}
