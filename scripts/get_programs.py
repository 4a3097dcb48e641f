"""Finds the programs that the tests drive, Chromium, nginx and PostgreSQL. When run, installs them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

# The headless shell is the same engine without a window, and runs the tests in little over half the time.
SHELL = "chromium-headless-shell"
CHROMIUMS = (SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find_chromium() -> str | None:
    """The CHROMIUM setting, the system's, or Playwright's own."""
    for name in (os.environ.get("CHROMIUM", ""), *CHROMIUMS):
        if found := shutil.which(name):
            return found
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
    return own if Path(own).exists() else None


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
    packages = (
        []
        if shutil.which(SHELL) or os.environ.get("CHROMIUM")
        else [SHELL, "fonts-liberation", "fonts-dejavu-core"]
    )
    packages += [] if find_nginx() else ["nginx-light"]
    packages += [] if find_postgres() else ["postgresql"]
    if packages and shutil.which("apt-get") and os.geteuid() == 0:
        env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-q"], env=env)
        for package in packages:  # one by one, as not every system has them all
            subprocess.run(["apt-get", "install", "-qy", "--no-install-recommends", package], env=env)
    if not find_chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])
    if not find_chromium():
        print("No Chromium could be installed. Install one, or name it in CHROMIUM.", file=sys.stderr)
    if not find_nginx():
        print("There is no nginx, so the proxy tests cannot run. Install it to run them.", file=sys.stderr)
    if not find_postgres():
        print("There is no PostgreSQL server, so its tests cannot run. Install it.", file=sys.stderr)


if __name__ == "__main__":
    main()
