"""The vote, the runoff and playoffs."""

from greenroom.games.rockening.rules import events as ev
from greenroom.games.rockening.rules.actions import Vote
from greenroom.games.rockening.rules.phases.line_up import open_ballot
from greenroom.games.rockening.rules.phases.turn import next_closing_turn
from greenroom.games.rockening.rules.state import RockState, turn_order
from greenroom.games.rockening.rules.terms import REASON_LIMIT, CastVote, Result
from greenroom.kernel.chance import Chance
from greenroom.kernel.errors import IllegalMove
from greenroom.kernel.parts import Action, Event
from greenroom.kernel.text.plain import check_text


def legal_votes(state: RockState, seat: int) -> list[Action]:
    return [Vote(other) for other in state.contenders if other != seat] if seat in state.waiting else []


def vote(state: RockState, seat: int, action: Vote, chance: Chance, events: list[Event]) -> None:
    if seat not in state.waiting:
        raise IllegalMove("You have voted.")
    if action.seat == seat:
        raise IllegalMove("You cannot vote for your own band.")
    if type(action.seat) is not int or action.seat not in state.contenders:
        raise IllegalMove("That band is not on this ballot.")
    check_text(action.text, "The reason for a vote", REASON_LIMIT)
    state.votes[seat] = CastVote(seat, action.seat, action.text.strip())
    events.append(ev.Voted(seat, action.seat))
    state.stop_waiting_for(seat)
    if not state.waiting:
        _settle(state, _count(state), chance, events)


def _count(state: RockState) -> Result:
    assert state.ballot is not None
    votes = tuple(vote for vote in state.votes if vote)
    counts = tuple(map([vote.choice for vote in votes].count, range(state.players)))
    leaders = tuple(seat for seat in state.contenders if counts[seat] == max(counts))
    return Result(state.ballot, state.contenders, votes, counts, leaders)


def _settle(state: RockState, result: Result, chance: Chance, events: list[Event]) -> None:
    events.append(ev.Counted(result))
    state.results += (result,)
    state.ballot, state.votes, state.contenders = None, [None] * state.players, result.leaders
    if len(result.leaders) == 1:
        _end(state, result.kind, events)
    elif result.kind == "vote":
        open_ballot(state, "runoff", events)
    elif state.playoffs == state.options.playoff_limit:
        _end(state, "shared", events)
    else:
        _begin_playoff(state, chance, events)


def _begin_playoff(state: RockState, chance: Chance, events: list[Event]) -> None:
    assert state.caller is not None
    state.playoffs += 1
    state.stage, state.presented = "playoff", ()
    everybody = turn_order(state.caller, state.players)
    state.to_play = everybody if state.ruleset.version > 1 else state.contenders
    events.append(ev.PlayoffBegan(state.playoffs, state.contenders))
    next_closing_turn(state, chance, events)


def _end(state: RockState, ending: str, events: list[Event]) -> None:
    state.phase, state.ending, state.winners = "over", ending, tuple(sorted(state.contenders))
    events.append(ev.GameOver(state.winners, ending))


def scores(state: RockState) -> tuple[int, ...]:
    return state.results[-1].counts if state.results else (0,) * state.players
