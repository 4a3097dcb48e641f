"""The casual bot and the expert."""
