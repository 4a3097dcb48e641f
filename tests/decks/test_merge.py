"""A file changes only what it gives."""

import json
from dataclasses import replace

import pytest

from greenroom.decks import line_up_text, merged, read_deck, write_csv, write_json
from tests.decks.shapes import OWLS

OLD = replace(OWLS, fights=42, wins=9, genres=("folk",), flavour="Hoot.")
NAMES = "Ann Lee; Bo Day"


def after(data, **options):
    imported = read_deck(data, **options)
    return merged(OLD, imported.cards[0], imported.given[0])


def our_json(**card):
    return json.dumps({"format": "greenroom-deck", "version": 1, "cards": [{"band": "Owls", **card}]})


@pytest.mark.parametrize(
    ("data", "changes"),
    [
        (f"Band,Members\nOwls,{NAMES}", {}),
        ("Band,Member\nOwls,Ann Lee\nOwls,Bo Day", {}),
        (f"Band,Members,Fights,Wins,Genre,Tagline\nOwls,{NAMES},,n/a,?,", {}),
        (f"Band,Members,Fights\nOwls,{NAMES},50", {"fights": 50}),
        (f"Band,Members,Fights,Wins\nOwls,{NAMES},0,0", {"fights": 0, "wins": 0}),
        (f"Band,Members,Wins,Losses\nOwls,{NAMES},10,", {"wins": 10}),
        (f"Band,Members,Wins,Losses\nOwls,{NAMES},,5", {}),
        (f"Band,Members,Fights,Losses\nOwls,{NAMES},50,30", {"fights": 50, "wins": 20}),
        (f"Band,Members,Record\nOwls,{NAMES},10-40", {"fights": 50, "wins": 10}),
        (f"Band,Members,Genre\nOwls,{NAMES},punk", {"genres": ("punk",)}),
        (f"Band,Members,Genre,Tagline\nOwls,{NAMES},-,–", {"genres": (), "flavour": ""}),
        (json.dumps([{"band": "Owls", "members": NAMES}, {"band": "A", "members": "B", "genre": "C"}]), {}),
        (our_json(members=[{"name": "Ann Lee"}, {"name": "Bo Day"}]), {}),
        (our_json(members=NAMES, genres=[]), {"genres": ()}),
        (f'Band,Members,Greenroom format\nOwls,"{line_up_text(OLD)}",1', {}),
    ],
)
def test_what_the_file_does_not_give_stays(data, changes):
    assert after(data) == replace(OLD, **changes)


@pytest.mark.parametrize("write", [write_csv, write_json])
def test_an_export_gives_everything(write):
    bare = replace(OWLS, members=tuple(replace(member, roles=()) for member in OWLS.members))
    assert after(write([bare])) == bare


@pytest.mark.parametrize(
    ("data", "line_up"),
    [
        ("Band,Members\nOwls,ANN LEE; Cy", "ANN LEE (vocals, guitar); Cy"),
        ("Band,Members\nOwls,Ann Lee (bass); Bo Day", "Ann Lee (bass); Bo Day (drums)"),
        ("Band,Vocals\nOwls,Ann Lee", "Ann Lee (vocals, guitar); Bo Day (drums)"),
        ("Band,Vocals\nOwls,Cy", "Ann Lee (guitar); Bo Day (drums); Cy (vocals)"),
        ("Band,Drums\nOwls,Cy", "Ann Lee (vocals, guitar); Cy (drums)"),
        ("Band,Member,Vocals,Bass\nOwls,Ann Lee,,x", "Ann Lee (guitar, bass)"),
    ],
)
def test_members_keep_the_roles_that_the_file_is_silent_on(data, line_up):
    assert line_up_text(after(data)) == line_up


def test_a_list_of_records_alone_leaves_the_line_up():
    assert after("Band,Fights,Wins\nOwls,50,10", solo=True) == replace(OLD, fights=50, wins=10)
