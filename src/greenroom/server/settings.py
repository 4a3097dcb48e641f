"""What the host chose when starting the server."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Settings:
    public_url: str | None = None
    passphrase: str | None = None
    """Needed to make a table."""
