"""Finds a Chromium for the browser tests and, when run, installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find_chromium() -> str | None:
    """The CHROMIUM setting, the system's, or Playwright's own."""
    for name in (os.environ.get("CHROMIUM", ""), *NAMES):
        if found := shutil.which(name):
            return found
    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
    return own if Path(own).exists() else None


def main() -> None:
    if find_chromium():
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        install = "apt-get update -q && apt-get install -qy --no-install-recommends chromium fonts-liberation"
        subprocess.run(install, shell=True, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})
    if not find_chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])
    if not find_chromium():
        print("No Chromium could be installed. Install one, or name it in CHROMIUM.", file=sys.stderr)


if __name__ == "__main__":
    main()
