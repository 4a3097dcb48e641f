import csv
import json
from pathlib import Path

import pytest

from tests.editions.files import SAMPLES

EDITION = SAMPLES / "one-board.toml"
SWEEP = f"lab bebop --edition {EDITION} --bots random --games 12 --seed 3 --workers 1 --out s.html"


def test_each_value_is_played_and_charted(run):
    code, out, _ = run(f"{SWEEP} --sweep seats.basic=1,2,3")
    assert code == 0
    table = [line.split() for line in out.splitlines()[2:6]]
    assert [row[0] for row in table] == ["seats.basic", "1", "2", "3"]
    turns = [int(row[-2]) for row in table[1:]]
    assert turns[0] < turns[1] < turns[2]
    assert "from seats.basic=1 to seats.basic=3" in out
    page = Path("s.html").read_text(encoding="utf-8")
    assert page.count(">seats.basic</text>") == page.count("<svg") > 5
    with Path("s.csv").open(encoding="utf-8") as file:
        assert [row["variant"] for row in csv.DictReader(file)] == ["1", "2", "3"] * 12


def test_a_value_gives_the_figures_of_a_run_of_its_own(run):
    swept = json.loads(run(f"{SWEEP} --sweep rating_track[2]=1,5,9 --json")[1])
    alone = json.loads(run(f"{SWEEP} --json")[1])
    assert swept["variants"][2] == "rating_track[2]=9"
    assert swept["topics"]["score"]["Mean"]["figures"][2] == alone["topics"]["score"]["Mean"]["figures"][0]


def test_an_option_can_be_swept(run):
    assert run(f"{SWEEP} --sweep memory_aids=on,off")[0] == 0


@pytest.mark.parametrize(
    ("sweep", "why"),
    [
        ("open_seats", "takes FIGURE=VALUE,VALUE"),
        ("open_seats=1", "2 to 12 different values"),
        ("open_seat=1,2", "Did you mean 'open_seats'?"),
        ("open_seats=1,two", "is a whole number, not 'two'"),
        ("open_seats=1,99", "with open_seats=99: open_seats must be 1 to 10"),
        ("seats=1,2", "as in seats.basic"),
        ("rating_track[5]=1,2", "entries 1 to 4"),
        ("name=1,2", "name is not a number"),
        ("open_seats=1,2 --compare-set board=tight", "not both"),
    ],
)
def test_a_bad_sweep_is_refused_before_anything_is_written(run, sweep, why):
    code, _, error = run(f"{SWEEP} --sweep {sweep}")
    assert (code != 0, why in error, list(Path().iterdir())) == (True, True, [])
