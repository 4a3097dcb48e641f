"""Makes the README's pictures from the real page. Run it as `python -m scripts.screenshots`."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from scripts.get_programs import find_chromium
from tests.browser.helpers.people import LAPTOP, PHONE, Person
from tests.browser.helpers.positions import casual_play_until, sit_down
from tests.process import ServerProcess

OUT = Path(__file__).parent.parent / "docs" / "pictures"
SCREENS: dict[str, dict[str, Any]] = {"": LAPTOP, "-phone": {**PHONE, "device_scale_factor": 1.5}}


def _offers_to_weigh(match: Any) -> bool:
    tour = match.view(None).tour
    return bool(tour and match.actors() == (0,) and len(tour.offers) >= 2 and "fan-2" in tour.grid)


def _seats_to_book(match: Any) -> bool:
    return bool(match.turns >= 48 and match.actors() == (0,) and match.view(0).phase == "turn")


def _bids_to_weigh(match: Any) -> bool:
    auction = match.view(None).auction
    return bool(auction and auction.seller == 0 and match.actors() == (0,) and len(auction.bids) >= 3)


POSITIONS = {
    "rockening": (_bids_to_weigh, 25, 6, "light"),
    "band-manager": (_offers_to_weigh, 3, 3, "dark"),
    "bebop": (_seats_to_book, 3, 3, "dark"),
}
"""For each game: the moment to show, the first seed to try, the number of players and the theme."""


def _first_game_with(name: str, reached: Callable[[Any], bool], seed: int, players: int) -> Any:
    """Any change to an edition or a bot changes which seeds reach the moment."""
    for each in range(seed, seed + 200):
        match = casual_play_until(name, lambda m: m.over or reached(m), each, players=players)
        if not match.over:
            return match
    raise SystemExit(f"No game of {name} reaches the moment to show.")


def main() -> None:
    OUT.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        for name, (reached, seed, players, theme) in POSITIONS.items():
            match = _first_game_with(name, reached, seed, players)
            for ending, screen in SCREENS.items():
                person = Person(browser, "Ana", {**screen, "color_scheme": theme})
                person.remember("tips", False)
                sit_down(server, match, [person, *["casual"] * (players - 1)], pace="slow")
                person.page.wait_for_load_state("networkidle")
                person.page.evaluate("document.fonts.ready")
                person.page.screenshot(path=OUT / f"{name}{ending}.jpg", quality=80)
                person.context.close()


if __name__ == "__main__":
    main()
