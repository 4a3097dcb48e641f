"""What a hand amounts to, and what a trade would do to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from greenroom.games.rockening.bots.evaluator import Evaluator, Gap, played_roles
from greenroom.games.rockening.edition.cards import Card
from greenroom.games.rockening.edition.roles import roles_of
from greenroom.games.rockening.edition.schema import HAND_LIMIT
from greenroom.games.rockening.rules.state import fights_in, without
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


class Hand(NamedTuple):
    cards: tuple[Card, ...]
    band: tuple[Card, ...]
    """The cards of its best line-up."""
    filled: tuple[str, ...]
    """The roles that this line-up fills."""
    roles: tuple[RoleCover, ...]
    gap: Gap
    on_theme: tuple[str, ...]
    fights: int
    best_fights: int


def best_fights(cards: Sequence[Card]) -> int:
    """The most that a hand made from those cards can count towards Deadline."""
    return sum(sorted([card.fights for card in cards])[-HAND_LIMIT:])


def hand_of(evaluator: Evaluator, cards: tuple[Card, ...], earlier: Hand | None) -> Hand:
    band, filled = _line_up(evaluator, cards, earlier)
    gap = evaluator.gap(filled)
    roles, fitting = _role_covers(evaluator, cards, filled, gap), _on_theme(evaluator, cards)
    return Hand(cards, band, filled, roles, gap, fitting, fights_in(cards), best_fights(cards))


def deal(evaluator: Evaluator, hand: Hand, seat: int, offered: Card, gets: Sequence[Card]) -> Deal:
    _, then = _line_up(evaluator, (*without(hand.cards, offered), *gets), hand)
    gains = tuple(role for role in hand.gap.roles if role in then)
    loses = tuple(role for role in evaluator.gap(then).roles if role in hand.filled)
    return Deal(seat, gains, loses, _on_theme(evaluator, gets))


def _on_theme(evaluator: Evaluator, cards: Sequence[Card]) -> tuple[str, ...]:
    return tuple([card.id for card in cards if evaluator.traits(card).fit > 0])


def _line_up(
    evaluator: Evaluator, cards: Sequence[Card], similar: Hand | None
) -> tuple[tuple[Card, ...], tuple[str, ...]]:
    """The best band and the roles that it fills. One card more or less often leaves the band as it was."""
    band = evaluator.best_band(cards)
    if similar and band == similar.band:
        return band, similar.filled
    return band, tuple(played_roles(evaluator.understand(evaluator.best_parts(band))))


def _role_covers(
    evaluator: Evaluator, hand: Sequence[Card], filled: Sequence[str], gap: Gap
) -> tuple[RoleCover, ...]:
    core = [role for role in evaluator.core_roles if role in filled or role in gap.roles]
    holders: dict[str, list[str]] = {role: [] for role in core}
    for card in hand:
        for role in dict.fromkeys(role for member in card.members for role in roles_of(member)):
            holders.setdefault(role, []).append(card.id)
    return tuple(RoleCover(role, role in core, tuple(ids), role in filled) for role, ids in holders.items())
