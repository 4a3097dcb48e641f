"""Saved games must keep replaying. One that stops doing so calls for a new rules version, not a new file."""

import json
import tomllib
from pathlib import Path

import pytest

import greenroom
from greenroom.kernel.match import state_of
from tests.conformance.probes import probe_of

HERE = Path(__file__).parent
RESULTS = tomllib.loads((HERE / "results.toml").read_text(encoding="utf-8"))


def read(name):
    return json.loads((HERE / f"{name}.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", sorted({*RESULTS, *(path.stem for path in HERE.glob("*.json"))}))
def test_a_saved_game_replays_to_its_result(name):
    record = read(name)
    match = greenroom.replay(record)
    result = {key: getattr(match, key) for key in ("ending", "winners", "scores", "turns")}
    assert greenroom.to_json(result) == RESULTS[name]
    assert match.record()["moves"] == record["moves"]


@pytest.mark.parametrize("game", greenroom.GAMES)
def test_every_ending_has_a_saved_game(game):
    endings = {result["ending"] for name, result in RESULTS.items() if read(name)["game"] == game}
    assert endings == set(probe_of(game).ENDINGS)


@pytest.mark.parametrize(
    ("name", "placings"),
    [
        ("band-manager-fans", [(1, 33), (2, 16), (3, 13)]),
        ("bebop-tie-break", [(3, 25), (1, 70), (2, 70)]),
        # Seats 0 and 3 had two votes each and went to a runoff. Seat 1 had the other vote.
        ("rockening-runoff", [(2, 2), (3, 1), (4, 0), (1, 3), (4, 0)]),
        ("rockening-shared", [(1, 1)] * 3),
    ],
)
def test_places_follow_the_rulebooks_tie_breaks(name, placings):
    match = greenroom.replay(read(name))
    assert match._rules.placings(state_of(match)) == placings
