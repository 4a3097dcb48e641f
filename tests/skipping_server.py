"""The real command, with a clock that a test can move on."""

import time
from pathlib import Path

from greenroom.cli import main


def now():
    """A test moves the clock on by writing seconds into a file."""
    skipped = Path("skipped-seconds")
    return time.monotonic() + (float(skipped.read_text()) if skipped.exists() else 0)


def serve(arguments=None):
    from greenroom.server import presence, steward

    presence.now = now
    steward.CALM_TICK = steward.TICK  # as time passes so much faster here
    main(arguments)


if __name__ == "__main__":
    serve()
