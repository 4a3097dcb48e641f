"""Seeds all that Greenroom takes from `secrets`. Python runs this at start if its folder is on the path."""

import os
import secrets
import sys
from random import Random

SEED = int(os.environ.get("TEST_SEED", "1"))


def seed_secrets(put=setattr):
    """Ids are seeded too, as a Rockening deck is kept in order of id. Each server start has its own."""
    draws, ids = Random(SEED), Random(os.environ.get("TEST_START", SEED + 1))
    if "--multiprocessing-fork" in sys.orig_argv:  # a worker makes ids too, which must not be its server's
        ids.seed(ids.random())
    put(secrets, "randbelow", draws.randrange)
    put(secrets, "choice", draws.choice)
    put(secrets, "randbits", lambda bits: SEED)  # whichever worker gets the question
    put(secrets, "token_hex", lambda size=32: ids.randbytes(size).hex())


if __name__ == "sitecustomize":
    seed_secrets()
