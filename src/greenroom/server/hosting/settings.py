"""What the host chose when starting the server."""

from dataclasses import dataclass, field

MAX_BODY_BYTES = 2**20
"""Of a request's body or a socket's message."""


@dataclass(frozen=True, slots=True)
class Limits:
    """Their names are those of `--limit`."""

    requests: int = 300
    """A second, from one address, socket messages included."""
    moves: int = 40
    """A second, from one seat, with all else that it changes."""
    chat: int = 2
    """A second, from one seat."""
    reactions: int = 10
    """A minute, from one seat."""
    tables: int = 120
    """An hour, from one address: tables and rooms."""
    joins: int = 1200
    """An hour, from one address: seats, knocks, people and collections."""
    files: int = 600
    """An hour, from one address."""
    guesses: int = 60
    """An hour, from one address: codes that no room has."""
    all_guesses: int = 600
    """An hour, from all addresses together."""
    sockets: int = 200
    """At once, from one address: so many of players, and as many again of spectators."""


@dataclass(frozen=True, slots=True)
class Settings:
    public_url: str | None = None
    passphrase: str | None = None
    """Needed to make a table or a room."""
    limits: Limits = field(default_factory=Limits)
    proxies: tuple[str, ...] = ()
    """Addresses and networks, besides loopback, whose X-Forwarded-For header is trusted."""
    link_address: str | None = None
    """A new choice of this machine's address for links."""
    stay_awake: bool = False
    full_strength: bool = False
    """Whether experts and legends think as long as ever while the server is busy."""
