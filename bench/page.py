"""Measure the page's weight, its answer to a tap, and the command's start: python bench/page.py"""

import argparse
import re
import sys
import tempfile
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import Any

import httpx
from playwright.sync_api import Browser, Page, sync_playwright

import greenroom

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from bench.targets import Measure
from scripts.get_programs import find_chromium, find_shell
from tests.browser.helpers.people import PHONE, Person
from tests.browser.helpers.positions import casual_play_until, sit_down
from tests.process import ServerProcess

MOST_KB, MOST_TAP_MS, MOST_START_SECONDS = 100, 100, 1.5
SLOWDOWN = 4
STARTS = 5

FILES = """[...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
    .map((entry) => [entry.name, entry.transferSize])"""

# A message that is posted in an animation frame arrives once that frame is drawn.
STOPWATCH = """
    const drawn = () => new Promise((done) => requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now());
        port2.postMessage(0);
    }));
    const table = () => document.querySelector(".table-page").dataset;
    async function time({ timeStamp }) {
        const { seq } = table();
        const answered = await drawn();
        if (table().sending === "false" && table().seq === seq) return [answered - timeStamp, null];
        while (table().seq === seq && table().sending === "true") await drawn();
        return [answered - timeStamp, (await drawn()) - timeStamp];
    }
    addEventListener("click", (event) => { window.timing = time(event); }, true);
"""


class TimedPerson(Person):
    """Waits for each tap's outcome before looking again, so that looking costs the tap nothing."""

    def __init__(self, browser: Browser) -> None:
        super().__init__(browser, "Ana", {**PHONE, "reduced_motion": "no-preference"})
        self.context.add_init_script(STOPWATCH)
        self.answers: list[float] = []
        self.moves: list[float] = []

    def tap(self, target: Any) -> None:
        self.page.evaluate("window.timing = null")
        super().tap(target)
        answer, move = self.page.evaluate("window.timing") or (None, None)
        self.answers += [answer] if answer else []
        self.moves += [move] if move else []


def start_seconds() -> float:
    """From the command to its first answer, with a database to create."""
    with tempfile.TemporaryDirectory() as folder, httpx.Client() as client:
        began = perf_counter()
        with ServerProcess(Path(folder)) as server:
            client.get(f"{server.url}/healthz").raise_for_status()
            return perf_counter() - began


def fetched(page: Page) -> dict[str, int]:
    page.wait_for_load_state("networkidle")
    return dict(page.evaluate(FILES))


def weights(browser: Browser, server: ServerProcess) -> Iterator[Measure]:
    screens = [("home page", server.url, "Host a night"), ("a room's code", f"{server.url}/BCDFGH", "Join")]
    for game in greenroom.GAMES:
        invitation = httpx.post(f"{server.url}/api/tables", json={"game": game, "seats": ["human"] * 3})
        screens.append((f"invite to {game}", invitation.json()["invite_url"], "Take a seat"))
    early = 0
    for name, address, button in screens:
        visitor = Person(browser, "Ana", PHONE)
        visitor.page.goto(address)
        visitor.button(button).first.wait_for()
        files = fetched(visitor.page)
        early += sum(f"/assets/{game}-" in file for game in greenroom.GAMES for file in files)
        yield Measure(f"first screen, {name}: kB", sum(files.values()) / 1000, 0, MOST_KB, ".1f")
        visitor.context.close()
    yield Measure("games' files that those fetch", early, 0, 0, "d")


def taps(browser: Browser, server: ServerProcess, game: str, count: int) -> Iterator[Measure]:
    step = import_module(f"tests.browser.players.{game.replace('-', '_')}").step
    ana = TimedPerson(browser)
    match = casual_play_until(game, lambda m: m.turns >= 4 and m.actors() == (0,), 2, players=4)
    sit_down(server, match, [ana, *["casual"] * 3])
    own = [
        size for file, size in fetched(ana.page).items() if re.search(r"/assets/(?!index-).*\.(js|css)", file)
    ]
    yield Measure(f"{game}: kB loaded on demand", sum(own) / 1000, 0, form=".1f")

    throttle = ana.context.new_cdp_session(ana.page)
    throttle.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    for sheet in ("Menu", "The rule for this step", "Log and chat"):
        ana.tap(sheet)
        ana.tap("Close")
    while len(ana.answers) < count and not ana.result.count():
        if not step(ana):
            ana.page.wait_for_timeout(100)
    yield Measure(f"{game}: tap, median ms", median(ana.answers), 0, MOST_TAP_MS, ".0f")
    slow = quantiles(ana.answers, n=20, method="inclusive")[-1]
    yield Measure(f"{game}: tap, 95th percentile ms", slow, 0, MOST_TAP_MS, ".0f")
    yield Measure(f"{game}: move on show, median ms", median(ana.moves), 0, form=".0f")
    ana.context.close()


def measures(count: int) -> Iterator[Measure]:
    ready = median(start_seconds() for _ in range(STARTS))
    yield Measure("ready to serve: seconds", ready, 0, MOST_START_SECONDS, ".2f")
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_shell() or find_chromium(playwright))
        yield from weights(browser, server)
        for game in greenroom.GAMES:
            yield from taps(browser, server, game, count)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=40, help="in each game, unless it ends first")
    args = parser.parse_args()
    if args.taps < 10:
        parser.error("--taps must be at least 10")
    misses = 0
    for row in measures(args.taps):
        misses += not row.met
        verdict = f"{row.target:<16}{'ok' if row.met else 'MISS'}" if row.most < float("inf") else ""
        print(f"{row.name:<44}{row.figure:>8{row.form}}  {verdict}", flush=True)
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
