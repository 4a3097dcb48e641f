"""What the conformance suite must be told about a game, written from its rulebook and not from its views.

A game's probe is the module here with its name (`band_manager` for `band-manager`). It has:

ENDINGS                              the names of the ways to end
OPTIONS                              the sets of options to play with, besides the defaults
MOST_MOVES                           a game that takes more has hung
census(state)                        every component wherever it lies, as a Counter that never changes
unknown_at_start(state, seat)        the names that the opening must not show that seat
scramble(state, seat, rng)           change, in place, all that the seat (None: a spectator) cannot know
keep_draft(state, twin, mover)       undo that for the mover's draft, which is theirs to make known
is_secret(state, mover, action)      whether the others learn only its type, not its details or draws
opens_secrets(state, mover, action)  whether it may rightly show somebody a thing that was hidden

A game that leaves things to its players' memory may also have:

scores_in_sight(state, seat)         the scores in that seat's view
is_forgotten(state, events)          whether that move drew in sight of all, but left no trace in views
"""

from importlib import import_module


def probe_of(name):
    return import_module(f"{__name__}.{name.replace('-', '_')}")
