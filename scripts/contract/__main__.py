"""Pins today's public surface as the released one: python -m scripts.contract

Run it only at a release. It refuses to pin a surface that breaks the last one.
"""

import json
import sys

from scripts.contract.compare import breaks
from scripts.contract.surface import FOLDER, PARTS, current, released, released_parts


def main() -> None:
    found = [
        f"{part}: {text}" for part in released_parts() for text in breaks(part, released(part), current(part))
    ]
    if found:
        sys.exit("\n".join(["Nothing was pinned, because these would break programs:", *found]))
    for part in PARTS:
        (FOLDER / part).parent.mkdir(exist_ok=True)
        (FOLDER / part).write_text(json.dumps(current(part), indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
