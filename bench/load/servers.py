"""A server in a process of its own, on loopback."""

import os
import re
import socket
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields
from pathlib import Path

import psutil

from greenroom.server.hosting.settings import Limits

PEER = Path(__file__).parents[1] / "boardgame_io"


@dataclass(frozen=True)
class Server:
    port: int
    process: psutil.Process

    def cpu(self) -> float:
        times = self.process.cpu_times()
        return times.user + times.system

    def peak_megabytes(self) -> float:
        """Where the system keeps no peak, the present size."""
        status = Path(f"/proc/{self.process.pid}/status")
        if status.exists() and (peak := re.search(r"VmHWM:\s*(\d+) kB", status.read_text())):
            return int(peak[1]) * 1024 / 1e6
        return self.process.memory_info().rss / 1e6


@contextmanager
def serving(command: Sequence[str | Path], port: int, **variables: str) -> Iterator[Server]:
    environment = {**os.environ, "NODE_ENV": "production", **variables}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            if not any("ready" in line for line in process.stdout or ()):
                raise RuntimeError(f"{command[0]} did not start.")
            yield Server(port, psutil.Process(process.pid))
        finally:
            process.kill()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port: int = free.getsockname()[1]
    return port


@contextmanager
def greenroom_server(database: Path, *flags: str) -> Iterator[Server]:
    """All the load comes from one address, so the limits are raised. They are still counted."""
    port, limits = free_port(), [f"--limit={limit.name}=999999999" for limit in fields(Limits)]
    command = [sys.executable, "-m", "greenroom", "--no-browser", f"--port={port}", f"--db={database}"]
    with serving([*command, *limits, *flags], port) as server:
        yield server


@contextmanager
def peer_server(cells: int, moves: int, folder: Path | None) -> Iterator[Server]:
    if not (PEER / "node_modules").exists():
        subprocess.run(["npm", "ci", "--no-audit", "--no-fund", "--ignore-scripts"], cwd=PEER, check=True)
    port = free_port()
    arguments = [str(port), str(cells), str(moves), *([str(folder)] if folder else [])]
    with serving(["node", PEER / "server.mjs", *arguments], port) as server:
        yield server
