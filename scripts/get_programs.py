"""Finds the programs that the tests drive, Chromium, nginx and PostgreSQL. When run, installs them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
SHELL = "chromium-headless-shell"


def find_chromium(playwright: Playwright) -> str | None:
    """The CHROMIUM setting, the system's, or Playwright's own."""
    names = (os.environ.get("CHROMIUM", ""), *CHROMIUMS, playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, names)), None)


def find_shell() -> str | None:
    """The same engine without a window, which runs the tests in little over half the time."""
    return None if os.environ.get("CHROMIUM") else shutil.which(SHELL)


def _has_chromium() -> bool:
    with sync_playwright() as playwright:
        return find_chromium(playwright) is not None


def find_nginx() -> str | None:
    return shutil.which("nginx") or shutil.which("/usr/sbin/nginx")


def find_postgres() -> Path | None:
    """The folder of the server's programs, which Debian and Homebrew keep off the PATH."""
    on_path = [Path(found).resolve()] if (found := shutil.which("initdb")) else []
    patterns = (
        "usr/lib/postgresql/*",
        "usr/pgsql-*",
        "opt/homebrew/opt/postgresql*",
        "usr/local/opt/postgresql*",
    )
    elsewhere = [path for pattern in patterns for path in sorted(Path("/").glob(f"{pattern}/bin/initdb"))]
    return next((path.parent for path in [*on_path, *reversed(elsewhere)]), None)


def main() -> None:
    packages = [] if _has_chromium() else ["chromium", "fonts-liberation"]
    packages += [] if shutil.which(SHELL) else [SHELL]
    packages += [] if find_nginx() else ["nginx-light"]
    packages += [] if find_postgres() else ["postgresql"]
    if packages and shutil.which("apt-get") and os.geteuid() == 0:
        env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-q"], env=env)
        for package in packages:  # one by one, as not every system has them all
            subprocess.run(["apt-get", "install", "-qy", "--no-install-recommends", package], env=env)
    if not _has_chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])
    if not _has_chromium():
        print("No Chromium could be installed. Install one, or name it in CHROMIUM.", file=sys.stderr)
    if not find_nginx():
        print("There is no nginx, so the proxy tests cannot run. Install it to run them.", file=sys.stderr)
    if not find_postgres():
        print("There is no PostgreSQL server, so its tests cannot run. Install it.", file=sys.stderr)


if __name__ == "__main__":
    main()
