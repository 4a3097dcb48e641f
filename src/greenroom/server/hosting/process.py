"""Settings of the whole process that a busy server needs. Only the command applies them."""

import asyncio
import gc
import logging
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from greenroom.server.durations import DAY

COLLECTION, FULL_COLLECTION = 0.05, 900
"""Seconds between garbage collections of the young generations, and of all."""
FEW_TABLES = 30
FULL_AT_THE_LATEST = 7 * DAY


def prepare(verbose: bool) -> None:
    gc.disable()  # until `tune`: the start makes little garbage, and collecting costs a tenth of its time
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    # Only ours: the libraries log whole URLs, and a table's URL lets anybody watch it.
    logging.getLogger("greenroom").setLevel(logging.INFO if verbose else logging.WARNING)


def new_event_loop() -> asyncio.AbstractEventLoop:
    """libuv's, on every system. Neither of the loops that Python has on Windows will do.

    The proactor loop closes the listening socket if one caller resets while being accepted, and psycopg
    refuses it. The selector loop crashes at 512 sockets.
    """
    if sys.platform == "win32":
        import winloop as libuv
    else:
        import uvloop as libuv

    loop: asyncio.AbstractEventLoop = libuv.new_event_loop()
    return loop


def tune(tables_in_memory: Callable[[], int]) -> None:
    """From within the event loop."""
    # The writer needs the GIL several times for one commit, and by default waits 5 ms for each.
    sys.setswitchinterval(0.0005)
    gc.freeze()
    gc.set_threshold(20_000, 10, 10**9)
    gc.enable()
    _collect(tables_in_memory, time.monotonic())
    raise_file_limit()


def is_full_collection_due(seconds_since_last: float, tables_in_memory: int) -> bool:
    """It stops every table, for a millisecond for each, so it waits for a quiet spell.

    Tables and sockets leave no cycles. It finds only the scraps of queries that a young collection overtook.
    """
    return seconds_since_last >= (FULL_COLLECTION if tables_in_memory <= FEW_TABLES else FULL_AT_THE_LATEST)


def _collect(tables_in_memory: Callable[[], int], last_full: float) -> None:
    """Collects on a timer. Python collects only when objects grow in number, and moves mostly replace them.

    Left to itself it would walk two seconds' worth of all tables' objects at once, while every table waits.
    """
    full = is_full_collection_due((now := time.monotonic()) - last_full, tables_in_memory())
    gc.collect(2 if full else 1)
    asyncio.get_running_loop().call_later(COLLECTION, _collect, tables_in_memory, now if full else last_full)


def raise_file_limit() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):  # each socket is a file, and the usual limit is 256 or 1,024
            most = 10_240 if hard == resource.RLIM_INFINITY else hard
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
