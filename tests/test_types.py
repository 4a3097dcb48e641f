"""A type checker accepts the docs' examples, and finds what a bot's writer gets wrong."""

import re
import subprocess
import sys
import textwrap
from typing import get_args

import pytest

import greenroom
from tests.test_docs import BLOCK, PAGES, ROOT, text_of

MISTAKES = """
import greenroom
from greenroom import band_manager, bebop, rockening

fight: rockening.Match = greenroom.load("rockening").start()
tour: band_manager.Game = greenroom.load("band-manager", rules=1)
festival = greenroom.load("bebop").start()
fight.view(0).hand[0].wins + len(fight.legal(0)[0].type) + len(fight.events(0)[0].type)
fight.view(0).hnad  # wrong
tour.imagine(tour.start().view(0)).copy().view(0).hnad  # wrong
tour.view({}).players[0].hnad_size  # wrong
tour.imagine(fight.view(0))  # wrong
greenroom.bot(tour).choose(fight.view(0))  # wrong
greenroom.chances(tour, fight.view(0))  # wrong
greenroom.bot(tour).choose(tour.view({}))[0].type == "claim"  # wrong
festival.legal(0)[0].hex  # wrong
[action.hex for action in festival.legal(0) if action.type == "claim"]
[event.hnad for event in festival.play(0) if isinstance(event, bebop.events.Claimed)]  # wrong


def for_any_game(game: greenroom.Game, match: greenroom.Match) -> str:
    match.legal(0)[0].hex  # wrong
    return match.legal(0)[0].type + match.events(0)[0].type + str(game.imagine(match.view(0)).view(0).hand)


for_any_game(tour, fight)
"""


def test_mypy_faults_each_mistake_and_nothing_in_the_docs(tmp_path):
    (tmp_path / "mistakes.py").write_text(MISTAKES)
    for page in PAGES:
        if blocks := BLOCK.findall(text_of(page)):
            source = "# mypy: allow-untyped-defs, allow-untyped-calls\n" + "".join(
                map(textwrap.dedent, blocks)
            )
            (tmp_path / f"doc_{page.stem.replace('-', '_')}.py").write_text(source, encoding="utf-8")
    files = sorted(tmp_path.glob("*.py"))
    # With the project's own settings, which are strict, so that the linter's cache serves.
    found = subprocess.run([sys.executable, "-m", "mypy", *files], cwd=ROOT, capture_output=True, text=True)
    errors = {(name, int(line)) for name, line in re.findall(r"(\w+)\.py:(\d+): error", found.stdout)}
    wrong = {("mistakes", n) for n, line in enumerate(MISTAKES.splitlines(), 1) if line.endswith("# wrong")}
    assert errors == wrong, found.stdout + found.stderr
    assert len(files) > 4


@pytest.mark.parametrize("name", greenroom.GAMES)
def test_each_type_of_action_and_event_has_a_public_class_of_its_name(name):
    public = getattr(greenroom, name.replace("-", "_"))
    match = greenroom.load(name).start(seed=1)
    assert isinstance(match.view(0), public.View)
    assert isinstance(match.legal(match.actors()[0])[0], public.Action)
    for union, module in ((public.Action, public.actions), (public.Event, public.events)):
        for kind in get_args(union):
            assert getattr(module, kind.__dataclass_fields__["type"].default.title().replace("_", "")) is kind
