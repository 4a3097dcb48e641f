"""The command line of the benchmarks that time games beside their peers."""

from argparse import ArgumentParser, Namespace

NO_PEERS = "Install the peers with: pip install '.[bench]'"


def timing_arguments(description: str | None) -> tuple[ArgumentParser, Namespace]:
    parser = ArgumentParser(description=description)
    parser.add_argument("names", nargs="*", metavar="GAME", help="all games by default")
    parser.add_argument("--rounds", type=int, default=15, help="runs of each engine, taken in turn")
    parser.add_argument("--seconds", type=float, default=0.4, help="CPU time for the games of one run")
    args = parser.parse_args()
    if args.rounds < 1 or not 0 < args.seconds <= 3600:
        parser.error("--rounds must be at least 1, and --seconds above 0 and at most 3600")
    return parser, args
