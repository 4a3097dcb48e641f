"""A candidate move with the position that it would lead to, and the ways to end a turn."""

from collections.abc import Sequence
from dataclasses import dataclass

from greenroom.games.rockening.bots.casual.habits import PER_FIGHT
from greenroom.games.rockening.bots.expert.forecast import Forecast, Position
from greenroom.games.rockening.bots.expert.hands import fights, keep
from greenroom.games.rockening.edition.schema import HAND_LIMIT
from greenroom.games.rockening.rules import actions as act
from greenroom.games.rockening.rules.state import Pile
from greenroom.kernel.parts import Move


@dataclass(frozen=True, slots=True)
class Choice:
    move: Move
    position: Position
    gives: Pile = ()
    """The cards that leave the hand, by trade or discard."""
    gets: Pile = ()
    odds: float = 1.0
    """The probability that it happens, since a bid may not be taken."""
    profit: float = 0.0
    """What the seat's collection gains by it, at a collector's prices."""


def closings(forecast: Forecast, gone: Sequence[str] = ()) -> list[Choice]:
    """Ways to end a turn or to cut a hand to the band limit, that begin with those discards."""
    view = forecast.view
    hand = tuple(card for card in forecast.hand if card.id not in gone)
    limit = view.options.band_size if view.phase == "trim" else HAND_LIMIT
    kept = [keep(hand, limit)]
    if forecast.is_open and len(hand) > limit:
        kept += [keep(hand, limit, per_fight * 100 / view.deadline) for per_fight in (0.1, PER_FIGHT, 100)]
        if len(hand) == limit + 1:
            kept += [hand[:place] + hand[place + 1 :] for place in range(len(hand))]
    choices = []
    for cards in dict.fromkeys(kept):
        ids = {card.id for card in cards}
        going = tuple(card for card in view.hand if card.id not in ids)
        move: Move = tuple(act.Discard(card.id) for card in going)
        choices.append(
            Choice(move if view.phase == "trim" else (*move, act.EndTurn()), Position(cards), going)
        )
        if forecast.is_open and fights(cards) >= view.deadline:
            choices.append(Choice((*move, act.CallDeadline()), Position(cards, calls=True), going))
    return choices
