"""The decks that come to a table: what the lobby says of them, and what the game is given."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from sqlalchemy import Connection, insert, select

from greenroom.games.rockening.edition.cards import Band, Card
from greenroom.games.rockening.edition.schema import DECK_SIZES, Edition, runs_of, starter_deck
from greenroom.games.rockening.rules.phases.start import copy_of
from greenroom.kernel.chance import chance_from
from greenroom.kernel.codec import to_json
from greenroom.kernel.game import rules_of
from greenroom.server import tokens
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.extensions.rockening.collection import profiles
from greenroom.server.extensions.rockening.collection.cards import (
    AnyRow,
    card_of,
    new_rows,
    rows_of,
    standard_edition,
)
from greenroom.server.extensions.rockening.collection.deck import warnings_for
from greenroom.server.extensions.rockening.messages import SeatDeck
from greenroom.server.extensions.rockening.options import (
    options_of,
    wants_keeps,
    would_be_for_keeps,
    yet_to_agree,
)
from greenroom.server.extensions.rockening.table import holds, host_list
from greenroom.server.tables.core.setup import HUMAN
from greenroom.server.tables.hooks import LobbyContext
from greenroom.store.schema.collections import cards

_MIN_DECK = DECK_SIZES[0]
_CHECKED = cards.c.standard, cards.c.fights, cards.c.held_by


class DeckCheck(NamedTuple):
    seats: tuple[SeatDeck, ...]
    blockers: tuple[str, ...]


def check_decks(connection: Connection, context: LobbyContext) -> DeckCheck:
    """Anybody may read this, so it names no card and no other game."""
    if options_of(context.setup).cards == "host":
        return _check_hosts_list(connection, context)
    if options_of(context.setup).cards == "edition":
        size = _edition(context).starter.cards
        return DeckCheck(tuple(SeatDeck(None if seat.empty else size) for seat in context.setup.seats), ())
    owners = _owners(connection, context)
    seats = tuple(_seat_deck(connection, context, number, owners) for number in range(len(owners)))
    return DeckCheck(seats, tuple(blocker for seat in seats for blocker in seat.blockers))


def bring_decks(connection: Connection, context: LobbyContext) -> object:
    """The game's `decks` option. For keeps, the game holds these cards from now on."""
    owners, for_keeps = _owners(connection, context), would_be_for_keeps(context.setup)
    if options_of(context.setup).stakes == "keeps" and wants_keeps(context.setup) and not for_keeps:
        names = ", ".join(map(str, yet_to_agree(context.setup)))
        message = f"Not everybody has said yes to playing for keeps: {names}. Wait, or play for practice."
        raise Refusal(ErrorCode.NOT_AGREED, message)
    _lock(connection, context, owners)
    if blockers := check_decks(connection, context).blockers:
        raise Refusal(ErrorCode.DECK_NOT_READY, " ".join(blockers))
    if options_of(context.setup).cards == "host":
        return to_json(_deal_from_list(connection, context))
    if options_of(context.setup).cards == "edition":
        return to_json([_bot_deck(connection, context, for_keeps=False) for _ in owners])
    decks = []
    for seat, owner in enumerate(owners):
        if owner is None:
            deck = _bot_deck(connection, context, for_keeps)
        else:
            deck = [card_of(row) for row in _allowed(context, rows_of(connection, owner, cards.c.in_deck))]
        if for_keeps:
            holds.stake(connection, context, seat, owner, [card.id for card in deck])
        elif owner in owners[:seat]:  # one collection at two seats: the second plays with copies
            deck = [replace(card, id=tokens.unguessable()) for card in deck]
        decks.append(deck)
    return to_json(decks)


def expected_cards(connection: Connection, context: LobbyContext) -> tuple[dict[Band, float], bool]:
    """How many copies of each card the game would have on average, and whether every deck is known."""
    mode, owners = options_of(context.setup).cards, _owners(connection, context)
    brought = [owner for owner in owners if owner is not None and mode in ("own", "standard")]
    copies: defaultdict[Band, float] = defaultdict(float)
    for owner in brought:
        for row in _allowed(context, rows_of(connection, owner, cards.c.in_deck)):
            copies[card_of(row)] += 1
    runs: Sequence[Sequence[Band]]
    if mode == "host":
        runs = _cards_of(connection, _runs_of_list(connection, context, lambda spare: spare // 2))
    else:
        runs = [[*run.values()] for run in runs_of(_bots_edition(context))]
    if dealt := len(owners) - len(brought):
        for run in runs:
            for band in run:
                copies[band] += dealt / len(run)
    return copies, not dealt


def _lock(connection: Connection, context: LobbyContext, owners: list[str | None]) -> None:
    """The collections that the decks come from. None may be partway through an import."""
    if (mode := options_of(context.setup).cards) in ("host", "edition"):
        owners = [host_list.owner_of(connection, context.setup)] if mode == "host" else []
    profiles.lock(connection, owners)
    for owner in filter(None, owners):
        profiles.refuse_if_unfinished(connection, owner, ErrorCode.DECK_NOT_READY)


def _owners(connection: Connection, context: LobbyContext) -> list[str | None]:
    return [profiles.at_seat(connection, seat) for seat in context.setup.seats]


def _edition(context: LobbyContext) -> Edition:
    edition: Edition = rules_of(context.game).edition
    return edition


def _bots_edition(context: LobbyContext) -> Edition:
    return standard_edition() if options_of(context.setup).cards == "standard" else _edition(context)


def _allowed(context: LobbyContext, deck: Sequence[AnyRow]) -> list[AnyRow]:
    only_standard = options_of(context.setup).cards == "standard"
    return [row for row in deck if row.standard or not only_standard]


def _seat_deck(
    connection: Connection, context: LobbyContext, number: int, owners: list[str | None]
) -> SeatDeck:
    seat, owner = context.setup.seats[number], owners[number]
    if seat.kind != HUMAN:
        return SeatDeck(_bots_edition(context).starter.cards)
    if seat.empty:
        return SeatDeck(None)
    if owner is None and context.setup.room and profiles.find_key(connection, seat.profile or "") is None:
        return SeatDeck(standard_edition().starter.cards)  # it is dealt as they sit down
    if owner is None:
        return SeatDeck(0, (), (f"{seat}’s collection link has been replaced, and they need the new one.",))
    chosen = rows_of(connection, owner, cards.c.in_deck, columns=_CHECKED)
    deck, blockers = _allowed(context, chosen), []
    warnings = warnings_for([row.fights for row in deck], _edition(context).deadline)
    if left_out := len(chosen) - len(deck):
        warnings += (f"Cards from outside the standard set ({left_out}) stay out of this game.",)
    if len(deck) < _MIN_DECK:
        kind = "standard cards" if left_out else "cards"
        blockers.append(f"{seat}’s deck needs at least {_MIN_DECK} {kind}, and has {len(deck)}.")
    if would_be_for_keeps(context.setup):
        if (first := owners.index(owner)) != number:
            blockers.append(
                f"{context.setup.seats[first]} and {seat} have the same collection, so cannot play "
                "for keeps. Play for practice, or have one of them join from another browser."
            )
        if held := sum(row.held_by is not None for row in deck):
            blockers.append(
                f"Another unfinished game for keeps holds {held} of the cards in {seat}’s deck. "
                "They can finish or leave that game, or choose other cards."
            )
    return SeatDeck(len(deck), warnings, tuple(blockers))


def _bot_deck(connection: Connection, context: LobbyContext, for_keeps: bool) -> list[Card]:
    bands = starter_deck(_bots_edition(context), chance_from(None))
    rows = new_rows(bands, "bot")
    if for_keeps:
        connection.execute(insert(cards).values(owner=None, in_deck=False), rows)
    return [copy_of(band, row["id"], row["standard"]) for band, row in zip(bands, rows, strict=True)]


def _runs_of_list(
    connection: Connection, context: LobbyContext, skip: Callable[[int], int]
) -> list[Sequence[AnyRow]]:
    return host_list.runs(connection, context.setup, _edition(context).starter.cards, skip)


def _cards_of(connection: Connection, runs: Sequence[Sequence[AnyRow]]) -> list[list[Card]]:
    rows = connection.execute(select(cards).where(cards.c.id.in_([row.id for run in runs for row in run])))
    found = {row.id: card_of(row) for row in rows}
    return [[found[row.id] for row in run] for run in runs]


def _check_hosts_list(connection: Connection, context: LobbyContext) -> DeckCheck:
    runs = _runs_of_list(connection, context, lambda spare: spare)
    warnings = warnings_for([run[-1].fights for run in runs], _edition(context).deadline)
    seats = tuple(
        SeatDeck(None) if seat.empty else SeatDeck(len(runs), warnings) for seat in context.setup.seats
    )
    too_few = (
        f"The host's list needs at least {_MIN_DECK} cards from outside the standard set, "
        f"and has {len(runs)}. The host can make or import more in their collection."
    )
    return DeckCheck(seats, (too_few,) if len(runs) < _MIN_DECK else ())


def _deal_from_list(connection: Connection, context: LobbyContext) -> list[list[Card]]:
    """Each seat gets a copy of one card from each run, and a band repeats only once its run is used up."""
    players, rng = len(context.setup.seats), Random(chance_from(None).choose(range(2**53)))
    runs = _runs_of_list(connection, context, partial(rng.randint, 0))
    picks = _cards_of(connection, [rng.sample(run, min(players, len(run))) for run in runs])
    return [
        [replace(run[seat % len(run)], id=tokens.unguessable()) for run in picks] for seat in range(players)
    ]
