import csv
import io
import json
import re
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from greenroom.decks import read_deck, write, write_csv, write_json
from greenroom.games.rockening.edition.cards import Band, Card, Member, fault_of
from tests.decks.shapes import MOSS, OWLS

AWKWARD = [
    *"=+-@'\"\\,;|/()[]{}:\t\n \xa0\u2028\ufeff#01eé夜",
    "e\u0301",
    "Drummer",
    " and ",
    "Total",
    "n/a",
    "---",
]
texts = st.lists(st.sampled_from(AWKWARD), max_size=5).map("".join) | st.text(
    st.characters(exclude_categories=["Cc", "Cs"]), max_size=8
)
names = texts.filter(str.strip)
tags = st.lists(texts, max_size=2).map(tuple)
members = st.lists(st.builds(Member, names, tags), min_size=1, max_size=3).map(tuple)
bands = st.builds(Band, names, members, st.integers(9, 100_000), st.integers(0, 9), tags, texts)
decks = st.lists(bands, max_size=3).map(lambda deck: deck + deck[:1])
thorough = settings(max_examples=200, derandomize=True, deadline=None, database=None)


def owned(band, card_id):
    return Card(band.band, band.members, band.fights, band.wins, band.genres, band.flavour, id=card_id)


@pytest.mark.parametrize("write", [write_csv, write_json])
@thorough
@given(decks, st.none() | texts)
@example([Band("Total", (Member("1"),), 1, 0), replace(MOSS, flavour='"Hi"\n\n=1;=2')], None)
@example([replace(MOSS, flavour="\nband;members;fights;wins;losses;draws;genres;copies;record;role\n")], None)
def test_an_export_imports_to_the_same_cards(write, deck, prefix):
    assert not any(map(fault_of, deck))
    ids = tuple(None if prefix is None else f"{prefix}{n}" for n in range(len(deck)))
    cards = deck if prefix is None else map(owned, deck, ids)
    imported = read_deck(write(cards).encode())
    assert (imported.cards, imported.ids, imported.warnings) == (tuple(deck), ids, ())


@thorough
@given(decks, texts)
def test_no_cell_runs_as_a_formula_whatever_the_separator(deck, card_id):
    text = write_csv(owned(band, card_id) for band in deck)
    for separator in ",;\t":
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))
        assert len(rows) > len(deck)
        for row in rows:
            assert not any(re.match(r"\s*[=+@-]", cell, re.ASCII) for cell in row)


def test_exports_are_plain_and_versioned():
    assert write_csv([owned(replace(OWLS, band="=Owls", flavour='"Hoot"'), "c1")]).splitlines() == [
        "\ufeffBand,Members,Fights,Wins,Genres,Flavour,Greenroom id,Greenroom format",
        '\'=Owls,"Ann Lee (vocals, guitar); Bo Day (drums)",12,3,,"""Hoot""",c1,1',
    ]
    assert json.loads(write_json([])) == {"format": "greenroom-deck", "version": 1, "cards": []}


def test_an_export_that_was_edited():
    text = write_csv([owned(MOSS, "c1"), owned(MOSS, "c2")])
    text += "Moss,Cy Orr (keys),5,0,,,c2,1\r\n"  # pasted twice
    text += "Elk,Cy Orr (Keyboardist),5,0,,,c2,1\r\n"  # copied and changed
    text += "Yak,Cy Orr (keys),5,0\r\n"  # typed
    text += "Total,,25,0,,,,4\r\n"
    imported = read_deck(text)
    assert imported.cards == (MOSS, MOSS, replace(MOSS, band="Elk"), replace(MOSS, band="Yak"))
    assert imported.ids == ("c1", "c2", None, None)


def test_an_earlier_export_keeps_names_that_a_typed_list_would_not_give():
    (card,) = read_deck("Band,Members,Greenroom format\nMoss,Cy&amp; (drums),1").cards
    assert card.members == (Member("Cy&amp"), Member("(drums)"))


def test_somebody_elses_id_column_is_not_ours():
    assert read_deck("id,band,members\n7,Moss,Cy").ids == (None,)


@pytest.mark.parametrize("kind", ["json", "csv"])
@pytest.mark.parametrize(("limit", "most"), [("MAX_UPLOAD", 700), ("MAX_ROWS", 4), ("MAX_BRACKETS", 90)])
def test_each_part_of_an_export_is_within_every_limit_of_an_import(monkeypatch, kind, limit, most):
    monkeypatch.setattr(write, limit, most)
    cards = tuple(Band(f"{'é[' * 10}{n}", (Member("Al", ("bass",)),), n, 0) for n in range(20))
    export = write.Export(cards, kind)
    files = [export.file(part) for part in export.parts]
    read = [read_deck(file).cards for file in files]
    sizes = {
        "MAX_UPLOAD": map(len, files),
        "MAX_ROWS": map(len, read),
        "MAX_BRACKETS": (file.count(b"[") + file.count(b"{") for file in files),
    }
    assert most * 0.8 < max(sizes[limit]) <= most
    assert sum(read, ()) == cards
