"""What a hand amounts to, and what a trade would do to it."""

from collections.abc import Sequence
from dataclasses import dataclass

from greenroom.games.rockening.bots.evaluator import Evaluator, played_roles
from greenroom.games.rockening.edition.cards import Card
from greenroom.games.rockening.edition.roles import roles_of
from greenroom.games.rockening.edition.schema import HAND_LIMIT
from greenroom.games.rockening.rules.view import RockView
from greenroom.kernel.parts import Data


@dataclass(frozen=True, slots=True)
class RoleCover(Data):
    role: str
    core: bool
    """Whether it is one of a balanced band's roles. A trio that has three of them wants no other."""
    cards: tuple[str, ...]
    """Those in hand with somebody who plays it."""
    covered: bool
    """Whether the best line-up fills it, with one member from each card."""


@dataclass(frozen=True, slots=True)
class Deal(Data):
    """What a trade with that seat would do to my band. A bidder's is for the card on offer alone."""

    seat: int
    gains: tuple[str, ...]
    """The roles that it would fill, of those that my band needs."""
    loses: tuple[str, ...]
    """The roles that it would leave my band in need of."""
    on_theme: tuple[str, ...]
    """The cards that I would get which fit the theme."""


def best_fights(cards: Sequence[Card]) -> int:
    """The most that a hand made from those cards can count towards Deadline."""
    return sum(sorted(card.fights for card in cards)[-HAND_LIMIT:])


def on_theme(evaluator: Evaluator, cards: Sequence[Card]) -> tuple[str, ...]:
    return tuple(card.id for card in cards if evaluator.traits(card).fit > 0)


def filled_roles(evaluator: Evaluator, hand: Sequence[Card]) -> list[str]:
    _, band = evaluator.best_few(hand, evaluator.options.band_size)
    return played_roles(evaluator.understand(evaluator.best_parts(band)))


def role_covers(evaluator: Evaluator, hand: Sequence[Card], filled: Sequence[str]) -> tuple[RoleCover, ...]:
    missing = evaluator.gap(filled).roles
    core = [role for role in evaluator.core_roles if role in filled or role in missing]
    holders: dict[str, list[str]] = {role: [] for role in core}
    for card in hand:
        for role in dict.fromkeys(role for member in card.members for role in roles_of(member)):
            holders.setdefault(role, []).append(card.id)
    return tuple(RoleCover(role, role in core, tuple(ids), role in filled) for role, ids in holders.items())


def deals(evaluator: Evaluator, view: RockView, filled: Sequence[str]) -> tuple[Deal, ...]:
    auction = view.auction
    if auction is None or view.seat is None:
        return ()
    kept, before = [card for card in view.hand if card.id != auction.card.id], evaluator.gap(filled).roles

    def deal(seat: int, cards: Sequence[Card]) -> Deal:
        then = filled_roles(evaluator, [*kept, *cards])
        gains = tuple(role for role in before if role in then)
        loses = tuple(role for role in evaluator.gap(then).roles if role in filled)
        return Deal(seat, gains, loses, on_theme(evaluator, cards))

    if view.seat != auction.seller:
        return (deal(auction.seller, [auction.card]),)
    return tuple(deal(bid.seat, bid.cards) for bid in auction.bids)
