"""A small deck, and ways to write it."""

import io
from pathlib import Path

from openpyxl import Workbook

from greenroom.games.rockening.edition.cards import Band, Member

SAMPLES = Path(__file__).parent / "samples"
READABLE_SAMPLES = (
    "clean.csv",
    "european-excel.csv",
    "nested.json",
    "roles-as-columns.csv",
    "row-per-member.tsv",
)
HEADER = "band,members,fights,wins\n"
OWLS = Band("Owls", (Member("Ann Lee", ("vocals", "guitar")), Member("Bo Day", ("drums",))), 12, 3)
MOSS = Band("Moss", (Member("Cy Orr", ("keys",)),), 5, 0)
ROWS = [
    ["Band", "Members", "Fights", "Wins"],
    ["Owls", "Ann Lee (vocals, guitar); Bo Day (drums)", 12, 3],
    ["Moss", "Cy Orr (keys)", 5, 0],
]


def book(**sheets):
    workbook = Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return workbook


def saved(workbook):
    out = io.BytesIO()
    workbook.save(out)
    return out.getvalue()
