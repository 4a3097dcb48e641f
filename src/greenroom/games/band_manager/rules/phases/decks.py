"""Drawing and discarding."""

from bisect import insort

from greenroom.games.band_manager.rules.events import Reshuffled
from greenroom.games.band_manager.rules.state import BandState
from greenroom.kernel.chance import Chance
from greenroom.kernel.parts import Event


def draw_career(state: BandState, count: int, chance: Chance, events: list[Event]) -> list[str]:
    """As many as there are, rebuilding the deck from its discards when a draw finds it empty."""
    cards = _draw(state.career_deck, count, chance)
    if len(cards) < count and state.career_discards:
        state.career_deck, state.career_discards = list(state.career_discards), ()
        events.append(Reshuffled("career"))
        cards += _draw(state.career_deck, count - len(cards), chance)
    return cards


def draw_in_secret(
    state: BandState, seat: int, count: int, chance: Chance, events: list[Event]
) -> tuple[str, ...]:
    cards = draw_career(state, count, chance, events)
    for card in cards:
        insort(state.hands[seat], card)
        state.unseen.add(card)
    return tuple(cards)


def draw_fans(state: BandState, count: int, chance: Chance, events: list[Event]) -> list[str]:
    cards = _draw(state.fan_deck, count, chance)
    if len(cards) < count and state.fan_discards:
        state.fan_deck, state.fan_discards = list(state.fan_discards), ()
        events.append(Reshuffled("fan"))
        cards += _draw(state.fan_deck, count - len(cards), chance)
    return cards


def _draw(deck: list[str], count: int, chance: Chance) -> list[str]:
    return [chance.draw(deck) for _ in range(min(count, len(deck)))]


def discard(state: BandState, card: str) -> None:
    kind = state.ruleset.cards[card].kind
    if kind == "passion":
        state.boxed += (card,)
    elif kind == "fan":
        state.fan_discards += (card,)
    else:
        state.career_discards += (card,)
