"""Editions: a game's components, read from a TOML file and checked."""
