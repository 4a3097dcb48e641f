"""The casual bot over whole games. bench/casual.py measures the same on many more."""

from random import Random

import pytest

import greenroom
from greenroom.bots.arena import Series, summarise
from greenroom.games.band_manager.game import BandManager
from tests.games.band_manager.table import GAME


@pytest.mark.parametrize("players", GAME.players)
def test_casual_games_end_by_fans_with_tours_of_every_kind(players):
    matches = [Series(GAME, players, ["casual"], seed=1).match(number) for number in range(6)]
    tours = [event for match in matches for event in match.events(None) if event.type == "tour_set_out"]
    assert {match.ending for match in matches} == {"fans"}
    assert {len(tour.members) > 1 for tour in tours} == {True, False}
    assert {tour.level > 1 for tour in tours} == {True, False}


def test_casual_bots_use_every_crew_member():
    crew = [
        ["roadie", "booker", "promoter"],
        ["teacher", "merch_seller"],
        ["publicist", "understudy", "lawyer"],
    ]
    matches = [Series(GAME, 3, ["casual"], 1, {"crew": crew}).match(number) for number in range(4)]
    used = {e.effect.crew for match in matches for e in match.events(None) if e.type == "crew_helped"}
    assert used == {role for roles in crew for role in roles}


def test_it_beats_random_players():
    assert summarise(Series(GAME, 3, ["casual", "random", "random"], seed=1).results(3)).wins["casual"] == 1


@pytest.mark.parametrize("players", GAME.players)
@pytest.mark.parametrize("seed", range(3))
def test_talks_stay_short_when_bots_may_speak_unasked(players, seed):
    match, bot, rng = GAME.start(players, seed=seed), greenroom.bot(GAME, seed=seed), Random(seed)
    turn = said = 0
    while not match.over:
        view = match.view(None)
        waiting = view.active if view.phase == "assemble" and len(view.actors) > 1 else None
        seats = [seat for seat in rng.sample(range(players), players) if seat != waiting]
        seat, move = next((seat, move) for seat in seats if (move := bot.choose(match.view(seat))))
        match.play(seat, *move)
        said = said + (view.phase == "assemble") if match.turns == turn else 0
        turn = match.turns
        assert said <= 8 * players


def test_it_reads_another_edition(tmp_path):
    text = BandManager.standard_edition.read_text(encoding="utf-8")
    start, end = text.index("grid = ["), text.index("# What the quick game")
    path = tmp_path / "one-level.toml"
    path.write_text(
        f'{text[:start]}grid = [["null", "career", "fan", "fan"]]\n{text[end:]}', encoding="utf-8"
    )
    assert Series(greenroom.load(GAME.name, path), 3, ["casual"], seed=1).match(0).ending == "fans"
