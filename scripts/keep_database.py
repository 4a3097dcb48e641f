"""Writes a small database of today's format, for every later version's tests to open.

Run it once for each released schema revision: python -m scripts.keep_database
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from greenroom.cli.backup import finder
from greenroom.store.backup import back_up
from greenroom.store.schema import REVISION
from tests.server.clients import Api
from tests.server.harness import ServerThread
from tests.store.sample_database import KEPT, fill, what_is_there


def main() -> None:
    if (file := KEPT / f"{REVISION}.db").exists():
        sys.exit(f"{file} is kept already, and must not change.")
    with (
        TemporaryDirectory() as folder,
        ServerThread(str(Path(folder) / "new.db")) as server,
        Api(server) as api,
    ):
        keys = fill(server, api)
        file.with_suffix(".json").write_text(
            json.dumps({"keys": keys, "holds": what_is_there(api, keys)}) + "\n"
        )
        back_up(server.database, file, finder())


if __name__ == "__main__":
    main()
