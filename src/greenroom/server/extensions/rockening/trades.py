"""Who may trade, and what a trade does to the collections and the ledger."""

import time
from collections.abc import Sequence

from sqlalchemy import Connection, func, insert, select, update

from greenroom.games.rockening.edition.cards import Card
from greenroom.games.rockening.rules.events import BidMade, Offered, Traded
from greenroom.games.rockening.rules.view import RockView
from greenroom.kernel.parts import Event
from greenroom.server.extension import At
from greenroom.server.extensions.rockening import ledger, profiles
from greenroom.server.extensions.rockening.cards import AnyRow, fits_in_deck
from greenroom.server.extensions.rockening.holds import stakes_at
from greenroom.server.extensions.rockening.schema import cards, handovers
from greenroom.server.refusal import Refusal
from greenroom.server.setup import Seat

FOLLOWED = (Offered, BidMade, Traded)


def follow(connection: Connection, at: At, event: Event) -> None:
    """Carry out what the event means for the collections, or refuse its move."""
    match event:
        case Offered():
            _check_mover(connection, at, event.seat)
        case BidMade(bid):
            if bid.promise:
                _check_promise(at, bid.seat, _seller(at))
            _check_mover(connection, at, bid.seat)
        case Traded():
            if event.promise:
                _check_promise(at, event.buyer, event.seller)
            _trade(connection, at, event)


def why_no_trade(connection: Connection, seat: Seat, stake: AnyRow) -> str | None:
    """In a game for keeps, cards change hands only by the will of whoever brought them."""
    if stake.freed:
        return f"The cards at {seat}’s seat have left this game with their owner, and cannot be traded here."
    if seat.stand_in:
        return f"A bot is standing in for {seat}, and never trades their cards."
    if seat.holder and (stake.profile is None or profiles.at_seat(connection, seat) != stake.profile):
        return f"The cards at {seat}’s seat came from another collection: they can be played, but not traded."
    return None


def _seller(at: At) -> int:
    view = at.match.view(None) if at.match else None
    assert isinstance(view, RockView)
    assert view.auction is not None
    return view.auction.seller


def _check_promise(at: At, *parties: int) -> None:
    for seat in (at.setup.seats[number] for number in parties):
        if seat.played_by_bot:
            raise Refusal(
                409, "no_promises", f"A bot plays {seat}’s seat, and bots deal in cards, never in promises."
            )


def _check_mover(connection: Connection, at: At, seat: int) -> None:
    if stakes := stakes_at(connection, at.table):
        _check(connection, at, stakes[seat])


def _check(connection: Connection, at: At, stake: AnyRow) -> None:
    refusal = why_no_trade(connection, at.setup.seats[stake.seat], stake)
    if refusal or at.timed_out:
        raise Refusal(409, "cannot_trade", refusal or "The clock never trades anybody's cards.")


def _trade(connection: Connection, at: At, trade: Traded) -> None:
    if not (stakes := stakes_at(connection, at.table)):
        return
    profiles.lock(connection, (stakes[trade.seller].profile, stakes[trade.buyer].profile))
    # Read again under the lock: an owner may just have freed their cards through another server.
    stakes = stakes_at(connection, at.table)
    seller, buyer = stakes[trade.seller], stakes[trade.buyer]
    for stake in (seller, buyer):
        _check(connection, at, stake)
    gifts = ((seller, buyer, (trade.card,)), (buyer, seller, trade.shown + trade.blind))
    for giver, taker, given in gifts:
        _hand_over(connection, at, giver, taker, given)
    for _, taker, given in gifts:
        if taker.profile is not None:
            profiles.change(connection, taker.profile, traded=True)
            if fits_in_deck(connection, taker.profile, len(given)):
                received = cards.c.id.in_([card.id for card in given])
                connection.execute(update(cards).where(received).values(in_deck=True))
    if trade.promise:
        ledger.note(connection, buyer, seller, trade.promise, trade.card.band)


def _hand_over(connection: Connection, at: At, giver: AnyRow, taker: AnyRow, given: Sequence[Card]) -> None:
    now = time.time()
    for card in given:
        moved = connection.execute(
            update(cards)
            .where(cards.c.id == card.id, cards.c.held_by == at.table, cards.c.owner == giver.profile)
            .values(owner=taker.profile, in_deck=False, received_from=giver.name, acquired_at=now)
        )
        if moved.rowcount != 1:
            raise Refusal(409, "cannot_trade", "A card in this trade is no longer in this game's keeping.")
        earlier = connection.scalar(select(func.count()).where(handovers.c.card == card.id))
        connection.execute(
            insert(handovers).values(
                card=card.id, number=earlier, table_id=at.table, at=now, giver=giver.name, taker=taker.name
            )
        )
