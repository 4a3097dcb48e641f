"""Eight people check the balance of their editions at once, while twenty others change theirs."""

import json
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from secrets import token_hex

from bench.isolation.harness import Stage, staged
from greenroom.server.workshop.balance import MOST_RUNNING

EDITORS = 20
SECONDS = 20
PAUSE = 1.0


def _work(stage: Stage, number: int) -> None:
    key, body = token_hex(16), {"game": "bebop", "name": f"Edition {number}"}
    path = f"/editions/{stage.call('POST', '/editions/copies', key, json=body)['id']}"
    data, until = stage.call("GET", f"{path}/data"), time.monotonic() + SECONDS
    while time.monotonic() < until:
        if number < MOST_RUNNING:
            stage.call("POST", f"{path}/balance", key, json={"players": 4})
        else:
            data["rating_track"][0] += 1
            stage.call("PUT", f"{path}/data?revision=1&writer=one", key, content=json.dumps(data))
        time.sleep(PAUSE)


def run(database: Path) -> Iterator[bool]:
    people = MOST_RUNNING + EDITORS
    with staged(database) as stage, ThreadPoolExecutor(people) as threads:

        def work() -> None:
            list(threads.map(lambda number: _work(stage, number), range(people)))

        yield stage.measure(f"{MOST_RUNNING} balance checks, and {EDITORS} editions being changed", work)
