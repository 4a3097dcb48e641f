"""The database as it is today. `migrations` brings an older one up to it."""

from greenroom.store.schema import collections
from greenroom.store.schema.core import drafts, entries, metadata, settings, tables, uploads

__all__ = ["REVISION", "collections", "drafts", "entries", "metadata", "settings", "tables", "uploads"]

REVISION = "0005"
