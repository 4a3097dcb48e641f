"""Set-up, the standard boards, and editions that cannot be played."""

from collections import Counter

import pytest

import greenroom
from tests.games.bebop.obvious import COLOURS, FEATURES, SEATS, TRACK, Ground, linked
from tests.games.bebop.table import GAME, MAPS, STANDARD, edition, load, refused

each_count = pytest.mark.parametrize("players", [2, 3, 4])
each_board = pytest.mark.parametrize("board", ["roomy", "tight"])
SMALL = "2 2 2 2 2\n 2 S2 S2 S2 2\n 2 2 2 2 2"


@each_board
@pytest.mark.parametrize(
    ("players", "dice", "queue", "tokens", "place"), [(2, 9, 4, 5, 6), (3, 12, 5, 8, 2), (4, 15, 6, 10, 0)]
)
def test_the_set_up(board, players, dice, queue, tokens, place):
    match = GAME.start(players, seed=3, board=board)
    view = match.view(None)
    assert (len(view.queue), view.bag) == (queue, 5 * dice - queue - 3 * players)
    hands = [match.view(seat).players[seat].dice for seat in range(players)]
    assert [len(hand) for hand in hands] == [3] * players
    visible_state = [*view.queue, *(die for player in view.players for die in player.dice or ())]
    assert Counter(view.unseen) + Counter(die.colour for die in visible_state) == dict.fromkeys(COLOURS, dice)
    assert Counter(token for bill in view.stages.values() for token in bill) == dict.fromkeys(
        FEATURES, tokens
    )
    assert view.markers == dict.fromkeys(FEATURES, place)
    assert all(player.supply == SEATS and not any(player.tokens.values()) for player in view.players)
    assert (view.scores, view.placed, view.banners) == ((0,) * players, {}, dict.fromkeys(COLOURS, ()))


def test_the_standard_track_and_die():
    standard = GAME.start(seed=1).record()["edition"]
    assert (tuple(standard["rating_track"]), Counter(standard["faces"])) == (
        TRACK,
        dict.fromkeys(FEATURES, 2),
    )
    assert (GAME.players, GAME.start(seed=1).view(None).options.board) == (range(2, 5), "roomy")


@each_count
def test_chance_picks_the_first_player(players):
    assert {GAME.start(players, seed=seed).actors() for seed in range(30)} == {(s,) for s in range(players)}


@each_board
@each_count
def test_every_space_gets_a_token_at_random_and_no_stage_a_feature_twice(board, players):
    stages = Ground(MAPS[board], players).stages
    deals = [GAME.start(players, seed=seed, board=board).view(None).stages for seed in range(40)]
    for deal in deals:
        assert {stage: len(set(bill)) for stage, bill in deal.items()} == {s: len(stages[s]) for s in stages}
    for stage in stages:
        assert {token for deal in deals for token in deal[stage]} == set(FEATURES)


@each_board
@pytest.mark.parametrize(("players", "spaces", "normal"), [(2, 15, 32), (3, 24, 48), (4, 30, 64)])
def test_the_standard_boards(board, players, spaces, normal):
    ground = Ground(MAPS[board], players)
    assert len(ground.spaces) == spaces
    assert len(ground.normal) >= normal
    assert {len(stage) for stage in ground.stages.values()} == {1, 2, 3}
    whole = Ground(MAPS[board], 4).stages
    assert all(whole[stage] == hexes for stage, hexes in ground.stages.items())
    assert all(len(ground.beside(stage, ground.normal)) >= 3 for stage in ground.stages)
    stages_beside = Counter(name for stage in ground.stages for name in ground.beside(stage, ground.normal))
    assert sum(count > 1 for count in stages_beside.values()) >= 2 * players
    assert abs(len(ground.vip) - (players + 1)) <= 1
    assert {name for stage in ground.stages for name in ground.beside(stage, ground.vip)} == ground.vip
    hexes = ground.normal | ground.vip | ground.spaces
    assert linked(min(hexes), hexes) == hexes


@each_count
def test_the_roomy_board_has_more_room(players):
    assert len(Ground(MAPS["roomy"], players).normal) > len(Ground(MAPS["tight"], players).normal)


@each_board
@each_count
def test_only_hexes_in_play_can_be_claimed(board, players):
    ground, match = Ground(MAPS[board], players), GAME.start(players, seed=1, board=board)
    [seat] = match.actors()
    assert {claim.hex for claim in match.legal(seat)} == ground.normal | ground.vip
    for name in {"Z9"} | Ground(MAPS[board], 4).normal - ground.normal:
        with refused("not in play"):
            match.play(seat, GAME.action({"type": "claim", "tile": "basic", "hex": name}))


def test_a_hex_that_is_out_of_play_does_not_hold_up_a_stage():
    game = load(edition("3 2 2 2 3\n 3 S2 S2 S2 3\n 3 2 4 4 4", {"basic": 2}))
    match = game.start(2, seed=1)
    while not match.over:
        match.play(match.actors()[0], match.legal(match.actors()[0])[0])
    assert match.view(None).stages["B2"] == ()


def test_an_edition_needs_18_dice_a_player():
    assert "dice = 9," in STANDARD
    load(STANDARD.replace("dice = 9,", "dice = 8,"))
    with pytest.raises(greenroom.BadEdition, match="35 dice in all are too few, as each player may take 18"):
        load(STANDARD.replace("dice = 9,", "dice = 7,"))


@pytest.mark.parametrize(
    ("board", "why"),
    [
        (SMALL.replace("S2 2", "S2 S2"), "B2 has 4 spaces"),
        (SMALL.replace("S2 2", "S3 2"), "same player count on every space"),
        (SMALL.replace("2", "V2", 1), "11 normal hexes for 12 seats"),
        (SMALL + "\n S2 2", "4 stage spaces for 3 tokens"),
        (SMALL.replace("2", "x", 1), "A1 is 'x'"),
        ("2 S2 S2 S2 2\n .\n" + "2 " * 10, "needs 3 normal hexes beside it, and has 2"),
    ],
)
def test_a_map_that_cannot_be_played_is_refused(board, why):
    with pytest.raises(greenroom.BadEdition, match=why):
        load(edition(board, {"basic": 3}))
