"""Worker processes that leave Ctrl-C to their parent, stop when it says so, and never outlive it."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import Connection, wait
from typing import Any, Self, TypeVar

T = TypeVar("T")

_GRACE = 2
"""Seconds that a worker between two tasks gets to leave by itself."""

_between_tasks = threading.Lock()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Pool:
    """Leaving its `with` block abandons whatever is still running or queued."""

    def __init__(self, workers: int) -> None:
        # Forking is unsafe beside threads, such as a progress bar's.
        context = multiprocessing.get_context("spawn")
        self._watched, self._lifeline = context.Pipe(duplex=False)
        self._executor = ProcessPoolExecutor(workers, context, _start_worker, (self._watched,))
        # A task that finds no idle worker starts one, which inherits the ignored interrupt.
        with _deaf_to_interrupts():
            for _ in range(workers):
                self._executor.submit(int)

    def submit(self, task: Callable[..., T], *arguments: Any) -> Future[T]:
        return self._executor.submit(_run, task, *arguments)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._lifeline.close()
        with _deaf_to_interrupts():
            self._executor.shutdown()
        self._watched.close()


def _start_worker(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _between_tasks.acquire()
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()


def _end_with(lifeline: Connection) -> None:
    wait([lifeline])
    # Dying halfway through sending a result would leave the parent waiting for the rest.
    _between_tasks.acquire(timeout=_GRACE)
    os._exit(0)


def _run(task: Callable[..., T], *arguments: Any) -> T:
    _between_tasks.release()
    try:
        return task(*arguments)
    finally:
        _between_tasks.acquire()


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
