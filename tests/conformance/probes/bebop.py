from collections import Counter

from greenroom.games.bebop.edition.hexes import members, size
from greenroom.games.bebop.edition.pieces import COLOURS, DICE, DIE_NUMBER, FEATURES, TILES

ENDINGS = ("all_booked",)
OPTIONS = [{"board": "roomy", "memory_aids": False}, {"board": "tight"}]
MOST_MOVES = 400


def census(state):
    """Dice, seats and hexes. Tokens may leave the game, so they are not counted."""
    loose = [die for dice in (state.queue, *state.hands) for die in dice]
    found = Counter(state.bag + [DICE[die].colour for die in loose])
    for colour, dice in zip(COLOURS, state.colours, strict=True):
        found[colour] += size(dice)
    spots = [*state.empty_normal, *state.empty_vip, *state.empty_backstage]
    spots += [
        spot for stage in state.board.stages if state.stage_tokens[stage.number] for spot in stage.spaces
    ]
    for seat in range(state.players):
        placed = [*state.open[seat], *members(state.fans[seat])]
        found.update((seat, TILES[state.tiles[spot]]) for spot in placed)
        found.update({(seat, tile): left for tile, left in zip(TILES, state.supplies[seat], strict=True)})
        spots += placed
    return found + Counter(spots)


def unknown_at_start(state, seat):
    """Dice have no names of their own: every colour and face is in sight from the start."""
    return []


def scramble(state, seat, rng):
    screened = [other for other in range(2) if other != seat] if state.players == 2 else []
    remembered = state.memories if state.memory_aids else [()] * state.players
    for other in screened:
        state.bag += [DICE[die].colour for die in state.hands[other]]
        for glimpse in remembered[other]:
            state.bag.remove(glimpse.colour)
    rng.shuffle(state.bag)
    for other in screened:
        dice = [(g.colour, g.face if g.sure else rng.choice(FEATURES)) for g in remembered[other]]
        dice += [(state.bag.pop(), rng.choice(FEATURES)) for _ in state.hands[other][len(dice) :]]
        state.hands[other] = sorted(DIE_NUMBER[colour][face] for colour, face in dice)


def keep_draft(state, twin, mover):
    """Nothing is drafted."""


def is_secret(state, mover, action):
    return state.players == 2 and action.type in ("reroll", "take_from_bag")


def opens_secrets(state, mover, action):
    return action.type in ("reroll", "take_from_bag", "take_from_queue")
