"""What the host sets for the room and its next game. Whatever affects everybody is announced."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

from greenroom.bots.bot import levels
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.rooms.core.state import Plan, Room
from greenroom.server.tables.core.editions.catalog import Catalog
from greenroom.server.tables.core.editions.outline import Outline
from greenroom.server.tables.core.lobby import checked_character, checked_level
from greenroom.server.tables.core.setup import DEFAULT_LEVEL, Clock, Pace, quoted


@dataclass(frozen=True, slots=True)
class RoomChange:
    """None leaves a setting as it is."""

    name: str | None = None
    door_open: bool | None = None
    private: bool | None = None
    muted: bool | None = None
    voice_url: str | None = None
    order: Sequence[str] | None = None
    game: str | None = None
    options: Mapping[str, Any] | None = None
    bots: int | None = None
    level: str | None = None
    characters: Sequence[str] | None = None
    pace: Pace | None = None
    clock: Clock | None = None
    hints: bool | None = None


def change(room: Room, catalog: Catalog, by: str, wanted: RoomChange) -> Room:
    host = room.check_host(by)
    given = {each.name: value for each in fields(wanted) if (value := getattr(wanted, each.name)) is not None}

    def only(*names: str) -> dict[str, Any]:
        return {name: given[name] for name in names if name in given}

    plan = _planned(catalog, room.plan, wanted.game or room.plan.game, wanted.options, wanted.level)
    plan = replace(plan, **only("bots", "pace", "clock", "hints"))
    if wanted.characters is not None:
        plan = replace(plan, characters=tuple(dict.fromkeys(map(checked_character, wanted.characters))))
    after = replace(room, plan=plan, **only("name", "door_open", "private", "muted", "voice_url"))
    if wanted.order is not None:
        places = {person: place for place, person in enumerate(wanted.order)}
        in_order = sorted(room.members, key=lambda member: places.get(member.id, len(places)))
        after = replace(after, members=tuple(in_order))
    if plan.game != room.plan.game:
        after = replace(after, members=tuple(replace(it, for_keeps=None) for it in after.members))
    did = " and ".join(_announced(room, after))
    return after.announcing(host, f"{host} {did}") if did else after


def choose_edition(room: Room, by: str, game: str, outline: Outline | None) -> Room:
    host = room.check_host(by)
    if game != room.plan.game:
        raise Refusal(ErrorCode.STALE, "That is not the next game. Look again.")
    editions = {name: it for name, it in {**room.plan.editions, game: outline}.items() if it}
    chosen = f"the edition {quoted(outline.name)}" if outline else "the standard edition"
    return replace(room, plan=replace(room.plan, editions=editions)).announcing(
        host, f"{host} chose {chosen}"
    )


def player_counts(catalog: Catalog, plan: Plan, game: str) -> Sequence[int]:
    return (game in plan.editions and plan.editions[game].players) or catalog.game(game).players


def answer(room: Room, by: str, person: str, playing: bool | None, for_keeps: bool | None) -> Room:
    """The host may seat or bench anybody, but nobody can agree to play for keeps for another."""
    if by != person and (for_keeps is not None or by != room.host):
        raise Refusal(ErrorCode.NOT_YOUR_SEAT, "That is for them to choose.")
    member = room.member(person)
    if playing is not None:
        member = replace(member, playing=playing)
    return room.with_member(member if for_keeps is None else replace(member, for_keeps=for_keeps))


def options_for(catalog: Catalog, plan: Plan, game: str, changes: Mapping[str, Any] | None) -> dict[str, Any]:
    catalog.game(game)  # refuses one that this server lacks
    outline = plan.editions.get(game) or Outline(name="")
    before = outline.fitted(catalog.checked_options(game, plan.options.get(game, {}), {}))
    after = catalog.checked_options(game, before, changes) if changes else before
    if lacking := [name for name, value in outline.fitted(after).items() if value != after[name]]:
        raise Refusal(
            ErrorCode.BAD_REQUEST, f"The room's edition has nothing for that choice of {lacking[0]}."
        )
    return after


def _planned(
    catalog: Catalog, plan: Plan, game: str, options: Mapping[str, Any] | None, level: str | None
) -> Plan:
    known = levels(catalog.game(game))
    if level is not None:
        checked_level(catalog.game(game), level)
    if options is not None:
        plan = replace(plan, options={**plan.options, game: options_for(catalog, plan, game, options)})
    if game != plan.game:
        plan = replace(plan, game=game, bots=0)
    return replace(plan, level=level or (plan.level if plan.level in known else DEFAULT_LEVEL))


def _announced(before: Room, after: Room) -> Iterator[str]:
    if after.name != before.name:
        yield f"named the room {quoted(after.title)}"
    if after.door_open != before.door_open:
        yield "opened the door" if after.door_open else "closed the door"
    if after.private != before.private:
        yield "shut out watchers from outside the room" if after.private else "let anybody with a link watch"
    if after.muted != before.muted:
        yield "muted the chat" if after.muted else "opened the chat again"
    if after.voice_url != before.voice_url:
        yield "changed the link to the voice call" if after.voice_url else "unpinned the voice call"
