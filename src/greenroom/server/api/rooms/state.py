"""A room as one member, or its TV, is told of it."""

import time
from collections import Counter

from greenroom.server.api.dependencies import Services
from greenroom.server.api.rooms import messages as m
from greenroom.server.api.rooms.dependencies import Visit
from greenroom.server.rooms.core import seating, timing
from greenroom.server.rooms.core.settings import options_for
from greenroom.server.rooms.core.state import Member, Room
from greenroom.server.rooms.history import Score, TableRow
from greenroom.server.rooms.runtime import Records
from greenroom.server.tables.core.editions.catalog import Catalog


async def room_state(server: Services, visit: Visit) -> m.RoomState:
    runtime = visit.runtime
    records, room, now = await runtime.records(), runtime.room, time.time()
    screen = None if visit.person else room.screen(visit.key_hash)
    if screen is None:
        room.caller(visit.person)  # they may have been removed since they were admitted
    knows_code = screen is None or screen.shows_code
    return m.RoomState(
        id=room.id,
        seq=room.seq,
        name=room.title,
        code=timing.live_code(room, now) if knows_code else None,
        you=visit.person,
        host=room.host,
        real_host=room.real_host,
        door_open=room.door_open,
        private=room.private,
        muted=room.muted,
        voice_url=room.voice_url if visit.person else "",
        people=[_person(room, member, records, member.id in runtime.here, now) for member in room.members],
        screens=[m.ScreenState(it.id, it.shows_code) for it in room.screens],
        next=_next_game(room, server.tables.catalog, now),
        tables=[room_game(room, game, visit.person, records.night_began) for game in records.games],
        lines=[
            m.RoomLine(it.number, it.at, it.person if it.said else None, it.name if it.said else "", it.text)
            for it in records.lines
            if visit.person or not it.said
        ],
        cheers=room.cheers,
    )


def room_game(room: Room, game: TableRow, caller: str | None, night_began: float) -> m.RoomGame:
    picks = room.favourites.get(game.id, {})
    # Until the end, the crowd's choice could sway a vote.
    fans = Counter(picks.values() if game.status == "over" else ())
    players = [
        m.PlayerInGame(
            it.seat, it.name, it.counts_for if room.find(it.counts_for) else None, bool(it.won), fans[it.seat]
        )
        for it in game.seats
    ]
    return m.RoomGame(
        id=game.id,
        game=game.game,
        status=game.status,
        began_at=game.created_at,
        room=room.id,
        seat=next((it.seat for it in game.seats if caller and it.holder == caller), None),
        players=players,
        tonight=game.created_at >= night_began,
        favourite=picks.get(caller or ""),
    )


def _person(room: Room, member: Member, records: Records, here: bool, now: float) -> m.PersonState:
    always, tonight = (scores.get(member.id, Score()) for scores in (records.all_time, records.tonight))
    return m.PersonState(
        id=member.id,
        name=member.name,
        badge=member.badge,
        played=always.played,
        wins=always.wins,
        played_tonight=tonight.played,
        wins_tonight=tonight.wins,
        here=here,
        playing=timing.is_expected(room, member, now),
        for_keeps=timing.has_agreed(member, now),
        bot=member.bot,
    )


def _next_game(room: Room, catalog: Catalog, now: float) -> m.PlannedGame:
    plan, request = room.plan, seating.as_planned(room, now)
    groups = seating.groups_for(room, catalog, request) if request.people else []
    outline = plan.editions.get(plan.game)
    return m.PlannedGame(
        game=plan.game,
        options=options_for(catalog, plan, plan.game, None),
        edition=outline.name if outline else None,
        outline=outline,
        level=plan.level,
        pace=plan.pace,
        clock=plan.clock,
        hints=len(request.people or ()) == 1 if plan.hints is None else plan.hints,
        tables=[
            m.PlannedTable(
                [member.id for member in it.people], len(it.bots), seating.characters_for(room, it)
            )
            for it in groups
        ],
    )
