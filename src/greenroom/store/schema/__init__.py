"""The database as it is today. `migrations` brings an older one up to it."""

from greenroom.store.schema import collections
from greenroom.store.schema.core import entries, metadata, settings, tables, uploads

__all__ = ["REVISION", "collections", "entries", "metadata", "settings", "tables", "uploads"]

REVISION = "0004"
