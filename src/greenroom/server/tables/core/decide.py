"""`decide`: what a command adds to a table's log, or why it is refused."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from greenroom.bots.talk.reactions import REACTIONS
from greenroom.kernel.chance import chance_from
from greenroom.kernel.codec import to_json
from greenroom.kernel.game import rules_of, set_up
from greenroom.kernel.history import recorded
from greenroom.kernel.match import Match, last_move, with_chance
from greenroom.kernel.parts import Action
from greenroom.kernel.records.replay import opening_record
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.tables.core import commands as c
from greenroom.server.tables.core import gig, in_room, lobby, seating, settings, talk, timing
from greenroom.server.tables.core.drafts import drafted_move
from greenroom.server.tables.core.editions.text import BULKY
from greenroom.server.tables.core.entries import (
    ClocksRead,
    EditionChosen,
    Entry,
    Hinted,
    Moved,
    Ordered,
    Said,
    Started,
    TookBack,
)
from greenroom.server.tables.core.parts import reserves
from greenroom.server.tables.core.parts.orders import checked_order
from greenroom.server.tables.core.setup import Setup
from greenroom.server.tables.core.state import Table


@dataclass(frozen=True, slots=True)
class NewTable:
    id: str
    setup: Setup
    entries: tuple[Entry, ...]


@dataclass(frozen=True, slots=True)
class Decision:
    entry: Entry
    match: Match | None = None
    """The match that a start or a move leads to."""
    next_table: NewTable | None = None
    """To be made in the same transaction."""


@dataclass(frozen=True, slots=True)
class Unchanged:
    """The command has been carried out before, or asks for what is so already."""

    seq: int


def decide(table: Table, command: c.Command, now: float) -> Decision | Unchanged:
    """Raises `Refusal`, or the rules' own `GreenroomError`. The table is never changed."""
    if table.setup.gig:
        gig.check_allowed(command)
    decision = _decide(table, command, now)
    if table.seq >= reserves.SHARED and isinstance(decision, Decision):
        if isinstance(entry := decision.entry, Setup):
            decision = replace(decision, entry=replace(entry, charged_to=_reserve_for(table.setup, command)))
        table.reserves.check(decision.entry, table.setup)
    return decision


def _reserve_for(setup: Setup, command: c.Command) -> str | None:
    """For a change of setup. The ways out and on are free: to repeat one takes a change that is not."""
    match command:
        case c.Leave() | c.HandToBot() | c.VoteToAbandon() | c.NextGame():
            return None
        case c.ChangeSettings(by) if command == c.ChangeSettings(by, paused=False):
            return None
        case c.FollowRoom() | c.ReplaceAbsentHost():
            return None
        case c.TakeSeatBack():
            return reserves.for_play(command.seat)
        case c.ByPlayer(by) if (seat := setup.seat_of(by)) is not None:
            return reserves.for_the_rest(seat)
        case c.ByPlayer(by) if by == setup.host:
            return reserves.HOST
    return reserves.DOOR


def check_start(table: Table, by: str) -> None:
    table.check_host(by)
    table.check_lobby()
    if any(seat.empty for seat in table.setup.seats):
        raise Refusal(ErrorCode.EMPTY_SEAT, "A seat is still empty. Wait, give it to a bot, or remove it.")


def _decide(table: Table, command: c.Command, now: float) -> Decision | Unchanged:
    match command:
        case c.PlayMove() | c.TakeBack():
            return _own_move(table, command, now)
        case c.TakeHint():
            return _take_hint(table, command)
        case c.BotMove():
            return _bot_move(table, command, now)
        case c.GiveOrder() | c.WithdrawOrder():
            return _change_orders(table, command)
        case c.FollowOrders():
            return _follow_orders(table, command)
        case c.ReadDailyClocks():
            remind, out = table.daily.due(command.date)
            return Decision(ClocksRead(remind, out)) if remind or out else Unchanged(table.seq)
        case c.Say() | c.React():
            return _say(table, command)
        case c.ChooseEdition():
            table.check_host(command.by)
            table.check_lobby()
            return Decision(EditionChosen(command.edition))
        case c.Start():
            return decide_start(table, command)
        case c.NextGame():
            return _next_game(table, command)
    setup = _changed_setup(table, command, now)
    return (
        Unchanged(table.seq) if setup == table.setup else Decision(in_room.without_lapsed_votes(table, setup))
    )


def _changed_setup(table: Table, command: c.SetupCommand, now: float) -> Setup:
    match command:
        case c.Join():
            return lobby.join(table, command.person)
        case c.AddSeat() | c.ChangeSeat() | c.RemoveSeat():
            return lobby.arrange_seats(table, command)
        case c.SuitEdition():
            return lobby.suit_edition(table, command)
        case c.ChangeOwnSeat():
            return lobby.change_own_seat(table, command)
        case c.ChangeSettings():
            return settings.change_settings(table, command)
        case c.Knock():
            return seating.knock(table, command.person)
        case c.Leave():
            return seating.leave(table, command.by, now)
        case c.FollowRoom():
            return seating.follow_room(table, command)
        case c.ReplaceAbsentHost():
            person = timing.host_replacement(table, now)
            return seating.make_host(table.setup, person) if person else table.setup
    return seating.change_seating(table, command, now)


def decide_start(table: Table, command: c.Start) -> Decision:
    check_start(table, command.by)
    options = table.catalog.game_options(table.setup.game, table.setup.options) | dict(command.extra_options)
    chance = gig.next_chance(table) if table.setup.gig else chance_from(command.seed)
    match = set_up(rules_of(table.game), len(table.setup.seats), options, chance)
    is_bulky = table.edition is not None and table.edition.size > BULKY
    unrated = table.why_unrated() or ("components" if command.own_components else None)
    edition = None if is_bulky else table.edition_in_play.text
    return Decision(Started(opening_record(match), edition, unrated), match)


def _own_move(table: Table, command: c.PlayMove | c.TakeBack, now: float) -> Decision | Unchanged:
    seat = table.seat_of(command.by)
    if (seq := table.idempotency_keys.get((command.by, command.id))) is not None:
        return Unchanged(seq)
    table.check_may_move(seat, command.seen)
    if isinstance(command, c.PlayMove):
        actions = [table.game.action(data) for data in command.actions]
        return _play(table, seat, actions, command.seed, id=command.id, hold_bots=command.hold_bots)
    if not table.can_take_back(seat):
        raise Refusal(
            ErrorCode.TOO_LATE,
            "You can only take back your own last step, until chance has spoken, "
            "a secret has been shown or somebody else has acted.",
        )
    if not timing.has_time_to_take_back(table, now):
        raise Refusal(ErrorCode.TOO_LATE, "Taking that step back would leave you no time on the clock.")
    return Decision(TookBack(command.id))


def _take_hint(table: Table, command: c.TakeHint) -> Decision | Unchanged:
    table.running_match()
    table.seat_of(command.by)
    if not table.setup.hints_on:
        raise Refusal(ErrorCode.HINTS_OFF, "Hints are off at this table. The host can turn them on.")
    matters = table.unrated in (None, "gig") and not table.hinted
    return Decision(Hinted()) if matters else Unchanged(table.seq)


def _bot_move(table: Table, command: c.BotMove, now: float) -> Decision:
    timed_out = not table.setup.seats[command.seat].played_by_bot
    moved_on = table.changed_at != command.changed_at or table.status != "playing"
    if moved_on or (timed_out and not timing.is_out_of_time(table, command.seat, now)):
        raise Refusal(ErrorCode.STALE, "Somebody has moved, or taken the seat back, since the bot looked.")
    return _play(table, command.seat, command.actions, command.seed, id=None, timed_out=timed_out)


def _change_orders(table: Table, command: c.GiveOrder | c.WithdrawOrder) -> Decision | Unchanged:
    seat, match = table.seat_of(command.by), table.running_match()
    if isinstance(command, c.GiveOrder):
        order, kind = checked_order(table.game, match, seat, command.order), command.order["type"]
    else:
        order, kind = None, command.kind
    if table.orders.changed(command.by, kind, order) == table.orders:
        return Unchanged(table.seq)
    return Decision(Ordered(seat, kind, to_json(order)))


def _follow_orders(table: Table, command: c.FollowOrders) -> Decision | Unchanged:
    if table.status != "playing" or table.setup.paused:
        return Unchanged(table.seq)
    drafted = tuple(drafted_move(table, command.draft))
    move = table.orders.move(table.game, table.setup, table.started_match(), command.seat, drafted)
    return (
        _play(table, command.seat, move, command.seed, id=None, by_order=True)
        if move
        else Unchanged(table.seq)
    )


def _play(table: Table, seat: int, actions: Sequence[Action], seed: int | None, **how: Any) -> Decision:
    before = table.started_match()
    match = with_chance(before, gig.next_chance(table)) if table.setup.gig else before.copy(seed)
    match.play(seat, *actions)
    return Decision(Moved(recorded(last_move(match)), remark=talk.remark(table, match), **how), match)


def _say(table: Table, command: c.Say | c.React) -> Decision:
    number = table.seat_of(command.by)
    if table.setup.muted:
        raise Refusal(ErrorCode.MUTED, "The host has muted the chat.")
    seat = table.setup.seats[number]
    said = partial(Said, number, seat.name or "", seat.badge)
    if isinstance(command, c.Say):
        return Decision(said(command.text))
    return Decision(said(REACTIONS[command.reaction], command.reaction, talk.answer(table, command.reaction)))


def _next_game(table: Table, command: c.NextGame) -> Decision | Unchanged:
    table.seat_of(command.by)
    in_room.check_no_room(table.setup, "Its host starts the next game there.")
    winners, setup = table.finished_match().winners, table.setup
    if setup.next is not None:
        return Unchanged(table.seq)
    following = lobby.next_setup(table, command.table_id, command.game or setup.game, winners)
    if command.level is not None:
        following = lobby.with_level(table.catalog.game(following.game), following, command.level)
    edition = (EditionChosen(table.edition.text),) if table.edition and following.game == setup.game else ()
    return Decision(
        replace(setup, next=command.next_id), next_table=NewTable(command.next_id, following, edition)
    )
