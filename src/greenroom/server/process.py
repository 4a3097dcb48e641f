"""Settings of the whole process that a busy server needs. Only the command applies them."""

import asyncio
import gc
import logging
import sys
from collections.abc import Callable
from contextlib import suppress


def prepare(verbose: bool) -> None:
    gc.disable()  # until `tune`: starting makes little garbage, and looking for it takes a tenth of the time
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    # Only ours: the libraries' own lines have whole addresses, and an address lets one watch.
    logging.getLogger("greenroom").setLevel(logging.INFO if verbose else logging.WARNING)


def loop_factory(database: str) -> Callable[[], asyncio.AbstractEventLoop]:
    if sys.platform == "win32":  # where psycopg cannot use the usual loop
        return asyncio.SelectorEventLoop if database.startswith("postgres") else asyncio.new_event_loop
    import uvloop

    return uvloop.new_event_loop


def tune() -> None:
    # The writer needs the interpreter several times for one commit, and by default waits 5 ms for each.
    sys.setswitchinterval(0.0005)
    # Games in memory live long and have no cycles. A full collection walks them all while every table waits.
    gc.freeze()
    gc.set_threshold(5000, 4, 200)
    gc.enable()
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):  # each socket is a file, and the usual limit is 256 or 1,024
            most = 10_240 if hard == resource.RLIM_INFINITY else hard
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
