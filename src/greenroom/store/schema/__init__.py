"""The database as it is today. `migrations` brings an older one up to it."""

from greenroom.store.schema import alerts, collections, editions, gigs, results, rooms
from greenroom.store.schema.core import drafts, entries, metadata, seats, settings, sittings, tables, uploads

__all__ = [
    "REVISION",
    "alerts",
    "collections",
    "drafts",
    "editions",
    "entries",
    "gigs",
    "metadata",
    "results",
    "rooms",
    "seats",
    "settings",
    "sittings",
    "tables",
    "uploads",
]

REVISION = "0012"
