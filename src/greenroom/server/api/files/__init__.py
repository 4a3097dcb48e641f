"""Replays, records and editions, which are read and written in worker processes."""
