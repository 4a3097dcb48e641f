"""A whole state that fits one seat's view. Cards that it has not seen are sampled from the edition."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from greenroom.games.rockening.edition.cards import Card
from greenroom.games.rockening.edition.schema import Edition
from greenroom.games.rockening.rules.phases.line_up import usual_name, usual_role
from greenroom.games.rockening.rules.phases.start import copy_of
from greenroom.games.rockening.rules.ruleset import Ruleset
from greenroom.games.rockening.rules.state import Auction, Pile, RockState, Sighting, by_id
from greenroom.games.rockening.rules.terms import (
    AUCTION_ACTIONS,
    NO_DRAFT,
    NO_LINE_UP,
    Bid,
    CastVote,
    Draft,
    LineUp,
    Part,
)
from greenroom.games.rockening.rules.view import AuctionView, PlayerView, RockView
from greenroom.kernel.chance import Chance


def imagine(ruleset: Ruleset, view: RockView, chance: Chance) -> RockState:
    rng = Random(chance.choose(range(2**53)))
    unknown, seats = _unknown_cards(ruleset.edition, view, rng), range(len(view.players))
    piles = [
        (view.hand, view.discards, view.deck) if seat == view.seat else _piles(player, unknown, rng)
        for seat, player in enumerate(view.players)
    ]
    hands, discards, decks = map(list, zip(*piles, strict=True))
    return RockState(
        players=len(seats),
        turns=view.turns,
        ballots=len(view.results) + (view.ballot is not None),
        winners=view.winners,
        ending=view.ending,
        # The view may come from the replay of a game under other rules.
        ruleset=ruleset if view.rules == ruleset.version else Ruleset(ruleset.edition, view.rules),
        options=view.options,
        deadline=view.deadline,
        phase=view.phase,
        stage=view.stage,
        waiting=view.actors,
        first=view.first,
        active=view.active,
        has_discarded=view.has_discarded,
        offered=view.offered,
        trade_only=view.trade_only,
        decks=decks,
        hands=hands,
        discards=discards,
        flipped=[player.flipped for player in view.players],
        sightings=[_sightings(player) for player in view.players],
        auction=_auction(view, view.auction) if view.auction else None,
        revisions=view.revisions,
        caller=view.caller,
        to_play=view.to_play,
        contenders=view.contenders,
        playoffs=view.playoffs,
        line_ups=[_line_up(view, seat, hands[seat], rng) for seat in seats],
        bands=view.bands,
        presented=view.presented,
        ballot=view.ballot,
        votes=[_vote(view, seat, rng) for seat in seats],
        results=view.results,
    )


def _unknown_cards(edition: Edition, view: RockView, rng: Random) -> Iterator[Card]:
    piles = [view.hand, view.deck, view.discards]
    piles += [player.flipped + player.held + player.maybe_held for player in view.players]
    taken = {card.id for pile in piles for card in pile}
    taken |= {part.card.id for band in view.bands for part in band.parts}
    while True:
        name = f"c{rng.getrandbits(32):08x}"
        if name not in taken:
            taken.add(name)
            yield copy_of(rng.choice(edition.bands), name, standard=True)


def _piles(player: PlayerView, unknown: Iterator[Card], rng: Random) -> tuple[Pile, Pile, Pile]:
    """Another seat's hand, discards and deck."""
    gaps = player.hand_size - len(player.held)
    unsure = [*player.maybe_held, *islice(unknown, gaps + player.discard_count - len(player.maybe_held))]
    rng.shuffle(unsure)
    return (*player.held, *unsure[:gaps]), tuple(unsure[gaps:]), by_id(islice(unknown, player.deck_size))


def _sightings(player: PlayerView) -> tuple[Sighting, ...]:
    sure = [Sighting(card, None, player.discard_count) for card in player.held]
    return (*sure, *[Sighting(card, None, player.discard_count - 1) for card in player.maybe_held])


def _auction(view: RockView, seen: AuctionView) -> Auction:
    players = len(view.players)
    bids: list[Bid | None] = [None] * players
    drafts, actions_left = [NO_DRAFT] * players, [AUCTION_ACTIONS] * players
    for bid in seen.bids:
        bids[bid.seat] = bid
        drafts[bid.seat] = Draft(tuple(card.id for card in bid.cards), bid.blind, bid.promise)
    if view.seat is not None:
        drafts[view.seat], actions_left[view.seat] = seen.draft, seen.actions_left
    return Auction(seen.card, seen.unanswered, bids, drafts, actions_left)


def _line_up(view: RockView, seat: int, hand: Pile, rng: Random) -> LineUp:
    if seat == view.seat:
        return view.line_up
    # Only under version 1 does a finished band wait out of sight.
    if view.rules > 1 or view.phase != "line_up" or seat in view.actors or seat not in view.contenders:
        return NO_LINE_UP
    members = [(card, rng.randrange(len(card.members))) for card in hand]
    parts = tuple(Part(card, member, usual_role(card, member)) for card, member in members)
    return LineUp(parts, usual_name(hand), "")


def _vote(view: RockView, seat: int, rng: Random) -> CastVote | None:
    if seat == view.seat:
        return view.vote
    if view.phase != "vote" or seat in view.actors:
        return None
    return CastVote(seat, rng.choice([other for other in view.contenders if other != seat]), "")
