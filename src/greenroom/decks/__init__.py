"""People's spreadsheets to Rockening cards, and back. See docs/reference/deck-format.md.

`read_deck` reads a file's bytes, or pasted cells as text, and stores nothing. It raises `BadDeck`, whose
`faults` each name a row, a band and a cause. Its subclass `UnclearColumns` has the `columns` that a person
must match to `FIELDS`. Pass their answer back as `columns={index: field}`. A column that the answer omits
keeps our reading, so pass "ignore" to drop one. A refusal or a result may have `remedies`: options of
`read_deck` to offer the person.

`write_json(cards)` and `write_csv(cards)` return text, to be saved as UTF-8, that imports again to exactly
the same cards. `Imported.ids[n]` is then the id of `Imported.cards[n]`. It comes from the file, so it proves
no ownership. `Export` also cuts cards that are too many for one import into parts.

To update instead of doubling, match on the id, and failing that on `band_key(band)`, and keep
`merged(old, new, given)`. `role_name(text)` is the one name of a role.
"""

from greenroom.decks.merge import merged
from greenroom.decks.model import (
    FIELDS,
    MAX_BYTES,
    MAX_ROWS,
    MAX_UPLOAD,
    BadDeck,
    Column,
    Given,
    Imported,
    Remedy,
    UnclearColumns,
)
from greenroom.decks.parsing.role_names import role_name
from greenroom.decks.read import read_deck
from greenroom.decks.strings import band_key, name_key
from greenroom.decks.write import Export, Format, line_up_text, write_csv, write_json

__all__ = [
    "FIELDS",
    "MAX_BYTES",
    "MAX_ROWS",
    "MAX_UPLOAD",
    "BadDeck",
    "Column",
    "Export",
    "Format",
    "Given",
    "Imported",
    "Remedy",
    "UnclearColumns",
    "band_key",
    "line_up_text",
    "merged",
    "name_key",
    "read_deck",
    "role_name",
    "write_csv",
    "write_json",
]
