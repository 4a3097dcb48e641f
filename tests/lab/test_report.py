import base64
import csv
import io
import json
import re
import subprocess
import sys
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path

import pytest

import greenroom
from greenroom.bots.arena import Series
from greenroom.kernel.editions.files import standard_text
from tests.lab.runs import GAMES, JOB, files_of

BEBOP = greenroom.load("bebop")


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.words = [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.words += data

    def records(self):
        links = [link for _, link in self.tags if "download" in link]
        titles = [link["aria-label"].removeprefix("Save the record: ") for link in links]
        return dict(
            zip(titles, (json.loads(base64.b64decode(a["href"].split(",")[1])) for a in links), strict=True)
        )


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_the_report_needs_nothing_but_itself(undisturbed):
    page = Page(undisturbed[0])
    tags = Counter(tag for tag, _ in page.tags)
    assert (tags["script"], tags["svg"]) == (0, tags["article"])
    ids = [attributes["id"] for _, attributes in page.tags if "id" in attributes]
    assert len(set(ids)) == len(ids)
    links = [v for _, attributes in page.tags for k, v in attributes.items() if k.endswith(("href", "src"))]
    assert {link[1:] for link in links if not link.startswith("data:")} <= set(ids)
    assert not re.search(r"https?:|@import|url\((?!#)", undisturbed[0])


def test_the_rows_are_the_games_that_simulate_plays(undisturbed):
    rows, series = rows_of(undisturbed[1]), Series(BEBOP, 2, ["random"], 3)
    assert [int(row["game"]) for row in rows] == list(range(GAMES))
    for row in rows[::7]:
        match = series.match(int(row["game"]))
        assert (int(row["score_0"]), int(row["score_1"]), int(row["turns"])) == (*match.scores, match.turns)
        assert row["place.1st"] == row[f"win_{match.view(None).first}"]
        points = sum(float(row[f"points.{source}"]) for source in ("families", "stages", "banners"))
        assert 2 * points == sum(match.scores)
    first = sum(float(row["place.1st"]) for row in rows) / GAMES
    assert f"he 1st player wins {first:.1%}" in Page(undisturbed[0]).words


def test_the_odd_games_are_in_the_report_as_records(undisturbed):
    records, rows = Page(undisturbed[0]).records(), rows_of(undisturbed[1])
    assert greenroom.replay(records["The longest game"]).turns == max(int(row["turns"]) for row in rows)
    assert greenroom.replay(records["The shortest game"]).turns == min(int(row["turns"]) for row in rows)
    one, other = greenroom.replay(records["The widest win"]).scores
    assert abs(one - other) == max(int(row["margin"]) for row in rows)


def test_two_workers_write_the_same_files_as_one(run, undisturbed):
    status, out, err = run(f"{JOB} --workers 2")
    assert (status, files_of()) == (0, undisturbed)
    assert f"{GAMES}/{GAMES}" in err
    assert "report.csv" in out
    assert sorted(path.name for path in Path().iterdir()) == ["report.csv", "report.html"]


def test_a_comparison_names_what_changed_and_nothing_else(run):
    """Random players take no notice of ratings, so each pair of games differs in its stage points alone."""
    name = "<b>$x^$ =1+1 & co"
    text = standard_text(type(BEBOP._rules)).replace('"Standard"', f'"{name}"')
    Path("rich.toml").write_text(re.sub(r"rating_track = .*", f"rating_track = {[40] * 10}", text))
    result = json.loads(run(f"{JOB} --games 40 --workers 1 --compare rich.toml --json")[1])
    assert result["variants"] == ["Standard", name]
    points = result["topics"]["points"]
    assert points["Stages"]["change"]["beyond_chance"]
    assert points["Families"]["change"] == {"size": 0, "margin": 0, "beyond_chance": False}
    simulated = json.loads(run("simulate bebop --bots random --games 40 --seed 3 --workers 1 --json")[1])
    assert simulated.items() <= result.items()

    page, rows = Page(files_of()[0]), rows_of(files_of()[1])
    before, after = (figure["value"] for figure in points["Stages"]["figures"])
    assert f"Stages pay {after:.1f}, up from {before:.1f}." in page.words
    assert name in page.words
    assert "rating_track" in page.words
    assert [row["variant"] for row in rows] == ["base", "compared"] * 40
    assert name not in files_of()[1]


def test_a_rare_ending_is_saved_and_options_can_be_compared(run):
    line = "lab rockening --bots random --games 24 --seed 1 --compare-set playoff_limit=0 --workers 1"
    assert "playoff_limit=10 against playoff_limit=0" in run(f"{line} --out report.html")[1]
    match = greenroom.replay(Page(files_of()[0]).records()["Ended by shared"])
    assert (match.ending, match.view(None).options.playoff_limit) == ("shared", 0)


def test_one_game_makes_a_report_that_claims_nothing(run):
    status, out, _ = run("lab band-manager --games 1 --seed 1 --out report.html")
    assert (status, "LOPSIDED" in out, "So few games" in out) == (0, False, True)
    assert "--set entourage=true" in Page(files_of()[0]).words


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("", "--out"),
        ("--out report.csv", "ends in .html"),
        ("--out nowhere/report.html", "no folder nowhere"),
        ("--out report.html --players 9", "2 to 4 players"),
        ("--out report.html --compare nowhere.toml", "Cannot read nowhere.toml"),
        ("--out report.html --compare-set bord=tight", "Did you mean 'board'"),
        ("--out report.html --workers 2 --scheduler 127.0.0.1:1", "not both"),
        ("--out report.html --scheduler ''", "takes an address"),
    ],
)
def test_a_mistake_gets_one_line_and_leaves_no_file(run, flags, cause):
    status, out, err = run(f"lab bebop {flags}")
    assert (status != 0, out, err.count("\n")) == (True, "", 1)
    assert cause in err
    assert not list(Path().iterdir())


def test_without_the_extra_the_command_says_what_to_install(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    status, _, err = run(JOB)
    assert status == 1
    assert "pip install 'greenroom[lab]'" in err


def test_the_other_commands_do_not_load_the_lab():
    script = "import sys, greenroom.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert {"greenroom.lab", "matplotlib", "numpy", "jinja2", "dask"}.isdisjoint(loaded.stdout.split())
