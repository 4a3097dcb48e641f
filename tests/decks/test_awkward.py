"""Lists in the shapes of real ones, in every format: nothing is invented, and nothing goes without a word."""

import csv
import io
import json

import pytest

from greenroom.decks import BadDeck, UnclearColumns, line_up_text, read_deck
from tests.decks.shapes import HEADER, MOSS, OWLS, ROWS, book, saved


def delimited(rows, separator):
    csv.writer(out := io.StringIO(), delimiter=separator).writerows(rows)
    return out.getvalue()


def objects(rows):
    """A null comes first, so that each object has the number of its row."""
    header, *body = rows
    return json.dumps([None, *({k: v or None for k, v in zip(header, row, strict=True)} for row in body)])


FORMATS = {
    "CSV": lambda rows: delimited(rows, ",").encode(),
    "TSV": lambda rows: delimited(rows, "\t").encode("utf-16"),
    "pasted": lambda rows: delimited(rows, "\t"),
    "xlsx": lambda rows: saved(book(Deck=[[cell or None for cell in row] for row in rows])),
    "JSON": objects,
}


@pytest.fixture(params=FORMATS)
def read(request):
    """Reads rows that are written with "/" between them."""
    return lambda text, **options: read_deck(
        FORMATS[request.param]([row.split(",") for row in text.split("/")]), **options
    )


def bands(imported):
    return {card.band: line_up_text(card) for card in imported.cards}


def notes(imported):
    """The warnings about rows, which in JSON are called cards."""
    return [text.replace("Card", "Row", 1) for text in imported.warnings if text.startswith(("Row", "Card"))]


def remedies(read, *arguments, **options):
    with pytest.raises(BadDeck) as caught:
        read(*arguments, **options)
    return caught.value.remedies


@pytest.mark.parametrize("blank", ["", " ", "-", "?"])
def test_a_blank_band_in_a_list_that_repeats_its_bands_is_nobodys_band(read, blank):
    text = f"Member,Group/Abe,Moths/Bea,Ferry/Cal,{blank}/Dee,Moths/Eli,Ferry/Fay,{blank}/Gus,Moths"
    imported = read(text)
    assert bands(imported) == {"Moths": "Abe; Dee; Gus", "Ferry": "Bea; Eli"}
    assert notes(imported) == ["Rows 4 and 7: left out, as no band is named."]
    assert imported.remedies == ("solo",)
    assert bands(read(text, solo=True)) == bands(imported) | {"Cal": "Cal", "Fay": "Fay"}


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("Band,Member/Moths,Abe/Moths,Dee/,Cal", 4),
        ("Band,Member/,Cal/Moths,Abe/Moths,Dee", 2),
        ("Band,Member/Moths,Abe/〃,Dee/,Cal", 4),
        ("Band,Members/Moths,Abe/Moths,Dee/,Cal", 4),
        ("Band,First name,Surname/Moths,Abe,/,Cal,Orr/MOTHS,Dee,", 3),
        ("Band,Member,Fights,Wins/Moths,Abe,4,1/,Cal,4,1/Moths,Dee,4,1", 3),
        ("Band,Member,Fights,Wins/Moths,Abe,4,1/,Cal,9,2/Moths,Dee,4,1", 3),
    ],
)
def test_a_soloist_never_joins_the_band_above(read, text, row):
    imported = read(text)
    assert bands(imported) == {"Moths": "Abe; Dee"}
    assert notes(imported) == [f"Row {row}: left out, as no band is named."]


def test_a_blank_means_as_above_where_each_band_is_named_once(read):
    assert bands(read("Band,Member/Moths,Abe/,Dee/Ferry,Bea")) == {"Moths": "Abe; Dee", "Ferry": "Bea"}


def test_a_list_of_people_that_happens_to_name_each_band_once_says_who_joined(read):
    imported = read(text := "Member,Group/Abe,Moths/Cal,/Bea,Ferry")
    assert notes(imported) == ["Row 3: no band is named, so the members join the band above."]
    assert bands(read(text, solo=True)) == {"Moths": "Abe", "Cal": "Cal", "Ferry": "Bea"}


def test_a_blank_under_merged_cells_is_a_soloist():
    workbook = book(Deck=[["Band", "Member"], ["Moths", "Abe"], [None, "Dee"], [None, "Cal"]])
    workbook["Deck"].merge_cells("A2:A3")
    assert bands(read_deck(saved(workbook))) == {"Moths": "Abe; Dee"}


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("Stage Name,Full Name,Group/Abe,Abe,Moths/Zig,,Moths", 3),
        ("Stage Name,Full Name,Group/Zig,,Moths/Abe,Abe,Moths", 2),
        ("Group,Stage Name,Full Name/Moths,Abe,Abe/,Zig,", 3),
        ("Group,Stage Name,Full Name/Moths,Zig,/,Abe,Abe", 2),
        ("Band,Member,Role/Moths,Abe,/Moths,,drums", 3),
        ("Band,Member,Drums/Moths,Abe,/Moths,,x", 3),
        ("Band,Member/Moths,Abe/Moths,?", 3),
        ("Band,First name,Surname/Moths,Abe,/Moths,,", 3),
        ("Band,Member 1,Role 1,Member 2,Role 2/Moths,Abe,,,drums", 2),
        ("Band,Members/Moths,Abe; (drums)", 2),
    ],
)
def test_a_member_without_a_name_is_left_out_by_row(read, text, row):
    imported = read(text)
    assert bands(imported) == {"Moths": "Abe"}
    assert any(note.startswith(f"Row {row}: ") and "left out" in note for note in notes(imported))


@pytest.mark.parametrize(
    "member", [None, "", {}, {"name": None}, {"role": "drums"}, {"member": {"name": ""}}]
)
def test_a_nested_member_without_a_name(member):
    imported = read_deck(json.dumps([{"band": "Moths", "members": [{"name": "Abe"}, member]}]))
    assert (bands(imported), notes(imported)) == (
        {"Moths": "Abe"},
        ["Row 1: a member with no name is left out."],
    )


def test_a_cell_of_one_member_is_not_split_without_a_word(read):
    imported = read("Band,Member/Moths,Abe\nTolliver/Ferry,Bea&nbsp;Quill &amp; Ren&#233;e")
    assert bands(imported) == {"Moths": "Abe; Tolliver", "Ferry": "Bea&nbsp;Quill &amp; Ren&#233;e"}
    assert notes(imported) == ["Row 2: a cell for one member was read as several."]


def test_a_band_as_a_heading_is_no_missing_member():
    assert notes(read_deck("Band,Member\nMoths,\n,Abe")) == []


def test_one_band_that_is_too_large_can_be_skipped(read):
    text = "group,person/Moths,Abe/" + "".join(f"Choir,Singer {n}/" for n in range(21)) + "Ferry,Bea"
    assert remedies(read, text) == ("skip_bad_rows",)
    imported = read(text, skip_bad_rows=True)
    assert bands(imported) == {"Moths": "Abe", "Ferry": "Bea"}
    assert notes(imported)[0].startswith('Row 3: "Choir" needs 1 to 20 members, not 21. All 21 of its')


@pytest.mark.parametrize(
    "bad",
    [
        "Elk,Di,x,0/,Ed,,",
        "Elk,Di,4,1/,Ed,x,",
        "Elk,Di,4,1/Elk,Ed,5,1",
        "Elk,Di,x,0/,Ed,4,1",
        "Elk,Di,1,2",
        "Elk,,1,0",
    ],
)
def test_a_bad_row_takes_its_whole_band_and_no_other(read, bad):
    imported = read(f"Band,Member,Fights,Wins/Moths,Abe,4,1/{bad}/Ferry,Bea,2,0", skip_bad_rows=True)
    assert bands(imported) == {"Moths": "Abe", "Ferry": "Bea"}
    assert '"Elk"' in notes(imported)[0]


@pytest.mark.parametrize(
    "data",
    [
        f'{HEADER}Elk,"Di,3,1\nMoss,Cy Orr (keys),5,0',
        f"{HEADER}Moss,Cy Orr (keys),5,0\n,Di,x,1",
        '[{"band": "Moss", "members": "Cy Orr (keys)", "fights": 5, "wins": 0}, 7]',
        '[{"band": "Moss", "members": "Cy Orr (keys)", "fights": 5, "wins": 0}, {"band": [1]}]',
        saved(book(Bad=[ROWS[0], ["Elk", "Di", "#REF!", 0]], Good=[ROWS[0], ROWS[2]])),
    ],
    ids=range(5),
)
def test_a_row_that_cannot_even_be_read_can_be_skipped(data):
    assert remedies(read_deck, data) == ("skip_bad_rows",)
    imported = read_deck(data, skip_bad_rows=True)
    assert imported.cards == (MOSS,)
    assert imported.warnings[0].endswith("It is left out.")


def test_skipping_is_not_offered_when_nothing_would_be_left():
    assert remedies(read_deck, HEADER + "Elk,Di,1,2") == ()
    assert remedies(read_deck, HEADER + "Elk,Di,1,2", skip_bad_rows=True) == ()


@pytest.mark.parametrize("name", ["Dee Harrow)", "(Dee Harrow", "Dee (Harrow", "Dee] Harrow", "Dee）"])
def test_a_stray_bracket_is_kept_as_typed(read, name):
    imported = read(f"group,person/Moths,Abe/Moths,{name}")
    assert bands(imported) == {"Moths": f"Abe; {name}"}
    assert notes(imported) == ["Row 3: a name has a bracket without its partner, and is kept as typed."]
    assert bands(read(f"Band,Members/Moths,{name}; Abe (keys)")) == {"Moths": f"{name}; Abe (keys)"}


@pytest.mark.parametrize("header", ["Artist", "Band", "Name", "Musician", "Surname"])
def test_artists_without_members_can_be_their_own(read, header):
    text = f"{header},Fights,Wins/Moths,42,9/Ferry,7,2"
    assert remedies(read, text) == ("solo",)
    cards = read(text, solo=True).cards
    assert [(c.band, line_up_text(c), c.fights, c.wins) for c in cards] == [
        ("Moths", "Moths", 42, 9),
        ("Ferry", "Ferry", 7, 2),
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Artist/Moths/Ann and Bo", {"Moths": "Moths", "Ann and Bo": "Ann and Bo"}),
        ("Artist,Instrument/Cal,Drummer", {"Cal": "Cal (drums)"}),
        ("Artist,Vocals,Bass/Cal,x,x", {"Cal": "Cal (vocals, bass)"}),
        ("Band,Members/Moths,Abe; Dee/Cal,", {"Moths": "Abe; Dee", "Cal": "Cal"}),
    ],
)
def test_ways_to_list_solo_artists(read, text, expected):
    assert "solo" in remedies(read, text)
    assert bands(read(text, solo=True)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Artist\nMoths\nSoup, Interrupted",
        '["Moths", "Soup, Interrupted"]',
        '{"Moths": {"fights": 1, "wins": 0}, "Soup, Interrupted": {"fights": 1, "wins": 0}}',
    ],
)
def test_bare_lists_of_artists(text):
    assert remedies(read_deck, text) == ("solo",)
    assert bands(read_deck(text, solo=True)) == {"Moths": "Moths", "Soup, Interrupted": "Soup, Interrupted"}


@pytest.mark.parametrize("others", ["Date of Birth,Height,Weight", "Joined,Shoe size,Siblings"])
def test_other_numbers_are_not_taken_for_fights(read, others):
    imported = read(f"Full Name,Group,{others}/Abe,Moths,1997-09-10,172,55/Bea,Ferry,1999-10-25,163,51")
    assert [(card.band, card.fights) for card in imported.cards] == [("Moths", 0), ("Ferry", 0)]
    assert imported.warnings[1].startswith("No card has any fights")
    assert imported.warnings[0].startswith("Left out column 3")


def test_only_a_whole_number_is_offered_as_the_other_half_of_a_record():
    with pytest.raises(UnclearColumns, match=r'Not recognised: column 5 \("Gigs"\)\.$'):
        read_deck("Band,Members,Joined,Wins,Gigs\nMoths,Abe,1997-09-10,1,4")


ANN = {"name": "Ann Lee", "instruments": [{"name": "vocals"}, {"name": "guitar"}]}
BO = {"name": "Bo Day", "instruments": [{"id": 4, "name": "Drummer"}]}


@pytest.mark.parametrize(
    "members",
    [
        [{"member": ANN}, {"member": BO}],
        [{"Person": ANN, "since": "1999"}, {"Person": BO}],
        {"member": [ANN, BO]},
        {"count": 2, "data": [ANN, BO]},
        {"edges": [{"school": {"name": "Elm"}, "node": ANN}, {"cursor": "b", "node": BO}]},
        {"m1": ANN, "m2": BO},
        {"Ann Lee": {"roles": ["vocals", "guitar"]}, "Bo Day": [{"name": "drums"}]},
        {"vocals": {"name": "Ann Lee"}, "guitar": [{"name": "Ann Lee"}], "drums": {"name": "Bo Day"}},
        [
            {"artist": {"id": 1, "name": "Ann Lee"}, "roles": {"role": ["vocals", "guitar"]}},
            {"name": {"first": "Bo", "last": "Day"}, "roles": [{"instrument": {"label": "drums"}}]},
        ],
        [
            {"name": "Ann", "surname": "Lee", "plays": {"vocals": True, "guitar": True, "bass": False}},
            {"id": 2, "attributes": BO},
        ],
    ],
    ids=range(10),
)
def test_members_are_found_however_they_are_wrapped(members):
    card = {"name": "Owls", "members": members, "fights": 12, "wins": 3}
    for wrapped in (card, {"band": card}, {"node": card}, {"id": 1, "attributes": card}):
        assert read_deck(json.dumps({"bands": [wrapped], "tags": [{"name": "x"}]})).cards == (OWLS,)
    assert read_deck(delimited([ROWS[0], ["Owls", json.dumps(members), 12, 3]], ",")).cards == (OWLS,)


@pytest.mark.parametrize("genres", [[{"name": "folk"}], {"name": "folk"}, {"data": [{"genre": "folk"}]}])
def test_wrapped_genres(genres):
    (card,) = read_deck(json.dumps([{"band": "Moss", "members": "Cy", "genres": genres}])).cards
    assert card.genres == ("folk",)


def test_members_that_are_wrapped_without_end_are_refused():
    with pytest.raises(BadDeck, match="nested too deeply"):
        read_deck("Band\tMembers\nMoss\t" + '{"member": ' * 400 + "1" + "}" * 400)
