import pytest

import greenroom
from greenroom import to_json

GAME = greenroom.load("band-manager")


def test_an_action_is_its_type_and_fields():
    data = {"type": "admit", "seat": 1, "revision": 4}
    assert to_json(GAME.action(data)) == data
    assert to_json({1: (GAME.action(data), None)}) == {"1": [data, None]}


def test_a_view_carries_its_legal_actions():
    match = GAME.start(seed=1, backstory=False)
    assert to_json(match.view(match.actors()[0]))["legal"] == [{"type": "practise"}, {"type": "go_on_tour"}]


def circular():
    data = {"type": "tell"}
    data["text"] = data
    return data


@pytest.mark.parametrize(
    ("data", "why"),
    [
        ({"type": "vote", "seat": "1"}, "seat: .*integer"),
        ({"type": "vote", "seat": 1.0}, "seat: .*integer"),
        ({"type": "vote", "seat": True}, "seat: .*integer"),
        ({"type": "vote", "seat": None}, "seat: .*integer"),
        ({"type": "vote"}, "seat: Field required"),
        ({"type": "vote", "seat": 1, "twice": True}, "twice: there is no such field"),
        ({"type": "vote", "seat": 1, "ends_move": False}, "ends_move: there is no such field"),
        ({"type": "tell", "text": 5}, "text: .*string"),
        ({"type": "tell", "text": b"hi"}, "not an action"),
        ({"type": "tell", "text": "\ud800"}, "not an action"),
        ({"type": "cheat"}, "'cheat'"),
        ({"seat": 1}, "'type'"),
        ({"type": "vote", "seat": float("nan")}, "not JSON data"),
        ({"type": "vote", "seat": {1}}, "not JSON data"),
        (circular(), "not JSON data"),
        ('{"type": "practise"}', "object"),
        (None, "object"),
    ],
)
def test_nothing_is_coerced_and_the_error_names_the_field(data, why):
    with pytest.raises(greenroom.IllegalMove, match=why):
        GAME.action(data)


def test_an_error_does_not_echo_control_characters_or_a_flood():
    with pytest.raises(greenroom.IllegalMove) as error:
        GAME.action({"type": "\x1b[2J" * 5000})
    assert "\x1b" not in str(error.value)
    assert len(str(error.value)) < 700
