"""The real command, with seeded draws. Bots' worker processes import this too, and are seeded by it."""

import random
import secrets

from greenroom.cli import main

secrets.randbelow = random.Random(1).randrange
secrets.randbits = lambda bits: 1

if __name__ == "__main__":
    main()
