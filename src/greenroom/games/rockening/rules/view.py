"""What one seat knows. Cards come whole, since those of a collection are in no edition."""

from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from greenroom.games.rockening.edition.cards import Card
from greenroom.games.rockening.rules import flow
from greenroom.games.rockening.rules.actions import AnyAction
from greenroom.games.rockening.rules.options import Agreed
from greenroom.games.rockening.rules.phases.ballot import scores
from greenroom.games.rockening.rules.state import Auction, Pile, RockState, Sighting, by_id
from greenroom.games.rockening.rules.terms import (
    NO_DRAFT,
    NO_LINE_UP,
    BallotKind,
    Bid,
    CastVote,
    Draft,
    LineUp,
    Phase,
    Result,
    Stage,
    SuperBand,
)
from greenroom.kernel.parts import Action, Data, View, quick_maker


@dataclass(frozen=True, slots=True)
class PlayerView(Data):
    hand_size: int
    deck_size: int
    discard_count: int
    flipped: tuple[Card, ...]
    """Shown in the draw for first player."""
    held: tuple[Card, ...]
    """Seen in this hand, and sure to be there still."""
    maybe_held: tuple[Card, ...]
    """Seen in this hand before one of its face-down discards."""


@dataclass(frozen=True, slots=True)
class AuctionView(Data):
    seller: int
    card: Card
    bids: tuple[Bid, ...]
    unanswered: tuple[int, ...]
    passed: tuple[int, ...]
    draft: Draft
    """This seat's own."""
    actions_left: int
    """This seat's own: another's count would give away their private drafting."""


@dataclass(frozen=True, slots=True, kw_only=True)
class RockView(View):
    legal: tuple[AnyAction, ...]
    rules: int
    """The rules version."""
    options: Agreed
    deadline: int
    """The fights that allow the call."""
    phase: Phase
    stage: Stage
    first: int
    active: int
    has_discarded: bool
    offered: tuple[str, ...]
    """The ids of the cards put up for trade in this turn. None may be offered twice."""
    trade_only: bool
    """Whether this turn is that of a player who is out of the playoff. It has no draw and no discard."""
    hand: tuple[Card, ...]
    deck: tuple[Card, ...]
    """What this seat has yet to draw, in an order that means nothing."""
    discards: tuple[Card, ...]
    players: tuple[PlayerView, ...]
    auction: AuctionView | None
    revisions: int
    caller: int | None
    to_play: tuple[int, ...]
    """Who has a turn after this one, in the last round or a playoff."""
    contenders: tuple[int, ...]
    """Who can still win once Deadline is called, in turn order from the caller."""
    playoffs: int
    line_up: LineUp
    """This seat's own, until it is shown."""
    bands: tuple[SuperBand, ...]
    """Each seat's band as it was last shown, in turn order from the caller."""
    presented: tuple[int, ...]
    """Whose bands have been shown in this round, in that order. A playoff begins with none."""
    ballot: BallotKind | None
    """The one that is open, among the contenders. Those who have yet to vote are the actors."""
    vote: CastVote | None
    """This seat's own, in the open ballot."""
    results: tuple[Result, ...]


_new_view, _new_player, _new_auction = (
    quick_maker(RockView),
    quick_maker(PlayerView),
    quick_maker(AuctionView),
)


def view_of(state: RockState, seat: int | None) -> RockView:
    return _new_view(
        seat=seat,
        actors=state.waiting,
        legal=() if seat is None else _legal(state, seat),  # type: ignore[arg-type]
        turns=state.turns,
        scores=scores(state),
        winners=state.winners,
        ending=state.ending,
        rules=state.ruleset.version,
        options=state.options,
        deadline=state.deadline,
        phase=state.phase,
        stage=state.stage,
        first=state.first,
        active=state.active,
        has_discarded=state.has_discarded,
        offered=state.offered,
        trade_only=state.trade_only,
        hand=() if seat is None else state.hands[seat],
        deck=() if seat is None else state.decks[seat],
        discards=() if seat is None else state.discards[seat],
        players=_players(state)[-1 if seat is None else seat],
        auction=_auction_view(state, state.auction, seat) if state.auction else None,
        revisions=state.revisions,
        caller=state.caller,
        to_play=state.to_play,
        contenders=state.contenders,
        playoffs=state.playoffs,
        line_up=NO_LINE_UP if seat is None else state.line_ups[seat],
        bands=state.bands,
        presented=state.presented,
        ballot=state.ballot,
        vote=None if seat is None else state.votes[seat],
        results=state.results,
    )


def _legal(state: RockState, seat: int) -> tuple[Action, ...]:
    """In an auction every seat has actions, and a move changes those of one bidder."""
    if (auction := state.auction) is None or seat == state.active:
        return flow.legal(state, seat)
    inputs = (
        state.hands[seat],
        len(state.decks[seat]),
        auction.drafts[seat],
        auction.actions_left[seat] > 0,
        seat in auction.unanswered or auction.bids[seat] is not None,
    )
    return state.viewed.get(("legal", seat), inputs, lambda: flow.legal(state, seat))


_Holdings: TypeAlias = tuple[int, int, int, Pile, tuple[Sighting, ...]]
"""The sizes of a seat's hand, deck and discards, the cards that it flipped, and those seen in its hand."""


def _players(state: RockState) -> tuple[tuple[PlayerView, ...], ...]:
    """What each seat knows of the players, and last what a spectator does."""
    inputs = (*state.hands, *state.decks, *state.discards, *state.flipped, *state.sightings)

    def by_seat() -> tuple[tuple[PlayerView, ...], ...]:
        by_holder = []
        for seat in range(state.players):
            hand, deck, discards = len(state.hands[seat]), len(state.decks[seat]), len(state.discards[seat])
            its = hand, deck, discards, state.flipped[seat], state.sightings[seat]
            by_holder.append(state.viewed.get(("player", seat), its, partial(_as_seen, its, state.players)))
        return tuple(zip(*by_holder, strict=True))

    return state.viewed.get("players", inputs, by_seat)


def _as_seen(holdings: _Holdings, players: int) -> tuple[PlayerView, ...]:
    """One player, by each seat and then by a spectator. Only the witness of a blind card knows more."""
    views = [_player_view(holdings, None)] * (players + 1)
    for witness in {sighting.witness for sighting in holdings[-1] if sighting.witness is not None}:
        views[witness] = _player_view(holdings, witness)
    return tuple(views)


def _player_view(holdings: _Holdings, seat: int | None) -> PlayerView:
    hand, deck, discards, flipped, sightings = holdings
    seen = [sighting for sighting in sightings if sighting.witness in (None, seat)]
    return _new_player(
        hand,
        deck,
        discards,
        flipped,
        by_id([sighting.card for sighting in seen if sighting.discards == discards]),
        by_id([sighting.card for sighting in seen if sighting.discards != discards]),
    )


def _auction_view(state: RockState, auction: Auction, seat: int | None) -> AuctionView:
    seller, card, unanswered, bids = state.active, auction.card, auction.unanswered, tuple(auction.bids)
    draft, left = (NO_DRAFT, 0) if seat is None else (auction.drafts[seat], auction.actions_left[seat])

    def make() -> AuctionView:
        made, passed = state.viewed.get(
            "answers", (seller, unanswered, bids), lambda: _answers(bids, (seller, *unanswered))
        )
        return _new_auction(seller, card, made, unanswered, passed, draft, left)

    return state.viewed.get(("auction", seat), (seller, unanswered, card, bids, draft, left), make)


def _answers(
    bids: tuple[Bid | None, ...], undecided: tuple[int, ...]
) -> tuple[tuple[Bid, ...], tuple[int, ...]]:
    """The bids that stand, and who has passed."""
    passed = [seat for seat, bid in enumerate(bids) if not bid and seat not in undecided]
    return tuple(filter(None, bids)), tuple(passed)
