"""Two matches that differ only in what a seat cannot know must look the same to it.

The probe makes the second match, so nothing here relies on the game's own `view` or `imagine`.
"""

import json

from greenroom import to_json
from greenroom.kernel.codec import fingerprint
from tests.conformance.checks import refusal, unlisted


def twin_of(position, seat):
    twin = position.match.copy(seed=position.number + 1000)
    position.probe.scramble(twin._state, seat, position.rng())
    return twin


def seen(events, seat):
    return [told for event in events if (told := event.seen_by(seat)) is not None]


def secrets_change_nothing_that_a_seat_sees(position):
    match, rules = position.match, position.game._rules
    for seat in (*position.seats(), None):
        twin = twin_of(position, seat)
        view, other = match.view(seat), twin.view(seat)
        assert view == other, "the view leaks"
        assert fingerprint(view) == fingerprint(other), "the order within the view leaks"
        assert rules.preview(view) == rules.preview(other), "the preview leaks"
        assert rules.components(view) == rules.components(other), "the components leak"
        if seat is not None:
            assert tuple(match.legal(seat)) == tuple(twin.legal(seat)), "the legal actions leak"
            real = match.copy()
            for action in unlisted(position, seat):
                assert refusal(real, seat, action) == refusal(twin, seat, action), "a refusal leaks"


def secrets_change_nothing_that_a_seat_is_told(position):
    probe, mover, rng = position.probe, position.mover, position.rng()
    for seat in (*position.seats(), None):
        real, twin = position.match.copy(), twin_of(position, seat)
        for action in position.move:
            if seat != mover and probe.is_secret(real._state, mover, action):
                alike = [other for other in twin.legal(mover) if other.type == action.type]
            elif probe.opens_secrets(real._state, mover, action):
                assert action.ends_move or seat != mover or _same_for_mover(real, twin, mover, action)
                break
            else:
                alike = [action] if refusal(twin.copy(), mover, action) is None else []
            if not alike:
                break
            told = seen(real.play(mover, action), seat)
            before = twin
            for other in rng.sample(alike, min(3, len(alike))):
                twin = before.copy()
                assert told == seen(twin.play(mover, other), seat), "an event leaks"
                assert real.view(seat) == twin.view(seat), "the view leaks"


def _same_for_mover(real, twin, mover, action):
    """An action that teaches its mover a secret must end the move, or a refusal would be a free look."""
    return seen(real.play(mover, action), mover) == seen(twin.play(mover, action), mover)


def the_opening_names_no_secret(game, probe, match):
    for seat in (*range(match.players), None):
        view = match.view(seat)
        shown = json.dumps(to_json([view, match.events(seat), game._rules.preview(view)]))
        named = [name for name in probe.unknown_at_start(match._state, seat) if json.dumps(name) in shown]
        assert not named, "the opening leaks"
