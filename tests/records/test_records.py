"""Saved games must keep replaying. One that stops doing so calls for a new rules version, not a new file."""

import json
import tomllib
from pathlib import Path

import pytest

import greenroom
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
