"""How a room's table differs: the host is the room's, and no guest alone can spoil the game for the rest."""

from dataclasses import replace

from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.tables.core import commands as c
from greenroom.server.tables.core.setup import RoomTie, SeatVote, Setup, knock_id, quoted
from greenroom.server.tables.core.state import Table


def check_no_room(setup: Setup, why: str) -> None:
    if setup.room:
        raise Refusal(ErrorCode.IN_ROOM, f"This table belongs to a room. {why}")


def needs_no_seat(setup: Setup, command: c.SeatingCommand) -> bool:
    """The host may be playing at another table, and anybody may stop asking for a seat."""
    if isinstance(command, c.TurnAway) and command.knock == knock_id(command.by):
        return True
    managing = isinstance(command, c.LetIn | c.TurnAway | c.HandToBot)
    return setup.room is not None and command.by == setup.host and managing


def open_votes(table: Table) -> list[SeatVote]:
    """A vote lapses when the seat's own person moves, or the newcomer stops asking."""
    setup = table.setup
    asking = {None, *(knock_id(person.token_hash) for person in setup.knocks)}

    def stands(vote: SeatVote) -> bool:
        seat = setup.seats[vote.seat]
        came_back = not seat.played_by_bot and table.moved_at.get(vote.seat, 0) > vote.at
        return vote.knock in asking and not came_back

    return [vote for vote in setup.room.votes if stands(vote)] if setup.room else []


def without_lapsed_votes(table: Table, after: Setup) -> Setup:
    """So that none comes back to life. A vote also ends when another, or a bot, comes to play its seat."""
    if after.room is None or table.setup.room is None:
        return after
    before, standing = table.setup, open_votes(table)
    votes = tuple(
        vote
        for vote in after.room.votes
        if (vote in standing or vote not in table.setup.room.votes)
        and after.seats[vote.seat] == before.seats[vote.seat]
    )
    return replace(after, room=replace(after.room, votes=votes))


def votes_needed(setup: Setup, seat: int, to_newcomer: bool) -> int:
    """Most of the others. One guest alone never gives away a hand, as the newcomer could be that guest."""
    holder = setup.seats[seat].token_hash
    most = sum(other != holder for other in setup.people) // 2 + 1
    return max(most, 2) if to_newcomer and holder else most


def put_to_the_vote(table: Table, room: RoomTie, command: c.SeatingCommand) -> Setup | None:
    """The setup with this vote in it, or None if the command can be carried out."""
    setup, hosting = table.setup, command.by == table.setup.host
    if isinstance(command, c.TurnAway) and not hosting and command.knock != knock_id(command.by):
        raise Refusal(ErrorCode.NOT_HOST, "Only the host can turn somebody away.")
    if not isinstance(command, c.LetIn | c.HandToBot):
        return None
    seat, knock = setup.seat(command.seat), command.knock if isinstance(command, c.LetIn) else None
    # Somebody who is only standing in as host cannot give the real host's hand away.
    by_right = hosting and (knock is None or seat.token_hash != room.real_host)
    if by_right or seat.token_hash == command.by or (knock is None and seat.played_by_bot):
        return None
    if setup.seat_of(command.by) is None:
        raise Refusal(ErrorCode.NOT_HOST, f"Only {seat} or most of the players can give that seat away.")
    whom = "a bot" if knock is None else quoted(setup.knocker(knock).name)
    needed = votes_needed(setup, command.seat, knock is not None)
    if needed > sum(other != seat.token_hash for other in setup.people):
        raise Refusal(ErrorCode.NOT_HOST, f"Only the host can give {seat}’s seat to somebody else.")
    votes, cast = open_votes(table), SeatVote(command.seat, knock, (), table.seq)
    earlier = next((vote for vote in votes if (vote.seat, vote.knock) == (cast.seat, knock)), cast)
    voters = tuple(dict.fromkeys(by for by in (*earlier.by, command.by) if by in setup.people))
    if len(voters) >= needed:
        return None
    if voters == earlier.by:
        return setup
    votes = [*(vote for vote in votes if vote != earlier), replace(earlier, by=voters)]
    note = f"{setup.name_of(command.by)} wants to give {seat}’s seat to {whom}"
    return replace(setup, room=replace(room, votes=tuple(votes)), note=note)


def may_abandon(setup: Setup) -> bool:
    """Handing the others' seats to bots must not leave one guest to decide."""
    voters = {setup.seats[seat].token_hash for seat in setup.abandoning} & {*setup.people}
    return setup.room is None or setup.room.real_host in voters or 2 * len(voters) > len(setup.people)


def after_pause(setup: Setup, room: RoomTie, by: str, paused: bool) -> RoomTie:
    """The host has the last word: a guest whom they overrule cannot pause this game again."""
    if by == setup.host:
        guests = room.paused_by not in (None, by, room.real_host)
        overruled = (room.paused_by,) if room.paused_by and guests else ()
        return replace(room, paused_by=by if paused else None, overruled=room.overruled + overruled)
    if paused and by in room.overruled:
        raise Refusal(ErrorCode.NOT_HOST, "The host ended your last pause. Ask them if you need another.")
    if not paused and room.paused_by == setup.host:
        raise Refusal(ErrorCode.NOT_HOST, "The host has paused the game, so only they can resume it.")
    return replace(room, paused_by=by if paused else None)
