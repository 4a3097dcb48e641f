"""Deleting what is kept: a person's own data, and old games and rooms for the server's owner."""
