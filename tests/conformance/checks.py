"""What holds at every position of every game. No check changes the position's match."""

import json
from array import array
from dataclasses import fields, is_dataclass, replace
from functools import cache, lru_cache

import greenroom
from greenroom import IllegalMove, to_json
from greenroom.bots.bot import levels
from greenroom.kernel.match import last_move


def refusal(match, seat, *move):
    """Why the move is refused, or None if it has been played."""
    try:
        match.play(seat, *move)
    except IllegalMove as error:
        return str(error)
    return None


def snapshot(match):
    """The state, the history and the next draw."""
    chance = match._chance
    return repr(match._state), id(match._history), chance.outcomes, chance.copy().choose(range(2**40))


def without_text(action):
    return replace(action, text="") if hasattr(action, "text") else action


@lru_cache(maxsize=20_000)
def near_misses(action, seat, players):
    misses = []
    for name, value in to_json(action).items():
        if type(value) is int:
            misses += [replace(action, **{name: near}) for near in (-1, value + 1, seat, players)]
        elif type(value) is str and name not in ("type", "text"):
            misses.append(replace(action, **{name: "nonsense"}))
    return misses


def unlisted(position, seat):
    """Actions that the seat is not offered: from other moments, from other seats, and near misses."""
    match, rng = position.match, position.rng()
    tries = list(position.strays)
    for other in range(match.players):
        legal = match.legal(other)
        tries += rng.sample(legal, min(8, len(legal)))
    for action in tries[:]:
        tries += near_misses(action, seat, match.players)
    listed = set(map(without_text, match.legal(seat)))
    return [action for action in dict.fromkeys(tries) if without_text(action) not in listed]


def play_on(match, rng, moves):
    for _ in range(moves):
        if not match.over:
            seat = rng.choice(match.actors())
            match.play(seat, rng.choice(match.legal(seat)))


def _safe(digits):
    assert abs(int(digits)) <= 2**53, "an integer that JavaScript would round"
    return int(digits)


_WRITER, _READER = json.JSONEncoder(allow_nan=False), json.JSONDecoder(parse_int=_safe)


def check_json(value):
    data = to_json(value)
    assert _READER.decode(_WRITER.encode(data)) == data


@lru_cache(maxsize=20_000)
def _survives_json(game, action):
    """Most actions are legal at many positions."""
    check_json(action)
    return game.action(json.loads(json.dumps(to_json(action)))) == action


def somebody_can_act_until_the_end(position):
    match = position.match
    actors = match.actors()
    assert bool(actors) != match.over
    assert len(set(actors)) == len(actors)
    assert all(match.legal(seat) for seat in actors)
    assert bool(match.winners) == match.over
    assert len(match.scores) == match.players
    if match.over:
        assert match.ending in position.probe.ENDINGS
        assert not any(match.legal(seat) for seat in range(match.players))


def views_agree_with_the_match(position):
    match = position.match
    for seat in (*position.seats(), None):
        view = match.view(seat)
        assert (view.seat, view.actors, view.turns) == (seat, match.actors(), match.turns)
        in_sight = getattr(position.probe, "scores_in_sight", None)
        assert view.scores == (in_sight(match._state, seat) if in_sight else match.scores)
        assert (view.winners, view.ending) == (match.winners, match.ending)
        assert tuple(view.legal) == (() if seat is None else tuple(match.legal(seat)))
        check_json(view)


def every_listed_action_plays(position):
    match, census = position.match, position.probe.census
    components = dict(census(match._state))
    for seat in position.seats():
        legal = match.legal(seat)
        assert len(set(legal)) == len(legal), "an action is listed twice"
        for action in legal:
            assert _survives_json(position.game, action)
            trial = match.copy()
            assert refusal(trial, seat, action) is None
            _, _, outcomes, events = last_move(trial)
            assert action.ends_move or not outcomes, f"{action} draws chance"
            assert dict(census(trial._state)) == components, f"{action} loses or makes a component"
            check_json(events)


def an_illegal_move_changes_nothing(position):
    match = position.match.copy()
    before = snapshot(match)
    for seat in position.seats():
        for action in unlisted(position, seat):
            assert refusal(match, seat, action), f"{action} is not listed, but plays"
        assert snapshot(match) == before
    if position.move:
        after = match.copy()
        after.play(position.mover, *position.move)
        for bad in unlisted(replace(position, match=after), position.mover)[::10]:
            assert refusal(match, position.mover, *position.move, bad)
        assert snapshot(match) == before


@cache
def _field_names(kind):
    return [field.name for field in fields(kind)] if is_dataclass(kind) else None


def _changeable(value, settled):
    """The ids of all that can be changed in place. What holds nothing of the kind is added to `settled`."""
    if (names := _field_names(type(value))) is not None:
        changes, parts = not value.__dataclass_params__.frozen, [getattr(value, name) for name in names]
    elif isinstance(value, (list, set, dict, bytearray, array)):
        changes, parts = True, value.values() if isinstance(value, dict) else value
    else:
        changes, parts = False, value if isinstance(value, tuple) else ()
    found = [id(value)] if changes else []
    for part in parts:
        if not isinstance(part, (str, int)) and id(part) not in settled:
            found += _changeable(part, settled)
    if not found:
        settled.add(id(value))
    return found


def copies_are_independent(position):
    match = position.match
    before, one, two = snapshot(match), match.copy(), match.copy()
    assert one._state == match._state
    settled = set(map(id, vars(match._rules).values()))  # the components, which all matches share
    mine = set(_changeable(one._state, settled))
    assert mine.isdisjoint(_changeable(match._state, settled)), "a copy shares something that changes"
    view = one.view(position.mover)
    assert mine.isdisjoint(_changeable(view, settled)), "a view shares something that changes"
    legal = one.legal(position.mover)
    play_on(one, position.rng(), 15)
    assert tuple(legal) == tuple(view.legal), "a list of legal actions changes with its match"
    assert snapshot(match) == before
    assert view == match.view(position.mover)
    play_on(two, position.rng(), 15)
    assert one._state == two._state, "copies of a seeded match draw differently"


def imagine_gives_back_the_view(position):
    census = position.probe.census
    for seat in (*position.seats(), None):
        view = position.match.view(seat)
        imagined = position.game.imagine(view, seed=position.number)
        assert imagined.view(seat) == view
        assert census(imagined._state).total() == census(position.match._state).total()
        play_on(imagined, position.rng(), 15)


def bots_are_deterministic_and_move_when_waited_for(position):
    """Experts are slow, and have checks of their own."""
    game, match = position.game, position.match
    for level in [level for level in levels(game) if level not in game._rules.searchers()]:
        for seat in position.seats():
            advice = greenroom.bot(game, level, seed=1).advise(match.view(seat))
            assert greenroom.bot(game, level, seed=1).choose(match.copy().view(seat)) == list(advice.move)
            assert advice.move or seat not in match.actors()
            assert not advice.move or refusal(match.copy(), seat, *advice.move) is None


FOR_THE_ABSENT = ("stand_in", "default_move")


def moves_for_the_absent_are_legal(position):
    match = position.match
    for seat in position.seats():
        view = match.view(seat)
        for hook in FOR_THE_ABSENT if view.legal else ():
            move = getattr(match._rules, hook)(view, position.rng())
            assert move or seat not in view.actors, f"{hook} does not move when waited for"
            assert not move or refusal(match.copy(), seat, *move) is None, f"{hook} is refused"


def the_absent_finish_the_game(position, hook, most_moves=5000):
    """Everybody leaves. As at a table, a seat is asked even when it is not waited for, and first."""
    match, rng = position.match.copy(), position.rng()
    choose = getattr(match._rules, hook)
    for _ in range(most_moves):
        if match.over:
            return
        idle = [seat for seat in range(match.players) if seat not in match.actors() and match.legal(seat)]
        for seat in (*idle, match.actors()[0]):
            if move := choose(match.view(seat), rng):
                match.play(seat, *move)
                break
    raise AssertionError(f"{hook} does not finish the game")
