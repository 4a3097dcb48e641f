"""Lessons over HTTP. The chapters themselves are checked in tests/lessons."""

import sqlite3
from contextlib import closing

from tests.server.clients import ok, refused

SOLO = "/api/games/band-manager/lessons/solo-tour"


def play(api, path, moves):
    return api.http.post(path, json={"moves": moves})


def to_the_end(api, path):
    moves = []
    while suggested := (lesson := ok(play(api, path, moves)))["beats"][-1]["suggested"]:
        moves.append(suggested)
    return lesson, moves


def everything_in(database):
    with closing(sqlite3.connect(database)) as connection:
        return list(connection.iterdump())


def test_every_chapter_plays_to_its_end_and_stores_nothing(api, database, game):
    before = everything_in(database)
    chapters = ok(api.http.get(f"/api/games/{game.name}/lessons"))
    assert len(chapters) > 3
    for chapter in chapters:
        lesson, moves = to_the_end(api, f"/api/games/{game.name}/lessons/{chapter['name']}")
        assert moves
        assert lesson["beats"][-1]["text"]
    assert everything_in(database) == before


def test_the_beats_run_from_the_last_move_to_the_next(api):
    start = ok(play(api, SOLO, []))
    assert [beat["suggested"] for beat in start["beats"]] == [[], [{"type": "practise"}]]
    # The three turns that set the scene are not news.
    assert start["moved_at"] == start["beats"][0]["seq"] == 3

    after = ok(play(api, SOLO, [[{"type": "practise"}]]))
    assert after["moved_at"] == 4
    # My own move, then each rival's, then a sentence and a task.
    assert [(beat["seq"], bool(beat["text"])) for beat in after["beats"]] == [
        (4, False),
        (5, False),
        (6, False),
        (6, True),
        (6, True),
    ]


def test_a_rivals_secrets_stay_secret(api):
    practised = [event for event in ok(play(api, SOLO, []))["events"] if event["type"] == "practised"]
    assert [len(event["cards"]) for event in practised] == [1, 0, 0]


def test_a_wrong_move_gets_the_lessons_reason_and_an_illegal_one_the_rules(api):
    assert "Practise first" in refused(play(api, SOLO, [[{"type": "go_on_tour"}]]), 422, "illegal_move")
    assert "A turn starts with" in refused(play(api, SOLO, [[{"type": "give_up"}]]), 422, "illegal_move")
    assert "not an action" in refused(play(api, SOLO, [[{"type": "dance"}]]), 422, "illegal_move")
    assert "at least one" in refused(play(api, SOLO, [[]]), 422, "illegal_move")


def test_the_learners_own_words_are_kept(api):
    _, moves = to_the_end(api, SOLO)
    moves[-1][-1]["text"] = "<b>Mine</b>"
    events = ok(play(api, SOLO, moves))["events"]
    assert [event["band"] for event in events if event["type"] == "tour_set_out"] == ["<b>Mine</b>"]


def test_moves_past_the_end_or_the_limit_are_refused(api):
    _, moves = to_the_end(api, SOLO)
    assert "no more moves" in refused(play(api, SOLO, [*moves, moves[0]]), 422, "illegal_move")
    assert "200" in refused(play(api, SOLO, [moves[0]] * 201), 422, "bad_request")


def test_an_unknown_game_or_chapter_is_named(api):
    assert "'bebop'" in refused(api.http.get("/api/games/bebo/lessons"), 404, "not_found")
    assert "'solo-tour'" in refused(play(api, SOLO[:-1], []), 404, "not_found")


def test_a_script_is_only_chosen_by_name_and_never_at_a_table(api):
    refused(api.http.post(SOLO, json={"moves": [], "draws": ["fan-4-1"]}), 422, "bad_request")
    table = {"game": "band-manager", "seats": ["human", "casual", "casual"]}
    for extra in ({"lesson": "solo-tour"}, {"options": {"lesson": "solo-tour"}}):
        refused(api.http.post("/api/tables", json=table | extra), 422, "bad_request")
