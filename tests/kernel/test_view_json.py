import json
from random import Random

import pytest

import greenroom
from greenroom.kernel.codec import fingerprint
from tests.versions import each_version


@each_version
def test_a_view_read_from_its_json_is_the_same_view(name, rules):
    game, rng = greenroom.load(name, rules=rules), Random(1)
    match, bot = game.start(3, 2), greenroom.bot(game, "casual", 1)
    while True:
        view = match.view(rng.choice([0, 1, 2, None]))
        again = game.view(json.loads(json.dumps(greenroom.to_json(view))))
        assert (again, fingerprint(again)) == (view, fingerprint(view))
        if match.over:
            break
        match.play(seat := match.actors()[0], *bot.choose(match.view(seat)))


def test_a_newer_servers_fields_are_left_out_and_anything_else_is_refused():
    game = greenroom.load("bebop")
    view = game.start(2, 1).view(0)
    data = greenroom.to_json(view)
    assert game.view(data | {"newer": 1, "options": data["options"] | {"newer": 2}}) == view
    for wrong, said in (
        (json.dumps(data), "must be a JSON object"),
        (data | {"turns": "3"}, "turns: Input should be a valid integer"),
        (data | {"legal": [{"type": "juggle"}]}, "no type 'juggle'"),
        (greenroom.to_json(greenroom.load("rockening").start().view(0)), "not a view of bebop"),
    ):
        with pytest.raises(greenroom.GreenroomError, match=said):
            game.view(wrong)
