"""Pairs a file's cards with a collection's, one to one, so that copies stay copies."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from greenroom.decks import Given, Imported, band_key, name_key
from greenroom.games.rockening.edition.cards import Band
from greenroom.server.extensions.rockening.collection.cards import AnyRow, band_of, former_names, why_locked
from greenroom.store.schema.collections import cards

COLUMNS = cards.c["id", "printed", "former_names", "origin", "standard", "received_from", "held_by"]
"""All that is needed of a collection's rows."""


class Mine(NamedTuple):
    row: AnyRow
    band: Band
    locked: str | None


class Listed(NamedTuple):
    id: str | None
    band: Band
    given: Given


class Pair(NamedTuple):
    mine: Mine
    listed: Listed
    by_former_name: bool


def _line_up(band: Band) -> frozenset[str]:
    return frozenset(name_key(member.name) for member in band.members)


class Matching:
    """The surest evidence is used first. `new` is left with the file's cards that match none."""

    def __init__(self, rows: Sequence[AnyRow], imported: Imported) -> None:
        self.pairs: list[Pair] = []
        self.new = list(map(Listed, imported.ids, imported.cards, imported.given))
        self._free = {row.id: Mine(row, band_of(row), why_locked(row)) for row in rows}
        self._pair(lambda mine: [mine.row.id], lambda listed: listed.id)
        # An equal should use up a locked copy, and an update an editable one.
        self._pair(lambda mine: [mine.band], lambda listed: listed.band, locked_first=True)
        self._pair_by_name(lambda name, band: (name, _line_up(band)))
        self._pair_by_name(lambda name, _: name)
        self._pair_by_line_up()

    def _pair(
        self,
        keys_of: Callable[[Mine], Iterable[Hashable]],
        key_of: Callable[[Listed], Hashable],
        locked_first: bool = False,
        by_former_name: bool = False,
    ) -> None:
        if not self.new:
            return
        waiting: defaultdict[Hashable, list[str]] = defaultdict(list)
        for mine in sorted(self._free.values(), key=lambda mine: bool(mine.locked) == locked_first):
            for key in keys_of(mine):
                waiting[key].append(mine.row.id)
        unmatched = []
        for listed in self.new:
            alike = waiting.get(key_of(listed), []) if waiting else []
            while alike and alike[-1] not in self._free:
                alike.pop()
            if alike:
                self.pairs.append(Pair(self._free.pop(alike.pop()), listed, by_former_name))
            else:
                unmatched.append(listed)
        self.new = unmatched

    def _pair_by_name(self, key: Callable[[str, Band], Hashable]) -> None:
        def key_of(listed: Listed) -> Hashable:
            return key(band_key(listed.band), listed.band)

        self._pair(lambda mine: [key(band_key(mine.band), mine.band)], key_of)
        self._pair(
            lambda mine: [key(name, mine.band) for name in former_names(mine.row)],
            key_of,
            by_former_name=True,
        )

    def _pair_by_line_up(self) -> None:
        """A band that the file has renamed. The same people may have two bands, so this takes more signs."""
        if not self.new:
            return
        is_known_file = bool(self.pairs)
        imported = [mine for mine in self._free.values() if mine.row.origin == "imported"]
        line_ups = Counter(_line_up(mine.band) for mine in imported)
        listings = Counter(_line_up(listed.band) for listed in self.new)
        only = {key: mine for mine in imported if line_ups[key := _line_up(mine.band)] == listings[key] == 1}

        def card_of(listed: Listed) -> str | None:
            if not only or (mine := only.get(_line_up(new := listed.band))) is None:
                return None
            same_record = new.fights > 0 and (new.fights, new.wins) == (mine.band.fights, mine.band.wins)
            return mine.row.id if is_known_file + same_record + (len(new.members) > 1) > 1 else None

        self._pair(lambda mine: [mine.row.id], card_of)
