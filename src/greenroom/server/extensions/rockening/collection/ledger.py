"""Promises, which stand until the one who is owed settles them."""

import time

from sqlalchemy import ColumnElement, Connection, insert, select, update

from greenroom.server import tokens
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.extensions.rockening.collection.cards import AnyRow
from greenroom.server.extensions.rockening.messages import Ledger, LedgerEntry, PromiseStatus
from greenroom.store.schema.collections import promises


def note(connection: Connection, debtor: AnyRow, creditor: AnyRow, text: str, band: str) -> None:
    """The two parties are rows of `stakes`."""
    connection.execute(
        insert(promises).values(
            id=tokens.unguessable(),
            debtor=debtor.profile,
            creditor=creditor.profile,
            debtor_name=debtor.name,
            creditor_name=creditor.name,
            text=text,
            band=band,
            made_at=time.time(),
            status="open",
        )
    )


def ledger_of(connection: Connection, profile: str) -> Ledger:
    def entries(where: ColumnElement[bool]) -> tuple[LedgerEntry, ...]:
        found = select(promises).where(where).order_by(promises.c.status != "open", promises.c.made_at.desc())
        return tuple(
            LedgerEntry(
                p.id, p.text, p.debtor_name, p.creditor_name, p.band, p.made_at, p.status, p.settled_at
            )
            for p in connection.execute(found)
        )

    return Ledger(entries(promises.c.creditor == profile), entries(promises.c.debtor == profile))


def settle(connection: Connection, profile: str, promise: str, status: PromiseStatus) -> Ledger:
    found = connection.execute(select(promises).where(promises.c.id == promise)).first()
    if found is None or profile not in (found.creditor, found.debtor):
        raise Refusal(ErrorCode.NO_SUCH_PROMISE, "There is no such promise in your ledger.")
    if profile != found.creditor:
        raise Refusal(ErrorCode.NOT_OWED, "Only the one who is owed can settle a promise.")
    if found.status == "open":
        settled = update(promises).where(promises.c.id == promise)
        connection.execute(settled.values(status=status, settled_at=time.time()))
    elif found.status != status:
        raise Refusal(ErrorCode.SETTLED, f"That promise has already been marked as {found.status}.")
    return ledger_of(connection, profile)
