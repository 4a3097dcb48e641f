"""The deck that a person brings, chosen from their collection."""

from collections.abc import Collection, Sequence
from typing import Any, Literal, TypeAlias

from sqlalchemy import ColumnElement, Connection, func, select, update

from greenroom.games.rockening.edition.schema import DECK_SIZES, HAND_LIMIT, starter_deck
from greenroom.kernel.chance import chance_from
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.extensions.rockening.collection.browse import WIN_SHARE
from greenroom.server.extensions.rockening.collection.cards import (
    count,
    give,
    new_rows,
    no_such_card,
    standard_edition,
)
from greenroom.store.schema.collections import cards

Pick: TypeAlias = Literal["fights", "win_share", "newest", "random"]

_BEST: dict[Pick, ColumnElement[Any]] = {
    "fights": cards.c.fights.desc(),
    "win_share": WIN_SHARE.desc(),
    "newest": cards.c.acquired_at.desc(),
    "random": func.random(),
}


def warnings_for(fights: Sequence[int], deadline: int) -> tuple[str, ...]:
    best = sorted(fights)[-HAND_LIMIT:]
    if best and sum(best) < deadline:
        return (f"This deck cannot reach {deadline} fights without a trade, so cannot call Deadline.",)
    if best and best[-1] >= deadline:
        return (f"One card in this deck has {deadline} fights or more, and can call Deadline alone.",)
    return ()


def choose(connection: Connection, profile: str, chosen: Collection[str]) -> None:
    """A game that is under way keeps the deck that it began with."""
    chosen = set(chosen)
    if len(chosen) not in DECK_SIZES:
        raise Refusal(
            ErrorCode.DECK_SIZE, f"A deck has {DECK_SIZES[0]} to {DECK_SIZES[-1]} cards, not {len(chosen)}."
        )
    # Asked for the owner's too, SQLite would go through the whole collection.
    if connection.scalars(select(cards.c.owner).where(cards.c.id.in_(chosen))).all().count(profile) != len(
        chosen
    ):
        raise no_such_card()
    connection.execute(update(cards).where(cards.c.owner == profile, cards.c.in_deck).values(in_deck=False))
    connection.execute(update(cards).where(cards.c.id.in_(chosen)).values(in_deck=True))


def put(connection: Connection, profile: str, card: str, in_deck: bool) -> None:
    """One card in or out. A deck that trades have left too small can be built up again card by card."""
    size = count(connection, profile, cards.c.in_deck, cards.c.id != card) + in_deck
    its = update(cards).where(cards.c.owner == profile, cards.c.id == card)
    if not connection.execute(its.values(in_deck=in_deck)).rowcount:
        raise no_such_card()
    if size > DECK_SIZES[-1] or (size < DECK_SIZES[0] and not in_deck):
        raise Refusal(
            ErrorCode.DECK_SIZE, f"A deck has {DECK_SIZES[0]} to {DECK_SIZES[-1]} cards, not {size}."
        )


def best(connection: Connection, profile: str, by: Pick, size: int, *where: ColumnElement[bool]) -> list[str]:
    """The best cards by that measure, with those that a game holds coming last."""
    mine = select(cards.c.id).where(cards.c.owner == profile, *where)
    order = cards.c.held_by.is_not(None), _BEST[by], cards.c.fights.desc(), cards.c.id
    return list(connection.scalars(mine.order_by(*order).limit(size)))


def short_by(connection: Connection, profile: str) -> int:
    return max(0, standard_edition().starter.cards - count(connection, profile))


def top_up(connection: Connection, profile: str) -> None:
    chance = chance_from(None)
    starter = list(starter_deck(standard_edition(), chance))
    drawn = [starter.pop(chance.choose(range(len(starter)))) for _ in range(short_by(connection, profile))]
    give(connection, profile, new_rows(drawn, "starter"))
