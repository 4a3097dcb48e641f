"""What one seat knows. Cards come whole, since those of a collection are in no edition."""

from dataclasses import dataclass

from greenroom.games.rockening.edition.cards import Card
from greenroom.games.rockening.rules import flow
from greenroom.games.rockening.rules.actions import AnyAction
from greenroom.games.rockening.rules.options import Agreed
from greenroom.games.rockening.rules.phases.ballot import scores
from greenroom.games.rockening.rules.state import Auction, RockState, by_id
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
from greenroom.kernel.parts import Data, View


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


def view_of(state: RockState, seat: int | None) -> RockView:
    return RockView(
        seat=seat,
        actors=state.waiting,
        legal=() if seat is None else flow.legal(state, seat),  # type: ignore[arg-type]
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
        players=tuple(_player_view(state, other, seat) for other in range(state.players)),
        auction=_auction_view(state.auction, state.active, seat) if state.auction else None,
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


def _player_view(state: RockState, holder: int, seat: int | None) -> PlayerView:
    discards = len(state.discards[holder])
    seen = [sighting for sighting in state.sightings[holder].values() if sighting.witness in (None, seat)]
    return PlayerView(
        len(state.hands[holder]),
        len(state.decks[holder]),
        discards,
        state.flipped[holder],
        by_id([sighting.card for sighting in seen if sighting.discards == discards]),
        by_id([sighting.card for sighting in seen if sighting.discards != discards]),
    )


def _auction_view(auction: Auction, seller: int, seat: int | None) -> AuctionView:
    undecided = (seller, *auction.unanswered)
    return AuctionView(
        seller,
        auction.card,
        tuple(bid for bid in auction.bids if bid),
        auction.unanswered,
        tuple(other for other, bid in enumerate(auction.bids) if not bid and other not in undecided),
        NO_DRAFT if seat is None else auction.drafts[seat],
        0 if seat is None else auction.actions_left[seat],
    )
