"""A table's previewer, which reuses parts, against previews that are made afresh."""

from random import Random

import greenroom
from tests.conformance.playthrough import STYLES


def a_previewer_agrees_with_fresh_previews(game, players, seed, most_moves=400):
    """Pages come and go, some moves go unseen, and after a jump back the game takes another course."""
    rules, rng, bot = game._rules, Random(seed), greenroom.bot(game, "casual", seed)
    match, previewer = game.start(players, seed), rules.previewer()
    seats, past, given = [*range(players), None], [], []
    for _ in range(most_moves):
        if match.over or rng.random() < 0.9:
            watching = rng.sample(seats, len(seats) - rng.randrange(2))
            previews = {seat: previewer(match.view(seat)) for seat in watching}
            # Fresh previews are slow, so only some of each round are made.
            for seat in watching[:2]:
                given.append((previews[seat], rules.preview(match.view(seat))))
                assert given[-1][0] == given[-1][1], "a preview is stale"
        if match.over:
            break
        if past and rng.random() < 0.05:
            back = max(0, len(past) - rng.randrange(1, 6))
            match, past = past[back].copy(rng.getrandbits(32)), past[:back]
        else:
            past.append(match.copy())
            seat, move = STYLES["unruly"](match, bot, rng, set())
            match.play(seat, *move)
    assert all(kept == fresh for kept, fresh in given), "a preview changed after it was handed out"
