"""What people call their columns, and which row holds those names."""

import re
from collections.abc import Sequence
from functools import lru_cache

from greenroom.decks.model import HEADER_SEARCH_ROWS, Row
from greenroom.decks.parsing.role_names import known_role
from greenroom.decks.strings import lookup_key, vocabulary

# Most keys are fields. What "name", "artist", "others" and "notes" mean depends on the other columns, and
# "extra" marks a known header that no card needs.
_NAMES = {
    "band": "band, bands, band name, bandname, name band, group, group name, act, act name, ensemble, team, "
    "team name, card name, gruppe, groupe, nom du groupe, grupo, banda, gruppo, zespół, группа, バンド, "
    "バンド名, 乐队, 밴드",
    "artist": "artist, artists, artist name, performer, entrant, fighter, künstler, artiste, artista",
    "name": "name, title, card, nom, nombre, nome, naam, имя, название, 名前",
    "members": "members, band members, member names, members names, line up, lineup, personnel, musicians, "
    "players, people, roster, crew, who, who is in it, who s in it, who plays what, performers, bandmates, "
    "names, mitglieder, besetzung, membres, miembros, integrantes, membri, leden, состав, участники, "
    "メンバー, 成员",
    "member": "member, band member, member name, musician, musician name, player, player name, person, "
    "full name, mitglied, musiker, membre, musicien, miembro, músico, участник",
    "first_name": "first name, firstname, first, given name, given, forename, vorname, prénom",
    "last_name": "last name, lastname, last, surname, family name, family, nachname, nom de famille, "
    "apellido",
    "roles": "role, roles, instrument, instruments, plays, playing, part, parts, position, "
    "instrument played, instruments played, rolle, instrumente, instrumento, strumento, rol, "
    "инструмент, роль, 楽器, 担当",
    "fights": "fights, fight, fights entered, entered, entries, played, fights played, fought, "
    "fights fought, song fights, songfights, battles, bouts, matches, matches played, games, games played, "
    "gp, contests, appearances, kämpfe, combats, peleas, combates, бои, битвы",
    "wins": "wins, win, won, w, fights won, fight wins, victories, battles won, matches won, games won, "
    "siege, gewonnen, victoires, victorias, vitórias, vittorie, победы",
    "losses": "losses, loss, lost, l, fights lost, battles lost, defeats, niederlagen, verloren, défaites, "
    "derrotas, поражения",
    "draws": "draws, drawn, ties, tied, unentschieden",
    "record": "record, w l, w l d, w l t, win loss, wins losses, won lost, win loss record, w l record",
    "genres": "genre, genres, style, styles, tags, stil, género, жанр, ジャンル",
    "flavour": "flavour, flavor, flavour text, flavor text, tagline, motto, blurb, quote, slogan",
    "others": "other, others, other members, other musicians, guests",
    "notes": "description, bio, about",
    "copies": "copies, quantity, qty, anzahl",
    "id": "greenroom id",
    "format": "greenroom format",
    "extra": "id, no, nr, number, row, index, rank, year, formed, founded, since, date, added, timestamp, "
    "notes, note, comment, comments, remarks, city, town, hometown, country, location, label, url, link, "
    "website, email, phone, photo, image, rarity, rating, price, age, owner, standard, born, birthday, "
    "birthdate, date of birth, dob, height, weight, debut, albums, followers, listeners",
}
_MEANINGS = {name: meaning for meaning, names in _NAMES.items() for name in vocabulary(names)}
_FILLER = {"the", "of", "total", "no", "nr", "num", "number", "count", "n", "career", "all", "time", "their"}
_FILLER |= {"your", "s"}
_COUNTED = {"fights", "wins", "losses", "draws", "copies"}
_OF_MEMBER = {"first_name", "last_name", "roles"}
_RATE = re.compile(r"%|\b(?:percent|percentage|pct|rate|ratio)\b")
_NUMBER = re.compile(r"\b\d{1,2}\b")
_ASIDE = re.compile(r"[(\[][^(\[]*")
_SEVERAL = re.compile(r"[/,]| (?:and|&|\+) ")
_BOTH = re.compile(r" (?:and|with) | ")


@lru_cache(maxsize=4096)
def meaning_of(header: str) -> str | None:
    """A field or one of the other meanings above; None for a header that we do not know."""
    if len(header) > 100:
        return None
    words = lookup_key(header)
    if _RATE.search(words) or header.strip() == "#":
        return "extra"
    if words in _MEANINGS:
        return "extra" if "#" in header and _MEANINGS[words] not in _COUNTED else _MEANINGS[words]
    if _NUMBER.sub("", words).strip() != words:
        unnumbered = meaning_of(" ".join(_NUMBER.sub("", words).split()))
        return None if unnumbered in _COUNTED else unnumbered
    if known_role(words) or all(map(known_role, _SEVERAL.split(header))):
        return "player"
    if meaning := _compound(words):
        return meaning
    return meaning_of(_ASIDE.sub("", header)) if _ASIDE.search(header) else None


def _compound(words: str) -> str | None:
    core = " ".join(word for word in words.split() if word not in _FILLER)
    if meaning := _MEANINGS.get(core):
        counts = {"no", "nr", "num", "number", "count", "total"}.intersection(words.split())
        return "extra" if counts and meaning not in _COUNTED else meaning
    first, rest = [_MEANINGS.get(part) for part in [*_BOTH.split(core, 1), ""][:2]]
    if first == "members" and rest == "roles":
        return "members"
    if first in ("member", "musician") and rest in _OF_MEMBER:
        return rest
    if first in ("band", "artist") and rest in ("band", "artist", "first_name", "last_name"):
        return "band" if rest in ("band", "artist") else f"band_{rest}"
    if (first in ("band", "record") or core.startswith("stats ")) and rest in _COUNTED | {"genres"}:
        return rest
    return "extra" if words.endswith((" id", " url", " date", " year")) else None


def role_in(header: str) -> str:
    """The role of a column such as "Guitar 2"."""
    return known_role(_NUMBER.sub("", lookup_key(header))) or header


def header_score(cells: Sequence[str]) -> int:
    meanings = {meaning_of(cell) for cell in cells} - {None, "extra"}
    if any(cell.strip().isdigit() and len(cell.strip()) < 4 for cell in cells):
        return len(meanings) if len(meanings) > 2 else 0
    return len(meanings)


def find_header(rows: Sequence[Row]) -> int | None:
    """The index of the header among the rows, if there is one."""
    top = [cells for _, cells in rows[:HEADER_SEARCH_ROWS]]
    scores = [header_score(cells) for cells in top]
    if max(scores, default=0) > 1:
        return scores.index(max(scores))
    # With one known name or none, the header is the first full row, if it is unlike the rows under it.
    filled = [sum(bool(cell.strip()) for cell in cells) for cells in top]
    first = next((place for place, count in enumerate(filled) if count > 1), 0)
    if not top:
        return None
    if {meaning_of(cell) for cell in top[first]} & {"band", "name", "artist", "members", "fights", "wins"}:
        return first
    figures = [any(cell.strip().isdigit() or "(" in cell for cell in cells) for cells in top[first:]]
    return first if not figures[0] and sum(figures) * 2 >= len(figures) else None
