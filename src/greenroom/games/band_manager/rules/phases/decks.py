"""Drawing and discarding."""

from bisect import insort

from greenroom.games.band_manager.rules.events import Reshuffled
from greenroom.games.band_manager.rules.state import BandState
from greenroom.kernel.chance import Chance
from greenroom.kernel.parts import Event


def draw_career(state: BandState, count: int, chance: Chance, events: list[Event]) -> list[str]:
    """As many as there are, with the deck rebuilt from its discards if it runs out."""
    cards = _draw(state.career_deck, "career", count, chance)
    if not state.career_deck and state.career_discards and _is_time_to_rebuild(state, cards, count):
        state.career_deck, state.career_discards = list(state.career_discards), ()
        events.append(Reshuffled("career"))
        cards += _draw(state.career_deck, "career", count - len(cards), chance)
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
    cards = _draw(state.fan_deck, "fans", count, chance)
    if not state.fan_deck and state.fan_discards and _is_time_to_rebuild(state, cards, count):
        state.fan_deck, state.fan_discards = list(state.fan_discards), ()
        events.append(Reshuffled("fan"))
        cards += _draw(state.fan_deck, "fans", count - len(cards), chance)
    return cards


def _is_time_to_rebuild(state: BandState, drawn: list[str], count: int) -> bool:
    """For a deck that is empty after giving those cards."""
    return len(drawn) < count or (bool(drawn) and state.ruleset.rebuilds_at_once)


def _draw(deck: list[str], pile: str, count: int, chance: Chance) -> list[str]:
    return [chance.draw(deck, pile) for _ in range(min(count, len(deck)))]


def discard(state: BandState, card: str) -> None:
    kind = state.ruleset.cards[card].kind
    if kind == "passion":
        state.boxed += (card,)
    elif kind == "fan":
        state.fan_discards += (card,)
    else:
        state.career_discards += (card,)
