"""The real command, but no allowance refills and a slow reader gets little time, however slow the machine."""

from greenroom.cli import main

if __name__ == "__main__":
    from greenroom.server.hosting import limits, wire

    limits.monotonic = lambda: 0.0
    wire.SEND_TIMEOUT = 0.05
    main()
