"""Updates a card from a file, which changes only what the file gives."""

from greenroom.decks.model import Given
from greenroom.decks.strings import name_key
from greenroom.games.rockening.edition.cards import Band, Member


def merged(old: Band, new: Band, given: Given) -> Band:
    """The result may be no valid card, as when new fights fall below the old wins."""
    return Band(
        new.band,
        _line_up(old.members, new.members, given),
        new.fights if given.fights else old.fights,
        new.wins if given.wins else old.wins,
        new.genres if given.genres else old.genres,
        new.flavour if given.flavour else old.flavour,
    )


def _line_up(old: tuple[Member, ...], new: tuple[Member, ...], given: Given) -> tuple[Member, ...]:
    if old == new or (given.roles is None and not given.invented_member):
        return new
    columns = given.roles or frozenset()
    known, listed = ({name_key(member.name): member for member in members} for members in (old, new))
    if given.members:
        return tuple(_with_roles(known.get(name_key(member.name)), member, columns) for member in new)
    if given.invented_member:
        return tuple(_with_roles(each, listed.get(name_key(each.name), each), columns) for each in old)
    # Columns of roles say nothing about the people who play something else.
    line_up = []
    for member in old:
        found = listed.get(name_key(member.name))
        kept = _with_roles(member, found or Member(member.name), columns)
        line_up += [kept] if found or kept.roles or not member.roles else []
    return (*line_up, *(member for key, member in listed.items() if key not in known))


def _with_roles(old: Member | None, new: Member, columns: frozenset[str]) -> Member:
    if old is None or (new.roles and not columns):
        return new
    kept = [role for role in old.roles if role in new.roles or role not in columns]
    return Member(new.name, tuple(dict.fromkeys([*kept, *new.roles])))
