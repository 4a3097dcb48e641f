"""Who may trade, and what a trade does to the collections and the ledger."""

import time
from collections.abc import Sequence

from sqlalchemy import Connection, func, insert, select, update

from greenroom.games.rockening.edition.cards import Card
from greenroom.games.rockening.rules.events import BidMade, Offered, Traded
from greenroom.games.rockening.rules.terms import Bid
from greenroom.games.rockening.rules.view import RockView
from greenroom.kernel.parts import Event
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.extensions.rockening.collection import ledger, profiles
from greenroom.server.extensions.rockening.collection.cards import AnyRow, fits_in_deck
from greenroom.server.extensions.rockening.options import may_be_for_keeps
from greenroom.server.extensions.rockening.table.holds import stakes_at
from greenroom.server.tables.core.setup import Seat, Setup
from greenroom.server.tables.hooks import MoveContext
from greenroom.store.schema.collections import cards, handovers


def concerns(setup: Setup, event: Event) -> bool:
    """Whether `handle` has anything to do or to check. In a practice game only a promise can be refused."""
    match event:
        case Offered():
            return may_be_for_keeps(setup)
        case BidMade(Bid(promise=promise)) | Traded(promise=promise):
            return bool(promise) or may_be_for_keeps(setup)
    return False


def handle(connection: Connection, context: MoveContext, event: Event) -> None:
    """Carry out what the event means for the collections, or refuse its move."""
    match event:
        case Offered():
            _check_mover(connection, context, event.seat)
        case BidMade(bid):
            if bid.promise:
                _check_promise(context, bid.seat, _seller(context))
            _check_mover(connection, context, bid.seat)
        case Traded():
            if event.promise:
                _check_promise(context, event.buyer, event.seller)
            _trade(connection, context, event)


def why_no_trade(connection: Connection, seat: Seat, stake: AnyRow) -> str | None:
    """In a game for keeps, only the person who brought a card can trade it."""
    if stake.freed:
        return f"The cards at {seat}’s seat have left this game with their owner, and cannot be traded here."
    if seat.stand_in:
        return f"A bot is standing in for {seat}, and never trades their cards."
    if seat.token_hash and (stake.profile is None or profiles.at_seat(connection, seat) != stake.profile):
        return f"The cards at {seat}’s seat came from another collection: they can be played, but not traded."
    return None


def _seller(context: MoveContext) -> int:
    view = context.match.view(None)
    assert isinstance(view, RockView)
    assert view.auction is not None
    return view.auction.seller


def _check_promise(context: MoveContext, *parties: int) -> None:
    for seat in (context.setup.seats[number] for number in parties):
        if seat.played_by_bot:
            raise Refusal(
                ErrorCode.NO_PROMISES,
                f"A bot plays {seat}’s seat, and bots deal in cards, never in promises.",
            )


def _check_mover(connection: Connection, context: MoveContext, seat: int) -> None:
    if stakes := stakes_at(connection, context.table_id):
        _check(connection, context, stakes[seat])


def _check(connection: Connection, context: MoveContext, stake: AnyRow) -> None:
    refusal = why_no_trade(connection, context.setup.seats[stake.seat], stake)
    if refusal or context.timed_out:
        raise Refusal(ErrorCode.CANNOT_TRADE, refusal or "The clock never trades anybody's cards.")


def _trade(connection: Connection, context: MoveContext, trade: Traded) -> None:
    if not (stakes := stakes_at(connection, context.table_id)):
        return
    profiles.lock(connection, (stakes[trade.seller].profile, stakes[trade.buyer].profile))
    # Read again under the lock: an owner may just have freed their cards through another server.
    stakes = stakes_at(connection, context.table_id)
    seller, buyer = stakes[trade.seller], stakes[trade.buyer]
    for stake in (seller, buyer):
        _check(connection, context, stake)
    gifts = ((seller, buyer, (trade.card,)), (buyer, seller, trade.shown + trade.blind))
    for giver, taker, given in gifts:
        _hand_over(connection, context, giver, taker, given)
    for _, taker, given in gifts:
        if taker.profile is not None:
            profiles.change(connection, taker.profile, traded=True)
            if fits_in_deck(connection, taker.profile, len(given)):
                received = cards.c.id.in_([card.id for card in given])
                connection.execute(update(cards).where(received).values(in_deck=True))
    if trade.promise:
        ledger.note(connection, buyer, seller, trade.promise, trade.card.band)


def _hand_over(
    connection: Connection, context: MoveContext, giver: AnyRow, taker: AnyRow, given: Sequence[Card]
) -> None:
    now = time.time()
    for card in given:
        moved = connection.execute(
            update(cards)
            .where(cards.c.id == card.id, cards.c.held_by == context.table_id, cards.c.owner == giver.profile)
            .values(owner=taker.profile, in_deck=False, received_from=giver.name, acquired_at=now)
        )
        if moved.rowcount != 1:
            raise Refusal(ErrorCode.CANNOT_TRADE, "A card in this trade is no longer in this game's keeping.")
        earlier = connection.scalar(select(func.count()).where(handovers.c.card == card.id))
        connection.execute(
            insert(handovers).values(
                card=card.id,
                number=earlier,
                table_id=context.table_id,
                at=now,
                giver=giver.name,
                taker=taker.name,
            )
        )
