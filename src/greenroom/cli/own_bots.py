"""Telling the writer of a bot what it did wrong, and how to repeat that."""

import json
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from greenroom.bots.own import Fault, OwnBotError
from greenroom.cli.output import print_drawn
from greenroom.kernel.errors import GreenroomError


@contextmanager
def reported_faults(seed: int) -> Iterator[None]:
    try:
        yield
    except OwnBotError as error:
        fault = error.fault
        for line in [*fault.traceback.splitlines(), *_how_to_repeat(fault)]:
            print_drawn(line, sys.stderr)
        where = f"The seed was {seed}."
        if (number := fault.game_number) is not None:
            where = (
                f"That was game {number}. Given the same bots and options, "
                f"simulate repeats it with --seed {seed} --record {number}."
            )
        raise GreenroomError(f"{str(error).rstrip('.')}. {where}") from None


def _how_to_repeat(fault: Fault) -> list[str]:
    with tempfile.NamedTemporaryFile("w", prefix="greenroom-view-", suffix=".json", delete=False) as file:
        json.dump(fault.view, file, indent=1)
    module, _, name = fault.bot.partition(":")
    code = [
        f"import json, random, greenroom, {module}",
        f"view = greenroom.load({fault.game!r}, rules={fault.rules}).view(json.load(open({file.name!r})))",
        f"random.seed({fault.random_seed})",
        f"print({module}.{name}(view))",
    ]
    return ["This repeats the bot's decision:", "", *(f"    {line}" for line in code), ""]
