"""One worker process, which takes calls over a socket.

An executor would pass each call through two more threads of the server's, and each has to wait for the GIL.
"""

import asyncio
import ctypes
import multiprocessing
import os
import pickle
import signal
import socket
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

T = TypeVar("T")

_HEADER = 8
"""Bytes that give a message's length."""


class WorkerLost(Exception):
    """Its process ended before it had answered."""


class Worker:
    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._running: tuple[BaseProcess, socket.socket] | None = None

    @property
    def started(self) -> bool:
        return self._running is not None

    def start(self, method: str = "spawn") -> socket.socket:
        """A forked worker would hold the server's sockets and database open."""
        ours, theirs = socket.socketpair()
        context: Any = multiprocessing.get_context(method)
        process = context.Process(target=_serve, args=(theirs, self._niceness), daemon=True)
        with theirs:
            process.start()
        ours.setblocking(False)
        self._running = process, ours
        return ours

    async def run(self, call: Callable[[], T], seconds: float) -> T:
        """A worker that takes longer is taken to hang, and is ended."""
        request, line = _message(call), self._running[1] if self._running else self.start()
        try:
            async with asyncio.timeout(seconds):
                await asyncio.get_running_loop().sock_sendall(line, request)
                answer = await _receive(line, int.from_bytes(await _receive(line, _HEADER)))
        except BaseException as cause:
            self.end()
            if isinstance(cause, ConnectionError):
                raise WorkerLost from cause
            raise
        result: T
        result, error = pickle.loads(answer)
        if error is not None:
            raise error
        return result

    def end(self) -> None:
        if self._running is not None:
            (process, line), self._running = self._running, None
            process.kill()
            process.join()
            line.close()


def _message(value: object) -> bytes:
    body = pickle.dumps(value)
    return len(body).to_bytes(_HEADER) + body


async def _receive(line: socket.socket, size: int) -> bytearray:
    received = bytearray()
    while len(received) < size:
        wanted = min(size - len(received), 2**18)
        try:
            more = line.recv(wanted)
        except BlockingIOError:
            more = await asyncio.get_running_loop().sock_recv(line, wanted)
        if not more:
            raise ConnectionResetError
        received += more
    return received


def _serve(line: socket.socket, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends its workers
    threading.Thread(target=_end_with_server, daemon=True).start()
    give_way(niceness)
    line.setblocking(True)
    with line, line.makefile("rb") as calls, suppress(ConnectionError):
        while header := calls.read(_HEADER):
            line.sendall(_answer(calls.read(int.from_bytes(header))))


def _answer(request: bytes) -> bytes:
    try:
        return _message((pickle.loads(request)(), None))
    except Exception as error:
        error.add_note(f"In the worker: {traceback.format_exc()}")
        return _message((None, error))


def give_way(niceness: int) -> None:
    """Lowers this process's priority, so that the server gets a core whenever it wants one."""
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, subprocess.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(PermissionError):  # a sandbox may forbid it
            os.nice(niceness)


def _end_with_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
