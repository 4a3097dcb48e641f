"""The casual bot."""
