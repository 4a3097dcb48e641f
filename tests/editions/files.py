"""Edition files to test with, and games played on them."""

import json
import re
from pathlib import Path

import greenroom
from greenroom.games import RULES
from greenroom.kernel.editions.files import parse_edition, standard_text
from greenroom.kernel.game import Game

SAMPLES = Path(__file__).with_name("samples")
STANDARD = {name: standard_text(kind) for name, kind in RULES.items()}
SMALL = {
    name: (SAMPLES / file).read_text(encoding="utf-8")
    for name, file in [
        ("band-manager", "two-levels.toml"),
        ("bebop", "one-board.toml"),
        ("rockening", "eight-bands.toml"),
    ]
}


def load(name, text):
    return Game(parse_edition({name: RULES[name]}, text.encode(), "mine.toml")[0])


def changed(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


def for_players(*counts):
    """The small Bebop edition, with only those set-ups."""
    gone = [name for count, name in enumerate(("two", "three", "four"), 2) if count not in counts]
    return re.sub(rf"(?m)^({'|'.join(gone)})_players = .*\n", "", SMALL["bebop"])


def with_grid(text, rows):
    return re.sub(r"(?s)grid = \[.*?\n\]", f"grid = {json.dumps(rows)}", text, count=1)


def as_toml(data):
    """A line for each key at the top."""
    return "\n".join(_pairs(data))


def _pairs(table):
    return [f"{json.dumps(key)} = {_value(value)}" for key, value in table.items()]


def _value(value):
    if isinstance(value, dict):
        return "{" + ", ".join(_pairs(value)) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_value, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def play_out(game, players, seed, **options):
    """A casual game to its end, which its record must then repeat."""
    match, bot = game.start(players, seed, **options), greenroom.bot(game, "casual", seed)
    while not match.over:
        seat = match.actors()[0]
        match.play(seat, *bot.choose(match.view(seat)))
    again = greenroom.replay(json.loads(json.dumps(match.record())))
    assert again.view(0) == match.view(0)
    assert match.winners
    return match
