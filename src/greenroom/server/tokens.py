"""Ids, invites and seat tokens."""

import hashlib
import hmac
import secrets


def unguessable() -> str:
    """96 bits in letters and digits, which no chat program cuts off the end of a link."""
    return secrets.token_hex(12)


def for_log(table_id: str) -> str:
    """Enough to find a table by, and not enough to watch it."""
    return table_id[:8]


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def token_for(salt: str, key: str) -> str:
    """The same key gives the same token, so a lost answer can be repeated though no token is stored."""
    return hmac.new(_bytes(salt), _bytes(key), hashlib.sha256).hexdigest()


def hashed(token: str) -> str:
    return hashlib.sha256(_bytes(token)).hexdigest()


def same(given: str, secret: str) -> bool:
    return hmac.compare_digest(_bytes(given), _bytes(secret))
