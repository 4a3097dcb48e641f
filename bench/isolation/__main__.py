"""Measure what heavy work does to other tables: python -m bench.isolation [PART...]

It needs the `bench` extra, and two cores with nothing else to do.
"""

import argparse
import pkgutil
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from greenroom.server.hosting.process import raise_file_limit

PARTS = {
    module.name.replace("_", "-"): f"bench.isolation.{module.name}"
    for module in pkgutil.iter_modules([str(Path(__file__).parent)])
    if module.name not in ("__main__", "harness", "bystanders")
}
"""Each has `run(database: Path) -> Iterator[bool]`, which says for each target whether it is met."""


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.isolation", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all by default")
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}")
    raise_file_limit()
    # Not the system's temporary folder, which may be in memory, where a sync costs nothing.
    with TemporaryDirectory(prefix=".bench-", dir=Path.cwd()) as folder:
        met = [met for part in parts for met in import_module(PARTS[part]).run(Path(folder, f"{part}.db"))]
    print("All targets are met." if all(met) else "A target is missed.")
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
