"""Games on a Dask cluster. Its scheduler hands a dead worker's batches to the others."""

import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from distributed import Client, KilledWorker

from greenroom.kernel.errors import GreenroomError
from greenroom.lab.simulation.workers import Workers

T = TypeVar("T")

CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 2


class _DaskWorkers(Workers):
    def __init__(self, client: Any, address: str, say: Callable[[str], None]) -> None:
        self._client = client
        self._address = address
        self._say = say
        self._threads = -1
        self._counted_at = float("-inf")

    def count(self) -> int:
        """Workers may come and go during a run."""
        if time.monotonic() - self._counted_at > _RECOUNT_SECONDS:
            with self._failures_explained():
                threads = sum(self._client.nthreads().values())
            if not threads and self._threads:
                self._say(f"The cluster has no workers. Waiting for: dask worker {self._address}")
            self._threads, self._counted_at = threads, time.monotonic()
        return max(1, self._threads)

    def start(self, task: Callable[..., T], *arguments: Any) -> Callable[[], T]:
        # Not `pure`, or Dask would hash the whole job for every batch. It frees a result with its future.
        with self._failures_explained():
            return partial(self._result, self._client.submit(task, *arguments, pure=False))

    def _result(self, future: Any) -> Any:
        while True:
            with self._failures_explained():
                try:
                    return future.result(_RECOUNT_SECONDS)
                except TimeoutError:
                    pass
            self.count()

    @contextmanager
    def _failures_explained(self) -> Iterator[None]:
        try:
            yield
        except GreenroomError:
            raise
        except KilledWorker:
            raise GreenroomError("Several workers in turn died while playing the same games.") from None
        except Exception as cause:
            # Dask has no base class for its errors, and a closed client raises a plain Exception.
            if isinstance(cause, OSError | CancelledError) or self._client.status != "running":
                raise GreenroomError(f"The Dask scheduler at {self._address} was lost.") from None
            raise GreenroomError(
                "The cluster could not play. Its scheduler and workers each need this version of "
                f"greenroom[lab]. It said: {type(cause).__name__}: {cause}"
            ) from None


@contextmanager
def on_cluster(address: str, say: Callable[[str], None]) -> Iterator[Workers]:
    if not address.strip():
        raise GreenroomError("--scheduler takes an address, such as tcp://10.0.0.5:8786.")
    # We report each failure in one line, which Dask's own tracebacks would hide.
    logging.getLogger("distributed").setLevel(logging.CRITICAL + 1)
    try:
        client: Any = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, TypeError, RuntimeError) as cause:
        raise GreenroomError(f"Cannot reach a Dask scheduler at {address}: {cause}") from None
    try:
        yield _DaskWorkers(client, address, say)
    finally:
        client.close()
