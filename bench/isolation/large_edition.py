"""A 2 MB edition is uploaded and played, at a table and in a room, and loaded again after a restart."""

import secrets
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from string import ascii_lowercase

from bench.isolation.harness import Stage, staged
from greenroom.kernel.editions.files import MAX_BYTES

BANDS = 5000


def edition(name: str) -> bytes:
    """As many bands and members as there can be, which makes more than twice as much JSON as the file has.

    Their names are random, so that they deflate worse than real ones.
    """
    rng = Random(name)

    def members() -> str:
        return ",".join(f'"{"".join(rng.choices(ascii_lowercase, k=14))}"' for _ in range(20))

    bands = (
        f'[[bands]]\nband="{n}"\nfights={n % 40 + 1}\nwins=1\nmembers=[{members()}]\n' for n in range(BANDS)
    )
    head = f'format=1\ngame="rockening"\nname="{name}"\ndeadline=100\n[starter]\ncards=20\n'
    raw = (head + "".join(bands)).encode()
    assert 0.95 * MAX_BYTES < len(raw) <= MAX_BYTES
    return raw


def _in_a_room(stage: Stage) -> None:
    key = secrets.token_hex(16)
    path = f"/rooms/{stage.call('POST', '/rooms', key, json={'name': 'Ann'})['id']}"
    stage.call("PATCH", path, key, json={"game": "rockening", "bots": 2})
    stage.call("PUT", f"{path}/edition", key, content=edition("In a room"))
    stage.call("GET", f"{path}/rockening", key)
    stage.call("POST", f"{path}/games", key, json={"game": "rockening"})


def run(database: Path) -> Iterator[bool]:
    with staged(database) as stage:
        table = stage.lobby("rockening", ["human", "casual", "casual"])
        path, [host] = f"/tables/{table.id}", table.tokens

        def start() -> None:
            stage.call("POST", f"{path}/start", host)
            stage.call("GET", f"{path}/hint", host)
            time.sleep(1)  # while its bots move

        def look_back() -> None:
            stage.call("PUT", f"{path}/abandon", host)
            for part in ("replay", "replay/0", "record", "review"):
                stage.call("GET", f"{path}/{part}")

        upload = partial(stage.call, "PUT", f"{path}/edition", host, content=edition("At a table"))
        yield stage.measure("Uploading a 2 MB edition", upload)
        yield stage.measure("Starting a table on it", start)
        yield stage.measure("Its replay, record and review", look_back)
        yield stage.measure("Uploading one to a room, and starting a game", partial(_in_a_room, stage))
    with staged(database) as stage:
        yield stage.measure("Loading the table after a restart", partial(stage.call, "GET", path))
