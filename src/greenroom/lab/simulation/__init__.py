"""Plays the games, on this machine or a cluster, and reduces each to a row of readings."""
