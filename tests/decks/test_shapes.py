"""The same two bands, as different people keep them."""

import json

import pytest

from greenroom.decks import band_key, read_deck, role_name
from greenroom.games.rockening.edition.cards import Band, Member
from tests.decks.shapes import HEADER, MOSS, OWLS, READABLE_SAMPLES, ROWS, SAMPLES

LINE_UP = "Ann Lee (vocals, guitar); Bo Day (drums)"
BODY = f'Owls,"{LINE_UP}",12,3\nMoss,Cy Orr (keys),5,0\n'
NESTED = [
    {"band": "Owls", "members": ["Ann Lee (vocals, guitar)", "Bo Day (drums)"], "fights": 12, "wins": 3},
    {"band": "Moss", "members": ["Cy Orr (keys)"], "fights": 5, "wins": 0},
]
SHAPES = {
    "old Mac line ends": (HEADER + BODY).replace("\n", "\r"),
    "titles and empty rows": "My bands\nBand list, wins and losses\n,,,\n" + HEADER + "\n" + BODY + ",,,\n",
    "declared separator": "sep=,\n" + HEADER + BODY,
    "code fence": f"```csv\n{HEADER}{BODY}```\n",
    "JSON edited by hand": "// mine\n[ // two so far\n"
    + "".join(f"{json.dumps(c)},\n" for c in NESTED)
    + "]",
    "JSON with a comment in it": "{ // mine\n" + json.dumps({"cards": NESTED})[1:],
    "JSON by columns": json.dumps({key: [card[key] for card in NESTED] for key in NESTED[0]}),
    "JSON by numbered columns": json.dumps(
        {k: {n: card[k] for n, card in enumerate(NESTED)} for k in NESTED[0]}
    ),
    "JSON header and rows": json.dumps({"columns": [*NESTED[0]], "data": [[*c.values()] for c in NESTED]}),
    "Arabic marks": HEADER + "Owls,Ann Lee (vocals، guitar)، Bo Day (drums),١٢,٣\nMoss,Cy Orr (keys)؛,٥,٠",
    "direction": HEADER + f'\u200fOwls\u200e,"{LINE_UP}",\u200e12,\u202a3\u202c\nMoss,Cy Orr (keys),5,0',
    "text kept from Excel": HEADER + f'="Owls","{LINE_UP}",="12",3\n"=""Moss""",Cy Orr (keys),5,0',
    "other ticks": "Band,Member,Vocals,Guitar,Drums,Keys,Fights,Wins\nOwls,Ann Lee,✅,●,❌,FALSCH,12,3\n"
    "Owls,Bo Day,☐,non,WAHR,-,12,3\nMoss,Cy Orr,,n,,Sí,5,0",
    "header again on each page": HEADER + BODY.replace("\nMoss", f"\n{HEADER}Moss"),
    "total and remark": HEADER + BODY + "Total,,17,3\n\nLast updated in May\n",
    "spaces round quotes": f'band , members , fights , wins\nOwls , "{LINE_UP}" , 12 , 3\n'
    "Moss,Cy Orr (keys),5,0",
    "markdown": f"| Band | Members | Fights | Wins |\n|:--|---|--:|---|\n| Owls | {LINE_UP} | 12 | 3 |\n"
    "| Moss | Cy Orr (keys) | 5 | 0 |",
    "aligned": f"Band   Members   Fights  Wins\nOwls   {LINE_UP}   12  3\nMoss   Cy Orr (keys)   5   0",
    "league table": f"#\tTeam\tPlayed\tW\tD\tL\tWin %\tLine-up\n1\tOwls\t12\t3\t1\t8\t25%\t{LINE_UP}\n"
    "2\tMoss\t5\t0\t0\t5\t0%\tCy Orr (keys)",
    "form answers": "Timestamp\tYour band's name\tBand members (and instruments)\t# of fights\tTotal wins\n"
    f"1/2/2024\tOwls\t{LINE_UP}\t12\t3\n1/3/2024\tMoss\tCy Orr (keys)\t5\t0",
    "record": f"Artist\tPersonnel\tRecord (W-L)\nOwls\t{LINE_UP}\t3-9\nMoss\tCy Orr (keys)\t0–5",
    "German": "Gruppe;Besetzung;Kämpfe;Siege\nOwls;Ann Lee (Gesang/Gitarre), Bo Day (Schlagzeug);12,0;3\n"
    "Moss;Cy Orr (Keyboard);5;0",
    "typed counts": HEADER + f'Owls,"{LINE_UP}",12 fights,3.00\nMoss,Cy Orr (keys),5E+00,０\n',
    "numbered members": "Band,Member 1,Role 1,Member 2,Role 2,Fights,Wins\n"
    "Owls,Ann Lee,Singer & Guitarist,Bo Day,Drummer,12,3\nMoss,Cy Orr,Keyboards,,,5,0",
    "numbered, with names": "Band,Member 1 Name,Member 1 Instrument,Member 2 Name,"
    "Member 2 Instrument,Fights,Wins\n"
    "Owls,Ann Lee,vocals/guitar,Bo Day,drums,12,3\nMoss,Cy Orr,keys,,,5,0",
    "parallel lists": "Band\tMembers\tInstruments\tFights\tWins\n"
    "Owls\tAnn Lee; Bo Day\tvocals, guitar; drums\t12\t3\nMoss\tCy Orr\tkeys\t5\t0",
    "first and last names, unsorted": "Surname,First name,Plays,Band,Fights,Wins\nLee,Ann,vocals,Owls,12,3\n"
    "Orr,Cy,keys,Moss,5,0\nDay,Bo,drums,Owls,12,3\nLee,Ann,guitar,Owls,12,3",
    "name and surname": "Band,Name,Surname,Role,Fights,Wins\nOwls,Ann,Lee,vocals/guitar,12,3\n,Bo,Day,drums\n"
    "Moss,Cy,Orr,keys,5,0",
    "band as a heading": "Band,Name,Role,Fights,Wins\nOwls,,,12,3\n,Ann Lee,vocals/guitar\n,Bo Day,drums\n\n"
    "Moss,,,5,0\n,Cy Orr,keys",
    "ticked roles": "Band,Member,Vocals,Guitar,Drums,Keys,Fights,Wins\nOwls,Ann Lee,x,x,,,12,3\n"
    "Owls,Bo Day,,,x,,12,3\nMoss,Cy Orr,,,,x,5,0",
    "players as columns": "Group,Singer,Guitarist 1,Drummer,Keyboard player,Won,Lost\n"
    "Owls,Ann Lee,Ann Lee,Bo Day,n/a,3,9\nMoss,-,-,-,Cy Orr,0,5",
    "header of two rows": "Band,Line-up,,,,Record,\n,Vocals,Guitar,Drums,Keys,Wins,Losses\n"
    "Owls,Ann Lee,Ann Lee,Bo Day,,3,9\nMoss,,,,Cy Orr,0,5",
    "a count of members": "Band,Members,Line-up,Fights,Wins\n"
    f'Owls,2,"{LINE_UP}",12,3\nMoss,1,Cy Orr (keys),5,0',
    "joint and other roles": "Band,Vocals/Guitar,Drums,Other,Fights,Wins\nOwls,Ann Lee,Bo Day,,12,3\n"
    "Moss,,,Cy Orr (keys),5,0",
    "ditto marks": "Band,Member,Role,Fights,Wins\nOwls,Ann Lee,vocals/guitar,12,3\n〃,Bo Day,drums,〃,〃\n"
    "Moss,Cy Orr,keys,5,0",
    "a column for each band": "\n".join("\t".join(map(str, line)) for line in zip(*ROWS, strict=True)),
    "data frame": ",band,members,fights,wins\n"
    "0,Owls,\"['Ann Lee (vocals, guitar)', 'Bo Day (drums)']\",12.0,3.0\n"
    "1,Moss,['Cy Orr (keys)'],5.0,0.0",
    "JSON, wrapped": json.dumps({"name": "Mine", "tags": ["x"], "deck": {"bands": NESTED}}),
    "JSON lines": "\n".join(map(json.dumps, NESTED)),
    "JSON under a comment": "// mine\n" + json.dumps(NESTED),
    "JSON rows": json.dumps(ROWS),
    "JSON by name": json.dumps(
        {
            "Owls": {
                "lineup": {"Ann Lee": ["vocals", "guitar"], "Bo Day": "drums"},
                "stats": {"w": 3, "l": 9},
            },
            "Moss": {"lineup": {"keys": "Cy Orr"}, "stats": {"w": 0, "l": 5}},
        }
    ),
    "JSON with keys that vary": json.dumps(
        [NESTED[0], {"name": "Moss", "lineup": "Cy Orr (keys)", "fightsEntered": 5, "Wins": 0}]
    ),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_gives_the_same_cards(shape):
    assert read_deck(SHAPES[shape]).cards == (OWLS, MOSS)


@pytest.mark.parametrize("name", READABLE_SAMPLES)
def test_the_samples(name):
    imported = read_deck((SAMPLES / name).read_bytes(), name)
    expected = json.loads((SAMPLES / "expected.json").read_bytes())["cards"]
    assert [
        (c.band, {m.name: list(m.roles) for m in c.members}, c.fights, c.wins) for c in imported.cards
    ] == [
        (c["band"], {m["name"]: m["roles"] for m in c["members"]}, c["fights"], c["wins"]) for c in expected
    ]
    assert imported.encoding == ("Windows-1252" if name == "european-excel.csv" else None)
    assert len(imported.warnings) == bool(imported.encoding)


@pytest.mark.parametrize(
    "cell",
    [
        "Ann Lee (Vocals / Guitar), Bo Day (Drummer)",
        "Ann Lee [vocals and guitar] & Bo Day [drums]",
        "Ann Lee (vocals; guitar), and Bo Day (drums).",
        "Ann Lee (vocals, guitar) Bo Day (drums)",
        "Ann Lee - vocals, guitar\nBo Day - drums",
        "- Ann Lee (vocals, guitar)\n- Bo Day (drums)",
        "Ann Lee: vocals, guitar, Bo Day: drums",
        "Vocals/guitar: Ann Lee; Drums: Bo Day",
        "Ann Lee on vocals and guitar, Bo Day on drums",
        "Ann Lee, vocals, guitar | Bo Day, drums",
    ],
)
def test_ways_to_write_a_line_up(cell):
    assert read_deck(f'{HEADER}Owls,"{cell}",12,3').cards == (OWLS,)


@pytest.mark.parametrize(
    ("cell", "names"),
    [
        ("Ann, Bo and Cy", ["Ann", "Bo", "Cy"]),
        ("Ann Lee, Jr. (bass), Bo (drums)", ["Ann Lee, Jr.", "Bo"]),
        ("Lee, Ann (bass); Day, Bo (drums)", ["Lee, Ann", "Day, Bo"]),
        ("Ann (Tiny) Lee (bass)", ["Ann (Tiny) Lee"]),
        ("Ann, Viola, Bo", ["Ann", "Viola", "Bo"]),
        ("Ann (bass), Viola (drums)", ["Ann", "Viola"]),
        ("太郎（ドラム）、花子（ギター）", ["太郎", "花子"]),
    ],
)
def test_names_stay_whole(cell, names):
    (card,) = read_deck(f'{HEADER}Owls,"{cell}",12,3').cards
    assert [member.name for member in card.members] == names


@pytest.mark.parametrize(
    "name",
    ["007", "1.10", "3/4", "=1+1", "-", "---", "N/A", "null", "TRUE", "'68", "Total", "Band", '"Al" Band'],
)
def test_a_band_name_is_text(name):
    assert read_deck(f"band\tmembers\tfights\twins\n{name}\tCy\t1\t0").cards[0].band == name


def test_a_band_name_in_two_columns():
    assert read_deck("Band name 1,Band name 2,Members\nThe,Owls,Cy").cards[0].band == "The Owls"


def test_a_repeated_row_counts_once_and_says_so():
    imported = read_deck(HEADER + BODY + "Moss,Cy Orr (keys),5,0\n")
    assert imported.cards == (OWLS, MOSS)
    assert imported.warnings[0].startswith("Row 4: repeated, and counted once")


def test_one_band_with_other_counts_is_another_card():
    imported = read_deck(HEADER + "Moss,Cy,5,0\nMoss,Cy,7,1")
    assert [card.fights for card in imported.cards] == [5, 7]
    assert "both are kept" in imported.warnings[0]


def test_a_column_of_copies_gives_copies():
    assert read_deck("band,members,fights,wins,qty\nMoss,Cy Orr (keys),5,0,2").cards == (MOSS, MOSS)


def test_a_list_without_fights_warns_about_deadline():
    imported = read_deck("Band,Members,Year\nMoss,Cy Orr (keys),1999")
    assert imported.cards == (Band("Moss", MOSS.members, 0, 0),)
    assert "Deadline needs 100 fights" in imported.warnings[1]
    assert imported.warnings[0] == 'Left out column 3 ("Year").'


def test_roles_have_one_name():
    assert {role_name(text) for text in ("Drummer", "drums", " DRUMS. ", "drum kit")} == {"drums"}
    assert role_name("Bass player") == "bass"
    assert role_name("Nose  Flute") == "nose flute"


def test_an_updated_card_keeps_its_key():
    assert band_key(Band("Zoé’s  OWLS", OWLS.members, 1, 0)) == band_key(Band("Zoe\u0301's Owls", (), 9, 9))
    assert band_key(OWLS) != band_key(MOSS)


def test_a_name_that_is_also_a_tick_or_has_a_suffix_in_brackets_stays_a_name():
    [card] = read_deck("Band,Vocals,Drums,Fights,Wins\nOwls,Si,Cy Orr (Jr.),2,1").cards
    assert card.members == (Member("Si", ("vocals",)), Member("Cy Orr (Jr.)", ("drums",)))
