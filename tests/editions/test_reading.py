"""What an owner of the box would type, and what they are told when it cannot be played."""

import re
import tomllib

import pytest

import greenroom
from tests.editions import largest
from tests.editions.files import SMALL, STANDARD, as_toml, changed, load, play_out, with_grid

GRID, PIER, BANDS = SMALL["band-manager"], SMALL["bebop"], SMALL["rockening"]
NAMES = {"game", "suit", "grid", "faces", "map"}


def recased(value, case, key=None):
    if isinstance(value, dict):
        return {case(name): recased(item, case, name) for name, item in value.items()}
    if isinstance(value, list):
        return [recased(item, case, key) for item in value]
    return case(value) if key in NAMES else value


@pytest.mark.parametrize("name", greenroom.GAMES)
@pytest.mark.parametrize("case", [str.upper, str.title, str.lower, lambda text: text.replace("_", " ")])
def test_another_letter_case_gives_the_same_record(name, case):
    game = load(name, as_toml(recased(tomllib.loads(STANDARD[name]), case)))
    assert game.start(seed=1).record() == greenroom.load(name).start(seed=1).record()


@pytest.mark.parametrize(
    ("name", "old", "new", "why"),
    [
        ("band-manager", '["fan", "career", "fan",', '["null", "career", "null",', "level 1: .* a fan slot"),
        ("band-manager", '"career", "fan", "career"]', '"career", "fan"]', "needs 4 entries, and has 3"),
        ("band-manager", '"career", "null"]', '"career", "fan"]', "needs 4 entries, and has 5"),
        ("band-manager", '"fan", "null"', '"fan", "nul"', "no name 'nul'. Did you mean 'null'"),
        ("band-manager", "count = 10 }\ncareer", "count = 5 }\ncareer", "passion: count must be 6 to 200"),
        ("band-manager", '"gear", value = 2', '"gear", VALUE = 11', "career, gear 11: value must be 0 to 10"),
        ("band-manager", '"gear", value', '"riffs", value', "career, riffs 2: this is listed twice"),
        ("band-manager", '"chops", value', '"chops", vaule', "no key 'vaule'. Did you mean 'value'"),
        ("band-manager", "count = 20", "count = 2, nsfw = ['a', 'b', 'c']", "nsfw: .* must be 0 to 2"),
        ("bebop", '"brass"', '"bras"', "faces, entry 2: .* Did you mean 'brass'"),
        ("bebop", "dice = 6", "Dice = 4", "four_players: dice: 20 dice in all are too few"),
        ("bebop", "marker_space = 2", "marker_space = 5", "marker_space must be 1 to 4, not 5"),
        ("bebop", " .   .   2   2 ", " .   .   2   Q ", "The Long Pier: map: E4 is 'Q'"),
        ("bebop", "3  S3   3   4  S4  S4", "3  S3   3   4  S4  S3", "stage at C13 must have the same"),
        ("bebop", '[boards."The Long Pier"]', "[boards.romy]", "Did you mean 'roomy'"),
        ("bebop", '[boards."The Long Pier"]', "[board]", "Did you mean 'boards'"),
        ("rockening", "wins = 5", "wins = 6", "'The Minutes' has more wins"),
        ("rockening", '"Hot Desk"', '"Paper Jam"', "'Paper Jam' is listed twice"),
        ("rockening", '["drums"]', '"drums"', r"roles must be a list in \[brackets\]"),
        ("rockening", "cards = 8", "cards = 9", "no more than the 8 bands, not 9"),
        ("rockening", "cards = 8", "cards = 8, least = 115", "hardly ever .* about 42"),
    ],
)
def test_a_refusal_names_the_line_and_the_reason(name, old, new, why):
    text = changed(SMALL[name], old, new)
    line = text.count("\n", 0, SMALL[name].index(old)) + 1
    if "C13" in why:
        line -= 1  # a stage goes by its first space
    with pytest.raises(greenroom.BadEdition, match=f"^mine.toml, line {line}: .*{why}"):
        load(name, text)


@pytest.mark.parametrize(
    ("name", "text", "why"),
    [
        ("band-manager", with_grid(GRID, [["fan"] * 4] * 9), "levels must be 1 to 8, not 9"),
        (
            "band-manager",
            re.sub(r"(?m)10 },$", "0 },", GRID),
            "career: the number of cards must be 1 to 1000",
        ),
        ("band-manager", re.sub(r"value = ., count = 10", "value = 0, count = 10", GRID), "is worth 0"),
        ("bebop", changed(STANDARD["bebop"], " 2  S2  S2   2", " .  S2  S2   2"), "47 normal hexes for 48"),
        ("bebop", changed(PIER, "tokens = 3", "tokens = 4"), "3 players there are 9 stage spaces for 12"),
        ("bebop", PIER[: PIER.index("[boards")] + "[boards]", "an edition needs a board"),
        ("bebop", changed(PIER, '[boards."The Long Pier"]', "[boards]"), r"such as \[boards.roomy\]"),
        ("bebop", STANDARD["bebop"] + "[boards.third]\nmap = '2'", "boards: there can be 2 at most"),
    ],
    ids=range(8),
)
def test_components_that_do_not_fit_together(name, text, why):
    with pytest.raises(greenroom.BadEdition, match=why):
        load(name, text)


@pytest.mark.parametrize("name", greenroom.GAMES)
def test_a_short_file_plays_at_the_fewest_and_most_players(name):
    game = load(name, SMALL[name])
    for players in (game.players[0], game.players[-1]):
        assert play_out(game, players, seed=1).ending != "stalemate"


def test_a_board_may_have_its_own_name():
    boards = load("bebop", PIER).start().record()["edition"]["boards"]
    assert (boards["roomy"]["title"], boards["tight"]) == ("The Long Pier", None)
    two = load("bebop", changed(STANDARD["bebop"], "[boards.tight]", "[boards.Cellar]"))
    assert two.start(seed=1).record() == greenroom.load("bebop").start(seed=1).record()


@pytest.mark.parametrize(
    ("name", "option", "why"),
    [
        ("bebop", {"board": "tight"}, "no tight board. Choose roomy for its one board, The Long Pier"),
        ("band-manager", {"quick": True}, "no cards for the quick game"),
        ("band-manager", {"nsfw": True}, "no NSFW cards"),
        ("band-manager", {"entourage": True}, "no crew"),
    ],
)
def test_an_option_that_the_edition_cannot_serve(name, option, why):
    with pytest.raises(greenroom.GreenroomError, match=why):
        load(name, SMALL[name]).start(**option)


@pytest.mark.parametrize("name", greenroom.GAMES)
def test_the_largest_edition_loads_and_plays(name):
    game = load(name, getattr(largest, name.replace("-", "_"))())
    match, bot = game.start(game.players[-1], seed=1), greenroom.bot(game, "casual", seed=1)
    while match.turns < 3:
        seat = match.actors()[0]
        match.play(seat, *bot.choose(match.view(seat)))
    assert game._rules.preview(match.view(0))
