"""Damaged records."""

import json
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import greenroom
from greenroom.kernel.records.files import parse_record

TEXT = (Path(__file__).parents[1] / "records" / "band-manager-fans.json").read_text(encoding="utf-8")
GONE = object()


def damaged(path, value):
    record = place = json.loads(TEXT)
    for step in path[:-1]:
        place = place[step]
    if value is GONE:
        del place[path[-1]]
    else:
        place[path[-1]] = value
    return record


@pytest.mark.parametrize(
    ("path", "value", "why"),
    [
        (["format"], 2, "format 2, which needs a newer Greenroom"),
        (["format"], GONE, "not a Greenroom record"),
        (["format"], True, "format"),
        (["format"], "1", "This has the text '1'"),
        (["moves", 1, "actions"], [{"type": "Practise"}], r"no type 'Practise'. Did you mean 'practise'\?$"),
        (["rules"], 99, "needs rules version 99"),
        (["rules"], 0, "needs rules version 0"),
        (["edition", "format"], 2, "needs a newer Greenroom"),
        (["edition", "hand_limit"], GONE, "hand_limit: Field required"),
        (["game"], "chess", "no game 'chess'"),
        (["players"], 9, "not 9"),
        (["options", "turbo"], True, "no option 'turbo'"),
        (["chance"], [], "set-up: A chance outcome is missing"),
        (["chance", 0], "gear-4-1", "set-up: The outcome 'gear-4-1' could not have come up"),
        (["moves"], GONE, "moves: Field required"),
        (["comment"], "gg", "comment: there is no such field"),
        (["names"], ["Ana"], "names: it has 1 name for 3 players"),
        (["names"], "Ana, Ben, Cy", "names: Input should be a valid array"),
        (["names"], ["Ana", None, "Cy"], "names.1: Input should be a valid string"),
        (["names"], ["Ana", "Ben", " "], "names.2: a name is 1 to 40 characters"),
        (["names"], ["A" * 41, "Ben", "Cy"], "names.0: a name is 1 to 40 characters"),
        (["names"], ["Ana", "\x1b[2JBen", "Cy"], "names.1: .* without control characters"),
        (["moves", 1, "seat"], 7, "at move 2: There is no seat 7"),
        (["moves", 1, "actions"], [], "at move 2: A move needs"),
        (["moves", 1, "actions"], [{"type": "practise"}], "at move 2: You cannot do that now"),
        (["moves", 1, "chance"], ["fan-1-1"], "at move 2: The outcome 'fan-1-1' is recorded"),
    ],
)
def test_damage_is_named(path, value, why):
    with pytest.raises(greenroom.BadRecord, match=why):
        greenroom.replay(damaged(path, value))


@pytest.mark.parametrize("names", [["Ana", "A" * 40, "שרה 🎸"], None])
def test_names_change_nothing_in_the_match(names):
    assert greenroom.replay(damaged(["names"], names)).record() == greenroom.replay(json.loads(TEXT)).record()


def test_a_move_after_the_end_is_damage():
    record = json.loads(TEXT)
    record["moves"].append(record["moves"][-1])
    with pytest.raises(greenroom.BadRecord, match="game is over"):
        greenroom.replay(record)


def test_a_record_that_stops_early_is_an_unfinished_match():
    match = greenroom.replay(damaged(["moves", -1], GONE))
    assert not match.over
    assert match.legal(match.actors()[0])


def test_a_record_cannot_drive_the_terminal_through_its_error():
    with pytest.raises(greenroom.BadRecord) as error:
        greenroom.replay(damaged(["edition", "\x1b[2J"], 1))
    assert "\x1b" not in str(error.value)


def paths(value, path=()):
    steps = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for step in steps:
        yield (*path, step)
        if step != "titles":
            yield from paths(value[step], (*path, step))


WORDS = st.sampled_from(
    ["hype-1", "fan-2", "gear", "null", "fan-1-1", "passion-1-1", "lay", "set_out", "type"]
)
LEAVES = st.none() | st.booleans() | st.integers(-1, 6) | st.integers() | st.floats() | st.text() | WORDS
VALUES = st.recursive(LEAVES, lambda part: st.lists(part) | st.dictionaries(WORDS, part), max_leaves=4)


def test_any_damage_gives_bad_record_or_a_sound_match():
    outcomes = set()

    @settings(max_examples=400, derandomize=True, database=None, deadline=None)
    @given(st.sampled_from(list(paths(json.loads(TEXT)))), st.just(GONE) | LEAVES | VALUES)
    @example(("edition", "name"), "Renamed")
    def refused_or_sound(path, value):
        try:
            match = greenroom.replay(damaged(path, value))
        except greenroom.BadRecord:
            outcomes.add("refused")
            return
        outcomes.add("replayed")
        assert greenroom.replay(json.loads(json.dumps(match.record()))).view(0) == match.view(0)
        assert match.over or match.legal(match.actors()[0])

    refused_or_sound()
    assert outcomes == {"refused", "replayed"}


@pytest.mark.parametrize(
    "resaved",
    [
        lambda text: f"```json\n{text}\n```\n",
        lambda text: f"// Friday's game\n{text} // the end",
        lambda text: text.rstrip().removesuffix("}") + ",\n}",
        lambda text: json.dumps(json.loads(text, parse_int=float)),
    ],
    ids=["code fence", "comments", "last comma", "3.0 for 3"],
)
def test_a_file_that_was_pasted_or_saved_again_holds_the_same_record(resaved):
    assert json.dumps(parse_record(resaved(TEXT).encode(), "game.json")[0]) == json.dumps(json.loads(TEXT))


def test_text_that_looks_like_a_comment_or_a_last_comma_is_left_alone():
    raw = rb'{"text": "see http://a, ] \" // b, }", "seat": 1.5,}'
    assert parse_record(raw, "game.json")[0] == {"text": 'see http://a, ] " // b, }', "seat": 1.5}
