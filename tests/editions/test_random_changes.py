"""Whatever is done to an edition, it is either refused clearly or plays to the end."""

import os
import re
import tomllib

import pytest
from hypothesis import HealthCheck, event, given, settings
from hypothesis import strategies as st

import greenroom
from greenroom.games import RULES
from greenroom.kernel.options import table_options
from tests.editions.files import SMALL, STANDARD, as_toml, load, play_out

ROUNDS = int(os.environ.get("EDITION_ROUNDS", "1"))
"""For a longer search, with new changes each time."""

NUMBERS = (-1, 0, 1, 2, 3, 5, 8, 10, 20, 21, 60, 100, 200, 1000, 2**70)
STRAYS = (7, 2.5, True, "", "fan", "NULL", "keys", "gear", "x" * 61, "\x1b[2J", [], [[]], {})
CELLS = (".", "2", "3", "4", "S2", "s3", "S4", "V2", "v4", "5", "", "2 2", "\n")


def change(data, rng):
    """One change, anywhere. Each level is chosen evenly, so that long lists do not take them all."""
    holder, key = data, rng.choice([key for key in data if key not in ("format", "game")])
    while isinstance(value := holder[key], dict | list) and value and rng.random() < 0.8:
        holder, key = value, rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    roll = rng.random()
    if roll < 0.06:
        holder[key] = rng.choice(STRAYS)
    elif roll < 0.14:
        del holder[key]
    elif roll < 0.22 and isinstance(key, str):
        holder[rng.choice([key.upper(), key.title(), key[:-1], key + "s"])] = holder.pop(key)
    elif type(value) is int:
        holder[key] = rng.choice([value - 1, value + 1, value * 2, value // 2, rng.choice(NUMBERS)])
    elif isinstance(value, list):
        cut = rng.randint(0, len(value))
        holder[key] = rng.choice([value[:cut], value[cut:], value + value[cut:], value[::-1]])
    elif isinstance(value, str) and "\n" in value:
        holder[key] = change_map(value, rng)
    elif isinstance(value, str):
        siblings = [other for other in holder if isinstance(other, str)] if isinstance(key, int) else []
        holder[key] = rng.choice([value.swapcase(), value[:-1], *siblings[:4]])


def change_map(text, rng):
    parts = re.split(r"(\S+)", text)
    one, other = (rng.randrange(1, len(parts), 2) for _ in range(2))
    if rng.random() < 0.5:
        parts[one], parts[other] = parts[other], parts[one]
    else:
        parts[one] = rng.choice(CELLS)
    return "".join(parts)


def some_options(name, rng):
    return {
        option.name: rng.choice([choice.value for choice in option.choices] or [False, True])
        for option in table_options(RULES[name].shapes.options)
        if option.choices or isinstance(option.default, bool)
    }


@pytest.mark.parametrize("name", greenroom.GAMES)
@pytest.mark.parametrize(("texts", "examples"), [(STANDARD, 40), (SMALL, 100)], ids=["standard", "small"])
def test_a_changed_edition_is_refused_or_plays_to_the_end(name, texts, examples):
    outcomes = set()

    @settings(
        max_examples=examples * ROUNDS,
        derandomize=ROUNDS == 1,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.randoms(use_true_random=True), st.integers(1, 3))
    def refused_or_plays(rng, changes):
        data = tomllib.loads(texts[name])
        for _ in range(changes):
            change(data, rng)
        outcome = outcome_of(name, as_toml(data), rng)
        event(outcome)
        outcomes.add(outcome)

    refused_or_plays()
    assert outcomes >= {"refused", "played"}


def outcome_of(name, text, rng):
    try:
        game = load(name, text)
    except greenroom.BadEdition as refusal:
        message = str(refusal)
    else:
        assert game._rules.summary()
        return play(game, rng)
    assert re.fullmatch(r"mine\.toml(, line \d+: .{10,300}|: [\w, ]+ missing)[.?]", message), message
    assert message.isprintable()
    return "refused"


def play(game, rng):
    players, options = rng.choice(game.players[:3]), some_options(game.name, rng)
    try:
        game.start(players, 0, **options)
    except greenroom.GreenroomError as refusal:
        if not str(refusal).startswith("This edition has no "):
            raise
        options = {"board": game._rules.edition.boards.names()[0]} if "board" in options else {}
    play_out(game, players, rng.randrange(1000), **options)
    return "played"
