import io
import zipfile
from datetime import date

import pytest

from greenroom.decks import MAX_BYTES, BadDeck, read_deck
from tests.decks.shapes import MOSS, OWLS, ROWS, book, saved


def edited(data, old, new):
    out = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as source,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return out.getvalue()


def test_a_table_may_start_anywhere_and_keeps_its_row_numbers():
    rows = [[], [None, "My deck"], [], *([None, *row] for row in ROWS)]
    assert read_deck(saved(book(Deck=rows))).cards == (OWLS, MOSS)
    with pytest.raises(BadDeck, match='Row 7: "Elk" has more wins'):
        read_deck(saved(book(Deck=[*rows, [None, "Elk", "Di", 1, 2]])))


def test_every_visible_sheet_of_cards_is_read():
    workbook = book(
        Notes=[["Read me"]], Old=ROWS[:2], New=ROWS, Blank=ROWS[:1], Hidden=[ROWS[0], ["X", "Y", 1, 0]]
    )
    workbook["Hidden"].sheet_state = "hidden"
    imported = read_deck(saved(workbook))
    assert imported.cards == (OWLS, MOSS)
    assert imported.source == 'xlsx, sheets "Old" and "New"'
    assert '"Notes" and "Blank"' in imported.warnings[-1]


def test_a_fault_names_its_sheet():
    with pytest.raises(BadDeck, match='Sheet "Two": Row 2: "Elk"'):
        read_deck(saved(book(One=ROWS, Two=[ROWS[0], ["Elk", "Di", 1, 2]])))


def test_a_merged_cell_counts_for_each_of_its_rows():
    rows = [
        ["Band", "Member", "Role", "Fights"],
        ["Elk", "Ann", "bass", 4],
        [None, "Bo"],
        ["Yak", "Cy", "keys"],
    ]
    workbook = book(Deck=[["Title"], *rows])
    for cells in ("A1:D1", "A3:A4", "C3:C4", "D3:D5"):
        workbook["Deck"].merge_cells(cells)
    elk, yak = read_deck(saved(workbook)).cards
    assert [(member.name, member.roles) for member in elk.members] == [("Ann", ("bass",)), ("Bo", ("bass",))]
    assert (elk.fights, yak.fights) == (4, 4)


def test_names_that_the_spreadsheet_typed():
    names = [1999, 3.14, True, date(2024, 3, 4)]
    imported = read_deck(saved(book(Deck=[ROWS[0], *([name, "Ann", 2.0, "1"] for name in names)])))
    assert [card.band for card in imported.cards] == ["1999", "3.14", "TRUE", "2024-03-04"]
    assert imported.warnings == (
        "Row 5: the spreadsheet keeps a cell as a date or time; check how it reads.",
    )


def test_a_formula_gives_its_saved_result_or_is_refused():
    data = saved(book(Deck=[ROWS[0], ["Moss", "Cy Orr (keys)", "=2+3", 0]]))
    assert read_deck(edited(data, b"<v />", b"<v>5</v>")).cards == (MOSS,)
    with pytest.raises(BadDeck, match='Row 2: "Moss" has a formula with no saved result'):
        read_deck(data)
    with pytest.raises(BadDeck, match="formula's error in column 4"):
        read_deck(saved(book(Deck=[ROWS[0], ["Moss", "Cy", 5, "#REF!"]])))


def test_a_small_file_that_unpacks_large_is_refused():
    data = edited(saved(book(Deck=ROWS)), b"<sheetData>", b"<sheetData>" + b" " * MAX_BYTES)
    assert len(data) < 100_000
    with pytest.raises(BadDeck, match="unpacks to more than 20 MB"):
        read_deck(data)


def test_a_stray_cell_in_the_far_corner_is_refused():
    workbook = book(Deck=ROWS)
    workbook["Deck"]["XFD1048576"] = "x"
    with pytest.raises(BadDeck, match="reaches to row 1,048,576"):
        read_deck(saved(workbook))


def test_an_open_document_says_how_to_save_it():
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.writestr("content.xml", "")
    with pytest.raises(BadDeck, match=r"\.ods.*Save it as xlsx"):
        read_deck(out.getvalue())
