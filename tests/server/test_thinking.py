import asyncio
from concurrent.futures.process import BrokenProcessPool

import pytest

from greenroom.server.thinking import GameKey, Thinkers


def test_bots_think_in_a_worker_which_is_replaced_if_it_dies(game):
    match = game.start(seed=1)
    seat = match.actors()[0]
    question = GameKey.of(game), "casual", match.view(seat)

    async def think(thinkers):
        match.copy().play(seat, *await thinkers.choose(*question))
        (worker,) = thinkers._pool._processes.values()
        worker.kill()
        with pytest.raises(BrokenProcessPool):
            await thinkers.choose(*question)
        match.play(seat, *await thinkers.choose(*question))

    thinkers = Thinkers()
    try:
        asyncio.run(think(thinkers))
    finally:
        thinkers.close()
