"""A turn's choice, practice, and how turns and the game end."""

from greenroom.games.band_manager.rules import events as ev
from greenroom.games.band_manager.rules.actions import GoOnTour, Practise
from greenroom.games.band_manager.rules.crew import Effect
from greenroom.games.band_manager.rules.phases.decks import draw_in_secret
from greenroom.games.band_manager.rules.state import NEGOTIATION_ACTIONS, BandState, Tour
from greenroom.kernel.chance import Chance
from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.parts import Action, Event
from greenroom.kernel.seats import leaders

MOST_TURNS = 300

_CHOICES = (Practise(), GoOnTour())


def begin_turn(state: BandState, seat: int, events: list[Event]) -> None:
    state.phase = "turn"
    state.active = seat
    events.append(ev.TurnBegan(seat, state.turns + 1))


def legal_choices(state: BandState, seat: int) -> list[Action]:
    return list(_CHOICES) if seat == state.active else []


def practise(state: BandState, seat: int, action: Practise, chance: Chance, events: list[Event]) -> None:
    _check_turn(state, seat)
    stay_home(state, chance, events)


def go_on_tour(state: BandState, seat: int, action: GoOnTour, chance: Chance, events: list[Event]) -> None:
    _check_turn(state, seat)
    state.phase = "assemble"
    state.tour = Tour(
        manager=seat,
        revision=state.next_revision(),
        actions_left=[NEGOTIATION_ACTIONS] * state.players,
        unanswered=set(range(state.players)) - {seat},
        drafted_cards=[{} for _ in range(state.players)],
        drafted_badges=[None] * state.players,
    )
    events.append(ev.TourCalled(seat))


def _check_turn(state: BandState, seat: int) -> None:
    if seat != state.active:
        raise IllegalMove("It is not your turn.")


def stay_home(state: BandState, chance: Chance, events: list[Event]) -> None:
    seat = state.active
    cards = draw_in_secret(state, seat, state.abilities(seat).practice_cards, chance, events)
    events.append(ev.Practised(seat, len(cards), cards))
    if len(cards) > 1:
        events.append(ev.CrewHelped(Effect(seat, "teacher", len(cards) - 1)))
    end_turn(state, events, idle=not cards)


def end_turn(state: BandState, events: list[Event], *, idle: bool) -> None:
    """`idle`: the player neither toured nor drew a card."""
    state.tour = None
    state.turns += 1
    state.idle_turns = state.idle_turns + 1 if idle else 0
    state.fanless_turns = 0 if state.fan_deck or state.fan_discards else state.fanless_turns + 1
    if max(state.idle_turns, state.fanless_turns) >= state.players or state.turns >= MOST_TURNS:
        fans = [state.fans(seat) for seat in range(state.players)]
        _end_game(state, "stalemate", leaders(fans), events)
    else:
        begin_turn(state, (state.active + 1) % state.players, events)


def check_for_win(state: BandState, seat: int, events: list[Event]) -> bool:
    """The instant win, which leaves the grid and the pot as they are."""
    if state.fans(seat) < state.ruleset.edition.fans_to_win:
        return False
    state.turns += 1
    _end_game(state, "fans", (seat,), events)
    return True


def _end_game(state: BandState, ending: str, winners: tuple[int, ...], events: list[Event]) -> None:
    state.phase = "over"
    state.ending = ending
    state.winners = winners
    events.append(ev.GameEnded(ending, winners))
